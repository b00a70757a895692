// The files that let the run in an output folder be repeated from anywhere: an experiment file, and
// copies of the input files that it names.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "io/output_folder.hpp"
#include "plan/experiment_file.hpp"

namespace cardlab::plan {

constexpr std::string_view kSavedExperimentFile = "experiment.json";
constexpr const char* kInputs = "inputs";  // the folder of the copies

class SavedExperiment {
public:
    SavedExperiment(const Experiments& experiments, unsigned stream,
                    std::span<const InputFiles::Use> inputs, const Warn& warn);
    // The experiment of the whole run, from a folder that holds one part of the run.
    static std::optional<SavedExperiment> of_part(const std::filesystem::path& folder,
                                                  unsigned stream);

    void write(OutputFolder& folder) const;

private:
    struct Copy {
        std::string bytes;
        bool is_executable;
    };

    SavedExperiment() = default;
    static Copy copy_of(const std::filesystem::path& path);
    void add_copy(const std::string& name, const std::filesystem::path& path);

    std::string text_;
    std::map<std::string, Copy> copies_;  // by name in the folder of inputs
};

// False if the folder's experiment.json is missing, or is the user's own.
bool holds_saved_experiment(const std::filesystem::path& folder);

}  // namespace cardlab::plan
