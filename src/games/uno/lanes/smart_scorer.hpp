// What a play is worth to the smart player in each lane.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "games/uno/lanes/card_counts.hpp"
#include "games/uno/lanes/rotation.hpp"
#include "games/uno/lanes/smart.hpp"

namespace cardlab::uno::in_lanes {

using lanes::Floats;
using lanes::FloatTable;
using lanes::real;

// What Scoring::of_rank tells apart. A play that a lane does not have scores minus infinity.
enum RankKind : std::uint8_t {
    kNumberKind,
    kZeroKind,
    kDrawTwoKind,
    kSkipKind,
    kReverseKind,
    kNoPlayKind = 7
};
constexpr unsigned kOnThreat = 8;

inline Floats chance_of_none(Bytes cards, unsigned sixteens) {
    static constexpr auto kTables = [] {
        std::array<FloatTable, (kDeckSize + 15) / 16> tables{};
        for (unsigned at = 0; at < tables.size(); ++at)
            tables[at] = FloatTable([&](unsigned more) { return kChanceOfNone[16 * at + more]; });
        return tables;
    }();
    if (sixteens == 0) [[likely]]
        return kTables[0][cards];
    Floats chance = 0.0F;
    for (unsigned at = 0; at <= sixteens; ++at, cards -= 16)
        chance = select(cards < 0, chance, kTables[at][cards & 15]);
    return chance;
}

template <class Value>
Value of_color(Bytes color, const std::array<Value, kColors>& by_color) {
    Value value = by_color[0];
    for_each_below<kColors - 1>([&](std::size_t at) {
        value = select(color == bits_of_color(at + 1), by_color[at + 1], value);
    });
    return value;
}

class LaneSmartScorer {
public:
    LaneSmartScorer(const Table& table, const CardSet& hand, const Recalled& recalled,
                    const LaneScoring& scoring, const Rules& rules, unsigned players)
        : slots_(table.slots),
          hand_(hand),
          recalled_(recalled),
          scoring_(scoring),
          weight_(scoring.scoring.weights),
          rules_(rules),
          players_(players),
          counts_(hand, recalled.discards) {}

    // What each color is worth, for what is recalled of the discards and of each opponent.
    void score_colors(bool has_notes) {
        const Bytes not_mine = kDeckSize - counts_.held().total;
        per_unseen_ = kSurplusScale / real(not_mine - counts_.gone().total);
        per_not_mine_ = kSurplusScale / real(not_mine);
        constexpr unsigned kOfEachColor = 25;
        for (std::size_t color = 0; color < kColors; ++color)
            for_memory_[color] =
                weight_.color_surplus * surplus(kOfEachColor - counts_.held().of_color[color],
                                                counts_.gone().of_color[color]);
        for (unsigned slot = 1; slot < players_; ++slot) {
            // Only the next two and the previous player can be a target.
            std::array<Floats, kColors>& as_target = as_target_[slot == 1   ? kNext
                                                                : slot == 2 ? kSecond
                                                                            : kPrevious];
            if (has_notes) {
                read_opponent(slot, as_target);
            } else {
                as_target.fill(0.0F);
            }
        }
        const Bytes next = slots_.size[1];
        const Bytes previous = slots_.size[players_ - 1];
        on_threat_ = unless(next > kThreatSize, kOnThreat);
        previous_is_larger_ = plus_one(previous > next, minus_one(previous < next, 1));
    }

    // The terms of a card's score that depend on its color and not on memory.
    struct ColorTerms {
        Floats for_left;
        Floats for_actions;
        Bytes is_left;  // as a digit of the index to `of_left`
    };

    ColorTerms terms_of_color(Bytes color) const {
        const Bytes left = max(of_color(color, counts_.held().of_color) - 1, 0);
        return {real(left) * weight_.color_left,
                real(of_color(color, counts_.held().actions)) * weight_.action_left,
                when(left > 0, 2)};
    }

    // Cards of one color and one target have the same memory term. memory_by_target gives that term
    // for each target of a color, and memory_by_color for each color of a rank.
    using ByTarget = std::array<Floats, 3>;

    ByTarget memory_by_target(Bytes color) const {
        const Floats for_memory = of_color(color, for_memory_);
        ByTarget worth;
        for (std::size_t target = 0; target < targets(); ++target)
            worth[target] = for_memory + of_color(color, as_target_[target]);
        return worth;
    }

    std::array<Floats, kColors> memory_by_color(Bytes rank) const {
        std::array<Floats, kColors> worth;
        for (std::size_t color = 0; color < kColors; ++color)
            worth[color] =
                for_memory_[color] + of_target(rank, [&](std::size_t target) -> const Floats& {
                    return as_target_[target][color];
                });
        return worth;
    }

    Floats of_target(Bytes rank, auto value_for) const {
        Floats value = value_for(kNext);
        if (players_ > 2) value = select(rank > kDrawTwo - 1, value_for(kSecond), value);
        if (players_ > 3) value = select(rank == kReverse, value_for(kPrevious), value);
        return value;
    }

    // The terms of a card's score that depend on its rank.
    struct RankTerms {
        Bytes rank;
        Bytes held;
        Floats for_surplus;
    };

    CardCounts::OfRank counts_of_rank(Bytes rank) const { return counts_.of_rank(rank); }

    RankTerms terms_of_rank(Bytes rank, CardCounts::OfRank counts) const {
        const Bytes held = counts.held();
        const Bytes in_deck = select(rank == 0, kColors, 2 * kColors);
        return {rank, held, weight_.rank_surplus * surplus(in_deck - held, counts.gone())};
    }

    // `score` comes in as the memory term.
    Floats score_colored(Floats score, const ColorTerms& color, const RankTerms& of_rank,
                         Mask is_legal) const {
        static constexpr lanes::Table kKinds = lanes::tabulate([](unsigned rank) {
            return rank == 0          ? kZeroKind
                   : rank == kDrawTwo ? kDrawTwoKind
                   : rank == kSkip    ? kSkipKind
                   : rank == kReverse ? kReverseKind
                                      : kNumberKind;
        });
        const Bytes rank = of_rank.rank;
        const Mask is_action = rank > kDrawTwo - 1;
        const Mask is_reverse = rank == kReverse;
        const Bytes kind = look_up(kKinds, rank) + when(is_reverse, previous_is_larger_);
        score = score + scoring_.of_rank[select(is_legal, kind + on_threat_, kNoPlayKind)];
        if (rules_.stack != Stacking::kOff)
            score = score + when(rank == kDrawTwo, for_answer(kDrawTwo));
        score = score + of_rank.for_surplus;
        const Floats if_kept =
            score + color.for_left + color.for_actions +
            scoring_.of_left[plus_one(of_rank.held > 1, when(is_action, 4) | color.is_left)];
        if (!rules_.seven_zero) return if_kept;
        return select((rank == 7) | (rank == 0), score + for_swap(rank), if_kept);
    }

    void score_wild(Mask is_four, Mask is_legal, Floats* by_color) const {
        const Floats for_rank =
            scoring_.of_wilds[select(is_legal, plus_one(is_four, on_threat_), kNoPlayKind)];
        const bool may_stack = rules_.stack != Stacking::kOff;
        const Floats for_stack = may_stack ? when(is_four, for_answer(kWildFour)) : 0.0F;
        const Floats for_any = select(is_four, Floats(weight_.any_color_left + weight_.follow_up),
                                      Floats(weight_.any_color_left));
        for (std::size_t color = 0; color < kColors; ++color) {
            Floats as_target = as_target_[kNext][color];
            if (players_ > 2) as_target = select(is_four, as_target_[kSecond][color], as_target);
            Floats score = for_memory_[color] + as_target + for_rank;
            if (may_stack) score = score + for_stack;
            const Bytes held = counts_.held().of_color[color];
            by_color[color] =
                plus_where(held > 0,
                           score + real(held) * weight_.wild_color_left +
                               real(counts_.held().actions[color]) * weight_.action_left,
                           for_any);
        }
    }

private:
    // Who moves after a play. With three players the second is also the previous one.
    enum Target : std::uint8_t { kNext, kSecond, kPrevious };
    std::size_t targets() const { return std::min(players_ - 1, 3U); }

    Floats surplus(Bytes not_mine, Bytes discarded) const {
        return real(not_mine - discarded) * per_unseen_ - real(not_mine) * per_not_mine_;
    }

    void read_opponent(unsigned slot, std::array<Floats, kColors>& as_target) {
        const Bytes size = slots_.size[slot];
        unsigned sixteens = 0;
        while (any(size > 16 * sixteens + 15)) ++sixteens;
        const Floats anyway = chance_of_none(size, sixteens);

        const Mask is_threat = size < kThreatSize + 1;
        const auto& [calm, threat] = scoring_.scoring.of_opponent;
        const auto worth = [&](float if_calm, float if_threat) {
            return select(is_threat, Floats(if_threat), Floats(if_calm));
        };
        const Floats of_lack = worth(calm.lack[0], threat.lack[0]);
        const Floats of_named = worth(calm.named[0][0], threat.named[0][0]);
        const Floats more_of_lack =
            worth(calm.more_lack_as_target[0], threat.more_lack_as_target[0]);
        const Floats more_of_named =
            worth(calm.more_named_as_target[0][0], threat.more_named_as_target[0][0]);

        // Heads-up, the usual weights for an opponent who is not the target are all 0.
        const bool others_count =
            calm.lack[0] != 0 || threat.lack[0] != 0 || threat.named[0][0] != 0;

        const Bytes facts = recalled_.of_hands[slot];
        const Bytes named = unless((facts & (1 << Recalled::kNamedBit)) == 0, slots_.named[slot]);
        for (std::size_t color = 0; color < kColors; ++color) {
            const Bytes most =
                size - unless((facts & (1 << color)) == 0, slots_.ruled_out[color][slot]);
            const Floats lack = chance_of_none(most, sixteens) - anyway;
            const Mask is_named = named == bits_of_color(color);
            if (others_count)
                for_memory_[color] =
                    for_memory_[color] + plus_where(is_named, lack * of_lack, of_named);
            as_target[color] = plus_where(is_named, lack * more_of_lack, more_of_named);
        }
    }

    Floats for_answer(unsigned rank) const {
        const bool either = rules_.stack == Stacking::kAny;
        Bytes answers = 0;
        if (either || rank == kDrawTwo) answers += count(hand_[kDrawTwo]);
        if (either || rank == kWildFour) answers += count(hand_[kWildPlane] & kFours);
        return select(answers > 1, Floats(weight_.stack_answer_left),
                      Floats(weight_.stack_last_answer));
    }

    Floats for_swap(Bytes rank) const {
        const Bytes received =
            select(rank == 7, smallest_hand(slots_, players_).size, slots_.size[players_ - 1]);
        return weight_.swap + weight_.swap_gain * (real(counts_.held().total - 1) - real(received));
    }

    const Slots& slots_;
    const CardSet& hand_;
    const Recalled& recalled_;
    const LaneScoring& scoring_;
    const Weights& weight_;
    const Rules& rules_;
    unsigned players_;
    CardCounts counts_;
    Bytes on_threat_;
    Bytes previous_is_larger_;  // 0 if it is smaller than the next hand, 1 if equal, 2 if larger
    Floats per_unseen_;
    Floats per_not_mine_;
    std::array<Floats, kColors> for_memory_;
    std::array<std::array<Floats, kColors>, 3> as_target_;
};

}  // namespace cardlab::uno::in_lanes
