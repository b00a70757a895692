// The objects of result.json.
#pragma once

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

using cardlab::or_null;

inline Json or_null(const std::optional<stats::Interval>& interval) {
    return interval ? Json{interval->low, interval->high} : Json();
}

}  // namespace cardlab::report
