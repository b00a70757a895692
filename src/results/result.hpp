#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/ranges.hpp"
#include "bias/config.hpp"
#include "bias/tally.hpp"
#include "games/game_type.hpp"
#include "games/stream.hpp"
#include "results/sweep_value.hpp"
#include "stats/crossing.hpp"

namespace cardlab::results {

// The version of the format of result.json.
constexpr unsigned kFormat = 1;

// An exact answer plays no games. It is empty until it is solved.
struct Answer {
    std::optional<games::Summary> figures;

    Answer& operator+=(const Answer& other) { return figures ? *this : *this = other; }
};

using Tally = std::variant<Answer, games::Tally, bias::Tally>;

// The tally of a set of game or shuffle indexes. Threads, MPI ranks, shards and checkpoints all
// exchange their results in this form.
struct Work {
    Ranges done;
    Tally tally;
    // The parts of `done`, by the random stream that they come from. A worker leaves it empty.
    std::map<unsigned, Ranges> streams = {};

    void add(const Work& other);
    void add_played(const Work& played, unsigned stream);
};

using Config = std::variant<games::Config, bias::Config>;

// One planned configuration and the work done on it so far. Everything that is reported about a
// result is computed from this struct alone.
struct Result {
    std::string name;
    std::string series;      // the name without the sweep's values
    std::string tournament;  // empty outside a round robin
    Sweep sweep;
    Config config;
    Work work;

    bool is_game() const { return std::holds_alternative<games::Config>(config); }
    bool is_exact() const { return is_game() && game().exact; }
    const games::Config& game() const { return std::get<games::Config>(config); }
    const bias::Config& shuffles() const { return std::get<bias::Config>(config); }
    // The name of its game, "shuffle" or "audit".
    std::string_view kind() const;
    // The games or shuffles asked for; if the result stops early, their cap.
    std::uint64_t count() const { return is_game() ? game().games : shuffles().shuffles; }
    unsigned block_size() const { return is_game() ? game().block_size() : 1; }
    bool stops_early() const { return is_game() && game().stops_early(); }
    bool awaits_solving() const { return is_exact() && !std::get<Answer>(work.tally).figures; }
    // Null for shuffles and exact answers.
    const games::Tally* game_tally() const { return std::get_if<games::Tally>(&work.tally); }
};

// An empty tally with the shape that the result's config needs.
Tally empty_tally(const Result& result);
std::uint64_t tally_bytes(const Result& result);

struct Shard {
    std::optional<std::uint64_t> part;  // from 1; empty for a merge of some parts
    std::uint64_t of = 1;

    // Parses a text such as "2/8".
    static Shard parse(std::string_view text);
    bool operator==(const Shard&) const = default;
};

// A search for the value of a variable at which the first player has a given win share. The trials
// are the results in `series` whose sweep is `sweep` followed by `variable`.
struct Balance {
    std::string series;
    Sweep sweep;
    std::string variable;
    stats::CrossingGoal goal;
    std::optional<double> share;        // the target; empty for an even share
    std::optional<std::uint64_t> seed;  // the trials' seeds are derived from this

    bool has_trial(const Result& result) const;
};

// All that a run has produced: what result.json holds.
struct RunState {
    Shard shard;
    std::vector<Result> results;
    unsigned stream = games::kLatestStream;  // for new games, or as read from a saved run
    std::vector<Balance> balances = {};

    // The random streams that the finished games and shuffles came from, in ascending order. If
    // none are finished, just `stream`.
    std::vector<unsigned> streams() const;
};

}  // namespace cardlab::results
