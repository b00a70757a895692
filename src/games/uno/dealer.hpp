#pragma once

#include <algorithm>
#include <vector>

#include "games/observer.hpp"
#include "games/uno/event.hpp"
#include "games/uno/table.hpp"
#include "kernel/maybe.hpp"

namespace cardlab::uno {

template <std::size_t kWords>
std::vector<Card> listed(const Bits<kWords>& cards) {
    std::vector<Card> list;
    list.reserve(cards.count());
    cards.for_each([&](unsigned card) { list.push_back(static_cast<Card>(card)); });
    return list;
}

inline Event card_event(Event::Kind kind, unsigned seat, unsigned card, unsigned color = kNoColor) {
    return {kind, seat, {static_cast<Card>(card)}, color};
}

void announce(const auto& observer, Event::Kind kind, unsigned seat, unsigned other = 0,
              unsigned number = 0) {
    tell(observer,
         [&] { return Event{.kind = kind, .seat = seat, .other = other, .number = number}; });
}

// Moves cards from the pile to the hands. When a card is wanted and the pile is empty, the
// discards but the top one are shuffled into a new pile; if there are none, nothing is drawn.
template <std::size_t kWords, class Observer>
class Dealer {
public:
    Dealer(Table<kWords>& table, const Observer& observer) : table_(table), observer_(observer) {}

    // Deals one card at a time, starting with the seat to move, and passing over hands that are
    // full.
    void deal() {
        table_.piles.reset();
        table_.cards_drawn = 0;
        if (table_.has_handicaps) [[unlikely]] {
            deal_unevenly(table_);
        } else {
            deal_evenly();
        }
        for (unsigned places = 0; kIsWatched<Observer> && places < table_.players(); ++places) {
            const unsigned seat = table_.ahead(places).seat();
            tell(observer_, [&] { return Event{Kind::kHand, seat, listed(table_.hands[seat])}; });
        }
    }

    // Turns the first discard. A +4 goes back into the pile, and another card is turned.
    unsigned turn_first_card() {
        unsigned card = table_.piles.draw_many(1)[0];
        while (table_.sets.face[card].rank == kWildFour) {
            tell(observer_, [&] { return card_event(Kind::kPutBack, 0, card); });
            table_.piles.put_back();
            card = table_.piles.draw_many(1)[0];
        }
        table_.piles.discard(card);
        return card;
    }

    Maybe<unsigned> draw(unsigned seat, Event::Kind reason) {
        if (!table_.piles.has_card_ready() && !make_ready(table_, observer_)) [[unlikely]] {
            return {};
        }
        const unsigned card = table_.piles.draw();
        table_.hands[seat].add(card);
        ++table_.cards_drawn;
        if constexpr (kIsWatched<Observer>) {
            ++table_.counts[kMeasures.per_player("cards_drawn")][seat];
            if (reason == Kind::kPenalty)
                ++table_.counts[kMeasures.per_player("penalty_cards")][seat];
        }
        tell(observer_, [&] { return card_event(reason, seat, card); });
        return {true, card};
    }

    void give_penalty(unsigned seat, unsigned cards) {
        unsigned given = 0;
        while (given < cards && draw(seat, Kind::kPenalty)) ++given;
        if (table_.knowledge.wanted()) table_.knowledge.see_kept(seat, given, kNoColor);
    }

private:
    using Kind = Event::Kind;

    void deal_evenly() {
        const unsigned players = table_.players();
        const std::span<const Card> dealt = table_.piles.draw_many(table_.rules.hand * players);
        for (unsigned places = 0; places < players; ++places) {
            Bits<kWords> hand;
            for (unsigned at = places; at < dealt.size(); at += players) {
                hand.add(BitRef::of(dealt[dealt.size() - 1 - at]));
            }
            table_.hands[table_.ahead(places).seat()] = hand;
        }
    }

    [[gnu::noinline]] static void deal_unevenly(Table<kWords>& table) {
        table.hands = {};
        const unsigned rounds = std::ranges::max(table.dealt_to);
        for (unsigned round = 0; round < rounds; ++round) {
            for (unsigned places = 0; places < table.players(); ++places) {
                const unsigned seat = table.ahead(places).seat();
                if (round < table.dealt_to[seat])
                    table.hands[seat].add(unsigned{table.piles.draw_many(1)[0]});
            }
        }
    }

    [[gnu::noinline]] static bool make_ready(Table<kWords>& table, const Observer& observer) {
        if (table.piles.shuffle_more()) return true;
        table.piles.reshuffle();
        if (!table.piles.shuffle_more()) return false;
        if (table.knowledge.wanted()) table.knowledge.see_reshuffle(table.piles.top());
        announce(observer, Kind::kReshuffle, 0, 0, table.piles.pile_count());
        return true;
    }

    Table<kWords>& table_;
    const Observer& observer_;
};

}  // namespace cardlab::uno
