#pragma once

#include <optional>
#include <string>
#include <utility>

namespace cardlab::bias {

// The result of one test before Holm's correction: a p-value, or the reason for having none.
struct Evidence {
    std::optional<double> statistic = {};
    std::optional<double> df = {};
    std::optional<double> log_p = {};
    std::optional<double> mean = {};      // per shuffle, where the test counts one thing
    std::optional<double> expected = {};  // under a fair shuffle
    std::optional<std::string> skipped = {};
};

// The reason for a test whose counts depend on the deck's labels, if the log named some cards late.
constexpr const char* kDeckWasUnknown = "needs --deck";

inline Evidence skip(std::string reason) {
    return {.skipped = std::move(reason)};
}

}  // namespace cardlab::bias
