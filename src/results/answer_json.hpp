// Saves the figures of an exact answer, so that resuming and merging need not solve it again.
#pragma once

#include "io/json_fwd.hpp"
#include "results/result.hpp"

namespace cardlab::results {

// Returns null for an unsolved answer.
Json save_answer(const Answer& answer);

// Returns an unsolved answer if the saved one is missing or was altered, since an answer can always
// be solved again.
Answer load_answer(const Json& saved, unsigned seats);

}  // namespace cardlab::results
