#include "results/merge.hpp"

#include <algorithm>
#include <filesystem>

#include "base/error.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "io/json.hpp"
#include "results/balance.hpp"
#include "results/differences.hpp"
#include "results/goal.hpp"
#include "results/result_file.hpp"
#include "results/work_json.hpp"

namespace cardlab::results {
namespace {

void check_same_settings(const Result& here, const Result& there) {
    if (here.kind() != there.kind() || here.name != there.name) {
        throw InputError("it holds the {} result {}, not the {} result {}", there.kind(),
                         in_quotes(there.name), here.kind(), in_quotes(here.name));
    }
    if (const std::string differences = differences_in_settings(here, there, {});
        !differences.empty())
        throw InputError("{} has other settings: {}", in_quotes(here.name), differences);
}

void check_same_balances(const RunState& here, const RunState& there) {
    const auto saved = [](const RunState& run) {
        Json balances = Json::array();
        for (const Balance& balance : run.balances) balances.push_back(save_balance(balance));
        return balances;
    };
    if (checksum(saved(here)) == checksum(saved(there))) return;
    throw InputError("it has other settings: {}",
                     describe_difference("balances", saved(here), saved(there)));
}

void check_same_run(const RunState& here, const RunState& there) {
    check_same_balances(here, there);
    if (here.results.size() != there.results.size()) {
        throw InputError("it holds {}, not {}; the sweeps, players or experiments differ",
                         counted(there.results.size(), "result"), here.results.size());
    }
}

}  // namespace

RunState merge(std::span<const std::string> paths) {
    RunState sum;
    for (const std::string& path : paths) {
        std::error_code ignored;
        RunState part = load_run(std::filesystem::is_regular_file(path, ignored)
                                     ? path
                                     : (std::filesystem::path(path) / kResultFile).string());
        if (sum.results.empty()) {
            sum = std::move(part);
            continue;
        }
        with_context(fmt::format("cannot merge {} with {}", path, paths[0]), [&] {
            check_same_run(sum, part);
            for (std::size_t at = 0; at < sum.results.size(); ++at) {
                check_same_settings(sum.results[at], part.results[at]);
                if (sum.results[at].work.done.overlaps(part.results[at].work.done)) {
                    throw InputError("it overlaps an earlier part, and would be counted twice");
                }
                sum.results[at].work.add(part.results[at].work);
            }
        });
        sum.stream = std::max(sum.stream, part.stream);
        sum.shard.of = std::max(sum.shard.of, part.shard.of);
    }
    sum.shard.part.reset();
    return sum;
}

std::string describe_missing(const RunState& run) {
    if (is_done(run, {})) return "";
    if (run.shard.of == 1) return "the run is unfinished";
    constexpr std::size_t kMostNamed = 50;
    std::vector<std::string> parts;
    for (std::uint64_t part = 1; part <= run.shard.of && parts.size() <= kMostNamed; ++part) {
        if (!is_done(run, {part, run.shard.of})) {
            parts.push_back(fmt::format("{}/{}", part, run.shard.of));
        }
    }
    if (parts.size() > kMostNamed) parts.back() = "and more";
    return fmt::format("missing or unfinished: part {}", joined(parts));
}

}  // namespace cardlab::results
