#pragma once

#include <vector>

#include "games/setup.hpp"
#include "games/uno/lanes/smart.hpp"

namespace cardlab::uno::in_lanes {

// The cards that the movers will pick among, each uniformly.
struct Intent {
    Selection cards;
    Mask picks_by_chance;  // and names a color by chance
    Bytes color;           // that it names otherwise
    Mask waits;            // has a choice to weigh, and does nothing in this step
    Mask has_weighed;
};

// The strategies at a table.
class Players {
public:
    explicit Players(const games::Setup& setup);

    bool any_smart() const { return !smart_.empty(); }
    bool any_by_chance() const { return any_by_chance_; }
    Mask swaps_by_chance(Bytes mover) const { return look_up(is_random_, mover) < 0; }

    // Smart players who have a choice wait.
    Intent intent(const Table& table, const Options& options) const {
        const Bytes mover = table.slots.player(0);
        const Mask is_smart = look_up(is_smart_, mover) < 0;
        Intent intent = {options.legal, !is_smart, 0, Mask(false), Mask(false)};
        if (any_color_first_)
            intent.cards.replace(!(is_smart | swaps_by_chance(mover)), color_first(options));
        if (any_smart()) intent.waits = is_smart & options.has_choice();
        return intent;
    }

    // Makes the choices that are waited for.
    void weigh(Table& table, const Options& options, const Recalled& recalled, bool has_notes,
               Intent& intent);

    // Of the last players to be weighed.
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
    bool any_by_chance_ = false;
    std::vector<SmartPlayers> smart_;
    Shortlist shortlist_;
};

}  // namespace cardlab::uno::in_lanes
