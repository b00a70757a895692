#include "games/settings.hpp"

#include <algorithm>

namespace cardlab::games {
namespace {

std::vector<Setting> settings_of_all_games(const GameAbout& game) {
    constexpr auto kSampling = Setting::kSamplingOnly;
    return {
        {Key::text("player", game.default_players,
                   "A player, as MODEL[:key=value,...]; once for each"),
         "SPEC", Setting::kRepeated, 'p'},
        {Key::count("games", "1e6", 1, static_cast<double>(kMaxCount), "Games to play"), "N",
         kSampling, 'n'},
        {Key::choice("seating", seating_names(),
                     "A fresh seating each game, as listed, or each deal played from every seat"),
         "random|fixed|rotate"},
        {Key::text("shuffle", "fisher-yates", "The shuffle for the deal and every reshuffle"),
         "SPEC"},
        {Key::text("deck", game.default_deck, "A built-in deck or a deck file"), "NAME|FILE",
         Setting::kChoosesDeck},
        {Key::text("rules", game.rules.front().name, game.help.rules), "SPEC"},
        {Key::real("seconds_per_play", "4", 0, 3600,
                   "Time for a flip-pair turn or an UNO card played"),
         "S", Setting::kRecorded},
        {Key::count("max_turns", "", 1, memory::kMaxTurns,
                    "Cut a game off as unfinished (default: 1e5, or 20 x pairs^2 if more)"),
         "N", kSampling},
        {Key::level("confidence", "0.95", "The level of the intervals"), "C", kSampling},
        {switch_key("round_robin", "Every two players heads-up, then ratings")},
        {Key::level("precision", "",
                    "Stop once every win rate is known to within H; --games is the cap"),
         "H", kSampling},
        {Key::level(
             "decide", "",
             "Stop once the first player is known to be ahead of the second, behind, or within M"),
         "M", kSampling},
        {Key::text("baseline", "",
                   "Set each cell of a sweep against the one in which VAR has this value"),
         "VAR=VALUE"},
        {Key::text("balance", "", "Find the {VAR} at which the first player's win share is even"),
         "VAR=LOW:HIGH"},
        {Key::level("share", "", "The win share for --balance to find (default: 1/players)"), "S"},
    };
}

}  // namespace

std::vector<Setting> settings_of(const GameType& game) {
    std::vector<Setting> settings = settings_of_all_games(game.about());
    const auto named = [&](std::string_view name) {
        return std::ranges::find(settings, name, [](const Setting& setting) -> std::string_view {
            return setting.key.name;
        });
    };
    if (game.about().has_exact_answers) {
        settings.insert(named("round_robin"),
                        {switch_key("exact", "Exact probabilities instead of games")});
    }
    if (!game.about().measures.on_request().empty()) {
        settings.push_back(
            {switch_key("measures",
                        "Also count how each player plays, such as its avoidable errors"),
             "", Setting::kRecorded | Setting::kSamplingOnly});
    }
    for (const Setting& own : game.about().settings) {
        if (const auto same = named(own.key.name); same != settings.end()) {
            *same = own;
        } else {
            settings.insert(named(own.is(Setting::kChoosesDeck) ? "rules" : "max_turns"), own);
        }
    }
    return settings;
}

std::vector<Key> recorded_keys(const GameType& game) {
    std::vector<Key> keys;
    for (const Setting& setting : settings_of(game)) {
        if (setting.is(Setting::kRecorded)) keys.push_back(setting.key);
    }
    return keys;
}

}  // namespace cardlab::games
