#include <algorithm>
#include <filesystem>
#include <set>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "commands/command.hpp"
#include "games/settings.hpp"
#include "games/uno/game_type.hpp"
#include "games/uno/train/trainer.hpp"
#include "io/json.hpp"
#include "run/checkpointed_file.hpp"
#include "run/long_work.hpp"
#include "run/resume_command.hpp"
#include "stats/distributions.hpp"
#include "stats/intervals.hpp"
#include "tables/writers.hpp"

namespace cardlab::commands {
namespace {

constexpr std::size_t kMostTables = 256;

std::vector<unsigned> read_table_sizes(std::string_view text) {
    std::vector<unsigned> sizes;
    for (const std::string_view part : split(text, ',')) {
        const std::optional<std::uint64_t> size = read_count(trimmed(part));
        if (!size || *size < uno::kMinPlayers || *size > uno::kMaxPlayers)
            throw InputError("--players: {} is no number from {} to {}", in_quotes(part),
                             uno::kMinPlayers, uno::kMaxPlayers);
        sizes.push_back(static_cast<unsigned>(*size));
    }
    return sizes;
}

// Training uses single rounds: the network plays to win the round, so a match teaches nothing more.
Options for_one_round(const Options& rules) {
    Options changed;
    for (const auto& [key, value] : rules.values())
        changed.add(key, key == "target" ? Value(std::uint64_t{0}) : value);
    return changed;
}

// A table of each size under each set of rules.
std::vector<uno::TrainingTable> tables_for(const uno::TrainingRecord& record,
                                           const InputFiles& files) {
    // Early in training, players who may draw by choice can make a round last very long.
    constexpr memory::Turn kMostTurns = 2000;
    if (record.players.size() * record.rules.size() > kMostTables)
        throw InputError("--players and --rules make more than {} kinds of table", kMostTables);
    const games::GameType& game = uno::game_type();
    const auto deck = with_context("--deck", [&] {
        return std::make_shared<const Deck>(game.prepare_deck(Deck::open(record.deck, files)));
    });
    std::vector<uno::TrainingTable> tables;
    for (const std::string& rules : record.rules) {
        with_context("--rules " + rules, [&] {
            const games::Setup empty = {
                {.type = &game,
                 .seed = record.seed,
                 .max_turns = kMostTurns,
                 .rules = for_one_round(game.parse_rules(rules, files)),
                 .settings = Options({}, games::recorded_keys(game), files)},
                deck,
                shuffle::Shuffler::parse("fisher-yates", files)};
            for (const unsigned players : record.players) {
                games::Setup full = empty;
                while (full.players.size() < players)
                    full.add(games::parse_player(game, "none", files));
                game.check_rules(full);
                tables.push_back({empty, players, rules});
            }
        });
    }
    return tables;
}

std::string win_rate_text(std::uint64_t wins, std::uint64_t games) {
    const stats::Interval ci = stats::wilson(wins, games, stats::two_sided_z(0.95));
    return fmt::format("{:.1f}% ({:.1f} to {:.1f})",
                       100 * static_cast<double>(wins) / static_cast<double>(games), 100 * ci.low,
                       100 * ci.high);
}

auto in_parallel(const run::LongWork& work) {
    return [&work](std::size_t count, const std::function<void(std::size_t)>& task) {
        work.run_round(count, task);
    };
}

// Trains until the record's games are played or the user stops, and saves the network on the way
// and at the end. Progress is shown as the win rate at the table `shown`. Returns whether the file
// ends up with a checkpoint to resume from.
bool train_and_save(uno::Trainer& trainer, const uno::TrainingRecord& record,
                    const uno::TrainingTable& shown, run::CheckpointedFile& file, bool is_quiet,
                    run::LongWork& work) {
    constexpr std::uint64_t kLooks = 10;
    constexpr std::uint64_t kGamesPerLook = 20'000;
    const std::uint64_t games = record.games;
    const std::uint64_t between_looks = std::max(games / kLooks, 5 * kGamesPerLook);
    const auto can_resume = [&] {
        return trainer.games_played() < games && file.takes_checkpoints();
    };
    const auto text = [&] {
        return uno::network_text(trainer.result(), record, trainer.games_played(),
                                 can_resume() ? trainer.saved_state() : Json());
    };
    while (trainer.games_played() < games) {
        const std::uint64_t looks_before = trainer.games_played() / between_looks;
        trainer.play_batch(in_parallel(work));
        const std::uint64_t played = trainer.games_played();
        if (!work.show_progress({played, games})) break;
        file.checkpoint_if_due(text);
        if (played / between_looks == looks_before || played == games || is_quiet) continue;
        const std::uint64_t wins =
            uno::wins_against_smart(trainer.result(), shown, kGamesPerLook, in_parallel(work));
        work.clear_bar();
        terminal::print_status(fmt::format("After {} it wins {} against {} smart\n",
                                           counted(played, "game"),
                                           win_rate_text(wins, kGamesPerLook), shown.players - 1));
    }
    file.save(text());
    return can_resume();
}

std::string results_table(const uno::TrainedNetwork& trained,
                          const std::vector<uno::TrainingTable>& tables,
                          const uno::TrainingRecord& record, run::LongWork& work) {
    const std::uint64_t games =
        std::clamp<std::uint64_t>(record.games / tables.size() / 2, 2000, 200'000);
    const auto make_rows = [&](const tables::AddRow& add) {
        std::set<std::pair<std::string, unsigned>> shown;
        for (const uno::TrainingTable& table : tables) {
            if (!work.show_progress({record.games, record.games})) break;
            if (!shown.emplace(table.rules, table.players).second) continue;
            add({table.rules, std::uint64_t{table.players},
                 win_rate_text(uno::wins_against_smart(trained, table, games, in_parallel(work)),
                               games),
                 fmt::format("{:.1f}%", 100.0 / table.players)});
        }
    };
    return tables::as_text(
        {{tables::left("Rules"), "Players", "Wins against smart (95%)", "Even"}, make_rows});
}

// The file that --resume goes on from, if there is one. Any other existing file needs --force.
std::optional<InputFile> file_to_resume(const Call& call) {
    const plan::Request& request = call.request;
    if (!request.has("out")) throw InputError("train needs --out FILE, for the network");
    const std::string path = request.text("out");
    if (path == "-") throw InputError("--out: stdout is for the win rates; name a file");
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(path, ignored)) return std::nullopt;
    // cardlab wrote this file, so --encoding does not apply to it.
    if (request.on("resume")) return InputFiles().open(path);
    if (request.on("force")) return std::nullopt;
    throw InputError(
        "--out {}: the file exists; pass --force to replace it, or --resume to go on from it",
        path);
}

uno::TrainingRecord record_of(const plan::Request& request) {
    uno::TrainingRecord record = {read_table_sizes(request.text("players")),
                                  {},
                                  request.text("deck"),
                                  request.count("games"),
                                  request.count("seed")};
    for (const plan::RawSetting& given : request.all("rules")) record.rules.push_back(given.text);
    return record;
}

// What training starts from: nothing, the network of --from, or a checkpoint in --out.
struct Start {
    std::shared_ptr<const uno::TrainedNetwork> network;
    bool is_resumed = false;
    Json state;  // the trainer's, in a checkpoint

    bool is_finished() const { return is_resumed && state.is_null(); }
};

auto while_resuming(const std::string& path, auto action) {
    return with_context("cannot resume " + path, action);
}

// Also notes in `record` which network the training began with.
Start find_start(const Call& call, uno::TrainingRecord& record) {
    Start start;
    if (call.request.has("from")) {
        const InputFile from = std::get<InputFile>(call.request.value("from"));
        start.network = with_context("--from", [&] { return uno::read_network(from); });
        record.from = from.hash;
    }
    if (const std::optional<InputFile> saved = file_to_resume(call)) {
        start.network = uno::read_network(*saved);
        start.is_resumed = true;
        start.state = while_resuming(call.request.text("out"),
                                     [&] { return uno::state_to_resume(*saved, record); });
    }
    return start;
}

int run_train(const Call& call) {
    const plan::Request& request = call.request;
    run::LongWork work(request, "game");
    uno::TrainingRecord record = record_of(request);
    const std::vector<uno::TrainingTable> tables = tables_for(record, call.context.files);
    record.deck_hash = tables[0].empty.deck->hash();
    const Start start = find_start(call, record);
    const std::string path = request.text("out");

    std::shared_ptr<const uno::TrainedNetwork> network = start.network;
    std::uint64_t played = record.games;
    bool can_resume = false;
    if (!start.is_finished()) {
        run::CheckpointedFile file(path, start.is_resumed || request.on("force"));
        uno::Trainer trainer(tables, record.games, network.get());
        if (start.is_resumed) while_resuming(path, [&] { trainer.restore(start.state); });
        can_resume = train_and_save(trainer, record, tables[0], file, request.on("quiet"), work);
        network = std::make_shared<const uno::TrainedNetwork>(trainer.result());
        played = trainer.games_played();
    }
    const std::string win_rates =
        played == record.games ? results_table(*network, tables, record, work) + "\n" : "";
    work.clear_bar();
    terminal::print(
        win_rates +
        fmt::format("Saved after {}. Seat it with -p perfect:strategy=expert,network={}\n",
                    counted(played, "game"), printable(path)));
    if (can_resume) terminal::print_status(run::how_to_resume(call.context.words));
    return terminal::done_or_interrupted();
}

}  // namespace

Command train_command() {
    const plan::Settings own = {
        {Key::text("players", "2", "The size of the table, or several"), "N,N"},
        {Key::text("rules", "official", "As for uno; once for each set to learn"), "SPEC",
         Setting::kRepeated},
        {Key::text("deck", "uno108", "A built-in deck or a deck file"), "NAME|FILE"},
        {Key::count("games", "1e6", 1, static_cast<double>(kMaxCount), "Games to learn from"), "N",
         Setting::kPlain, 'n'},
        {Key::count("seed", "1", 0, 0x1p64, "The same seed gives the same network"), "S"},
        {Key::file("from", "Start from this network"), "FILE"},
        {Key::text("out", "", "Write the network there, and checkpoints on the way"), "FILE",
         Setting::kPlain, 'o'},
        {switch_key("force", "Replace a file that is already there")},
        {switch_key("resume", "Go on from the checkpoint in --out, if there is one")},
    };
    return {
        .name = "train",
        .summary = "Train a network for the expert strategy, by self-play",
        .examples =
            {"train uno --players 4 --rules house -n 3e6 -o house.json",
             "uno -p perfect:strategy=expert,network=house.json -p perfect:copies=3 --rules house"},
        .games = {"uno"},
        .request =
            takes(plan::combined({own, plan::shared_settings("encoding threads progress quiet")})),
        .run = run_train,
    };
}

}  // namespace cardlab::commands
