// All that a strategy gets to see. Places are opaque: nothing here tells which card lies at one,
// except that it matches a card the player recalls or has just turned.
#pragma once

#include "cardlab/flip/strategy.hpp"
#include "kernel/bits.hpp"
#include "kernel/maybe.hpp"

namespace cardlab::flip {

template <class Cards>
class PlaceSet {
public:
    bool any() const { return cards_.any(); }
    unsigned count() const { return cards_.count(); }
    bool has(Place place) const { return cards_.has(place.card_); }
    PlaceSet without(Place place) const { return PlaceSet(cards_ - Cards::only(place.card_)); }
    // A uniformly random place. The set must not be empty.
    Place pick(Rng& rng) const { return Place(cards_.pick_ref(rng)); }

private:
    template <class>
    friend class View;

    explicit PlaceSet(const Cards& cards) : cards_(cards) {}

    Cards cards_;
};

// The state of the contest, which every player knows.
struct Standing {
    int lead = 0;
    bool follows_pass = false;
};

template <class Recall>
class View {
    using Cards = typename Recall::Cards;
    using Form = typename Recall::CardForm;

public:
    View(const Recall& recall, Standing standing) : recall_(recall), standing_(standing) {}

    unsigned pairs_left() const { return recall_.pairs_left(); }
    // The mover's lead in pairs over the next player, head starts included.
    int lead() const { return standing_.lead; }
    // Whether the turn before this one was a pass.
    bool follows_pass() const { return standing_.follows_pass; }

    // recalled() and unrecalled() query memory for every card. The other members query only a few.
    PlaceSet<Cards> recalled() const { return PlaceSet<Cards>(recall_.all()); }
    PlaceSet<Cards> unrecalled() const {
        return PlaceSet<Cards>(recall_.on_table() - recall_.all());
    }

    // Whether the mover recalls the card at `place`, which must still be on the table.
    bool recalls(Place place) const { return recall_.has(place.as<Form>()); }

    // A uniformly random unrecalled place, other than the one just turned. explore is faster than
    // picking from unrecalled(), but the strategy must return the place that it gets.
    Place explore(Rng& rng) const { return Place(recall_.explore(rng)); }
    Place explore(Turned first, Rng& rng) const {
        return Place(recall_.explore(first.as<Form>(), rng));
    }

    // One card of a recalled pair, whose label is chosen uniformly.
    Maybe<Place> recalled_pair(Rng& rng) const { return sealed(recall_.pair(rng)); }

    // A uniformly random recalled card that matches the one just turned.
    Maybe<Place> recalled_match(Turned first, Rng& rng) const {
        return sealed(recall_.match(first.as<Form>(), rng));
    }

    // The number of places dealt, emptied ones included. Positions count from 0 in the order dealt.
    unsigned positions() const { return recall_.board.size(); }
    unsigned position_of(Place place) const { return recall_.board.position_of(place.card_); }

    // The place at a position, or nothing if its card has been taken.
    Maybe<Place> at(unsigned position) const {
        const Place place(recall_.board.card_at(position));
        return {recall_.is_on_table(place.as<Form>()), place};
    }

private:
    static Maybe<Place> sealed(Maybe<Form> card) { return {card.present, Place(card.value)}; }

    Recall recall_;
    Standing standing_;
};

}  // namespace cardlab::flip
