#pragma once

#include <cstdint>
#include <optional>

#include "cardlab/core/observer.hpp"
#include "cardlab/uno/event.hpp"
#include "cardlab/uno/table.hpp"

namespace cardlab::uno {

template <std::size_t kWords>
std::vector<Card> listed(const Bits<kWords>& cards) {
    std::vector<Card> list;
    cards.for_each([&](unsigned card) { list.push_back(static_cast<Card>(card)); });
    return list;
}

inline Event card_event(Event::Kind kind, unsigned seat, unsigned card, unsigned color = kNoColor) {
    return {kind, seat, {static_cast<Card>(card)}, color};
}

// Moves cards from the pile to the hands. When a card is wanted and the pile is empty, the
// discards but the top one are shuffled into a new pile; if there are none, nothing is drawn.
template <std::size_t kWords, class Observer>
class Dealer {
public:
    Dealer(Table<kWords>& table, const Observer& observer) : table_(table), observer_(observer) {}

    // Since the deal.
    std::uint64_t cards_drawn() const { return cards_drawn_; }

    // One card at a time, starting with the seat to move.
    void deal(Rotation rotation) {
        table_.piles.reset();
        std::fill_n(table_.hands.begin(), rotation.players, Bits<kWords>());
        for (unsigned cards = table_.rules.hand * rotation.players; cards > 0; --cards) {
            table_.hands[rotation.seat].add(table_.piles.draw());
            rotation.seat = rotation.next();
        }
        for (unsigned seat = 0; seat < rotation.players; ++seat) {
            tell(observer_, [&] { return Event{Kind::kHand, seat, listed(table_.hands[seat])}; });
        }
    }

    // A +4 goes back into the pile, and another card is turned.
    unsigned turn_first_card() {
        unsigned card = table_.piles.draw();
        while (table_.sets.face[card].rank == kWildFour) {
            tell(observer_, [&] { return card_event(Kind::kPutBack, 0, card); });
            table_.piles.put_back();
            card = table_.piles.draw();
        }
        table_.piles.discard(card);
        return card;
    }

    std::optional<unsigned> draw(unsigned seat, Event::Kind reason) {
        if (!table_.piles.can_draw() && !reshuffle(table_, observer_)) [[unlikely]]
            return std::nullopt;
        const unsigned card = table_.piles.draw();
        table_.hands[seat].add(card);
        ++cards_drawn_;
        tell(observer_, [&] { return card_event(reason, seat, card); });
        return card;
    }

    void give_penalty(unsigned seat, unsigned cards) {
        unsigned given = 0;
        while (given < cards && draw(seat, Kind::kPenalty)) ++given;
        if (table_.knowledge.wanted()) table_.knowledge.see_kept(seat, given, kNoColor);
    }

private:
    using Kind = Event::Kind;

    [[gnu::noinline]] static bool reshuffle(Table<kWords>& table, const Observer& observer) {
        table.piles.reshuffle();
        if (!table.piles.can_draw()) return false;
        if (table.knowledge.wanted()) table.knowledge.see_reshuffle(table.piles.top());
        tell(observer,
             [&] { return Event{.kind = Kind::kReshuffle, .number = table.piles.pile_count()}; });
        return true;
    }

    Table<kWords>& table_;
    const Observer& observer_;
    std::uint64_t cards_drawn_ = 0;
};

}  // namespace cardlab::uno
