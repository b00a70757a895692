#include "run/destination.hpp"

#include <algorithm>
#include <fstream>
#include <utility>

#include "base/unicode.hpp"
#include "report/progress.hpp"
#include "results/csv_tables.hpp"
#include "results/result_file.hpp"
#include "tables/writers.hpp"
#include "terminal/console.hpp"
#include "terminal/signals.hpp"

namespace cardlab::run {
namespace {

struct SavingSkipped {};

// Passes text on to a file, showing progress and heeding a second Ctrl-C.
Sink watched(const Sink& file, std::string_view name, report::SavingMeter& meter) {
    constexpr std::size_t kBytesPerLook = 1 << 16;
    return [&file, &meter, name, bytes = std::size_t{0},
            next_look = std::size_t{0}](std::string_view text) mutable {
        if (bytes >= next_look) {
            next_look = bytes + kBytesPerLook;
            if (terminal::asked_to_hurry() && name != results::kResultFile) throw SavingSkipped();
            const bool may_skip =
                terminal::interrupting_signal() != 0 && !terminal::asked_to_hurry();
            meter.update(name, bytes, may_skip ? "; Ctrl-C again skips the CSV files" : "");
        }
        bytes += text.size();
        file(text);
    };
}

// Whether cardlab wrote this CSV file. The files that any run may write are known by name. The
// others are recognized by their header, since a user may have a file of the same name.
bool is_cardlabs(const OutputFolder& folder, const std::string& file) {
    static const std::vector<std::string> kUsual = results::csv_files({});
    if (std::ranges::count(kUsual, file) > 0) return true;
    std::error_code ignored;
    std::string header;
    if (is_regular_file(folder / file, ignored)) std::getline(std::ifstream(folder / file), header);
    return header.starts_with("result,kind,");
}

bool holds_result(const OutputFolder& folder, std::span<const std::string> own_files) {
    const auto is_there = [&](const std::string& file) { return folder.holds(file); };
    return folder.holds(results::kResultFile) ||
           std::ranges::any_of(results::csv_files({}), is_there) ||
           std::ranges::any_of(own_files, is_there);
}

// --format csv prints the first main table that has rows, or else the header of the last.
void print_csv(const report::Report& report) {
    const tables::Table* printed = nullptr;
    for (const std::string& name : report.main_tables) {
        const tables::Table& table = *std::ranges::find(report.tables, name, &tables::Table::name);
        if (printed == nullptr || printed->empty()) {
            printed = &table;
        } else if (!table.empty()) {
            terminal::warn(fmt::format("stdout has the {} only; --out also writes {}",
                                       printed->name, table.file()));
        }
    }
    if (printed != nullptr) tables::write_csv(*printed, terminal::print_data);
}

}  // namespace

Destination::Destination(const plan::Request& request, std::span<const std::string> own_files)
    : format_(request.text("format")),
      quiet_(request.on("quiet")),
      resume_(request.turns_on("resume")) {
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
    for (const std::string& file : report::all_csv_files()) {
        if (std::ranges::count(kept, file) == 0 && is_cardlabs(*folder_, file))
            folder_->remove(file);
    }
}

// The results matter more than experiment.json, so a failure to write that file is only a warning.
void Destination::save_experiment() {
    if (std::exchange(has_saved_experiment_, true)) return;
    if (folder_->holds(plan::kSavedExperimentFile) &&
        !plan::holds_saved_experiment(folder_->path())) {
        if (experiment_)
            terminal::warn(fmt::format("{} is your own, and is left as it is",
                                       (*folder_ / plan::kSavedExperimentFile).string()));
        return;
    }
    try {
        if (experiment_) experiment_->write(*folder_);
        if (!experiment_) folder_->remove(plan::kSavedExperimentFile);
    } catch (const SystemError& error) {
        terminal::warn(fmt::format("no {}: {}", plan::kSavedExperimentFile, error.what()));
    }
}

void Destination::checkpoint(const report::Report& report) {
    try {
        folder_->write(results::kResultFile, results::kResultFile, report.write_json);
        save_experiment();
        remove_csv_files_but({});
    } catch (const SystemError& error) {
        terminal::warn(fmt::format("no checkpoint: {}", error.what()));
    }
}

// result.json goes first and is never skipped, being the one file that the others can be made from
// again. No CSV file of an earlier result is left beside it.
void Destination::save(const report::Report& report) {
    report::SavingMeter meter(terminal::status_sink(quiet_), terminal::status_is_terminal());
    const auto write = [&](std::string_view name, const std::function<void(const Sink&)>& content) {
        folder_->write(name, results::kResultFile,
                       [&](const Sink& sink) { content(watched(sink, name, meter)); });
    };
    write(results::kResultFile, report.write_json);
    save_experiment();
    std::vector<std::string> written;
    try {
        for (const tables::Table& table : report.tables) {
            if (table.empty() && !table.is_saved_if_empty) continue;
            write(table.file(), [&](const Sink& sink) { tables::write_csv(table, sink); });
            written.push_back(table.file());
        }
    } catch (...) {
        remove_csv_files_but(written);
        throw;
    }
    remove_csv_files_but(written);
}

void Destination::print(const report::Report& report) const {
    if (format_ == "json") {
        report.write_json(terminal::print_data);
    } else if (format_ == "csv") {
        print_csv(report);
    } else {
        report.write_text(terminal::output_style(), terminal::print);
    }
    terminal::flush_output();
}

bool Destination::deliver(const report::Report& report) {
    try {
        if (folder_) save(report);
    } catch (const SavingSkipped&) {
        return false;
    } catch (const SystemError& error) {
        print(report);
        throw SystemError("{}; the results are on stdout", error.what());
    }
    print(report);
    if (folder_ && !quiet_)
        terminal::print_status(fmt::format("Saved in {}\n", printable(folder_->path().string())));
    return true;
}

}  // namespace cardlab::run
