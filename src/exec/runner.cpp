// A run is a series of rounds. In each, the leader hands out what is missing, every rank plays its
// share on its threads, and ten times a second the leader adds up what has come in. Most runs need
// one round; --precision and --decide need one for each look.
#include "exec/runner.hpp"

#include <algorithm>
#include <chrono>
#include <future>

#include "io/child_process.hpp"
#include "io/json.hpp"
#include "results/config_json.hpp"
#include "results/goal.hpp"
#include "results/saved_tests.hpp"
#include "results/work_json.hpp"

namespace cardlab::exec {
namespace {

using namespace std::chrono_literals;

constexpr auto kTick = 100ms;
constexpr auto kGraceAfterStop = 400ms;
// These limit the size of a round when games are written out. Finished games wait in memory until
// all earlier ones are done, and one very long game can hold them all up.
constexpr std::uint64_t kBlocksKeptPerRound = 1 << 16;
constexpr std::uint64_t kBlocksLoggedPerRound = 1 << 10;

// Each thread holds a tally, and may have another on its way to the run.
unsigned threads_that_fit(const results::RunState& run, unsigned wanted) {
    constexpr std::uint64_t kRoom = std::uint64_t{1} << 30;
    std::uint64_t largest = 1;
    for (const results::Result& result : run.results)
        largest = std::max(largest, results::tally_bytes(result));
    return static_cast<unsigned>(std::clamp<std::uint64_t>(kRoom / (2 * largest), 1, wanted));
}

std::string packed(const Json& message) {
    std::string bytes;
    Json::to_cbor(message, bytes);
    return bytes;
}

// Destroys the workers in parallel, since each waits for its programs to exit.
void dismiss(std::vector<CachedWorker> workers) {
    std::vector<std::future<void>> exits;
    for (CachedWorker& cached : workers)
        exits.push_back(std::async(std::launch::async | std::launch::deferred,
                                   [&cached] { cached.worker.reset(); }));
}

class Runner {
public:
    Runner(const results::Jobs& jobs, results::RunState& run, unsigned threads, const Hooks& hooks,
           const Cluster& cluster)
        : jobs_(jobs),
          run_(run),
          threads_(threads_that_fit(run, threads)),
          hooks_(hooks),
          cluster_(cluster) {}

    std::optional<std::string> play() {
        check_same_plan();
        // Only the leader knows the stream of a run that is resumed.
        run_.stream = Json::parse(cluster_.broadcast(std::to_string(run_.stream)));
        if (cluster_.leads()) solve(run_, hooks_);
        while (!stopped_) {
            const Json missing = Json::from_cbor(
                cluster_.broadcast(packed(cluster_.leads() ? missing_work() : Json())));
            if (missing.empty()) break;
            play_round(my_pieces(missing));
        }
        dismiss(std::move(idle_workers_));
        return failure_;
    }

private:
    void check_same_plan() const {
        if (cluster_.size() == 1) return;
        Json plan = Json::array({games::kLatestStream, run_.shard.part.value_or(0), run_.shard.of});
        for (const results::Result& result : run_.results)
            plan.push_back(results::checksum(results::save_config(result.config)));
        if (cluster_.broadcast(results::checksum(plan)) != results::checksum(plan)) {
            throw InputError(
                "its settings, files, shard or version of cardlab differ from those of rank 0");
        }
    }

    // Rows of [result, shuffles to compare for repeats, [[begin, end], ...]].
    Json missing_work() const {
        Json work = Json::array();
        for (std::size_t at = 0; at < run_.results.size(); ++at) {
            Ranges missing = results::missing_from(run_.results[at], run_.shard);
            const std::uint64_t repeats = results::missing_repeats(run_.results[at], run_.shard);
            if (missing.empty() && repeats == 0) continue;
            const bool keeps_games = hooks_.games && run_.results[at].is_game();
            const std::uint64_t blocks =
                hooks_.logs_moves ? kBlocksLoggedPerRound : kBlocksKeptPerRound;
            if (keeps_games) missing = missing.slice({0, blocks * run_.results[at].block_size()});
            work.push_back({at, repeats, results::save_ranges(missing)});
            if (keeps_games) break;
        }
        return work;
    }

    std::vector<Piece> my_pieces(const Json& missing) const {
        std::vector<Piece> pieces;
        for (const Json& row : missing) {
            const auto result = row[0].get<std::size_t>();
            // Share 0 is the largest, and includes the `repeats` test, which cannot be divided.
            // That share goes to a different rank for each result, to balance the load.
            const std::uint64_t share = (cluster_.rank() + result) % cluster_.size();
            const unsigned block = run_.results[result].block_size();
            std::vector<Range> mine =
                results::load_ranges(row[2]).share(share, cluster_.size(), block).list();
            if (const auto compared = row[1].get<std::uint64_t>(); compared != 0 && share == 0) {
                // A thread that has just made those shuffles need not make them again.
                if (!mine.empty() && mine[0].begin == 0) {
                    mine[0].begin = std::min(mine[0].end, compared);
                    pieces.push_back({result, {0, mine[0].begin}, run_.stream});
                }
                pieces.push_back({result, {0, compared}, run_.stream, true});
            }
            const auto logged_as =
                hooks_.logs_moves ? std::optional(run_.results[result].name) : std::nullopt;
            for (const Range range : mine)
                pieces.push_back({result, range, run_.stream, false, logged_as});
        }
        return pieces;
    }

    void play_round(const std::vector<Piece>& pieces) {
        WorkerPool pool(jobs_, pieces, threads_, static_cast<bool>(hooks_.games),
                        std::move(idle_workers_));
        next_game_ = pieces.empty() ? 0 : pieces.back().range.begin;
        for (bool busy = true; busy && !stopped_;) {
            const bool is_busy = !pool.wait(kTick);
            const State state = exchange(pool, {is_busy, must_stop(pool)});
            busy = state.busy;
            stopped_ = state.interrupted;
            pass_on_games(pieces, false);
            if (cluster_.leads() && !stopped_) report();
        }
        if (stopped_) {
            pool.stop();
            if (!pool.wait(kGraceAfterStop)) {
                // A thread that waits for a program still holds finished games.
                if (kill_child_processes()) pool.wait(kGraceAfterStop);
            }
            exchange(pool, {});
        }
        pass_on_games(pieces, true);
        idle_workers_ = pool.take_idle_workers();
    }

    // The interrupt is checked first: a scheduler signals the players' programs too, and their exit
    // is then not a failure.
    bool must_stop(const WorkerPool& pool) {
        const std::optional<ProgramFailure> failure = pool.program_failure();
        if (hooks_.interrupted && hooks_.interrupted()) return true;
        if (!failure) return false;
        const std::string& name = run_.results[failure->result].name;
        failure_ = (run_.results.size() > 1 ? name + ": " : "") + failure->message;
        return true;
    }

    // Passes finished games to the hook in index order, up to the first missing game. With `all`,
    // at the end of a round, passes on every game.
    void pass_on_games(const std::vector<Piece>& pieces, bool all) {
        std::ranges::sort(games_, {}, &PlayedGame::index);
        auto end = games_.begin();
        for (; end != games_.end() && (all || end->index == next_game_); ++end) ++next_game_;
        if (end != games_.begin())
            hooks_.games(run_.results[pieces.back().result], {games_.begin(), end});
        games_.erase(games_.begin(), end);
    }

    struct State {
        bool busy = false;
        bool interrupted = false;
    };

    // Brings every rank's deliveries to the leader, and tells all ranks whether any of them is
    // busy or interrupted.
    State exchange(WorkerPool& pool, State state) {
        Json deliveries = Json::array();
        for (Delivery& delivery : pool.collect()) {
            if (cluster_.leads()) {
                run_.results[delivery.result].work.add_played(delivery.work, run_.stream);
                std::ranges::move(delivery.games, std::back_inserter(games_));
            } else {
                deliveries.push_back({delivery.result, results::save_work(delivery.work)});
            }
        }
        cluster_.gather(
            packed({state.busy, state.interrupted, deliveries, or_null(failure_)}),
            [&](const std::string& bytes) {
                const Json message = Json::from_cbor(bytes);
                state = {state.busy || message[0].get<bool>(),
                         state.interrupted || message[1].get<bool>()};
                if (!failure_ && message[3].is_string()) failure_ = message[3].get<std::string>();
                for (const Json& delivery : message[2]) {
                    results::Result& result = run_.results[delivery[0].get<std::size_t>()];
                    result.work.add_played(
                        results::load_work(delivery[1], results::empty_tally(result)), run_.stream);
                }
            });
        const Json agreed =
            Json::from_cbor(cluster_.broadcast(packed({state.busy, state.interrupted})));
        return {agreed[0].get<bool>(), agreed[1].get<bool>()};
    }

    void report() {
        if (hooks_.progress) hooks_.progress(progress_of(run_));
        if (hooks_.may_save) hooks_.may_save();
    }

    const results::Jobs& jobs_;
    results::RunState& run_;
    unsigned threads_;
    const Hooks& hooks_;
    const Cluster& cluster_;
    std::vector<PlayedGame> games_;
    std::uint64_t next_game_ = 0;
    bool stopped_ = false;
    std::optional<std::string> failure_;
    std::vector<CachedWorker> idle_workers_;
};

}  // namespace

std::optional<std::string> play(const results::Jobs& jobs, results::RunState& run, unsigned threads,
                                const Hooks& hooks, const Cluster& cluster) {
    // Only the leader knows the shuffle tests of a run that is resumed.
    const results::Jobs resumed_jobs =
        results::apply_tests(cluster.broadcast(results::list_tests(run)), run, jobs);
    return Runner(resumed_jobs, run, threads, hooks, cluster).play();
}

void solve(results::RunState& run, const Hooks& hooks) {
    struct Stopped {};
    const games::Poll poll = [&] {
        if (hooks.interrupted && hooks.interrupted()) throw Stopped();
    };
    try {
        for (results::Result& result : run.results) {
            if (!result.awaits_solving()) continue;
            result.work.tally = results::Answer{result.game().type->solve(result.game(), poll)};
            if (hooks.may_save) hooks.may_save();
        }
    } catch (const Stopped&) {
        // The first round passes the stop on to the other ranks.
        return;
    }
}

Progress progress_of(const results::RunState& run) {
    Progress progress;
    for (const results::Result& result : run.results) {
        progress.done += result.work.done.size();
        progress.goal += results::share_of(result, run.shard).size();
    }
    return progress;
}

}  // namespace cardlab::exec
