#include "games/flip/turn_counter.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "games/flip/measures.hpp"
#include "kernel/bits.hpp"

namespace cardlab::flip {
namespace {

// A turn is counted once, under the bitmask of its traits. The measures are derived at the game's
// end.
enum Trait : std::uint8_t { kMatched = 1, kHadChance = 2, kSecondWasNew = 4, kRepeated = 8 };
constexpr unsigned kSumsOfTraits = 16;
using TurnsByTraits = std::array<std::array<std::uint32_t, kSumsOfTraits>, games::kMaxSeats>;

void add_up(const TurnsByTraits& by_traits, unsigned seats, games::Outcome& outcome) {
    auto& counts = outcome.per_player;
    for (unsigned seat = 0; seat < seats; ++seat) {
        const auto turns = [&](unsigned with, unsigned without = 0) {
            std::uint32_t sum = 0;
#pragma GCC unroll 16
            for (unsigned traits = 0; traits < kSumsOfTraits; ++traits)
                sum += (traits & (with | without)) == with ? by_traits[seat][traits] : 0;
            return sum;
        };
        counts[kMeasures.per_player("turns")][seat] = turns(0);
        counts[kMeasures.per_player("matches")][seat] = turns(kMatched);
        counts[kMeasures.per_player("lucky_matches")][seat] = turns(kMatched | kSecondWasNew);
        counts[kMeasures.per_player("chances")][seat] = turns(kHadChance);
        counts[kMeasures.per_player("misses")][seat] = turns(kHadChance, kMatched);
        counts[kMeasures.per_player("repeats")][seat] = turns(kRepeated);
    }
}

}  // namespace

TurnCounter::TurnCounter(const std::vector<Card>& label_of, unsigned seats)
    : seats_(seats), together_in_(label_of.size() * label_of.size()) {
    std::map<Card, Card> first_of_label;
    for (const Card label : label_of) {
        const auto card = static_cast<Card>(cards_.size());
        cards_.push_back({label, card});
        std::swap(cards_[card].next_alike,
                  cards_[first_of_label.emplace(label, card).first->second].next_alike);
    }
}

// The loop avoids branches, since what happens in a turn cannot be predicted.
void TurnCounter::count(std::span<const PublicTurn> turns, games::Outcome& outcome) {
    if (++game_ == 0) {
        std::ranges::fill(together_in_, 0);
        game_ = 1;
    }
    recall_tests_.resize(turns.size());
    games::RecallTest* next_test = recall_tests_.data();
    TurnsByTraits by_traits{};

    // Copied to locals, the members stay in registers while the counts are written.
    const std::span<CardState> cards = cards_;
    const std::span<std::uint16_t> together_in = together_in_;
    const std::uint16_t game = game_;
    for (CardState& card : cards) card.last_turned = 0;

    std::uint32_t turn = 0;
    for (const PublicTurn& flips : turns) {
        ++turn;
        CardState& first = cards[flips.first];
        CardState& second = cards[flips.second];
        std::uint32_t match_seen = 0;
        for (Card other = first.next_alike; other != flips.first; other = cards[other].next_alike)
            match_seen = std::max(match_seen, cards[other].last_turned);
        const bool matched = first.label == second.label;
        const auto lower = blend<unsigned>(flips.first < flips.second, flips.first, flips.second);
        const std::size_t both = lower * cards.size() + (flips.first + flips.second - lower);
        ++by_traits[flips.seat]
                   [kMatched * unsigned{matched} + kHadChance * unsigned{match_seen != 0} +
                    kSecondWasNew * unsigned{second.last_turned == 0} +
                    kRepeated * unsigned{std::exchange(together_in[both], game) == game}];
        *next_test = {turn - match_seen, flips.seat, !matched};
        next_test += unsigned{match_seen != 0};
        first.last_turned = second.last_turned = turn * unsigned{!matched};
    }
    recall_tests_.resize(static_cast<std::size_t>(next_test - recall_tests_.data()));
    add_up(by_traits, seats_, outcome);
    outcome.recall_tests = &recall_tests_;
}

}  // namespace cardlab::flip
