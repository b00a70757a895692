#pragma once

#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "bias/summary.hpp"
#include "games/decision.hpp"
#include "games/standings.hpp"
#include "results/balance.hpp"
#include "results/conclusions.hpp"
#include "results/contrasts.hpp"
#include "results/lead_changes.hpp"
#include "results/result.hpp"

namespace cardlab::results {

struct Tournament {
    struct Entrant {
        std::string name;
        std::string strategy;
        double rating = 0;
        std::optional<stats::Interval> rating_ci = {};
    };

    std::string name;
    const Result* first_result = nullptr;
    std::vector<Entrant> entrants = {};
    std::vector<std::vector<stats::Real>> win_rates = {};  // [player][opponent]
    std::vector<std::size_t> ranking = {};                 // the entrants, best first
    // Whether the best entrant's rating interval lies wholly above the runner-up's. Empty if there
    // are no intervals.
    std::optional<bool> winner_is_clear = {};
    bool any_finished = false;
    const Result* with_unfinished = nullptr;  // a pairing in which games were cut off
    Conclusion conclusion = {};
};

struct ResultSummary {
    const Result* result = nullptr;
    std::variant<games::Summary, bias::Summary> figures;
    games::Standings standings = {};               // for games
    std::optional<games::Decision> decision = {};  // under --decide
    // Whether the lead is still clear after allowing for the other results of its section.
    bool is_clear_in_sweep = false;
    std::optional<Contrast> contrast = {};  // under --baseline, and only within a whole run
    Conclusion conclusion = {};

    const games::Summary* game() const { return std::get_if<games::Summary>(&figures); }
    const bias::Summary* audit() const { return std::get_if<bias::Summary>(&figures); }
};

// Results that are reported together: a round robin, a series, or one result alone.
struct Section {
    std::size_t first = 0;  // in Summary::results
    std::size_t size = 0;
    std::optional<std::size_t> tournament = {};  // in Summary::tournaments
    // Only a sweep has a conclusion and lead changes. The trials of a balance do not count
    // as a sweep.
    std::optional<Conclusion> conclusion = {};
    std::vector<LeadChange> lead_changes = {};
};

// Every figure and conclusion that any writer shows. The summary points into the run.
struct Summary {
    const RunState* run = nullptr;
    bool complete = false;
    std::vector<ResultSummary> results = {};
    std::vector<Tournament> tournaments = {};
    std::vector<BalanceSummary> balances = {};
    std::vector<Section> sections = {};

    std::span<const ResultSummary> results_in(const Section& section) const {
        return std::span(results).subspan(section.first, section.size);
    }
};

ResultSummary summarize(const Result& result);
Summary summarize(const RunState& run);

}  // namespace cardlab::results
