#pragma once

#include <filesystem>
#include <optional>

namespace cardlab::exec {

// The processors that this process may use, which MPI, Slurm and containers limit.
unsigned available_threads();

// The CPU quota of this process's cgroups, in processors, if they set one. /proc and /sys are
// looked for under `root`.
std::optional<double> cpu_quota(const std::filesystem::path& root);

}  // namespace cardlab::exec
