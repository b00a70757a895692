// Where the classic wrong shuffles put each card: the chances by [place][card].
#pragma once

#include <vector>

#include "bias/matrices.hpp"

namespace cardlab::bias {

// Each place is swapped with any place, from the top down and from the bottom up.
std::vector<Matrix> naive_swap_models(unsigned cards);

// Fisher-Yates that rounds its random number instead of flooring it, which halves the chances of
// the first and last place that it can pick. The loop runs down, up, or inside out.
std::vector<Matrix> rounded_index_models(unsigned cards);

// One riffle, by the model of Gilbert, Shannon and Reeds.
Matrix one_riffle_model(unsigned cards);

struct SampledModel {
    Matrix chances;
    double rising_sequences;  // their mean
};

// The sorts of common libraries with a random comparator.
std::vector<SampledModel> random_comparator_models(unsigned cards);

}  // namespace cardlab::bias
