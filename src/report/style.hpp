#pragma once

#include <string>
#include <string_view>

#include "results/conclusions.hpp"

namespace cardlab::report {

// Bold and color for terminal text. Both functions also make users' text printable.
struct Style {
    bool color = false;

    std::string bold(std::string_view text) const;
    std::string line(const results::Conclusion& conclusion) const;
};

}  // namespace cardlab::report
