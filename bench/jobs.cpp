// One thread's speed at each job, with no planning or reporting. A job that plays in lanes is also
// timed on the general engine.
#include <algorithm>
#include <array>

#include <benchmark/benchmark.h>

#include "exec/worker.hpp"
#include "plan/experiment_file.hpp"
#include "plan/plan.hpp"

namespace cardlab::exec {
namespace {

struct NamedJob {
    const char* name;
    const char* experiment;
};

constexpr auto kJobs = std::to_array<NamedJob>({
    {"flip_2_perfect", R"("kind": "flip", "players": ["perfect:copies=2"])"},
    {"flip_2_perfect_490_pairs",
     R"("kind": "flip", "players": ["perfect:copies=2"], "pairs": 490)"},
    {"flip_2_decay", R"("kind": "flip", "players": ["decay:copies=2"])"},
    {"flip_2_decay_490_pairs", R"("kind": "flip", "players": ["decay:copies=2"], "pairs": 490)"},
    {"flip_2_slots", R"("kind": "flip", "players": ["perfect:slots=7,copies=2"])"},
    {"flip_2_actr", R"("kind": "flip", "players": ["actr:copies=2"])"},
    {"flip_2_formula",
     R"json("kind": "flip", "players": ["formula:recall=exp(-since/20),copies=2"])json"},
    {"flip_2_decay_slip", R"("kind": "flip", "players": ["decay:slip=0.1,copies=2"])"},
    {"flip_2_decay_measures", R"("kind": "flip", "players": ["decay:copies=2"], "measures": true)"},
    {"flip_2_none", R"("kind": "flip", "players": ["none:copies=2"])"},
    {"flip_mixed", R"("kind": "flip", "seating": "fixed")"},
    {"flip_mixed_490_pairs", R"("kind": "flip", "seating": "fixed", "pairs": 490)"},
    {"flip_mixed_ranks52", R"("kind": "flip", "deck": "ranks52")"},
    {"uno_2_random", R"("kind": "uno", "players": ["none:strategy=random,copies=2"])"},
    {"uno_10_random", R"("kind": "uno", "players": ["none:strategy=random,copies=10"])"},
    {"uno_2_random_house",
     R"("kind": "uno", "players": ["none:strategy=random,copies=2"], "rules": "house")"},
    {"uno_4_smart", R"("kind": "uno")"},
    {"uno_4_smart_house", R"("kind": "uno", "rules": "house")"},
    {"uno_4_smart_match", R"("kind": "uno", "rules": "official:target=500")"},
    {"uno_4_smart_slots", R"("kind": "uno", "players": ["perfect:slots=7,copies=4"])"},
    {"uno_4_smart_actr", R"("kind": "uno", "players": ["actr:copies=4"])"},
    {"uno_2_smart_decay", R"("kind": "uno", "players": ["decay:copies=2"])"},
    {"uno_2_smart", R"("kind": "uno", "players": ["perfect:copies=2"])"},
    {"uno_2_expert", R"("kind": "uno", "players": ["perfect:strategy=expert,copies=2"])"},
    {"uno_10_smart_decay", R"("kind": "uno", "players": ["decay:copies=10"])"},
    {"shuffle_position", R"("kind": "shuffle", "tests": "position")"},
    {"shuffle_every_test", R"("kind": "shuffle")"},
});

plan::Plan plan_of(const NamedJob& job) {
    const auto text = std::make_shared<const std::string>(
        fmt::format("{{\"experiments\": [{{{}}}]}}", job.experiment));
    return plan::make_plan(
        plan::read_experiments({"benchmark", "", text, nullptr}, InputFiles(), {}).requests);
}

void time_job(benchmark::State& state, const NamedJob& job, unsigned stream) {
    plan::Plan plan = plan_of(job);
    const std::unique_ptr<Worker> worker = make_worker(*plan.jobs[0], stream);
    const unsigned batch = std::max(256U, worker->batch_size());
    std::uint64_t done = 0;
    while (state.KeepRunningBatch(batch)) done = worker->run({done, done + batch}, {}, nullptr).end;
    state.SetItemsProcessed(state.iterations());
    plan.results[0].work.tally = worker->take();
    if (const games::Tally* const tally = plan.results[0].game_tally()) {
        state.counters["per_turn"] = {static_cast<double>(tally->turns.sum),
                                      benchmark::Counter::kIsRate | benchmark::Counter::kInvert};
    }
}

void register_jobs() {
    for (const NamedJob& job : kJobs) {
        const auto add = [&](const char* family, unsigned stream) {
            benchmark::RegisterBenchmark(fmt::format("{}/{}", family, job.name).c_str(), time_job,
                                         job, stream);
        };
        add("job", games::kLatestStream);
        const plan::Plan plan = plan_of(job);
        const auto* const setup = std::get_if<games::Setup>(plan.jobs[0].get());
        if (setup != nullptr && games::lane_engine_for(*setup, games::kLatestStream))
            add("general", games::kGeneralStream);
    }
}

}  // namespace
}  // namespace cardlab::exec

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape)
    cardlab::exec::register_jobs();
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
