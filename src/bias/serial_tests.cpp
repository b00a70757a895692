// The tests of the permutation from each row of a log to the next. They catch a bad shuffle of a
// deck that is never put back in order.
#include <fmt/format.h>

#include "bias/bins.hpp"
#include "bias/findings.hpp"
#include "bias/observed.hpp"

namespace cardlab::bias {
namespace {

template <int kMostNamed>
std::string explain_moves(const Observed& steps, const Evidence& /*evidence*/) {
    return describe_worst_cells(position_cells(steps.design, steps.counts), kMostNamed,
                                [&](unsigned to, unsigned from) {
                                    return fmt::format("the card {} is {} in the following row",
                                                       place_bin_name(steps.design, from),
                                                       place_bin_name(steps.design, to));
                                });
}

std::string explain_meetings(const Observed& steps, const Evidence& /*evidence*/) {
    return describe_worst_cells(
        successor_cells(steps.design, steps.counts), 2, [&](unsigned a, unsigned b) {
            return fmt::format("the cards {} and {} are next to each other in the following row",
                               place_bin_name(steps.design, a), place_bin_name(steps.design, b));
        });
}

}  // namespace

std::vector<Test> serial_tests() {
    return {
        {"serial-position", "position, from each row to the next (logs, or by name)", Test::kSteps,
         Test::kPositions | Test::kIdentities, position_test, explain_moves<2>, Test::kWhenNamed},
        {"serial-successor", "successor, from each row to the next (logs, or by name)",
         Test::kSteps, Test::kSuccessors | Test::kIdentities, successor_test, explain_meetings,
         Test::kWhenNamed},
        {"serial-worst-cell", "worst-cell, from each row to the next (logs, or by name)",
         Test::kSteps, Test::kPositions | Test::kEveryCell | Test::kIdentities, worst_cell_test,
         explain_moves<1>, Test::kWhenNamed},
    };
}

}  // namespace cardlab::bias
