// The trials of a balance are ordinary results, but are planned only as the search asks for them.
#pragma once

#include <optional>
#include <string>

#include "plan/planners.hpp"
#include "plan/sweep.hpp"

namespace cardlab::plan {

class Search {
public:
    // Returns nullopt if no --balance applies to the request.
    static std::optional<Search> of(const Request& request, const std::string& series,
                                    const SweepPoint& point, Decks& decks);

    const results::Balance& balance() const { return balance_; }
    // The first trials, which are at the two ends of the range.
    std::vector<stats::Attempt> first_attempts() const;

    SweepPoint point_of(double value) const;
    Planned plan_trial(stats::Attempt attempt, Decks& decks) const;

private:
    Search(Request request, SweepPoint point)
        : request_(std::move(request)), point_(std::move(point)) {}

    bool takes(double value, Decks& decks) const;

    Request request_;
    SweepPoint point_;
    results::Balance balance_;
};

// Whether a --balance applies to the request. A balance that is shared by many experiments applies
// only to those that use its variable.
bool is_balanced(const Request& request);

}  // namespace cardlab::plan
