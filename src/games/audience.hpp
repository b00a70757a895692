#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "games/config.hpp"
#include "io/json_fwd.hpp"
#include "programs/conversation.hpp"

namespace cardlab::games {

// The bots at one table that have `events=on`. Each is told the events of a game in the form of
// `replay --format json`, less what its player may not see.
class Audience {
public:
    explicit Audience(std::vector<PlayerConfig> players) : players_(std::move(players)) {}

    void admit(unsigned player, std::shared_ptr<programs::Conversation> conversation);
    void start_game(const Seating& seating) { seating_ = seating; }

    const std::string& name_in(unsigned seat) const { return players_[seating_[seat]].name; }

    // Tells every bot an event that is public as a whole.
    void tell(const Json& event) const;
    // Tells an event whose "cards" only the seat `seen_by` may see, or nobody. The other bots get
    // a "count" in their place.
    void tell_face_down(const Json& event, std::optional<unsigned> seen_by) const;

private:
    struct Listener {
        unsigned player;
        std::shared_ptr<programs::Conversation> conversation;
    };

    std::vector<PlayerConfig> players_;
    std::vector<Listener> listeners_;
    Seating seating_{};
};

}  // namespace cardlab::games
