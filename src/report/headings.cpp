#include <algorithm>
#include <utility>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "games/game_type.hpp"
#include "report/text.hpp"
#include "results/config_json.hpp"

namespace cardlab::report {
namespace {

// The phrases of a result's heading. Each has a fixed index, and may be empty, so that the phrases
// of several results can be compared.
std::vector<std::string> parts_of(const results::ResultSummary& result) {
    const games::Config& config = result.result->game();
    const stats::Count games = result.game()->games;
    const std::string shuffle = results::spec_of(config.shuffle);
    return {games ? counted(*games, "game") : "exact",
            printable(config.deck.name),
            printable(results::rules_of(config)) + " rules",
            config.seating == games::SeatingRule::kRotate ? "duplicate deals"
                                                          : name_of(config.seating) + " seating",
            shuffle == "fisher-yates" ? "" : shuffle,
            games ? fmt::format("seed {}", config.seed) : ""};
}

}  // namespace

std::string common_heading(Results results) {
    std::vector<std::string> parts = parts_of(results[0]);
    for (const results::ResultSummary& other : results) {
        const std::vector<std::string> others = parts_of(other);
        for (std::size_t at = 0; at < parts.size(); ++at) {
            if (parts[at] != others[at]) parts[at].clear();
        }
    }
    if (results.size() > 1 && !parts[0].empty() && results[0].game()->games) parts[0] += " each";
    if (!parts[1].empty() && !parts[0].empty())
        parts[1] = std::exchange(parts[0], "") + " on " + parts[1];
    std::erase(parts, "");
    return joined(parts);
}

}  // namespace cardlab::report
