#pragma once

#include <array>
#include <cstddef>

#include "cardlab/uno/strategy.hpp"
#include "cardlab/uno/weights.hpp"

namespace cardlab::uno {

// 0.75^n: the chance that n cards of even colors include none of a given one.
constexpr std::array<float, kMaxCards + 1> kChanceOfNone = [] {
    std::array<float, kMaxCards + 1> chances{1};
    // Left at 0 from where they no longer matter, well before slow subnormal numbers.
    for (std::size_t cards = 1; cards < 128; ++cards) chances[cards] = chances[cards - 1] * 0.75F;
    return chances;
}();

// The smart strategy's score for each play it could make in one turn.
template <std::size_t kWords>
class Appraisal {
public:
    Appraisal(const View<kWords>& view, const Weights& weights, Rng& rng)
        : view_(view),
          deck_(view.deck()),
          weight_(weights),
          hand_(view.hand()),
          discards_(view.recalled_discards(rng)) {
        const unsigned not_mine = deck_.size - hand_.count();
        per_unseen_ = 10 / static_cast<float>(not_mine - discards_.count());
        per_not_mine_ = 10 / static_cast<float>(not_mine);
        for (unsigned opponent = 1; opponent < view.players(); ++opponent)
            read_opponent(opponent, rng);
    }

    float score(unsigned card, unsigned color) const {
        const Face face = deck_.face[card];
        const Cards left = hand_ - Cards::only(card);
        float total =
            for_rank(face.rank) + for_opponents_[color] + as_target_[target_of(face.rank)][color] +
            weight_.color_surplus * surplus(deck_.of_color[color], deck_.color_count[color]) +
            if_(!face.is_wild(), weight_.rank_surplus) *
                surplus(deck_.of_rank[face.rank], deck_.rank_count[face.rank]);
        if (view_.rules().stack != Stacking::kOff && draws(face.rank))
            total += for_stacking(face.rank, left);
        if (view_.rules().seven_zero && (face.rank == 7 || face.rank == 0))
            return total + for_swap(face.rank, left);
        return total + for_cards_left(face, color, left);
    }

private:
    using Cards = Bits<kWords>;
    using ByColor = std::array<float, kColors>;

    static constexpr unsigned kThreatSize = 2;

    static float if_(bool condition, float weight) {
        return static_cast<float>(condition) * weight;
    }
    static bool draws(unsigned rank) { return rank == kDrawTwo || rank == kWildFour; }

    // What a color is worth for this opponent's sake, and what more if they are the target.
    void read_opponent(unsigned opponent, Rng& rng) {
        const unsigned size = view_.hand_size(opponent);
        const bool threat = size <= kThreatSize;
        const RecalledHand recalled = view_.recalled_hand(opponent, rng);
        for (unsigned color = 0; color < kColors; ++color) {
            const float lack = kChanceOfNone[recalled.most_of(color, size)] - kChanceOfNone[size];
            const bool named = recalled.named() == color;
            const float as_other =
                lack * (weight_.other_lack + if_(threat, weight_.other_lack_threat)) +
                if_(named, if_(threat, weight_.other_named_threat));
            const float as_target =
                lack * (weight_.target_lack + if_(threat, weight_.target_lack_threat)) +
                if_(named, weight_.target_named + if_(threat, weight_.target_named_threat));
            for_opponents_[color] += as_other;
            as_target_[opponent][color] = as_target - as_other;
        }
    }

    unsigned target_of(unsigned rank) const {
        if (view_.players() == 2) return 1;
        return blend(rank == kReverse, view_.players() - 1,
                     blend(draws(rank) || rank == kSkip, 2U, 1U));
    }

    float for_rank(unsigned rank) const {
        const unsigned next = view_.hand_size(1);
        const unsigned previous = view_.hand_size(view_.players() - 1);
        const float on_draw = if_(next <= kThreatSize, weight_.draw_on_threat);
        const float on_skip = if_(next <= kThreatSize, weight_.skip_on_threat);
        std::array<float, kRanks> worth = {weight_.zero};
        worth[kDrawTwo] = weight_.draw_two + on_draw;
        worth[kSkip] = weight_.skip + on_skip;
        worth[kReverse] = weight_.reverse + on_skip +
                          if_(previous > next, weight_.reverse_to_larger) -
                          if_(previous < next, weight_.reverse_to_larger);
        worth[kWild] = weight_.wild;
        worth[kWildFour] = weight_.wild_four + on_draw;
        return worth[rank];
    }

    // How much more of a kind the unseen cards hold than they would with no discard recalled.
    float surplus(const Cards& kind, unsigned in_deck) const {
        const unsigned not_mine = in_deck - (hand_ & kind).count();
        return static_cast<float>(not_mine - (discards_ & kind).count()) * per_unseen_ -
               static_cast<float>(not_mine) * per_not_mine_;
    }

    float for_cards_left(Face face, unsigned color, const Cards& left) const {
        const Cards of_color = left & deck_.of_color[color];
        const bool has_color = of_color.any();
        const bool has_rank = !face.is_wild() & (left & deck_.of_rank[face.rank]).any();
        const bool is_action = !face.is_number() & (face.rank != kWild);
        return static_cast<float>(of_color.count()) *
                   (face.is_wild() ? weight_.wild_color_left : weight_.color_left) +
               static_cast<float>((of_color & deck_.actions).count()) * weight_.action_left +
               if_(has_color, weight_.any_color_left) + if_(has_rank, weight_.same_rank_left) +
               if_(is_action & (has_color | has_rank), weight_.follow_up);
    }

    float for_swap(unsigned rank, const Cards& left) const {
        const unsigned received =
            view_.hand_size(rank == 7 ? smallest_hand(view_) : view_.players() - 1);
        return weight_.swap + weight_.swap_gain *
                                  (static_cast<float>(left.count()) - static_cast<float>(received));
    }

    float for_stacking(unsigned rank, const Cards& left) const {
        return (left & deck_.answers_to(rank, view_.rules().stack)).any()
                   ? weight_.stack_answer_left
                   : weight_.stack_last_answer;
    }

    const View<kWords>& view_;
    const CardSets<kWords>& deck_;
    const Weights& weight_;
    Cards hand_;
    Cards discards_;
    float per_unseen_;
    float per_not_mine_;
    ByColor for_opponents_{};
    std::array<ByColor, kMaxPlayers> as_target_;
};

}  // namespace cardlab::uno
