#include "games/uno/lanes/players.hpp"

#include <algorithm>
#include <span>

#include "games/uno/engine.hpp"
#include "games/uno/rule_presets.hpp"

namespace cardlab::uno::in_lanes {

Players::Players(const games::Setup& setup)
    : rules_(rules_from(setup.config.rules)), players_(setup.config.seats()) {
    for (unsigned player = 0; player < players_; ++player) {
        const Scoring* const scoring = smart_scoring(setup.players[player], players_);
        if (scoring == nullptr) {
            const bool is_random = setup.players[player].config.strategy == "random";
            is_random_[player] = is_random ? 0xff : 0;
            any_color_first_ = any_color_first_ || !is_random;
            any_not_smart_ = true;
            continue;
        }
        auto alike = std::ranges::find(smart_, scoring->weights, [](const SmartPlayers& some) {
            return some.scoring.scoring.weights;
        });
        if (alike == smart_.end()) alike = smart_.insert(alike, {LaneScoring(*scoring)});
        alike->is_member[player] = is_smart_[player] = 0xff;
    }
}

[[gnu::flatten, gnu::noinline]] Choice Players::choose_by_score(Table& table, const CardSet& hand,
                                                                const Options& options,
                                                                Mask waiting,
                                                                const Recalled& recalled,
                                                                bool has_notes) {
    const lanes::Fractions random_bits = table.play_rng.next(waiting);
    Bytes rank = 0;
    Bytes color = 0;
    for (const SmartPlayers& some : smart_) {
        const Mask choosing = waiting & (look_up(some.is_member, table.slots.player(0)) < 0);
        if (!any(choosing)) continue;
        find_best_plays(table, hand, options, choosing, recalled, some.scoring, rules_, players_,
                        has_notes, shortlist_);
        const std::span best(shortlist_.best.data(), (shortlist_.size + 7) / 8);
        Bytes ties = 0;
        for (const Bytes eight : best) ties += count(eight);
        lanes::MemberFinder finder(random_bits.below(ties), best[0]);
        for (const Bytes eight : best.subspan(1)) finder.offer(eight);
        Bytes to_pass = select(choosing, lanes::shift_left<3>(finder.byte()) | finder.place(), -1);
        for (const Shortlist::Play& play : std::span(shortlist_.plays.data(), shortlist_.size)) {
            rank = select(to_pass == 0, play.rank, rank);
            color = select(to_pass == 0, play.color, color);
            to_pass -= 1;
        }
    }
    const Bytes wilds = when(rank == kWild, kPlainWilds) | when(rank == kWildFour, kFours);
    const Bytes plane = min(rank, kWildPlane);
    const Bytes copies = (cards_of_rank(hand, plane) & color) | (hand[kWildPlane] & wilds);
    return {{plane, lanes::place_of_lowest(copies) & 7}, color};
}

}  // namespace cardlab::uno::in_lanes
