#include "run/game_files.hpp"

#include <filesystem>

#include "io/csv_row.hpp"
#include "plan/saved_experiment.hpp"
#include "report/games_csv.hpp"
#include "results/csv_tables.hpp"
#include "results/result_file.hpp"

namespace cardlab::run {
namespace {

std::optional<std::string> checked_path(const plan::Request& whole, std::string_view setting,
                                        const exec::Cluster& cluster) {
    if (!whole.has(setting)) return std::nullopt;
    whole.exclude(setting, "resume");
    whole.exclude(setting, "shard");
    const plan::RawSetting given = whole.one(setting);
    if (cluster.size() > 1) throw InputError("{} cannot be used under MPI", given.origin);
    if (whole.text(setting) == "-") {
        throw InputError("{}: stdout is for the results; name a file", given.where());
    }
    std::filesystem::path path = given.files.path_of(whole.text(setting));
    std::error_code ignored;
    if (std::filesystem::is_regular_file(path, ignored) && !whole.on("force")) {
        throw InputError("{}: the file exists; pass --force to replace it", given.where());
    }
    return path;
}

void check_name_is_free(const std::filesystem::path& path, const plan::Request& whole,
                        const results::RunState& run) {
    const std::string name = path.filename();
    const std::filesystem::path folder = whole.one("out").files.path_of(whole.text("out"));
    const auto is_folders = [&](std::string_view own) {
        std::error_code ignored;
        return weakly_canonical(absolute(path), ignored) ==
               weakly_canonical(absolute(folder / own), ignored);
    };
    if (name == results::kResultFile ||
        std::ranges::count(results::csv_files(run.results), name) > 0 ||
        is_folders(plan::kSavedExperimentFile) || is_folders(plan::kInputs))
        throw InputError("{}: --out writes a file of that name; choose another", path.string());
}

std::string moves_header(const results::RunState& run) {
    const games::GameType* game = nullptr;
    for (const results::Result& result : run.results) {
        if (!result.is_game() || result.is_exact()) continue;
        if (game != nullptr && game != result.game().type)
            throw InputError("--moves-csv takes one kind of game, since each has its own columns");
        game = result.game().type;
    }
    if (game == nullptr || game->about().move_columns.empty())
        throw InputError("--moves-csv: this run has no game that logs its moves");
    CsvRow header;
    header.add("result", "game", "turn");
    for (const std::string& column : game->about().move_columns) header.add(column);
    return header.line();
}

}  // namespace

GameFiles::GameFiles(const plan::Request& whole, const exec::Cluster& cluster,
                     const results::RunState& run)
    : games_path_(checked_path(whole, "games_csv", cluster)),
      moves_path_(checked_path(whole, "moves_csv", cluster)),
      force_(whole.on("force")),
      variables_(results::sweep_variables(run.results)),
      moves_header_(moves_path_ ? moves_header(run) : "") {
    for (const std::optional<std::string>& path : {games_path_, moves_path_}) {
        if (path && whole.has("out")) check_name_is_free(*path, whole, run);
    }
    const auto place_of = [](const std::string& path) {
        return std::filesystem::absolute(path).lexically_normal();
    };
    if (games_path_ && moves_path_ && place_of(*games_path_) == place_of(*moves_path_))
        throw InputError("--games-csv and --moves-csv name the same file");
}

void GameFiles::open() {
    if (games_path_) games_.emplace(*games_path_, OutputFile::Options{.may_replace = force_});
    if (moves_path_) moves_.emplace(*moves_path_, OutputFile::Options{.may_replace = force_});
    attempt(games_, [&](const Sink& sink) { report::write_games_header(variables_, sink); });
    attempt(moves_, [&](const Sink& sink) { sink(moves_header_); });
    throw_any_failure();
}

void GameFiles::add(const results::Result& result, std::span<const exec::PlayedGame> games) {
    attempt(games_,
            [&](const Sink& sink) { report::write_games(result, variables_, games, sink); });
    attempt(moves_, [&](const Sink& sink) {
        for (const exec::PlayedGame& game : games) sink(game.moves);
    });
}

void GameFiles::commit() {
    attempt(games_, [&](const Sink&) { games_->commit(); });
    attempt(moves_, [&](const Sink&) { moves_->commit(); });
}

void GameFiles::throw_any_failure() const {
    if (failure_) std::rethrow_exception(failure_);
}

void GameFiles::attempt(std::optional<OutputFile>& file,
                        const std::function<void(const Sink&)>& action) {
    if (!file) return;
    try {
        action([&](std::string_view text) { file->write(text); });
        file->flush();
    } catch (const SystemError&) {
        failure_ = std::current_exception();
        file.reset();
    }
}

}  // namespace cardlab::run
