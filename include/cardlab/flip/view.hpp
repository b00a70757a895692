// All that a strategy gets to see. Places are sealed: nothing here tells which card lies at one,
// except that it matches a card the player recalls or has just turned.
#pragma once

#include <cstddef>
#include <optional>

#include "cardlab/flip/board.hpp"

namespace cardlab::flip {

template <std::size_t kWords, class Observer>
class Game;
template <std::size_t kWords>
class PlaceSet;
template <std::size_t kWords>
class View;

class Place {
public:
    bool operator==(const Place&) const = default;

private:
    template <std::size_t, class>
    friend class Game;
    template <std::size_t>
    friend class PlaceSet;
    template <std::size_t>
    friend class View;

    explicit Place(unsigned card) : card_(card) {}

    unsigned card_;
};

// The place that the mover has just turned up. Only the engine can make one.
class Turned : public Place {
    template <std::size_t, class>
    friend class Game;

    explicit Turned(Place place) : Place(place) {}
};

template <std::size_t kWords>
class PlaceSet {
public:
    bool any() const { return cards_.any(); }
    unsigned count() const { return cards_.count(); }
    bool has(Place place) const { return cards_.has(place.card_); }
    PlaceSet without(Place place) const {
        return PlaceSet(cards_ - Bits<kWords>::only(place.card_));
    }
    // A uniform place of a set that is not empty.
    Place pick(Rng& rng) const { return Place(cards_.pick(rng)); }

private:
    friend class View<kWords>;

    explicit PlaceSet(const Bits<kWords>& cards) : cards_(cards) {}

    Bits<kWords> cards_;
};

template <std::size_t kWords>
class View {
public:
    View(Board<kWords>& board, const Bits<kWords>& on_table, const Bits<kWords>& recalled)
        : board_(board), on_table_(on_table), recalled_(recalled) {}

    unsigned pairs_left() const { return on_table_.count() / 2; }
    PlaceSet<kWords> recalled() const { return PlaceSet<kWords>(recalled_); }
    PlaceSet<kWords> unrecalled() const { return PlaceSet<kWords>(on_table_ - recalled_); }

    // One of two matching cards that are both recalled: of a uniform label, a uniform card.
    std::optional<Place> recalled_pair(Rng& rng) const {
        const Bits<kWords> pairs = board_.repeated_in(recalled_);
        if (!pairs.any()) return std::nullopt;
        const unsigned card = pairs.pick(rng);
        return Place(board_.has_twins_only() ? card : (recalled_ & board_.alike(card)).pick(rng));
    }

    // A uniform recalled card that matches the one just turned.
    std::optional<Place> recalled_match(Turned first, Rng& rng) const {
        if (board_.has_twins_only()) {
            const Place twin(first.card_ ^ 1);
            return recalled().has(twin) ? std::optional(twin) : std::nullopt;
        }
        const auto matches = PlaceSet<kWords>(recalled_ & board_.alike(first.card_)).without(first);
        return matches.any() ? std::optional(matches.pick(rng)) : std::nullopt;
    }

    // Places in the order dealt, from 0, those already emptied included.
    unsigned positions() const { return board_.size(); }
    unsigned position_of(Place place) const { return board_.position_of(place.card_); }
    Place at(unsigned position) const { return Place(board_.card_at(position)); }

private:
    Board<kWords>& board_;
    Bits<kWords> on_table_;
    Bits<kWords> recalled_;
};

}  // namespace cardlab::flip
