#include "run/signature.hpp"

#include "base/text.hpp"
#include "exec/runner.hpp"
#include "io/json.hpp"
#include "plan/experiment_file.hpp"
#include "plan/plan.hpp"
#include "results/work_json.hpp"

namespace cardlab::run {
namespace {

constexpr const char* kShuffleWorkload = R"(
  {"kind": "shuffle", "deck": "uno108", "algorithms": ["fisher-yates", "stride", "probe", "naive",
   "sattolo", "riffle+overhand+cut", "swaps", "coin-sort", "modulo", "seeded:bits=8"]},
  {"kind": "shuffle", "cards": "{n}", "sweep": {"n": [5, 98, 300]}})";

std::string workload_text(unsigned stream) {
    std::string experiments;
    for (const games::GameType* game : games::game_types()) {
        const games::GameAbout& about = game->about();
        const auto add = [&](const std::string& settings) {
            experiments += fmt::format(R"({{"kind": "{}", {}}},)", about.name, settings);
        };
        std::ranges::for_each(about.signature_workload, add);
        if (stream != games::kGeneralStream) std::ranges::for_each(about.lane_workload, add);
    }
    return fmt::format(R"({{"games": 500, "shuffles": 500, "experiments": [{}{}]}})", experiments,
                       kShuffleWorkload);
}

// The counts that are hashed. The list is fixed, so that a new figure never moves the signature.
constexpr std::string_view kHashedFields =
    "ranges games draws stalemates unfinished turns turn_counts plays cards_drawn seconds players "
    "seats valid invalid repeats serial";
constexpr std::string_view kHashedOfPlayers = "firsts score";
constexpr std::string_view kHashedOfOrders =
    "rows positions successors before orders rising descents fixed_points cycles odd";

Json only(const Json& object, std::string_view names) {
    Json kept = Json::object();
    for (const std::string_view name : split(names, ' ')) {
        if (object.contains(name)) kept[name] = object[name];
    }
    return kept;
}

Json hashed_part(const results::Result& result) {
    Json tally = only(results::save_work(result.work), kHashedFields);
    if (result.is_game()) {
        for (const char* list : {"players", "seats"}) {
            for (Json& player : tally[list]) player = only(player, kHashedOfPlayers);
        }
    } else {
        for (const char* counts : {"valid", "serial"})
            tally[counts] = only(tally[counts], kHashedOfOrders);
    }
    return tally;
}

}  // namespace

std::string signature(unsigned threads, unsigned stream) {
    const InputFile workload = {
        "signature", "", std::make_shared<const std::string>(workload_text(stream)), nullptr};
    plan::Plan plan = plan::make_plan(plan::read_experiments(workload, InputFiles(), {}).requests);
    results::RunState run = plan::start_run(plan);
    run.stream = stream;
    exec::play(plan.jobs, run, threads);
    Json tallies = Json::array();
    for (const results::Result& result : run.results) tallies.push_back(hashed_part(result));
    return results::checksum(tallies);
}

}  // namespace cardlab::run
