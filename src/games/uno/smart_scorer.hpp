#pragma once

#include <array>
#include <cstddef>

#include "cardlab/uno/strategy.hpp"
#include "games/uno/scoring.hpp"
#include "games/uno/view.hpp"

namespace cardlab::uno {

constexpr std::array<float, kMaxCards + 1> kTenOver = [] {
    std::array<float, kMaxCards + 1> quotients{};
    for (unsigned cards = 1; cards <= kMaxCards; ++cards) {
        quotients[cards] = kSurplusScale / static_cast<float>(cards);
    }
    return quotients;
}();

// The smart strategy's score for each play it could make in one turn. Terms that depend on the
// color alone are computed once, for all four colors at a time.
template <std::size_t kWords>
class SmartScorer {
public:
    SmartScorer(const View<kWords>& view, const Scoring& scoring)
        : view_(view),
          deck_(view.deck()),
          scoring_(scoring),
          weight_(scoring.weights),
          hand_(view.hand()),
          recalled_(view.recall()),
          discards_(recalled_.discards()) {
        const unsigned not_mine = deck_.size - hand_.count();
        per_unseen_ = kTenOver[not_mine - discards_.count()];
        per_not_mine_ = kTenOver[not_mine];

        held_ = deck_.count_by_color(hand_);
        for_actions_ = deck_.count_by_color(hand_ & deck_.actions) * weight_.action_left;
        const RealByColor others = deck_.color_count - held_;
        for_memory_ = weight_.color_surplus * surplus(others, deck_.count_by_color(discards_));
        for (unsigned opponent = 1; opponent < view.players(); ++opponent) read_opponent(opponent);

        const unsigned next = view.hand_size(1);
        const unsigned previous = view.hand_size(view.players() - 1);
        for_rank_ =
            scoring.of_rank[next <= kThreatSize][1 + (previous > next) - (previous < next)].data();
    }

    float score_colored(Face face) const {
        const Cards& of_rank = deck_.of_rank[face.rank];
        const unsigned same_rank = (hand_ & of_rank).count();
        const float score =
            for_any_card(face.rank)[face.color] +
            weight_.rank_surplus * surplus(real(deck_.rank_count[face.rank] - same_rank),
                                           real((discards_ & of_rank).count()));
        if (view_.rules().seven_zero && (face.rank == 7 || face.rank == 0)) {
            return score + for_swap(face.rank);
        }
        const float left = held_[face.color] - 1;
        return score + left * weight_.color_left + for_actions_[face.color] +
               scoring_.of_left[!face.is_number()][left > 0][same_rank > 1];
    }

    RealByColor score_wild(unsigned rank) const {
        const float for_any = weight_.any_color_left + real(rank == kWildFour) * weight_.follow_up;
        return for_any_card(rank) + held_ * weight_.wild_color_left + for_actions_ +
               where(held_ > 0, for_any);
    }

private:
    using Cards = Bits<kWords>;

    static float real(unsigned count) { return static_cast<float>(static_cast<int>(count)); }
    static RealByColor where(CountByColor holds, float weight) {
        return holds ? weight + RealByColor{} : RealByColor{};
    }

    // How much larger a color's or rank's share of the unseen cards is, given the recalled
    // discards.
    auto surplus(auto not_mine, auto discarded) const {
        return (not_mine - discarded) * per_unseen_ - not_mine * per_not_mine_;
    }

    // Adds each color's score against this opponent, and stores the extra for when they move next.
    void read_opponent(unsigned opponent) {
        if (!recalled_.knows_of_hands()) {
            as_target_[opponent] = RealByColor{};
            return;
        }
        const unsigned size = view_.hand_size(opponent);
        const HandNotes notes = recalled_.of_seat(view_.seat_of(opponent), size);
        const auto none_of = [&](unsigned color) {
            return kChanceOfNone[static_cast<unsigned>(notes.most_of[color])];
        };
        const RealByColor lack =
            RealByColor{none_of(kRed), none_of(kYellow), none_of(kBlue), none_of(kGreen)} -
            kChanceOfNone[size];
        const Scoring::Opponent& worth = scoring_.of_opponent[size <= kThreatSize];
        for_memory_ += lack * worth.lack + worth.named[notes.named];
        as_target_[opponent] =
            lack * worth.more_lack_as_target + worth.more_named_as_target[notes.named];
    }

    RealByColor for_any_card(unsigned rank) const {
        const RealByColor score =
            for_memory_ + as_target_[view_.mover_after(rank)] + for_rank_[rank];
        if (view_.rules().stack == Stacking::kOff || (rank != kDrawTwo && rank != kWildFour)) {
            return score;
        }
        const bool answer_left = (hand_ & deck_.answers_to(rank, view_.rules().stack)).count() > 1;
        return score + (answer_left ? weight_.stack_answer_left : weight_.stack_last_answer);
    }

    float for_swap(unsigned rank) const {
        const unsigned received =
            view_.hand_size(rank == 7 ? smallest_hand(view_) : view_.players() - 1);
        return weight_.swap + weight_.swap_gain * (real(hand_.count() - 1) - real(received));
    }

    const View<kWords>& view_;
    const CardSets<kWords>& deck_;
    const Scoring& scoring_;
    const Weights& weight_;
    const Cards& hand_;
    const Recollection<kWords>& recalled_;
    const Cards& discards_;
    float per_unseen_;
    float per_not_mine_;
    const float* for_rank_;
    RealByColor held_;
    RealByColor for_actions_;
    RealByColor for_memory_;
    std::array<RealByColor, kMaxPlayers> as_target_;
};

}  // namespace cardlab::uno
