#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cardlab/core/options.hpp"
#include "cardlab/memory/model.hpp"
#include "cards/deck.hpp"
#include "games/tally.hpp"
#include "shuffle/shuffler.hpp"

namespace cardlab::games {

class GameType;

struct PlayerConfig {
    std::string name;
    std::string model;
    std::string strategy;
    std::string spec;
    Options options;  // the keys of its model, its strategy and the game
};

// Everything that affects a result, in the form in which it is saved. A summary needs only a Config
// and a tally, so results can be merged without their input files.
struct Config {
    const GameType* type = nullptr;
    bool exact = false;

    // An exact answer uses none of these.
    std::uint64_t games = 0;  // the cap, if the run stops early
    std::optional<double> precision = {};
    std::optional<double> decision_margin = {};  // of --decide
    std::uint64_t seed = 0;
    std::optional<std::uint64_t> pairing_seed = {};  // takes the seed's place in a round robin
    memory::Turn max_turns = 0;
    double confidence = 0;

    std::vector<PlayerConfig> players = {};
    SeatingRule seating = SeatingRule::kRandom;
    DeckConfig deck = {};
    std::vector<shuffle::StepConfig> shuffle = {};
    Options rules = {};
    std::string baseline = {};  // "h=5", if the result is set against the cell with that value
    Options settings = {};      // those declared as Setting::kRecorded

    unsigned seats() const { return static_cast<unsigned>(players.size()); }
    std::uint64_t playing_seed() const { return pairing_seed.value_or(seed); }
    // How many games share a deal. Work is always divided into whole blocks of this size.
    unsigned block_size() const { return seating == SeatingRule::kRotate && !exact ? seats() : 1; }
    bool stops_early() const { return precision || decision_margin; }
    // Whether --measures is on.
    bool wants_measures() const;
    Pace pace() const;
    Tally empty_tally() const;
};

}  // namespace cardlab::games
