#pragma once

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "plan/request.hpp"

namespace cardlab::plan {

constexpr std::size_t kMaxResults = 10'000;

// The value of each variable in one cell of a grid.
using SweepPoint = std::vector<std::pair<std::string, std::string>>;

// The Cartesian product of a request's sweeps. A request without sweeps has one cell.
class Grid {
public:
    explicit Grid(const Request& request);

    std::size_t size() const { return size_; }
    // The last variable varies fastest.
    SweepPoint point(std::size_t cell) const;
    // The request's baseline as VAR=VALUE, with the value spelled as results spell it. Empty if it
    // has none, or shares one with experiments that sweep another variable.
    std::string baseline_of(const Request& request) const;

private:
    struct Axis {
        std::string variable;
        std::vector<std::string> values;
    };

    std::vector<Axis> axes_;
    std::size_t size_ = 1;
};

// Returns the VAR of "VAR=...". `form` is the expected syntax, for the error message.
std::string variable_named(std::string_view text, std::string_view form);
// Whether some setting holds {VAR}.
bool uses(const Request& request, const std::string& variable);

// The request with each {VAR} filled in.
Request at_point(Request request, const SweepPoint& point);

// The suffix of a result's name, such as " (h=5, n=8)". Empty without a sweep.
std::string name_suffix(const SweepPoint& point);

}  // namespace cardlab::plan
