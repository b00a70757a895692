// Helpers for saying where the fault lies, once a test has rejected.
#pragma once

#include <functional>
#include <string>

#include "bias/matrices.hpp"

namespace cardlab::bias {

using NameCell = std::function<std::string(unsigned row, unsigned column)>;

// How far each count lies from its expected value, as a Poisson deviance. Unlike a z-score, the
// deviance does not overrate a few counts in a rare cell.
Matrix deviances(const Cells& cells);

// Describes up to `most` of the largest entries of `size`.
std::string describe_largest(Matrix size, int most, const NameCell& describe);
// Describes the cells furthest from fair, in standard deviations, with their counts.
std::string describe_worst_cells(const Cells& cells, int most, const NameCell& name);

}  // namespace cardlab::bias
