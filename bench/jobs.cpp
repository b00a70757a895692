// One thread's speed at each job, with no planning or reporting.
#include <benchmark/benchmark.h>

#include "exec/worker.hpp"
#include "plan/experiment_file.hpp"
#include "plan/plan.hpp"

namespace cardlab::exec {
namespace {

void job(benchmark::State& state, std::string_view experiment) {
    constexpr std::uint64_t kBlock = 1000;
    const auto text = std::make_shared<const std::string>(
        fmt::format("{{\"experiments\": [{{{}}}]}}", experiment));
    plan::Plan plan = plan::make_plan(
        plan::read_experiments({"benchmark", "", text, nullptr}, InputFiles(), {}).requests);
    const std::unique_ptr<Worker> worker = make_worker(*plan.jobs[0], games::kLatestStream);
    std::uint64_t done = 0;
    while (state.KeepRunningBatch(kBlock)) {
        done = worker->run({done, done + kBlock}, {}, nullptr).end;
    }
    state.SetItemsProcessed(state.iterations());
    plan.results[0].work.tally = worker->take();
    if (const games::Tally* const tally = plan.results[0].game_tally()) {
        state.counters["per_turn"] = {static_cast<double>(tally->turns.sum),
                                      benchmark::Counter::kIsRate | benchmark::Counter::kInvert};
    }
}

BENCHMARK_CAPTURE(job, flip_2_perfect, R"("kind": "flip", "players": ["perfect:copies=2"])");
BENCHMARK_CAPTURE(job, flip_2_perfect_490_pairs,
                  R"("kind": "flip", "players": ["perfect:copies=2"], "pairs": 490)");
BENCHMARK_CAPTURE(job, flip_2_decay, R"("kind": "flip", "players": ["decay:copies=2"])");
BENCHMARK_CAPTURE(job, flip_2_decay_490_pairs,
                  R"("kind": "flip", "players": ["decay:copies=2"], "pairs": 490)");
BENCHMARK_CAPTURE(job, flip_2_slots, R"("kind": "flip", "players": ["perfect:slots=7,copies=2"])");
BENCHMARK_CAPTURE(job, flip_2_actr, R"("kind": "flip", "players": ["actr:copies=2"])");
BENCHMARK_CAPTURE(
    job, flip_2_formula,
    R"json("kind": "flip", "players": ["formula:recall=exp(-since/20),copies=2"])json");
BENCHMARK_CAPTURE(job, flip_2_decay_slip,
                  R"("kind": "flip", "players": ["decay:slip=0.1,copies=2"])");
BENCHMARK_CAPTURE(job, flip_2_decay_measures,
                  R"("kind": "flip", "players": ["decay:copies=2"], "measures": true)");
BENCHMARK_CAPTURE(job, flip_2_none, R"("kind": "flip", "players": ["none:copies=2"])");
BENCHMARK_CAPTURE(job, flip_mixed, R"("kind": "flip", "seating": "fixed")");
BENCHMARK_CAPTURE(job, flip_mixed_490_pairs, R"("kind": "flip", "seating": "fixed", "pairs": 490)");
BENCHMARK_CAPTURE(job, flip_mixed_ranks52, R"("kind": "flip", "deck": "ranks52")");
BENCHMARK_CAPTURE(job, uno_2_random,
                  R"("kind": "uno", "players": ["none:strategy=random,copies=2"])");
BENCHMARK_CAPTURE(job, uno_10_random,
                  R"("kind": "uno", "players": ["none:strategy=random,copies=10"])");
BENCHMARK_CAPTURE(
    job, uno_2_random_house,
    R"("kind": "uno", "players": ["none:strategy=random,copies=2"], "rules": "house")");
BENCHMARK_CAPTURE(job, uno_4_smart, R"("kind": "uno")");
BENCHMARK_CAPTURE(job, uno_4_smart_slots,
                  R"("kind": "uno", "players": ["perfect:slots=7,copies=4"])");
BENCHMARK_CAPTURE(job, uno_4_smart_actr, R"("kind": "uno", "players": ["actr:copies=4"])");
BENCHMARK_CAPTURE(job, uno_2_smart_decay, R"("kind": "uno", "players": ["decay:copies=2"])");
BENCHMARK_CAPTURE(job, uno_2_smart, R"("kind": "uno", "players": ["perfect:copies=2"])");
BENCHMARK_CAPTURE(job, uno_2_expert,
                  R"("kind": "uno", "players": ["perfect:strategy=expert,copies=2"])");
BENCHMARK_CAPTURE(job, uno_10_smart_decay, R"("kind": "uno", "players": ["decay:copies=10"])");
BENCHMARK_CAPTURE(job, shuffle_position, R"("kind": "shuffle", "tests": "position")");
BENCHMARK_CAPTURE(job, shuffle_every_test, R"("kind": "shuffle")");

}  // namespace
}  // namespace cardlab::exec
