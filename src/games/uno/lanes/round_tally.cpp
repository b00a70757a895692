#include "games/uno/lanes/round_tally.hpp"

#include <cmath>

namespace cardlab::uno::in_lanes {
namespace {

// The wins of one seat or player in a batch, whose sums fit 64 bits.
struct Wins {
    std::uint64_t count = 0;
    std::uint64_t points = 0;
    std::uint64_t squares = 0;

    void add(std::uint64_t score) {
        ++count;
        points += score;
        squares += score * score;
    }

    void add_to(games::PlayerTally& record, std::uint64_t games) const {
        record.firsts[0] += games - count;
        record.firsts[1] += count;
        record.measures[0].sums->sum += points;
        record.measures[0].sums->squares += squares;
    }
};

}  // namespace

[[gnu::flatten]] void tally_rounds(std::span<const GameRecord> games, const games::Pace& pace,
                                   games::Tally& tally) {
    constexpr std::size_t kPlays = kMeasures.per_game("plays");
    constexpr std::size_t kDrawn = kMeasures.per_game("cards_drawn");
    std::array<Wins, kMaxPlayers> of_seats;
    std::array<Wins, kMaxPlayers> of_players;
    std::array<std::uint64_t, 2> totals{};
    games::Outcome outcome;
    for (const GameRecord& game : games) {
        if (game.winners != 0) [[likely]] {
            const unsigned seat = lowest_bit(game.winners);
            of_seats[seat].add(game.points);
            of_players[game.seating[seat]].add(game.points);
        } else {
            ++tally.unfinished;
        }
        if (tally.blocks) {
            outcome.seating = game.seating;
            outcome.winners = game.winners;
            tally.blocks->record(outcome);
        }
        tally.turns.record(game.turns);
        tally.turn_counts.record(game.turns);
        std::array<std::int64_t, games::kMaxGameMeasures> counts{};
        totals[kPlays] += counts[kPlays] = game.plays;
        totals[kDrawn] += counts[kDrawn] = static_cast<std::int64_t>(game.cards_drawn);
        tally.seconds->record(static_cast<std::uint64_t>(std::rint(pace.seconds_for(counts))));
    }
    tally.games += games.size();
    *tally.measures[kMeasures.per_game("rounds")].sums += games.size();
    for (std::size_t at = 0; at < totals.size(); ++at) *tally.measures[at].sums += totals[at];
    for (std::size_t at = 0; at < tally.seats.size(); ++at) {
        of_seats[at].add_to(tally.seats[at], games.size());
        of_players[at].add_to(tally.players[at], games.size());
    }
}

}  // namespace cardlab::uno::in_lanes
