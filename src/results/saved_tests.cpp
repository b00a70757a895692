#include "results/saved_tests.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "io/json.hpp"

namespace cardlab::results {
namespace {

void replace_tests(Result& result, const bias::TestSet& tests) {
    bias::TestSet& own = std::get<bias::Config>(result.config).design.tests;
    if (own.names() == tests.names()) return;
    own = tests;
    result.work = {{}, empty_tally(result)};
}

}  // namespace

void adopt_saved_tests(Result& planned, const Result& saved) {
    if (planned.is_game() || saved.is_game()) return;
    const bias::TestSet& tests = saved.shuffles().design.tests;
    if (planned.shuffles().design.tests.can_resume_with(tests)) replace_tests(planned, tests);
}

std::string list_tests(const RunState& run) {
    Json list = Json::array();
    for (const Result& result : run.results)
        list.push_back(result.is_game() ? Json() : Json(result.shuffles().design.tests.names()));
    return list.dump();
}

Jobs apply_tests(const std::string& list, RunState& run, Jobs jobs) {
    const Json names = Json::parse(list);
    // A rank with another plan is refused later, when the plans are compared.
    for (std::size_t at = 0; at < std::min(names.size(), jobs.size()); ++at) {
        const auto* const planned = std::get_if<bias::Setup>(jobs[at].get());
        if (planned == nullptr || names[at].is_null()) continue;
        const auto wanted = names[at].get<std::vector<std::string>>();
        if (wanted == planned->design.tests.names()) continue;
        bias::Setup setup = *planned;
        setup.design.tests = bias::TestSet::from_names(wanted);
        if (!planned->design.tests.can_resume_with(setup.design.tests)) continue;
        replace_tests(run.results[at], setup.design.tests);
        jobs[at] = std::make_shared<const Job>(std::move(setup));
    }
    return jobs;
}

}  // namespace cardlab::results
