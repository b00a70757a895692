// What a folder of results needs for its run to be made again from anywhere: an experiment file,
// and copies of the files that it names.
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

constexpr std::string_view kRecipeFile = "experiment.json";

class Recipe {
public:
    Recipe(const Experiments& experiments, unsigned stream, std::span<const InputFiles::Use> inputs,
           const Warn& warn);
    // That of the whole run, from a folder that holds a part of it.
    static std::optional<Recipe> of_part(const std::filesystem::path& folder, unsigned stream);

    void write(OutputFolder& folder) const;

private:
    struct Copy {
        std::string bytes;
        bool is_executable;
    };

    Recipe() = default;
    static Copy copy_of(const std::filesystem::path& path);

    std::string text_;
    std::map<std::string, Copy> copies_;  // by name in the folder of inputs
};

// As opposed to a user's own file of that name, or none.
bool holds_recipe(const std::filesystem::path& folder);

}  // namespace cardlab::plan
