#pragma once

#include <optional>
#include <span>
#include <string>

#include "io/output_folder.hpp"
#include "plan/request.hpp"
#include "plan/saved_experiment.hpp"
#include "report/report.hpp"

namespace cardlab::run {

// Where a report goes: stdout, and the --out folder if there is one.
class Destination {
public:
    // Locks the folder. Refuses one that holds a result, unless that is to be replaced or resumed.
    // `own_files` are the CSV files that may be written, if those are not just the usual ones.
    explicit Destination(const plan::Request& request, std::span<const std::string> own_files = {});

    bool has_folder() const { return folder_.has_value(); }
    void keep_quiet() { quiet_ = true; }
    // The experiment is saved with the first result. If none is set, any earlier one is removed.
    void set_experiment(std::optional<plan::SavedExperiment> saved) {
        experiment_ = std::move(saved);
    }

    // The path of the result.json to resume, if there is one.
    std::optional<std::string> file_to_resume() const;

    // A failure is only a warning: the run goes on, and the last checkpoint stays whole.
    void checkpoint(const report::Report& report);

    // Saves and prints. Returns false if a second Ctrl-C cut the saving short. If saving fails, the
    // report is printed before the failure is thrown.
    bool deliver(const report::Report& report);

private:
    void save(const report::Report& report);
    void save_experiment();
    void remove_csv_files_but(std::span<const std::string> kept);
    void print(const report::Report& report) const;

    std::string format_;
    bool quiet_;
    bool resume_;
    std::optional<OutputFolder> folder_;
    std::optional<plan::SavedExperiment> experiment_;
    bool has_saved_experiment_ = false;
};

}  // namespace cardlab::run
