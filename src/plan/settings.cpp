#include "plan/settings.hpp"

#include <algorithm>

#include "cards/deck.hpp"
#include "cards/uno_names.hpp"
#include "games/settings.hpp"
#include "games/stream.hpp"

namespace cardlab::plan {
namespace {

constexpr unsigned kTested = kShuffle | kAudit;
constexpr unsigned kResumable = kExperimentKinds | kRun;
constexpr unsigned kWithResults = kResumable | kAudit | kMerge | kReporting;
constexpr auto kMostRuns = static_cast<double>(kMaxCount);

constexpr auto kPlain = Setting::kPlain;
constexpr auto kRepeated = Setting::kRepeated;
constexpr auto kSampling = Setting::kSamplingOnly;
constexpr auto kWholeRun = Setting::kWholeRun;
constexpr auto kChoosesDeck = Setting::kChoosesDeck;

// A name has several rows where its default or meaning depends on the command.
struct Row {
    unsigned commands;
    Setting setting;
};

std::vector<Row> shuffle_settings() {
    return {
        {kShuffle,
         {Key::text("algorithm", "fisher-yates",
                    "A shuffle, as riffle:passes=2+cut; one result for each"),
          "SPEC", kRepeated, 'a'}},
        {kDeal,
         {Key::text("algorithm", "fisher-yates", "The shuffle, as riffle:passes=2+cut"), "SPEC",
          kPlain, 'a'}},
        {kShuffle,
         {Key::count("shuffles", "1e6", 1, kMostRuns, "Shuffles to test"), "N", kPlain, 'n'}},
        {kDeal, {Key::count("shuffles", "1", 1, kMostRuns, "Decks to print"), "N", kPlain, 'n'}},
        {kShuffle | kDeal,
         {Key::count("cards", "98", 2, kMaxCards, "N distinct cards, 0 to N-1"), "N",
          kChoosesDeck}},
        {kAudit,
         {Key::count("cards", "", 2, kMaxLogCards,
                     "The deck has N distinct cards, of any labels (default: inferred)"),
          "N", kChoosesDeck}},
        {kTested | kDeal,
         {Key::text("deck", "", "A built-in deck or a deck file"), "NAME|FILE", kChoosesDeck}},
        {kTested, {Key::text("tests", "all", "Only these tests are computed"), "A,B"}},
        {kTested, {Key::level("alpha", "0.001", "The false-alarm rate of the whole verdict"), "A"}},
        {kTested,
         {Key::count("min_shuffles", "100", 0, kMostRuns,
                     "With fewer, finding no bias is inconclusive"),
          "N"}},
        {kTested | kMerge,
         {switch_key("fail_on_bias", "Exit with 3 unless the verdict is \"no bias found\"")}},
    };
}

std::vector<Row> log_settings() {
    return {
        {kAudit,
         {Key::count("first", "", 1, kMaxLogCards, "Read only the first K cards of each row"),
          "K"}},
        {kAudit,
         {Key::choice("layout", {"auto", "rows", "across", "down", "tidy", "pbn"},
                      "A shuffle a row; over many lines, read across or down; a table of run, "
                      "place and card; or bridge's PBN"),
          "L"}},
        {kAudit,
         {Key::count("hands", "", 0, 64,
                     "Each row is N sorted hands; 0 says that it is in dealt order"),
          "N"}},
        {kAudit,
         {Key::text("rows", "", "Test only these data rows, from 1, as in 1-500 or 501-"), "A-B"}},
        {kAudit, {switch_key("unordered", "The order within a row means nothing")}},
        {kAudit,
         {Key::count("skip_rows", "", 0, kMostRuns,
                     "Lines to pass over at the top; 0 says there is no header"),
          "N"}},
        {kAudit,
         {Key::text(
              "columns", "",
              "The columns that hold cards, from 1 or by name: 3-8, b1-b6, 2,4,6 or rank+suit"),
          "LIST"}},
        {kAudit,
         {Key::text("delimiter", "", "What separates cards: a character, tab or space"), "C"}},
        {kAudit,
         {Key::text("encoding", "", "The log's encoding, such as gbk or windows-1252"), "E"}},
    };
}

std::vector<Row> showing_settings() {
    return {
        {kReplay, {Key::count("game", "0", 0, kMostRuns - 1, "The game to show, from 0"), "I"}},
        {kReplay,
         {Key::count("result", "", 1, 1e4,
                     "The result it belongs to, from 1, if there are several"),
          "N"}},
        {kReplay,
         {Key::choice("format", {"table", "json", "csv"}, "Text, or one JSON event a line"),
          "table|json", kWholeRun}},
        {kDeal | kReplay,
         {Key::count("width", "", 1, kMaxCards, "Lay the cards out as a board, N to a row"), "N"}},
        {kDeal | kReplay | kPlay, {notation_key(), "text|code|zh"}},
    };
}

// With those that the game declares for `play`.
std::vector<Row> play_settings() {
    return {
        {kPlay,
         {Key::text("player", "", "An opponent, as MODEL[:key=value,...]; once for each"), "SPEC",
          kRepeated, 'p'}},
        {kPlay, {Key::text("name", "You", "Your name, on the screen and in the log"), "NAME"}},
        {kPlay, {Key::text("log", "", "Add each turn to this file, for cardlab fit"), "FILE"}},
        {kPlay, {Key::count("games", "1", 1, 1e6, "Games to play"), "N", kPlain, 'n'}},
        {kPlay,
         {Key::choice("seating", {"fixed", "random"},
                      "You first and the rest as listed, or a fresh seating each game"),
          "fixed|random"}},
        {kPlay,
         {Key::text("rules", "", "The rules, as the game's own command takes them"), "SPEC"}},
        {kPlay, {Key::text("shuffle", "fisher-yates", "The shuffle for the deal"), "SPEC"}},
        {kPlay,
         {Key::count("seed", "", 0, 0x1p64,
                     "The same seed gives the same cards (default: a new one)"),
          "S"}},
    };
}

std::vector<Row> run_settings() {
    return {
        {kExperimentKinds,
         {Key::text("sweep", "", "Repeat with {VAR} set to each of a,b,c or from:to:step"),
          "VAR=VALUES", kRepeated}},
        {kExperimentKinds | kAudit | kDeal,
         {Key::count("seed", "1", 0, 0x1p64, "The same seed gives the same result"), "S",
          kSampling}},
        {kResumable | kSignature,
         {Key::count("stream", std::to_string(games::kLatestStream), games::kGeneralStream,
                     games::kLatestStream,
                     "How a seed becomes games; 2 gives those of cardlab 1.1, more slowly"),
          "2|3", kWholeRun}},
        {kResumable | kAudit | kDeal | kSignature | kGameCommand,
         {Key::count("threads", "", 1, 1024, "Never changes a result (default: all available)"),
          "N", kWholeRun, 'j'}},
        {kWithResults | kList,
         {Key::choice("format", {"table", "json", "csv"}, "What goes to stdout"), "table|json|csv",
          kWholeRun}},
        {kWithResults,
         {Key::text("out", "", "Write result.json and CSV files there, and checkpoints on the way"),
          "DIR", kWholeRun, 'o'}},
        {kGame | kRun,
         {Key::text("games_csv", "", "Also write a row for each game"), "FILE",
          kWholeRun | kSampling}},
        {kGame | kRun,
         {Key::text("moves_csv", "", "Also write a row for each move of each game"), "FILE",
          kWholeRun | kSampling}},
        {kWithResults,
         {switch_key("force", "Replace a result that is already there"), "", kWholeRun}},
        {kResumable,
         {switch_key("resume", "Go on from the result in --out, if there is one"), "", kWholeRun}},
        {kResumable,
         {Key::text("shard", "", "Do only part I of N, from 1; merge adds the parts"), "I/N",
          kWholeRun | kSampling}},
        {kGame | kRun | kPlay,
         {Key::positive("program_timeout", "30",
                        "Seconds that a player's program may take over an answer"),
          "S", kWholeRun}},
        {kGame | kRun,
         {switch_key("allow_programs", "Let an experiment file run the programs that it names"), "",
          kWholeRun | Setting::kFlagOnly}},
        {kWithResults | kGameCommand,
         {switch_key("progress", "Show the progress bar even if stderr is no terminal"), "",
          kWholeRun | Setting::kFlagOnly}},
        {~0U, {switch_key("quiet", "No progress or timing"), "", kWholeRun, 'q'}},
    };
}

}  // namespace

std::vector<Setting> settings_for(unsigned commands, const games::GameType* game) {
    std::vector<Setting> settings;
    const auto add = [&](const Setting& setting) {
        const auto is_same = [&](const Setting& other) {
            return other.key.name == setting.key.name;
        };
        if (std::ranges::none_of(settings, is_same)) settings.push_back(setting);
    };
    for (const games::GameType* each : games::game_types()) {
        if ((commands & kGame) != 0 && (game == nullptr || game == each))
            std::ranges::for_each(games::settings_of(*each), add);
        if ((commands & kPlay) != 0 && (game == nullptr || game == each))
            std::ranges::for_each(each->about().play_settings, add);
    }
    for (const auto& rows : {shuffle_settings(), log_settings(), play_settings(),
                             showing_settings(), run_settings()}) {
        for (const Row& row : rows) {
            if ((row.commands & commands) != 0) add(row.setting);
        }
    }
    return settings;
}

}  // namespace cardlab::plan
