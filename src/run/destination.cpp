#include "run/destination.hpp"

#include <algorithm>
#include <csignal>
#include <fstream>
#include <utility>

#include <fmt/ranges.h>

#include "base/unicode.hpp"
#include "cli/commands.hpp"
#include "games/command_report.hpp"
#include "report/games_csv.hpp"
#include "report/json.hpp"
#include "report/progress.hpp"
#include "report/text.hpp"
#include "results/detail_columns.hpp"
#include "results/goal.hpp"
#include "results/result_file.hpp"
#include "terminal/console.hpp"
#include "terminal/signals.hpp"

namespace cardlab::cli {
namespace {

struct SavingSkipped {};

// Passes text on to a file, showing progress and heeding a second Ctrl-C.
Sink watched(const Sink& file, std::string_view name, report::SavingMeter& meter) {
    constexpr std::size_t kBytesPerLook = 1 << 16;
    return [&file, &meter, name, bytes = std::size_t{0},
            next_look = std::size_t{0}](std::string_view text) mutable {
        if (bytes >= next_look) {
            next_look = bytes + kBytesPerLook;
            if (asked_to_hurry() && name != results::kResultFile) throw SavingSkipped();
            const bool may_skip = interrupting_signal() != 0 && !asked_to_hurry();
            meter.update(name, bytes, may_skip ? "; Ctrl-C again skips the CSV files" : "");
        }
        bytes += text.size();
        file(text);
    };
}

// Those that any run may write.
std::vector<std::string> usual_files() {
    std::vector<std::string> files;
    for (const results::CsvTable& table : results::csv_tables({})) files.emplace_back(table.file);
    return files;
}

// Those that only some runs write. A user may have a file of such a name, so they are told by their
// header.
std::vector<std::string> occasional_files_in(const OutputFolder& folder) {
    std::vector<std::string> files;
    for (const results::CsvTable& table : results::detail_tables()) files.emplace_back(table.file);
    for (const games::GameType* game : games::game_types()) {
        for (const games::GameCommand& command : game->about().commands)
            files.insert(files.end(), command.csv_files.begin(), command.csv_files.end());
    }
    std::erase_if(files, [&](const std::string& file) {
        std::error_code ignored;
        std::string header;
        if (is_regular_file(folder / file, ignored))
            std::getline(std::ifstream(folder / file), header);
        return !header.starts_with("result,kind,");
    });
    return files;
}

bool holds_result(const OutputFolder& folder, std::span<const std::string> own_files) {
    const auto is_there = [&](const std::string& file) { return folder.holds(file); };
    return folder.holds(results::kResultFile) || std::ranges::any_of(usual_files(), is_there) ||
           std::ranges::any_of(own_files, is_there);
}

results::CsvTable csv_table(const results::Summary& summary, std::string_view file) {
    const std::vector<results::CsvTable> tables = results::csv_tables(summary.run->results);
    return *std::ranges::find(tables, file, &results::CsvTable::file);
}

}  // namespace

Destination::Destination(const plan::Request& request, std::span<const std::string> own_files)
    : format_(request.text("format")),
      quiet_(request.on("quiet")),
      resume_(request.has("resume") && request.on("resume")) {
    if (resume_ && !request.has("out")) {
        throw InputError("--resume needs --out DIR, the folder to go on from");
    }
    if (!request.has("out")) return;
    const std::string path = request.one("out").files.path_of(request.text("out"));
    folder_.emplace(path);
    if (!file_to_resume() && !request.on("force") && holds_result(*folder_, own_files)) {
        const bool resumable =
            request.find("resume") != nullptr && folder_->holds(results::kResultFile);
        throw InputError("{} already holds a result; pass --force to replace it{}", path,
                         resumable ? ", or --resume to go on from it" : "");
    }
}

std::optional<std::string> Destination::file_to_resume() const {
    if (!resume_ || !folder_ || !folder_->holds(results::kResultFile)) return std::nullopt;
    return *folder_ / results::kResultFile;
}

void Destination::remove_csv_files_but(std::span<const std::string> kept) {
    for (const std::vector<std::string>& files : {usual_files(), occasional_files_in(*folder_)}) {
        for (const std::string& file : files) {
            if (std::ranges::count(kept, file) == 0) folder_->remove(file);
        }
    }
}

// The results are worth more, so a failure here is only a warning.
void Destination::save_recipe() {
    if (std::exchange(has_saved_recipe_, true)) return;
    if (folder_->holds(plan::kRecipeFile) && !plan::holds_recipe(folder_->path())) {
        if (recipe_)
            warn(fmt::format("{} is your own, and is left as it is",
                             (*folder_ / plan::kRecipeFile).string()));
        return;
    }
    try {
        if (recipe_) recipe_->write(*folder_);
        if (!recipe_) folder_->remove(plan::kRecipeFile);
    } catch (const SystemError& error) {
        warn(fmt::format("no {}: {}", plan::kRecipeFile, error.what()));
    }
}

void Destination::checkpoint(const results::Summary& summary) {
    try {
        folder_->write(results::kResultFile, results::kResultFile,
                       [&](const Sink& sink) { report::write_json(summary, sink); });
        save_recipe();
        remove_csv_files_but({});
    } catch (const SystemError& error) {
        warn(fmt::format("no checkpoint: {}", error.what()));
    }
}

// result.json goes first and is never skipped, being the one file that the others can be made from
// again. No CSV file of an earlier result is left beside it.
void Destination::save(const results::Summary& summary) {
    report::SavingMeter meter(status_sink(quiet_), status_is_terminal());
    const auto write = [&](std::string_view name, const std::function<void(const Sink&)>& content) {
        folder_->write(name, results::kResultFile,
                       [&](const Sink& sink) { content(watched(sink, name, meter)); });
    };
    write(results::kResultFile, [&](const Sink& sink) { report::write_json(summary, sink); });
    save_recipe();
    const std::vector<results::CsvTable> tables = results::csv_tables(summary.run->results);
    std::vector<std::string> written;
    for (const results::CsvTable& table : tables) {
        try {
            if (report::has_rows(table, summary)) {
                write(table.file,
                      [&](const Sink& sink) { report::write_csv(table, summary, sink); });
                written.emplace_back(table.file);
            }
        } catch (...) {
            remove_csv_files_but(written);
            throw;
        }
    }
    remove_csv_files_but(written);
}

void Destination::print_results(const results::Summary& summary) const {
    if (format_ == "json") {
        report::write_json(summary, print_data);
    } else if (format_ == "csv") {
        const results::CsvTable players = csv_table(summary, "players.csv");
        const results::CsvTable tests = csv_table(summary, "tests.csv");
        const bool has_games = report::has_rows(players, summary);
        if (has_games && report::has_rows(tests, summary)) {
            warn("stdout has the games only; --out also writes tests.csv");
        }
        report::write_csv(has_games ? players : tests, summary, print_data);
    } else {
        report::write_tables(summary, output_style(), print);
    }
    flush_output();
}

int Destination::deliver(const results::Summary& summary, std::span<const std::size_t> judged) {
    std::optional<std::string> failure;
    try {
        if (folder_) save(summary);
    } catch (const SavingSkipped&) {
        print_status(
            "result.json is saved. \"cardlab merge\" makes the skipped CSV files from it.\n");
        return kInterrupted + SIGINT;
    } catch (const SystemError& error) {
        failure = error.what();
    }
    if (const std::vector<unsigned> streams = summary.run->streams(); streams.size() > 1) {
        warn(
            fmt::format("these results mix random streams {}; they are as valid, but a fresh run "
                        "may give other games",
                        fmt::join(streams, " and ")));
    }
    print_results(summary);
    if (failure) throw SystemError("{}; the results are on stdout", *failure);
    if (folder_ && !quiet_)
        print_status(fmt::format("Saved in {}\n", printable(folder_->path().string())));
    // A signal that came once all was done has stopped nothing.
    if (interrupting_signal() != 0 && !results::is_done(*summary.run, summary.run->shard))
        return kInterrupted + interrupting_signal();
    const auto fails = [&](std::size_t at) {
        return summary.results[at].audit()->verdict != bias::Verdict::kNoBiasFound;
    };
    // The bias may be in the parts that a merge lacks.
    const bool lacks_parts = !judged.empty() && !summary.complete && !summary.run->shard.part;
    return lacks_parts || std::ranges::any_of(judged, fails) ? kBiasFound : kDone;
}

void Destination::deliver(const games::Report& report) {
    if (format_ == "json") {
        report::write_json(report, print_data);
    } else {
        print_data(format_ == "csv" ? report.csv_files.front().second : report.text);
    }
    flush_output();
    if (!folder_) return;
    folder_->write(results::kResultFile, results::kResultFile,
                   [&](const Sink& sink) { report::write_json(report, sink); });
    save_recipe();
    remove_csv_files_but({});
    for (const auto& file : report.csv_files)
        folder_->write(file.first, results::kResultFile,
                       [&](const Sink& sink) { sink(file.second); });
    if (!quiet_) print_status(fmt::format("Saved in {}\n", printable(folder_->path().string())));
}

std::vector<std::size_t> shuffles_to_judge(const plan::Request& request,
                                           const results::RunState& run) {
    std::vector<std::size_t> judged;
    for (std::size_t at = 0; at < run.results.size(); ++at) {
        if (request.on("fail_on_bias") && !run.results[at].is_game()) judged.push_back(at);
    }
    return judged;
}

std::vector<std::string> files_to_write(const results::RunState& run) {
    std::vector<std::string> files;
    for (const results::CsvTable& table : results::csv_tables(run.results))
        files.emplace_back(table.file);
    return files;
}

}  // namespace cardlab::cli
