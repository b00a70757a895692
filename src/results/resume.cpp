#include "results/resume.hpp"

#include <algorithm>
#include <map>

#include "base/error.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "io/json.hpp"
#include "results/balance.hpp"
#include "results/config_json.hpp"
#include "results/differences.hpp"
#include "results/goal.hpp"
#include "results/saved_tests.hpp"
#include "results/work_json.hpp"

namespace cardlab::results {
namespace {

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

// A hash that is equal for a saved result and any planned one that could go on from it. The hash
// leaves out every key that extendable_settings can return.
std::string fingerprint_of(const Result& result) {
    Json config = save_config(result.config);
    for (const char* key : {"games", "shuffles", "precision", "decide", "baseline", "tests"})
        config.erase(key);
    config["deck"].erase("name");
    return checksum(config);
}

// Finds each saved result its place in the plan, and moves its work there.
class Resumer {
public:
    Resumer(std::vector<Result>& planned, bool is_sharded) : is_sharded_(is_sharded) {
        for (Result& result : planned) free_by_name_[result.name] = &result;
    }

    // A result usually keeps its name. But a new variable, or an experiment that is put in front of
    // unnamed ones, renames results without changing their games.
    void take_over(const std::vector<Result>& saved) {
        std::vector<const Result*> renamed;
        for (const Result& old : saved) {
            const auto namesake = free_by_name_.find(old.name);
            if (namesake == free_by_name_.end() || !take_over(*namesake->second, old))
                renamed.push_back(&old);
        }
        if (renamed.empty()) return;
        std::multimap<std::string, Result*> by_fingerprint;
        for (const auto& [name, result] : free_by_name_)
            by_fingerprint.emplace(fingerprint_of(*result), result);
        for (const Result* old : renamed) {
            const auto [begin, end] = by_fingerprint.equal_range(fingerprint_of(*old));
            const auto heir = std::find_if(
                begin, end, [&](const auto& entry) { return take_over(*entry.second, *old); });
            if (heir == end) refuse(*old);
            by_fingerprint.erase(heir);
        }
    }

private:
    std::string differences(Result& planned, const Result& old) const {
        adopt_saved_tests(planned, old);
        // Another count would move the borders between shards.
        return differences_in_settings(
            planned, old,
            is_sharded_ ? std::vector<std::string>() : extendable_settings(planned, old));
    }

    // Returns false if the settings differ.
    bool take_over(Result& planned, const Result& old) {
        Result heir = planned;
        if (!differences(heir, old).empty()) return false;
        if (old.work.done.end() > heir.count()) {
            throw InputError("{} has already got to {}, which is past the {} asked for",
                             in_quotes(heir.name),
                             counted(old.work.done.end(), heir.is_game() ? "game" : "shuffle"),
                             grouped(heir.count()));
        }
        heir.work = old.work;
        auto* const tally = std::get_if<bias::Tally>(&heir.work.tally);
        if (tally != nullptr &&
            tally->repeats.indexes != std::min(heir.count(), bias::kMostRepeatsCompared))
            tally->repeats = {};
        free_by_name_.erase(planned.name);
        planned = std::move(heir);
        return true;
    }

    [[noreturn]] void refuse(const Result& old) const {
        const auto namesake = free_by_name_.find(old.name);
        if (namesake == free_by_name_.end())
            throw InputError("it holds the {} result {}, which this plan would drop", old.kind(),
                             in_quotes(old.name));
        throw InputError("{} has other settings: {}", in_quotes(old.name),
                         differences(*namesake->second, old));
    }

    bool is_sharded_;
    std::map<std::string, Result*> free_by_name_;  // the planned results that have no saved work
};

}  // namespace

void resume(RunState& planned, const RunState& saved, bool stream_is_chosen) {
    planned.stream = stream_to_resume(saved, planned.stream, stream_is_chosen);
    const bool sharded = planned.shard.part || saved.shard.part;
    // A part that happens to be the whole run is saved as complete, without its number.
    const bool is_whole_run =
        is_played(saved, {}) &&
        (planned.shard.part == 1U || std::ranges::all_of(saved.results, &Result::is_exact));
    if (sharded && planned.shard != saved.shard && !is_whole_run) {
        throw InputError("it was run with {}, not {}", shard_text(saved.shard),
                         shard_text(planned.shard));
    }
    Resumer(planned.results, sharded).take_over(saved.results);
}

std::size_t resume_balance(std::vector<Balance>& planned, const Balance& saved) {
    const auto heir = std::ranges::find_if(planned, [&](const Balance& balance) {
        return balance.series == saved.series && balance.sweep == saved.sweep;
    });
    if (heir == planned.end()) {
        throw InputError("it holds a balance of {}{}, which this plan would drop",
                         in_quotes(saved.series),
                         saved.sweep.empty() ? "" : " at " + cell_text(saved.sweep));
    }
    // Earlier releases did not check a crossing for a jump, so a search that they began goes on
    // without the check.
    heir->goal.may_jump = heir->goal.may_jump && saved.goal.may_jump;
    const Json here = save_balance(*heir);
    const Json there = save_balance(saved);
    if (checksum(here) != checksum(there))
        throw InputError("it has other settings: {}", describe_difference("balance", here, there));
    return static_cast<std::size_t>(heir - planned.begin());
}

}  // namespace cardlab::results
