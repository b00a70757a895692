#include "programs/program.hpp"

#include <array>
#include <cstdlib>
#include <fstream>
#include <utility>

#include <unistd.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "io/child_process.hpp"
#include "io/input_files.hpp"

namespace cardlab::programs {
namespace {

// The interpreter for the file's extension, or "" if there is none.
std::string interpreter_for(const std::filesystem::path& path) {
    const std::string extension = lowercase(path.extension().string());
    if (extension == ".js" || extension == ".mjs" || extension == ".cjs") return "node";
    if (extension != ".py") return "";
    const char* const chosen = std::getenv("CARDLAB_PYTHON");
    return chosen != nullptr && *chosen != '\0' ? chosen : "python3";
}

// Files from Windows or a USB stick are all executable, and a CR spoils a #! line.
bool has_usable_first_line(const std::string& path) {
    std::array<char, 256> start{};
    std::ifstream(path).getline(start.data(), start.size());
    const std::string_view line = start.data();
    return line.starts_with("#!") && !line.ends_with('\r');
}

std::vector<std::string> command_for(const InputFile& file) {
    const std::string interpreter = interpreter_for(file.path);
    const bool is_executable = access(file.path.c_str(), X_OK) == 0;
    if (is_executable && (interpreter.empty() || has_usable_first_line(file.path)))
        return {file.path};
    if (interpreter.empty())
        throw InputError("cannot run {}: make it executable, or end its name in .py or .js",
                         file.name);
    const std::optional<std::string> found = find_command(interpreter);
    if (!found)
        throw InputError("cannot run {}: {} is not installed, or not on PATH", file.name,
                         interpreter);
    return {*found, file.path};
}

std::filesystem::file_time_type time_written(const std::string& path) {
    std::error_code ignored;
    return std::filesystem::last_write_time(path, ignored);
}

}  // namespace

Program::Program(InputFile file, std::string args)
    : file_(std::move(file)),
      args_(std::move(args)),
      command_(command_for(file_)),
      written_(time_written(file_.path)) {}

bool Program::has_changed() const {
    return time_written(file_.path) != written_ &&
           (access(file_.path.c_str(), R_OK) != 0 || hash_of_file(file_.path) != file_.hash);
}

}  // namespace cardlab::programs
