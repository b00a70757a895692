// The figures of an exact answer, kept so that resuming and merging need not solve it again.
#pragma once

#include "io/json_fwd.hpp"
#include "results/result.hpp"

namespace cardlab::results {

// Null for one that is not solved.
Json save_answer(const Answer& answer);

// Empty if it is missing or changed, since it can always be solved again.
Answer load_answer(const Json& saved, unsigned seats);

}  // namespace cardlab::results
