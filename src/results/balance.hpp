// The outcome of a --balance search, computed from its trials alone.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "io/json_fwd.hpp"
#include "results/result.hpp"

namespace cardlab::results {

struct BalanceSummary {
    const Balance* balance = nullptr;
    std::vector<const Result*> results = {};
    std::vector<stats::Trial> trials = {};         // by value, up to the first unfinished result
    std::optional<stats::Crossing> crossing = {};  // once every trial has been played
    // Set if there is no crossing: the clear leader, if any, of the trial in which the first player
    // comes closest to the target share.
    std::optional<std::string> leader = {};

    bool is_over() const { return crossing && crossing->wanted.empty(); }
};

BalanceSummary summarize(const Balance& balance, const RunState& run);

// The value of the balance's variable in one of its trials.
double trial_value(const Result& result);

// These save and load only the balance's settings.
Json save_balance(const Balance& balance);
Balance load_balance(const Json& saved);

}  // namespace cardlab::results
