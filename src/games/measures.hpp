#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <stdexcept>
#include <string_view>

namespace cardlab::games {

constexpr std::size_t kMaxPlayerMeasures = 10;
constexpr std::size_t kMaxGameMeasures = 4;

// A whole number that an engine counts in each game.
struct Measure {
    enum Scope : std::uint8_t {
        kPerPlayer,  // reported for each player and seat, in JSON, CSV and tables
        kPerGame,    // its mean is reported in JSON
        kOnRequest,  // per player, and reported only under --measures
    };

    const char* name = nullptr;  // its JSON key, and the start of its CSV columns
    Scope scope = kPerPlayer;
    // For a per-game measure: the setting that gives the seconds that each counted event takes.
    const char* timed_by = nullptr;
};

// All that a game counts: "score", and the measures that it declares. This one list drives the
// tally, the saved run and every report.
class Measures {
public:
    constexpr Measures(std::initializer_list<Measure> declared = {}) {
        for (const Measure& measure : declared) {
            if (measure.scope == Measure::kPerPlayer) per_player_.at(player_count_++) = measure;
            if (measure.scope == Measure::kPerGame) per_game_.at(game_count_++) = measure;
        }
        always_count_ = player_count_;
        for (const Measure& measure : declared) {
            if (measure.scope == Measure::kOnRequest) per_player_.at(player_count_++) = measure;
        }
    }

    // The per-player measures are those that are always reported, and then those on request.
    constexpr std::span<const Measure> per_player() const {
        return {per_player_.data(), player_count_};
    }
    constexpr std::span<const Measure> always() const { return per_player().first(always_count_); }
    constexpr std::span<const Measure> on_request() const {
        return per_player().subspan(always_count_);
    }
    constexpr std::span<const Measure> per_game() const { return {per_game_.data(), game_count_}; }

    // The index of a measure in an Outcome. A name that is not declared does not compile.
    consteval std::size_t per_player(std::string_view name) const {
        return find(per_player(), name);
    }
    consteval std::size_t per_game(std::string_view name) const { return find(per_game(), name); }

private:
    static constexpr std::size_t find(std::span<const Measure> measures, std::string_view name) {
        for (std::size_t at = 0; at < measures.size(); ++at) {
            if (measures[at].name == name) return at;
        }
        throw std::logic_error("no measure of that name and scope is declared");
    }

    std::array<Measure, kMaxPlayerMeasures> per_player_ = {{{"score"}}};
    std::array<Measure, kMaxGameMeasures> per_game_ = {};
    std::size_t player_count_ = 1;
    std::size_t always_count_ = 0;
    std::size_t game_count_ = 0;
};

}  // namespace cardlab::games
