#include "games/config.hpp"

#include "games/game_type.hpp"

namespace cardlab::games {

Tally Config::empty_tally() const {
    return {type->about().measures, seats(), block_size() > 1, wants_measures()};
}

bool Config::wants_measures() const {
    return !type->about().measures.on_request().empty() && settings.on("measures");
}

Pace Config::pace() const {
    Pace pace = {settings.real("seconds_per_play")};
    const std::span<const Measure> measures = type->about().measures.per_game();
    for (std::size_t at = 0; at < measures.size(); ++at) {
        if (measures[at].timed_by != nullptr)
            pace.seconds_each[at] = settings.real(measures[at].timed_by);
    }
    return pace;
}

}  // namespace cardlab::games
