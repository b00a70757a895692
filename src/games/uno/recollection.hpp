// What can be known of the past in a round of UNO. There are three kinds of fact: that a card is
// among the discards, a bound on how many cards of a color a hand holds, and the color last named
// with a hand. Facts belong to hands, not seats, and travel with them.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "cardlab/memory/model.hpp"
#include "cardlab/uno/rules.hpp"
#include "games/uno/by_color.hpp"
#include "kernel/bits.hpp"

namespace cardlab::uno {

// Facts 0 to 63 are about hands, a bound for each color and then the named color. Fact 64 + c is
// card c.
constexpr unsigned kFactsPerHand = kColors + 1;
constexpr memory::Fact kFirstCardFact = kWordBits;
static_assert(kMaxPlayers * kFactsPerHand <= kFirstCardFact);

constexpr std::string_view kind_of_fact(memory::Fact fact) {
    if (fact >= kFirstCardFact) return "discard";
    return fact % kFactsPerHand == kColors ? "named" : "lack";
}

// What the facts about one hand say.
struct HandNotes {
    CountByColor most_of{};
    unsigned named = kNoColor;
};

using Notebook = std::array<HandNotes, kMaxPlayers>;

template <std::size_t kWords>
class Knowledge;

// What one player recalls in one turn.
template <std::size_t kWords>
class Recollection {
public:
    // The recalled discards. They include the card that was on top when the player first recalled
    // in this turn.
    const Bits<kWords>& discards() const { return discards_; }

    // Whether anything at all is recalled about a hand.
    bool knows_of_hands() const { return hand_facts_ != 0; }

    // The recalled notes on the seat's hand, which has `size` cards. A bound that is not recalled
    // is the size, and a named color that is not recalled is kNoColor.
    HandNotes of_seat(unsigned seat, unsigned size) const {
        const unsigned hand = hand_at_[seat];
        const HandNotes& notes = (*notebook_)[hand];
        const auto recalled = static_cast<std::int32_t>(hand_facts_ >> hand * kFactsPerHand);
        const CountByColor is_recalled = (recalled & CountByColor{1, 2, 4, 8}) != 0;
        return {(notes.most_of & is_recalled) | (static_cast<std::int32_t>(size) & ~is_recalled),
                blend((recalled >> kColors & 1) != 0, notes.named, unsigned{kNoColor})};
    }

private:
    friend class Knowledge<kWords>;

    Bits<kWords> discards_;
    std::uint64_t hand_facts_ = 0;
    const Notebook* notebook_ = nullptr;
    const std::uint8_t* hand_at_ = nullptr;
};

}  // namespace cardlab::uno
