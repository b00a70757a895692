#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "cardlab/core/input_file.hpp"

namespace cardlab::programs {

// A user's program file, and the command that runs it.
class Program {
public:
    // Throws an InputError if the file cannot be run.
    Program(InputFile file, std::string args);

    const std::string& name() const { return file_.name; }
    // The user's argument text, which is sent to the program.
    const std::string& args() const { return args_; }
    const std::vector<std::string>& command() const { return command_; }
    // Whether the file no longer has the hash that the results record.
    bool has_changed() const;

private:
    InputFile file_;
    std::string args_;
    std::vector<std::string> command_;
    std::filesystem::file_time_type written_;
};

}  // namespace cardlab::programs
