#include "kernel/lanes.hpp"

namespace cardlab::lanes {

alignas(64) constinit const RepeatedBytes kRepeatedBytes = [] {
    RepeatedBytes rows{};
    for (std::size_t value = 0; value < rows.size(); ++value)
        rows[value].fill(static_cast<std::int8_t>(value));
    return rows;
}();

}  // namespace cardlab::lanes
