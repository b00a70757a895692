// The objects of result.json.
#pragma once

#include <concepts>
#include <optional>

#include "io/json.hpp"
#include "results/summary.hpp"

namespace cardlab::report {

// `with_streams` is for a run whose games come from several random streams.
Json result_json(const results::ResultSummary& summary, bool with_streams);
Json tournament_json(const results::Tournament& tournament);
Json balance_json(const results::BalanceSummary& summary);
Json sweep_json(const results::Summary& summary, const results::Section& sweep);

// Adds `measures` and `lags` to the object of a player, simulated or real.
void add_requested(Json& json, const games::RequestedSummary& player);

template <class T>
Json or_null(const std::optional<T>& value) {
    if (!value) return nullptr;
    if constexpr (std::same_as<T, stats::Interval>) {
        return {value->low, value->high};
    } else {
        return *value;
    }
}

}  // namespace cardlab::report
