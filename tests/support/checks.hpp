#pragma once

#include <cmath>
#include <memory>
#include <string>
#include <vector>

#include <doctest/doctest.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "io/input_files.hpp"

namespace cardlab::support {

// Every simulated figure is held to five standard errors.
inline bool within_chance(double measured, double expected, double standard_error) {
    return std::abs(measured - expected) <= 5 * standard_error + 1e-12;
}

inline bool rate_agrees(double hits, double trials, double chance) {
    return within_chance(hits / trials, chance, std::sqrt(chance * (1 - chance) / trials));
}

inline doctest::Approx close_to(double value, double relative = 1e-9) {
    return doctest::Approx(value).epsilon(relative).scale(0);
}

// The message that `action` is refused with, or "accepted".
template <class Action>
std::string refusal(Action action) {
    try {
        action();
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

inline InputFile file_of(
    const std::string& text, Warn warn = [](const std::string&) {}) {
    return {"test.csv", "", std::make_shared<const std::string>(text), std::move(warn)};
}

}  // namespace cardlab::support

#define CHECK_SAYS(text, part)                \
    do {                                      \
        const std::string& said = (text);     \
        INFO(said);                           \
        CHECK(cardlab::contains(said, part)); \
    } while (false)
