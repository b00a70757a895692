#include "games/flip/fit/real_game.hpp"

#include <algorithm>
#include <map>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace cardlab::flip {
namespace {

using Flip = LoggedTurn::Flip;

// Holes and a short last row make a board larger than its deck.
constexpr unsigned kMostPlaces = 2 * kMaxCards;

// Replays a logged game, to check that it could have happened.
class GameValidator {
public:
    GameValidator(const std::string& file, const LoggedGame& logged, unsigned row_length,
                  bool ignores_case)
        : file_(file), logged_(logged), row_length_(row_length), ignores_case_(ignores_case) {
        for (const LoggedTurn& turn : logged.turns) play(turn);
    }

    // Whether every card that was turned is taken, and no gap hints at others.
    bool is_finished() const {
        const auto is_taken = [](const auto& entry) { return entry.second.taken_in != 0; };
        const std::size_t span = known_.rbegin()->first + 1U;
        const RowAndColumn extent = extent_of(logged_);
        const bool is_filled = logged_.has_rows() ? known_.size() + extent.column >
                                                        std::size_t{extent.row} * extent.column
                                                  : known_.size() == span;
        return is_filled && std::ranges::all_of(known_, is_taken);
    }

    RealGame finish(std::optional<unsigned> pairs) {
        // A game may be smaller than --pairs says, but not than its own log says. A short run of
        // matches could also look like a whole small game.
        const bool may_be_smaller = !logged_.pairs && 2 * game_.turns.size() > known_.size();
        const bool is_whole =
            is_finished() && (!pairs || known_.size() >= 2 * std::size_t{*pairs} || may_be_smaller);
        if (pairs && known_.size() > 2 * std::size_t{*pairs})
            fail(last_flip(), fmt::format("this game has {} places, which is more than {} pairs",
                                          known_.size(), *pairs));
        if (!is_whole && !pairs)
            throw SizeUnknown(
                "{}:{}: the game stops here, unfinished; give its size with --pairs N", file_,
                last_flip().line);
        game_.has_card.assign(is_whole ? known_.rbegin()->first + 1U : 2 * *pairs, !is_whole);
        game_.twin_of.assign(game_.has_card.size(), RealGame::kUnseen);
        for (const auto& [place, known] : known_) {
            if (place >= game_.has_card.size())
                fail(*known.flip,
                     fmt::format("place {} is not on a board of {} pairs{}", known.flip->as_written,
                                 *pairs, logged_.has_rows() ? "; check --width" : ""));
            game_.has_card[place] = true;
            game_.twin_of[place] = known.twin;
        }
        if (!is_whole && places_of_card_.size() > *pairs)
            fail(last_flip(),
                 fmt::format("this game has {} different cards, which is more than {} pairs",
                             places_of_card_.size(), *pairs));
        return std::move(game_);
    }

private:
    struct KnownPlace {
        const Flip* flip = nullptr;  // the place's first flip
        std::size_t taken_in = 0;    // the line of the match, or 0
        Card twin = RealGame::kUnseen;
    };

    [[noreturn]] void fail(const Flip& flip, std::string_view fault) const {
        throw InputError("{}:{}: {}", file_, flip.line, fault);
    }

    const Flip& last_flip() const { return logged_.turns.back().second; }
    std::string card_of(const Flip& flip) const {
        return ignores_case_ ? lowercase(flip.card) : flip.card;
    }

    Card turn_up(const Flip& flip) {
        const std::uint64_t number = std::uint64_t{flip.spot.row} * row_length_ + flip.spot.column;
        if (number >= kMostPlaces)
            fail(flip, fmt::format("place {} is beyond any board of {} cards", flip.as_written,
                                   kMaxCards));
        const auto place = static_cast<Card>(number);
        const auto [entry, is_new] = known_.try_emplace(place, KnownPlace{&flip});
        const KnownPlace& known = entry->second;
        if (known.taken_in != 0)
            fail(flip, fmt::format("place {} is turned, but its card was taken in line {}",
                                   flip.as_written, known.taken_in));
        if (card_of(flip) != card_of(*known.flip)) {
            fail(flip,
                 fmt::format("place {} shows {}, but had {} in line {}", flip.as_written,
                             in_quotes(flip.card), in_quotes(known.flip->card), known.flip->line));
        }
        if (is_new && !flip.card.empty()) {
            std::vector<Card>& places = places_of_card_[card_of(flip)];
            if (places.size() == 2)
                fail(flip,
                     fmt::format("{} lies at a third place, and only decks of pairs can be fitted",
                                 in_quotes(flip.card)));
            if (places.size() == 1) join(places[0], place);
            places.push_back(place);
        }
        return place;
    }

    void join(Card one, Card other) {
        known_[one].twin = other;
        known_[other].twin = one;
    }

    bool is_match(const LoggedTurn& turn, Card first, Card second) {
        if (!turn.first.card.empty() && !turn.second.card.empty()) {
            const bool are_alike = card_of(turn.first) == card_of(turn.second);
            if (turn.matched.value_or(are_alike) != are_alike) {
                fail(turn.second,
                     fmt::format("{} and {} are marked as {}", in_quotes(turn.first.card),
                                 in_quotes(turn.second.card), are_alike ? "a miss" : "a match"));
            }
            return are_alike;
        }
        if (!turn.matched)
            fail(turn.second, "the log needs a card column, or a match column of true and false");
        const std::pair both = std::minmax({first, second});
        if (!*turn.matched) missed_in_.emplace(both, turn.second.line);
        if (*turn.matched && missed_in_.contains(both))
            fail(turn.second,
                 fmt::format("these places match, but did not in line {}", missed_in_[both]));
        return *turn.matched;
    }

    void play(const LoggedTurn& turn) {
        const Card first = turn_up(turn.first);
        const Card second = turn_up(turn.second);
        if (first == second)
            fail(turn.second,
                 fmt::format("place {} is turned twice in one turn", turn.second.as_written));
        if (is_match(turn, first, second)) {
            join(first, second);
            known_[first].taken_in = known_[second].taken_in = turn.second.line;
        }
        const std::string player = turn.is_watched ? "" : turn.player;
        const auto seat = static_cast<std::size_t>(
            std::ranges::find(game_.seats, player, &RealGame::Seat::player) - game_.seats.begin());
        if (seat == games::kMaxSeats)
            fail(turn.first, fmt::format("a game has at most {} players", games::kMaxSeats));
        if (seat == game_.seats.size())
            game_.seats.push_back({player, logged_.players.at(turn.player).group});
        game_.turns.push_back({first, second, static_cast<std::uint16_t>(seat)});
    }

    const std::string& file_;
    const LoggedGame& logged_;
    unsigned row_length_;
    bool ignores_case_;
    RealGame game_;
    std::map<Card, KnownPlace> known_;  // by place
    std::map<std::string, std::vector<Card>> places_of_card_;
    std::map<std::pair<Card, Card>, std::size_t> missed_in_;
};

// Letter case tells cards apart, unless the game is valid only when case is ignored.
auto in_either_case(const LoggedGame& logged, auto check) {
    try {
        return check(false);
    } catch (const InputError&) {
        const auto has_capitals = [](const LoggedTurn& turn) {
            return lowercase(turn.first.card + turn.second.card) !=
                   turn.first.card + turn.second.card;
        };
        if (std::ranges::none_of(logged.turns, has_capitals)) throw;
        return check(true);
    }
}

}  // namespace

RowAndColumn extent_of(const LoggedGame& game) {
    RowAndColumn extent;
    for (const LoggedTurn& turn : game.turns) {
        for (const RowAndColumn spot : {turn.first.spot, turn.second.spot})
            extent = {std::max(extent.row, spot.row + 1), std::max(extent.column, spot.column + 1)};
    }
    return extent;
}

std::optional<RealGame> check_game(const InputFile& file, const LoggedGame& logged,
                                   const BoardHints& hints) {
    const std::size_t line = logged.turns.back().second.line;
    const std::optional<unsigned> pairs = logged.pairs ? logged.pairs : hints.pairs;
    std::optional<unsigned> width = hints.width ? hints.width : logged.width;
    if (pairs == 0U || pairs > kMaxCards / 2 || width == 0U)
        throw InputError("{}:{}: the game's pairs or width are out of range", file.name, line);
    if (logged.style == PlaceStyle::kName) width.reset();
    const auto has_no_card = [](const LoggedTurn& turn) { return turn.first.card.empty(); };
    const bool lacks_cards = std::ranges::any_of(logged.turns, has_no_card);
    if (logged.has_rows() || lacks_cards) {
        // An unfinished game may not have reached its last column.
        const unsigned reached = extent_of(logged).column;
        const bool is_finished = in_either_case(logged, [&](bool ignores_case) {
            return GameValidator(file.name, logged, reached, ignores_case).is_finished();
        });
        if (logged.has_rows())
            width =
                std::max(reached, is_finished && !logged.width ? 0 : width.value_or(hints.widest));
        if (lacks_cards && !is_finished) {
            file.warn(
                fmt::format("{}:{}: left out a game that stops here, since without its cards "
                            "its pairs are unknown",
                            file.name, line));
            return std::nullopt;
        }
    }
    RealGame game = in_either_case(logged, [&](bool ignores_case) {
        return GameValidator(file.name, logged, width.value_or(0), ignores_case).finish(pairs);
    });
    game.width = width;
    return game;
}

}  // namespace cardlab::flip
