#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "plan/request.hpp"

namespace cardlab::plan {

struct Experiments {
    Request whole_run;
    std::vector<Request> requests;
};

// What an entry's "kind" may be.
std::vector<std::string> experiment_kinds();

// The files of data/experiments, compiled in.
struct Example {
    std::string_view name;
    std::string_view text;
};

std::span<const Example> examples();

// Opens the named file or, if there is no such file, the built-in example of that name.
InputFile open_experiments(const std::string& name, const InputFiles& files);

// The flags override the file.
Experiments read_experiments(const InputFile& file, const InputFiles& files,
                             const RawSettings& flags);

}  // namespace cardlab::plan
