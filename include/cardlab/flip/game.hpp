// Flip-pair. The cards lie face down. A turn turns up one card and then, having seen it, another.
// A match goes to the mover, who moves again if the rules say so. Otherwise everyone sights the
// first card, then the second, and both are turned back. The most pairs win. To turn up two
// recalled cards that do not match is to pass, and when all pass in a row the game is a stalemate.
#pragma once

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "cardlab/core/observer.hpp"
#include "cardlab/flip/play.hpp"
#include "cardlab/memory/minds.hpp"

namespace cardlab::flip {

template <std::size_t kWords, class Observer>
class Game {
public:
    Game(const Settings& settings, Observer observer)
        : settings_(settings),
          observer_(std::move(observer)),
          board_(*settings.deck, settings.shuffler),
          minds_(profiles_of(settings), settings.deck->size()) {
        for (unsigned player = 0; player < settings.players.size(); ++player) {
            const Player& listed = settings.players[player];
            players_.push_back(
                {&listed.strategy, &minds_.of(player), listed.options.small_count("head_start")});
        }
    }

    stats::Outcome play(std::uint64_t index) {
        stats::Outcome outcome;
        set_up(index, outcome);
        Rng rng(settings_.seed, index, Stream::kPlay);
        outcome.ending = play_turns(rng, outcome);
        if (outcome.ending != stats::Ending::kUnfinished) outcome.winners = leaders(outcome);
        return outcome;
    }

private:
    using Cards = Bits<kWords>;

    struct Mover {
        const AnyStrategy* strategy = nullptr;
        memory::Mind* mind = nullptr;
        std::uint32_t head_start = 0;
    };

    static std::vector<const memory::Profile*> profiles_of(const Settings& settings) {
        std::vector<const memory::Profile*> profiles;
        for (const Player& player : settings.players) profiles.push_back(&player.memory);
        return profiles;
    }

    unsigned seats() const { return static_cast<unsigned>(players_.size()); }

    void set_up(std::uint64_t index, stats::Outcome& outcome) {
        Rng deck_rng(settings_.seed, index, Stream::kDeck);
        outcome.seating = stats::seat_players(seats(), settings_.random_seating, deck_rng);
        for (unsigned seat = 0; seat < seats(); ++seat) {
            seated_[seat] = players_[outcome.seating[seat]];
            outcome.scores[seat] = seated_[seat].head_start;
        }
        board_.reset(deck_rng);
        minds_.reset();
        tell(observer_, [&] { return describe_deal(outcome.seating); });
    }

    stats::Ending play_turns(Rng& rng, stats::Outcome& outcome) {
        Cards on_table = board_.all();
        Cards sighted;
        unsigned seat = 0;
        unsigned passes = 0;
        for (memory::Turn turn = 1; turn <= settings_.max_turns; ++turn) {
            outcome.turns = static_cast<std::uint32_t>(turn);
            const Mover& mover = seated_[seat];
            const Cards recalled = memory::recall(*mover.mind, sighted, turn, rng);
            const auto [first, second] =
                choose(*mover.strategy, View(board_, on_table, recalled), rng);
            const Cards both = Cards::only(first) | Cards::only(second);
            if (first == second || (both - on_table).any()) [[unlikely]]
                reject_move();
            tell(observer_, [&] { return describe_move(turn, seat, recalled, first, second); });

            if (board_.match(first, second)) {
                ++outcome.scores[seat];
                on_table -= both;
                sighted -= both;
                minds_.drop(first);
                minds_.drop(second);
                passes = 0;
                if (!on_table.any()) return stats::Ending::kPlayedOut;
                if (settings_.rules.extra_turn) continue;
            } else {
                sighted |= both;
                minds_.sight(first, turn, rng);
                minds_.sight(second, turn, rng);
                passes = (both - recalled).any() ? 0 : passes + 1;
                if (passes == seats()) return stats::Ending::kStalemate;
            }
            seat = blend(seat + 1 == seats(), 0U, seat + 1);
        }
        return stats::Ending::kUnfinished;
    }

    static std::pair<unsigned, unsigned> choose(const AnyStrategy& any, const View<kWords>& view,
                                                Rng& rng) {
        return with_plugin(any, [&](const auto& strategy) {
            const Turned first(strategy.first(view, rng));
            return std::pair(first.card_, strategy.second(view, first, rng).card_);
        });
    }

    [[noreturn, gnu::noinline]] static void reject_move() {
        throw std::logic_error("a strategy turned an empty place, or one place twice");
    }

    unsigned leaders(const stats::Outcome& outcome) const {
        const std::uint32_t best =
            *std::max_element(outcome.scores.begin(), outcome.scores.begin() + seats());
        unsigned leaders = 0;
        for (unsigned seat = 0; seat < seats(); ++seat)
            leaders |= unsigned{outcome.scores[seat] == best} << seat;
        return leaders;
    }

    Dealt describe_deal(const stats::Seating& seating) {
        Dealt dealt{seating, {}};
        for (unsigned position = 0; position < board_.size(); ++position) {
            dealt.board.push_back(static_cast<Card>(board_.card_at(position)));
        }
        return dealt;
    }

    Moved describe_move(memory::Turn turn, unsigned seat, const Cards& recalled, unsigned first,
                        unsigned second) {
        Moved moved{turn,
                    seat,
                    {},
                    board_.position_of(first),
                    board_.position_of(second),
                    board_.match(first, second)};
        recalled.for_each(
            [&](unsigned card) { moved.recalled.push_back(board_.position_of(card)); });
        std::ranges::sort(moved.recalled);
        return moved;
    }

    const Settings& settings_;
    Observer observer_;
    Board<kWords> board_;
    memory::Minds minds_;
    std::vector<Mover> players_;
    std::array<Mover, kMaxPlayers> seated_{};
};

}  // namespace cardlab::flip
