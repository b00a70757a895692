#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "io/output_folder.hpp"
#include "plan/request.hpp"
#include "plan/saved_experiment.hpp"
#include "results/csv_tables.hpp"
#include "results/summary.hpp"

namespace cardlab::cli {

// Where results go: stdout, and the --out folder if there is one.
class Destination {
public:
    // Locks the folder. Refuses one that holds a result, unless that is to be replaced or resumed.
    // `own_files` are the CSV files that may be written, if those are not just the usual ones.
    explicit Destination(const plan::Request& request, std::span<const std::string> own_files = {});

    bool has_folder() const { return folder_.has_value(); }
    void keep_quiet() { quiet_ = true; }
    // It is saved with the first result. Without one, that of an earlier result is removed.
    void set_recipe(std::optional<plan::Recipe> recipe) { recipe_ = std::move(recipe); }

    // The result to go on from, if there is one.
    std::optional<std::string> file_to_resume() const;

    // A failure is only a warning: the run goes on, and the last checkpoint stays whole.
    void checkpoint(const results::Summary& summary);

    // Saves, prints and returns the exit code. `judged` are the results that --fail-on-bias judges.
    int deliver(const results::Summary& summary, std::span<const std::size_t> judged);
    void deliver(const games::Report& report);

private:
    void save(const results::Summary& summary);
    void save_recipe();
    void remove_csv_files_but(std::span<const std::string> kept);
    void print_results(const results::Summary& summary) const;

    std::string format_;
    bool quiet_;
    bool resume_;
    std::optional<OutputFolder> folder_;
    std::optional<plan::Recipe> recipe_;
    bool has_saved_recipe_ = false;
};

// For `deliver`: every result about shuffles if the request has --fail-on-bias, and else none.
std::vector<std::size_t> shuffles_to_judge(const plan::Request& request,
                                           const results::RunState& run);

std::vector<std::string> files_to_write(const results::RunState& run);

}  // namespace cardlab::cli
