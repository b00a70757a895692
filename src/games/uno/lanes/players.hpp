#pragma once

#include <vector>

#include "games/setup.hpp"
#include "games/uno/lanes/smart.hpp"

namespace cardlab::uno::in_lanes {

// What the movers do with a choice.
struct Choice {
    LaneCard card;
    Bytes color;  // the color named with a wild
};

// The strategies at a table.
class Players {
public:
    explicit Players(const games::Setup& setup);

    bool any_smart() const { return !smart_.empty(); }
    bool any_not_smart() const { return any_not_smart_; }
    Mask swaps_by_chance(Bytes mover) const { return look_up(is_random_, mover) < 0; }

    Mask is_smart(Bytes mover) const { return look_up(is_smart_, mover) < 0; }

    // The cards that each mover picks among uniformly, unless it is smart and has several.
    Selection candidates(Bytes mover, const Options& options) const {
        Selection cards = options.legal;
        if (any_color_first_)
            cards.replace(!(is_smart(mover) | swaps_by_chance(mover)), color_first(options));
        return cards;
    }

    // The choices of the smart movers in the lanes that are `waiting`.
    Choice choose_by_score(Table& table, const CardSet& hand, const Options& options, Mask waiting,
                           const Recalled& recalled, bool has_notes);

    // The candidate plays of the players who were scored last.
    const Shortlist& shortlist() const { return shortlist_; }

private:
    // The smart players who have the same weights.
    struct SmartPlayers {
        LaneScoring scoring;
        lanes::Table is_member{};
    };

    Rules rules_;
    unsigned players_;
    // By player, as all bits or none. The rest play color-first.
    lanes::Table is_smart_{};
    lanes::Table is_random_{};
    bool any_color_first_ = false;
    bool any_not_smart_ = false;
    std::vector<SmartPlayers> smart_;
    Shortlist shortlist_;
};

}  // namespace cardlab::uno::in_lanes
