#pragma once

#include "games/measure_tally.hpp"
#include "io/json.hpp"

namespace cardlab::games {

template <class T>
Json or_null(const std::optional<T>& value) {
    if (!value) return nullptr;
    if constexpr (std::same_as<T, stats::Interval>) {
        return {value->low, value->high};
    } else {
        return *value;
    }
}

// Adds `measures` and `lags` to the object of a player, simulated or real.
inline void add_details(Json& json, const DetailSummary& details) {
    for (const auto& [name, mean, sd, ci] : details.measures)
        json["measures"][name] = {
            {"mean", or_null(mean)}, {"sd", or_null(sd)}, {"ci", or_null(ci)}};
    json["lags"] = Json::array();
    for (const auto& [lag, chances, misses] : details.lags)
        json["lags"].push_back({{"lag", lag}, {"chances", chances}, {"misses", misses}});
}

}  // namespace cardlab::games
