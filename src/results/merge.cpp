#include "results/merge.hpp"

#include <algorithm>
#include <filesystem>

#include "base/error.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "io/json.hpp"
#include "results/balance.hpp"
#include "results/config_json.hpp"
#include "results/goal.hpp"
#include "results/result_file.hpp"
#include "results/saved_tests.hpp"
#include "results/work_json.hpp"

namespace cardlab::results {
namespace {

// Describes the first scalar in which two JSON values differ, as in "players[1].spec is a
// there and b here".
std::string describe_difference(const std::string& path, const Json& here, const Json& there) {
    if (here.is_structured() && here.type() == there.type() && here.size() == there.size()) {
        std::size_t at = 0;
        for (auto ours = here.begin(); ours != here.end(); ++ours, ++at) {
            const Json theirs = here.is_array() ? there[at] : there.value(ours.key(), Json());
            if (checksum(*ours) == checksum(theirs)) continue;
            return describe_difference(
                path + (here.is_array() ? fmt::format("[{}]", at) : "." + ours.key()), *ours,
                theirs);
        }
    }
    const auto brief = [](const Json& value) {
        return value.is_array() ? fmt::format("{} long", value.size())
                                : std::string(leading_characters(value.dump(), 60));
    };
    return fmt::format("{} is {} there and {} here", path, brief(there), brief(here));
}

// A deck file is identified by its hash, however its path is spelled. The card counts must match
// too, since an earlier release may have parsed the same file differently.
bool is_same_file(const Json& here, const Json& there) {
    return here.contains("hash") && there.contains("hash") && !here["hash"].is_null() &&
           here["hash"] == there["hash"] &&
           here.value("cards", Json()) == there.value("cards", Json());
}

void check_same_settings(const Result& here, const Result& there,
                         const std::vector<std::string>& may_differ) {
    if (here.kind() != there.kind() || here.name != there.name) {
        throw InputError("it holds the {} result {}, not the {} result {}", there.kind(),
                         in_quotes(there.name), here.kind(), in_quotes(here.name));
    }
    std::vector<std::string> differences;
    const Json our_config = save_config(here.config);
    const Json their_config = save_config(there.config);
    Json keys_of_both = our_config;
    keys_of_both.update(their_config);
    for (const auto& item : keys_of_both.items()) {
        const std::string& key = item.key();
        const Json ours = our_config.value(key, Json());
        const Json theirs = their_config.value(key, Json());
        if (checksum(ours) != checksum(theirs) && !is_same_file(ours, theirs) &&
            std::ranges::count(may_differ, key) == 0) {
            differences.push_back(describe_difference(key, ours, theirs));
        }
    }
    if (!differences.empty()) {
        throw InputError("{} has other settings: {}", in_quotes(here.name),
                         joined(differences, "; "));
    }
}

void check_same_run(const RunState& here, const RunState& there) {
    check_same_balances(here, there);
    if (here.results.size() != there.results.size()) {
        throw InputError("it holds {}, not {}; the sweeps, players or experiments differ",
                         counted(there.results.size(), "result"), here.results.size());
    }
}

// The settings that may differ on resuming: the baseline, the count, and a precision or margin that
// has been tightened. The saved games are the first games of the longer run, so the result is that
// of a fresh one.
std::vector<std::string> extendable_settings(const Result& planned, const Result& saved) {
    std::vector<std::string> keys = {"games", "shuffles", "baseline"};
    const auto is_tightened = [&](std::optional<double> games::Config::*limit) {
        return planned.is_game() && saved.is_game() && planned.game().*limit &&
               planned.game().*limit < saved.game().*limit;
    };
    if (is_tightened(&games::Config::precision)) keys.emplace_back("precision");
    if (is_tightened(&games::Config::decision_margin)) keys.emplace_back("decide");
    return keys;
}

unsigned stream_to_resume(const RunState& saved, unsigned planned, bool is_chosen) {
    if (saved.stream > games::kLatestStream)
        throw InputError("its stream is {}, and this cardlab has stream {}; upgrade cardlab",
                         saved.stream, games::kLatestStream);
    if (saved.stream < games::kGeneralStream) return planned;
    if (!is_chosen) return saved.stream;
    if (std::ranges::count(saved.streams(), planned) == 0)
        throw InputError("it was run with --stream {}, not {}", saved.stream, planned);
    return planned;
}

std::string shard_text(const Shard& shard) {
    return shard.part ? fmt::format("--shard {}/{}", *shard.part, shard.of) : "no --shard";
}

}  // namespace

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

void resume(RunState& planned, const RunState& saved, bool stream_is_chosen) {
    check_same_run(planned, saved);
    planned.stream = stream_to_resume(saved, planned.stream, stream_is_chosen);
    const bool sharded = planned.shard.part || saved.shard.part;
    // A part that happens to be the whole run is saved as complete, without its number.
    if (sharded && planned.shard != saved.shard &&
        !(is_played(saved, {}) && planned.shard.part == 1U)) {
        throw InputError("it was run with {}, not {}", shard_text(saved.shard),
                         shard_text(planned.shard));
    }
    for (std::size_t at = 0; at < planned.results.size(); ++at) {
        Result& result = planned.results[at];
        const Result& old = saved.results[at];
        adopt_saved_tests(result, old);
        // Another count would move the borders between shards.
        check_same_settings(
            result, old, sharded ? std::vector<std::string>() : extendable_settings(result, old));
        if (old.work.done.end() > result.count()) {
            throw InputError("{} has already got to {}, which is past the {} asked for",
                             in_quotes(result.name),
                             counted(old.work.done.end(), result.is_game() ? "game" : "shuffle"),
                             grouped(result.count()));
        }
        result.work = old.work;
        if (auto* const tally = std::get_if<bias::Tally>(&result.work.tally)) {
            if (tally->repeats.indexes != std::min(result.count(), bias::kMostRepeatsCompared)) {
                tally->repeats = {};
            }
        }
    }
}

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
                check_same_settings(sum.results[at], part.results[at], {});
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
