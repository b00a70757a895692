#pragma once

#include <array>
#include <string_view>

#include "io/input_files.hpp"

namespace cardlab::uno {

// The weight of each term in the smart strategy's score. data/smart-weights.csv explains them.
struct Weights {
    float wild = 0;
    float wild_four = 0;
    float skip = 0;
    float reverse = 0;
    float draw_two = 0;
    float zero = 0;
    float color_left = 0;
    float wild_color_left = 0;
    float any_color_left = 0;
    float same_rank_left = 0;
    float action_left = 0;
    float draw_on_threat = 0;
    float skip_on_threat = 0;
    float follow_up = 0;
    float reverse_to_larger = 0;
    float color_surplus = 0;
    float rank_surplus = 0;
    float target_lack = 0;
    float target_lack_threat = 0;
    float other_lack = 0;
    float other_lack_threat = 0;
    float target_named = 0;
    float target_named_threat = 0;
    float other_named_threat = 0;
    float swap = 0;
    float swap_gain = 0;
    float stack_last_answer = 0;
    float stack_answer_left = 0;

    bool operator==(const Weights&) const = default;
};

struct WeightTable {
    Weights two_players;
    Weights more_players;
};

const WeightTable& default_weights();

// The defaults, changed by the rows `term,two_players,more_players` of a file.
WeightTable read_weights(const InputFile& file);

}  // namespace cardlab::uno
