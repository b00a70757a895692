#include "games/flip/solver/exact.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <optional>

#include "base/error.hpp"
#include "games/flip/solver/exact_scores.hpp"

namespace cardlab::flip {
namespace {

constexpr double kMaxStates = 1e8;

// A game of perfect memories on a deck of pairs, which is small enough to solve.
struct ExactGame {
    struct Player {
        bool optimal = false;
        std::optional<BestMoves::Problem> solves;
        unsigned head_start = 0;
    };

    bool plays_by_score() const {
        return std::ranges::any_of(
            players, [](const Player& player) { return player.solves && player.solves->for_win; });
    }

    unsigned pairs = 0;
    unsigned slots = 0;
    bool extra_turn = true;
    bool random_seating = true;
    std::vector<Player> players;
};

ExactGame exact_game_in(const games::Config& config) {
    ExactGame game = {config.deck.cards / 2,
                      slots_of(config.players[0].options),
                      config.rules.on("extra_turn"),
                      config.seating != games::SeatingRule::kFixed,
                      {}};
    for (const games::PlayerConfig& player : config.players) {
        game.players.push_back(
            {player.strategy == "optimal", {}, player.options.small_count("head_start")});
        if (player.strategy == "solved")
            game.players.back().solves = BestMoves::Problem::of(player.options, game.pairs);
    }
    return game;
}

void check_size(const ExactGame& game) {
    if (game.players.size() > kMaxExactPlayers) {
        throw InputError("it covers 1 to {} players, not {}", kMaxExactPlayers,
                         game.players.size());
    }
    // The states are movers x known cards x splits of the pairs taken, summed over the pairs taken.
    const auto seats = static_cast<double>(game.players.size());
    double states = 0;
    double divisions = 1;
    for (unsigned taken = 0; taken <= game.pairs; ++taken) {
        states += seats * (std::min(game.pairs - taken, most_known(game.slots)) + 1) * divisions;
        divisions *= (taken + seats) / (taken + 1);
    }
    for (const ExactGame::Player& player : game.players)
        states += player.solves ? player.solves->positions() : 0;
    if (states > kMaxStates) {
        throw InputError(
            "{} players on {} pairs need {:.4g} states, over the limit of 1e8; use fewer pairs, or "
            "simulate",
            game.players.size(), game.pairs, states);
    }
}

using Order = std::vector<unsigned>;  // the player in each seat

double sd_of(double mean, double mean_square) {
    return std::sqrt(std::max(0.0, mean_square - mean * mean));
}

struct Expectation {
    double wins = 0;
    double share = 0;
    double score = 0;
    double square = 0;

    void add(double chance, double points, bool first, unsigned leaders) {
        wins += first && leaders == 1 ? chance : 0;
        share += first ? chance / leaders : 0;
        score += chance * points;
        square += chance * points * points;
    }

    games::PlayerSummary record() const {
        games::PlayerSummary record;
        record.win_rate = std::min(wins, 1.0);
        record.win_share = std::min(share, 1.0);
        record.measures = {{"score", score, sd_of(score, square)}};
        return record;
    }
};

struct Expectations {
    std::vector<Expectation> players;
    std::vector<Expectation> seats;
    double draws = 0;
    double stalemates = 0;

    void add(const ExactGame& game, const Order& order, ExactScores scores, double chance,
             bool stalemate) {
        for (unsigned seat = 0; seat < order.size(); ++seat) {
            scores[seat] += game.players[order[seat]].head_start;
        }
        // The scores of absent seats are 0, which can tie only in a stalemate with no pair taken.
        const unsigned best = std::ranges::max(scores);
        const auto leaders =
            static_cast<unsigned>(best == 0 ? std::ssize(order) : std::ranges::count(scores, best));
        for (unsigned seat = 0; seat < order.size(); ++seat) {
            seats[seat].add(chance, scores[seat], scores[seat] == best, leaders);
            players[order[seat]].add(chance, scores[seat], scores[seat] == best, leaders);
        }
        draws += leaders > 1 ? chance : 0;
        stalemates += stalemate ? chance : 0;
    }
};

// Seating orders with the same key play alike, and so share a table.
std::vector<unsigned> key_of(const ExactGame& game, const Order& order) {
    std::vector<unsigned> key;
    for (const unsigned at : order) {
        const ExactGame::Player& player = game.players[at];
        key.insert(key.end(), {player.optimal, player.solves.has_value(),
                               player.solves && player.solves->for_win,
                               game.plays_by_score() ? player.head_start : 0});
    }
    return key;
}

std::map<std::vector<unsigned>, std::vector<Order>> seatings_of(const ExactGame& game) {
    std::map<std::vector<unsigned>, std::vector<Order>> seatings;
    Order order(game.players.size());
    std::iota(order.begin(), order.end(), 0U);
    do {
        seatings[key_of(game, order)].push_back(order);
    } while (game.random_seating && std::ranges::next_permutation(order).found);
    return seatings;
}

ExactTable table_for(const ExactGame& game, const Order& order) {
    ExactTable table = {game.pairs, game.slots, game.extra_turn, game.plays_by_score(), {}};
    for (const unsigned at : order) {
        const ExactGame::Player& player = game.players[at];
        table.seats.push_back({player.optimal,
                               player.solves ? BestMoves::shared(*player.solves) : nullptr,
                               static_cast<int>(player.head_start)});
    }
    return table;
}

}  // namespace

void check_solvable(const games::Setup& setup) {
    for (const games::Player& player : setup.players) {
        if (player.config.model != "perfect" || !player.memory.attention.certain())
            throw InputError("it needs perfect memory for every player, with full attention");
        if (player.memory.slots != setup.players[0].memory.slots)
            throw InputError("it needs the same slots for every player, so that all know the same");
        const std::string& strategy = player.config.strategy;
        if (strategy != "greedy" && strategy != "optimal" && strategy != "solved")
            throw InputError("it covers the strategies greedy, optimal and solved, not {}",
                             strategy);
    }
    if (!setup.deck->is_all(2)) {
        throw InputError("it needs a deck of pairs, with two cards of each label");
    }
    if (!setup.shuffler.fair()) {
        throw InputError("it needs a fair shuffle, such as fisher-yates");
    }
    check_size(exact_game_in(setup.config));
}

games::Summary solve(const games::Config& config, const games::Poll& poll) {
    const ExactGame game = exact_game_in(config);
    const auto seatings = seatings_of(game);
    Expectations expected{std::vector<Expectation>(game.players.size()),
                          std::vector<Expectation>(game.players.size())};
    PathMoments paths;
    const double per_group = 1 / static_cast<double>(seatings.size());
    for (const auto& group : seatings) {
        const std::vector<Order>& orders = group.second;
        const ExactTable table = table_for(game, orders[0]);
        const double per_order = per_group / static_cast<double>(orders.size());
        for_each_ending(table, poll, [&](const ExactScores& scores, double chance, bool stalemate) {
            for (const Order& order : orders) {
                expected.add(game, order, scores, per_order * chance, stalemate);
            }
        });
        paths += PathMoments{per_group} * all_paths(table, poll);
    }

    games::Summary summary;
    summary.draw_rate = std::min(expected.draws, 1.0);
    summary.stalemate_rate = std::min(expected.stalemates, 1.0);
    summary.unfinished_rate = 0;
    for (const Expectation& player : expected.players) summary.players.push_back(player.record());
    for (const Expectation& seat : expected.seats) summary.seats.push_back(seat.record());
    summary.comparisons = games::compare_all(summary.players);
    summary.turns.mean = paths.turns;
    summary.turns.sd = sd_of(paths.turns, paths.square);
    summary.minutes.mean = paths.turns * config.pace().seconds_per_turn / 60;
    return summary;
}

}  // namespace cardlab::flip
