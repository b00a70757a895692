#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "games/flip/fit/filter.hpp"
#include "games/summary.hpp"

namespace cardlab::flip {

// A family and its extensions, such as decay+attention.
struct FitModel {
    Family family = Family::kDecay;
    bool has_attention = false;
    bool has_slip = false;

    std::string name() const;
    bool operator==(const FitModel&) const = default;
};

// The parameter that says most of how good a memory is, and that may vary among people.
struct MainKey {
    const char* name;
    double Hypothesis::*member;
    stats::Interval range;  // the range that the fit searches
};

// `slots` has none, since its number of slots is whole.
std::optional<MainKey> main_key_of(const FitModel& model);

// Reads a list such as "decay,power+attention". An empty text gives the default models.
std::vector<FitModel> parse_fit_models(std::string_view text, bool has_width);

struct FittedModel {
    struct Parameter {
        std::string name;
        double value = 0;
        stats::Interval ci;
        bool is_open = false;  // whether the interval reaches an end of the range that was searched

        // Whether the parameter weighs blind flips, and so is no part of the memory.
        bool is_flip_weight() const { return name == "w1" || name == "w2"; }
    };

    FitModel model;
    Hypothesis best;
    double log_likelihood = 0;
    std::vector<Parameter> parameters = {};

    double aic() const { return 2 * static_cast<double>(parameters.size()) - 2 * log_likelihood; }
    // The fitted player, as a spec for -p.
    std::string spec() const;
};

FittedModel fit_model(const Evidence& evidence, const FitModel& model, double confidence,
                      const games::Poll& poll);

}  // namespace cardlab::flip
