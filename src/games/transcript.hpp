#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/sink.hpp"
#include "cards/uno_names.hpp"
#include "games/outcome.hpp"
#include "games/setup.hpp"
#include "games/stream.hpp"
#include "io/json.hpp"

namespace cardlab::games {

struct ReplayOptions {
    std::uint64_t game = 0;
    bool json = false;
    std::optional<Notation> notation;
    unsigned width = 14;
    unsigned stream = kLatestStream;
};

// The last event of any game, as JSON.
Json end_event(const Outcome& outcome, unsigned seats);

// Shows one game of the result `name`, move by move.
void replay(const Setup& setup, const std::string& name, const ReplayOptions& options,
            const Sink& sink);

// Receives and writes the events of a replayed game, and supplies the names of cards and players.
class Transcript {
public:
    Transcript(const Setup& setup, const Seating& seating, const ReplayOptions& options, Sink sink);

    const ReplayOptions& options() const { return options_; }
    const std::string& label(unsigned label) const { return labels_[label]; }
    std::vector<std::string> cards(const std::vector<Card>& cards) const;
    const std::vector<std::string>& players() const { return players_; }  // by seat
    const std::string& player(unsigned seat) const { return players_[seat]; }

    // Writes one event, as a line of JSON or as its text, which may be empty or have several lines.
    void write(const Json& event, const std::string& text) const;

private:
    const Deck& deck_;
    ReplayOptions options_;
    Sink sink_;
    std::vector<std::string> labels_;
    std::vector<std::string> players_;
};

}  // namespace cardlab::games
