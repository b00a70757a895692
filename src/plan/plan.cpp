#include "plan/plan.hpp"

#include <set>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "plan/planners.hpp"
#include "plan/sweep.hpp"
#include "results/balance.hpp"
#include "results/resume.hpp"

namespace cardlab::plan {
namespace {

constexpr std::uint64_t kMaxTallyBytes = std::uint64_t{1} << 30;
constexpr std::size_t kTypicalTrials = 20;  // of one balance

// Each cell of the grid copies the request, so the sweeps' lists of values are dropped first.
Request without_sweeps(Request request) {
    request.raw.erase("sweep");
    return request;
}

void check_result_count(std::size_t results) {
    if (results > kMaxResults) {
        throw InputError("the run has more than {} results, which is the limit",
                         grouped(kMaxResults));
    }
}

std::size_t count_results(const Request& request) {
    const Grid grid(request);
    if (is_balanced(request)) return kTypicalTrials * grid.size();
    const Request first = at_point(without_sweeps(request), grid.point(0));
    return grid.size() *
           (request.is_for(kShuffle) ? first.all("algorithm").size() : count_games_jobs(first));
}

results::Result result_for(results::Config config, const std::string& series,
                           const SweepPoint& point, std::string tournament = "") {
    results::Result result = {series + name_suffix(point), series, std::move(tournament), {},
                              std::move(config),           {}};
    for (const auto& [variable, value] : point)
        result.sweep.emplace_back(variable, results::read_sweep_value(value));
    return result;
}

class Planner {
public:
    void add(const Request& request) {
        const Grid grid(request);
        const Request plain = without_sweeps(request);
        if (!request.name.empty() && series_.contains(request.name)) {
            throw InputError("{}: the name {} is used twice", request.origin,
                             in_quotes(request.name));
        }
        if (request.is_for(kShuffle)) {
            add_shuffles(plain, grid);
        } else {
            add_games(plain, grid);
        }
    }

    // The tallies are made last, once it is known that they all fit.
    Plan finish() {
        for (results::Result& result : plan_.results)
            result.work.tally = results::empty_tally(result);
        return std::move(plan_);
    }

private:
    void add_shuffles(const Request& request, const Grid& grid) {
        const std::vector<RawSetting> algorithms = request.all("algorithm");
        for (const RawSetting& algorithm : algorithms) {
            Request single = request;
            single.raw["algorithm"] = {algorithm};
            const std::string prefix = request.name.empty() ? "" : request.name + ": ";
            const std::string series = claim_name(
                algorithms.size() == 1 && !prefix.empty() ? request.name : prefix + algorithm.text,
                series_);
            for (std::size_t cell = 0; cell < grid.size(); ++cell) {
                const SweepPoint point = grid.point(cell);
                const Request filled = at_point(single, point);
                if (filled.on("fail_on_bias")) plan_.judged.push_back(plan_.results.size());
                add_result(plan_shuffle(filled, plan_.decks), series, point, "");
            }
        }
    }

    void add_games(const Request& request, const Grid& grid) {
        const std::string series =
            claim_name(request.name.empty() ? request.game()->about().name : request.name, series_);
        const std::string baseline = grid.baseline_of(request);
        if (!baseline.empty() && is_balanced(request)) request.exclude("baseline", "balance");
        for (std::size_t cell = 0; cell < grid.size(); ++cell) {
            const SweepPoint point = grid.point(cell);
            if (std::optional<Search> search = Search::of(request, series, point, plan_.decks)) {
                for (const stats::Attempt end : search->first_attempts()) {
                    add_result(search->plan_trial(end, plan_.decks), series,
                               search->point_of(end.value), "");
                }
                plan_.searches.push_back(std::move(*search));
                continue;
            }
            for (Planned& planned : plan_games(at_point(request, point), plan_.decks)) {
                std::get<games::Config>(planned.config).baseline = baseline;
                const bool is_pairing = !planned.pairing.empty();
                const std::string name =
                    is_pairing ? fmt::format("{}: {}", series, planned.pairing) : series;
                add_result(std::move(planned), name, point,
                           is_pairing ? series + name_suffix(point) : "");
            }
        }
    }

    void add_result(Planned planned, const std::string& series, const SweepPoint& point,
                    std::string tournament) {
        results::Result result =
            result_for(std::move(planned.config), series, point, std::move(tournament));
        if (!names_.insert(result.name).second) {
            throw InputError("two results are named {}", in_quotes(result.name));
        }
        bytes_ += results::tally_bytes(result);
        if (bytes_ > kMaxTallyBytes) {
            throw InputError(
                "the run's tallies pass the limit of 1 GiB; use fewer results or cards, or choose "
                "--tests");
        }
        if (!planned.note.empty()) plan_.notes.push_back(planned.note);
        plan_.results.push_back(std::move(result));
        plan_.jobs.push_back(std::make_shared<const results::Job>(std::move(planned.job)));
        check_result_count(plan_.results.size());
    }

    Plan plan_;
    std::set<std::string> series_;
    std::set<std::string> names_;
    std::uint64_t bytes_ = 0;
};

}  // namespace

std::string claim_name(const std::string& base, std::set<std::string>& taken) {
    std::string name = base;
    for (unsigned repeat = 2; !taken.insert(name).second; ++repeat)
        name = fmt::format("{} #{}", base, repeat);
    return name;
}

Plan make_plan(std::span<const Request> requests) {
    std::size_t results = 0;
    for (const Request& request : requests) check_result_count(results += count_results(request));
    Planner planner;
    for (const Request& request : requests) planner.add(request);
    return planner.finish();
}

results::RunState start_run(Plan& plan, results::Shard shard) {
    results::RunState run = {.shard = shard, .results = std::move(plan.results)};
    for (const Search& search : plan.searches) run.balances.push_back(search.balance());
    return run;
}

// A balance's trials are adjacent and sorted by value, and always include both ends of the range.
void add_trial(Plan& plan, results::RunState& run, std::size_t balance, stats::Attempt attempt) {
    const Search& search = plan.searches.at(balance);
    const auto place = std::ranges::find_if(run.results, [&](const results::Result& result) {
        return search.balance().has_trial(result) && results::trial_value(result) >= attempt.value;
    });
    if (place == run.results.end()) throw InputError("a balance has a trial outside its range");
    const auto at = static_cast<std::size_t>(place - run.results.begin());
    Planned planned = search.plan_trial(attempt, plan.decks);
    const auto job = std::make_shared<const results::Job>(std::move(planned.job));
    if (results::trial_value(*place) == attempt.value) {
        place->config = std::move(planned.config);
        plan.jobs[at] = job;
        return;
    }
    results::Result result = result_for(std::move(planned.config), search.balance().series,
                                        search.point_of(attempt.value));
    result.work.tally = results::empty_tally(result);
    plan.jobs.insert(plan.jobs.begin() + (place - run.results.begin()), job);
    run.results.insert(place, std::move(result));
    for (std::size_t& judged : plan.judged) judged += judged >= at ? 1 : 0;
}

void add_trials_of(const results::RunState& saved, Plan& plan, results::RunState& run) {
    for (const results::Balance& balance : saved.balances) {
        const std::size_t planned = results::resume_balance(run.balances, balance);
        for (const results::Result* trial : results::summarize(balance, saved).results)
            add_trial(plan, run, planned, {results::trial_value(*trial), trial->count()});
    }
}

void name_resumed_tests(std::span<Request> requests, const Plan& plan,
                        const results::RunState& run) {
    std::size_t at = 0;
    for (Request& request : requests) {
        if (!request.is_for(kShuffle)) continue;
        for (std::size_t left = count_results(request); left > 0; --left, ++at) {
            while (run.results.at(at).is_game()) ++at;
            const std::vector<std::string> names = run.results[at].shuffles().design.tests.names();
            if (names != std::get<bias::Setup>(*plan.jobs[at]).design.tests.names())
                request.raw["tests"] = {{joined(names, ","), "--tests", InputFiles()}};
        }
    }
}

}  // namespace cardlab::plan
