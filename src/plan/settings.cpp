#include "plan/settings.hpp"

#include <algorithm>
#include <stdexcept>

#include "cards/deck.hpp"
#include "cards/uno_names.hpp"
#include "games/settings.hpp"
#include "games/stream.hpp"

namespace cardlab::plan {
namespace {

constexpr auto kMostShuffles = static_cast<double>(kMaxCount);
constexpr auto kSampling = Setting::kSamplingOnly;
constexpr auto kWholeRun = Setting::kWholeRun;
constexpr auto kFlagOnly = Setting::kFlagOnly;

const Setting* named(const Settings& settings, std::string_view name) {
    const auto found = std::ranges::find_if(
        settings, [&](const Setting& setting) { return setting.key.name == name; });
    return found == settings.end() ? nullptr : &*found;
}

Settings all_shared() {
    return {
        {Key::count("cards", "98", 2, kMaxCards, "N distinct cards, 0 to N-1"), "N",
         Setting::kChoosesDeck},
        {Key::text("deck", "", "A built-in deck or a deck file"), "NAME|FILE",
         Setting::kChoosesDeck},
        {Key::text("tests", "all", "Only these tests are computed"), "A,B"},
        {Key::level("alpha", "0.001", "The false-alarm rate of the whole verdict"), "A"},
        {Key::count("min_shuffles", "100", 0, kMostShuffles,
                    "With fewer, finding no bias is inconclusive"),
         "N"},
        {switch_key("fail_on_bias", "Exit with 3 unless the verdict is \"no bias found\"")},
        {Key::count("width", "", 1, kMaxCards, "Lay the cards out as a board, N to a row"), "N"},
        {notation_key(), "text|code|zh"},
        {Key::text("sweep", "", "Repeat with {VAR} set to each of a,b,c or from:to:step"),
         "VAR=VALUES", Setting::kRepeated},
        {Key::count("seed", "1", 0, 0x1p64, "The same seed gives the same result"), "S", kSampling},
        {Key::count("stream", std::to_string(games::kLatestStream), games::kGeneralStream,
                    games::kLatestStream,
                    "How a seed becomes games; 2 gives those of cardlab 1.1, more slowly"),
         "2|3", kWholeRun},
        {Key::count("threads", "", 1, 1024, "Never changes a result (default: all available)"), "N",
         kWholeRun, 'j'},
        {Key::choice("format", {"table", "json", "csv"}, "What goes to stdout"), "table|json|csv",
         kWholeRun},
        {Key::text("out", "", "Write result.json and CSV files there, and checkpoints on the way"),
         "DIR", kWholeRun, 'o'},
        {Key::text("games_csv", "", "Also write a row for each game"), "FILE",
         kWholeRun | kSampling},
        {Key::text("moves_csv", "", "Also write a row for each move of each game"), "FILE",
         kWholeRun | kSampling},
        {switch_key("force", "Replace a result that is already there"), "", kWholeRun},
        {switch_key("resume", "Go on from the result in --out, if there is one"), "", kWholeRun},
        {Key::text("shard", "", "Do only part I of N, from 1; merge adds the parts"), "I/N",
         kWholeRun | kSampling},
        {Key::positive("program_timeout", "30",
                       "Seconds that a player's program may take over an answer"),
         "S", kWholeRun},
        {Key::text("encoding", "", "The encoding of the input files, such as gbk or windows-1252"),
         "E", kWholeRun},
        {switch_key("allow_programs", "Let an experiment file run the programs that it names"), "",
         kWholeRun | kFlagOnly},
        {switch_key("progress", "Show the progress bar even if stderr is no terminal"), "",
         kWholeRun | kFlagOnly},
        {switch_key("quiet", "No progress or timing"), "", kWholeRun, 'q'},
    };
}

Settings own_settings_of(const games::GameType* game) {
    Settings settings;
    for (const games::GameType* each : games::game_types()) {
        if (game == nullptr || game == each)
            settings = combined({settings, games::settings_of(*each)});
    }
    return settings;
}

Settings own_settings_of_shuffles() {
    return combined({{{Key::text("algorithm", "fisher-yates",
                                 "A shuffle, as riffle:passes=2+cut; one result for each"),
                       "SPEC", Setting::kRepeated, 'a'},
                      {Key::count("shuffles", "1e6", 1, kMostShuffles, "Shuffles to test"), "N",
                       Setting::kPlain, 'n'}},
                     shared_settings("cards deck tests alpha min_shuffles fail_on_bias")});
}

Settings settings_of_game_runs() {
    return shared_settings(
        "sweep seed stream threads format out games_csv moves_csv force resume shard "
        "program_timeout encoding allow_programs progress quiet");
}

}  // namespace

Settings combined(std::initializer_list<Settings> lists) {
    Settings all;
    for (const Settings& list : lists) {
        for (const Setting& setting : list) {
            if (named(all, setting.key.name) == nullptr) all.push_back(setting);
        }
    }
    return all;
}

Settings shared_settings(std::string_view names) {
    static const Settings kShared = all_shared();
    Settings chosen;
    for (const std::string_view name : split(names, ' ')) {
        const Setting* const setting = named(kShared, name);
        if (setting == nullptr)
            throw std::logic_error(fmt::format("no shared setting is named {}", name));
        chosen.push_back(*setting);
    }
    return chosen;
}

Settings game_settings(const games::GameType* game) {
    return combined({own_settings_of(game), settings_of_game_runs()});
}

Settings shuffle_settings() {
    return combined(
        {own_settings_of_shuffles(),
         shared_settings(
             "sweep seed stream threads format out force resume shard encoding progress quiet")});
}

Settings experiment_settings() {
    return combined(
        {own_settings_of(nullptr), own_settings_of_shuffles(), settings_of_game_runs()});
}

}  // namespace cardlab::plan
