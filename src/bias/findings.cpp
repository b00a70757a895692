#include "bias/findings.hpp"

#include <vector>

#include <fmt/format.h>

#include "base/numbers.hpp"
#include "base/text.hpp"

namespace cardlab::bias {

Matrix deviances(const Cells& cells) {
    const Matrix logs = (cells.observed > 0).select((cells.observed / cells.expected).log(), 0);
    return 2 * (cells.observed * logs - (cells.observed - cells.expected));
}

std::string describe_largest(Matrix size, int most, const NameCell& describe) {
    std::vector<std::string> parts;
    for (int named = 0; named < most && size.maxCoeff() > 0; ++named) {
        int row = 0;
        int column = 0;
        size.maxCoeff(&row, &column);
        size(row, column) = 0;
        parts.push_back(describe(static_cast<unsigned>(row), static_cast<unsigned>(column)));
    }
    return joined(parts, "; ");
}

std::string describe_worst_cells(const Cells& cells, int most, const NameCell& name) {
    const Matrix size =
        (cells.expected > 0).select((cells.observed - cells.expected).square() / cells.expected, 0);
    return describe_largest(size, most, [&](unsigned row, unsigned column) {
        return fmt::format("{} {} (fair: {:.1f})", name(row, column),
                           counted(static_cast<std::uint64_t>(cells.observed(row, column)), "time"),
                           cells.expected(row, column));
    });
}

}  // namespace cardlab::bias
