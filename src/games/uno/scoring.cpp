#include "games/uno/scoring.hpp"

namespace cardlab::uno {
namespace {

float when(bool condition, float weight) {
    return condition ? weight : 0;
}

std::array<float, kRanks> worth_of_ranks(const Weights& weight, bool threat,
                                         int previous_is_larger) {
    const float on_draw = when(threat, weight.draw_on_threat);
    const float on_skip = when(threat, weight.skip_on_threat);
    std::array<float, kRanks> worth = {weight.zero};
    worth[kDrawTwo] = weight.draw_two + on_draw;
    worth[kSkip] = weight.skip + on_skip;
    worth[kReverse] = weight.reverse + on_skip +
                      static_cast<float>(previous_is_larger) * weight.reverse_to_larger;
    worth[kWild] = weight.wild;
    worth[kWildFour] = weight.wild_four + on_draw;
    return worth;
}

// Action cards are counted in the hand before the play, so one that is played is subtracted here.
float worth_of_left(const Weights& weight, bool is_action, bool color_left, bool rank_left) {
    return when(color_left, weight.any_color_left) + when(rank_left, weight.same_rank_left) +
           when(is_action, when(color_left || rank_left, weight.follow_up) - weight.action_left);
}

Scoring::Opponent worth_of_opponent(const Weights& weight, bool threat) {
    const float lack = weight.other_lack + when(threat, weight.other_lack_threat);
    const float named = when(threat, weight.other_named_threat);
    Scoring::Opponent worth;
    for (unsigned color = 0; color < kColors; ++color) {
        worth.lack[color] = lack;
        worth.more_lack_as_target[color] =
            weight.target_lack + when(threat, weight.target_lack_threat) - lack;
        worth.named[color][color] = named;
        worth.more_named_as_target[color][color] =
            weight.target_named + when(threat, weight.target_named_threat) - named;
    }
    return worth;
}

}  // namespace

Scoring::Scoring(const Weights& given) : weights(given) {
    for (const bool threat : {false, true}) {
        of_rank[threat] = {worth_of_ranks(given, threat, -1), worth_of_ranks(given, threat, 0),
                           worth_of_ranks(given, threat, 1)};
        of_opponent[threat] = worth_of_opponent(given, threat);
    }
    for (const bool is_action : {false, true}) {
        for (const bool color_left : {false, true}) {
            of_left[is_action][color_left] = {worth_of_left(given, is_action, color_left, false),
                                              worth_of_left(given, is_action, color_left, true)};
        }
    }
}

}  // namespace cardlab::uno
