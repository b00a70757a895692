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

// The layout of result.json.
constexpr unsigned kFormat = 1;

// An exact answer plays no games. It is empty until it is solved.
struct Answer {
    std::optional<games::Summary> figures;

    Answer& operator+=(const Answer& other) { return figures ? *this : *this = other; }
};

using Tally = std::variant<Answer, games::Tally, bias::Tally>;

// What some indexes added up to. Threads, ranks, shards and checkpoints all deal in these.
struct Work {
    Ranges done;
    Tally tally;
    // The parts of `done`, by the random stream that they come from. A worker leaves it empty.
    std::map<unsigned, Ranges> streams = {};

    void add(const Work& other);
    void add_played(const Work& played, unsigned stream);
};

using Config = std::variant<games::Config, bias::Config>;

// One line of a plan and how far it has got. Everything reported follows from this alone.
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
    // The games or shuffles asked for; under a precision, their cap.
    std::uint64_t count() const { return is_game() ? game().games : shuffles().shuffles; }
    unsigned block_size() const { return is_game() ? game().block_size() : 1; }
    std::optional<double> precision() const { return is_game() ? game().precision : std::nullopt; }
    bool awaits_solving() const { return is_exact() && !std::get<Answer>(work.tally).figures; }
    // Null for shuffles and exact answers.
    const games::Tally* game_tally() const { return std::get_if<games::Tally>(&work.tally); }
};

// Of the right shape for the result's config.
Tally empty_tally(const Result& result);
std::uint64_t tally_bytes(const Result& result);

struct Shard {
    std::optional<std::uint64_t> part;  // from 1; empty for a merge of some parts
    std::uint64_t of = 1;

    // "2/8".
    static Shard parse(std::string_view text);
    bool operator==(const Shard&) const = default;
};

// A search for the value of a variable at which the first player has some win share. Its trials are
// the results of that series whose sweep is this one and then the variable.
struct Balance {
    std::string series;
    Sweep sweep;
    std::string variable;
    stats::CrossingGoal goal;
    std::optional<double> share;        // or else an even one
    std::optional<std::uint64_t> seed;  // that those of its trials come from

    bool has_trial(const Result& result) const;
};

// All that a run has produced: what result.json holds.
struct RunState {
    Shard shard;
    std::vector<Result> results;
    unsigned stream = games::kLatestStream;  // of the games to come, or of the file it came from
    std::vector<Balance> balances = {};

    // Those that its games and shuffles come from, in order. With none done, `stream`.
    std::vector<unsigned> streams() const;
};

}  // namespace cardlab::results
