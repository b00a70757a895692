#include "exec/processors.hpp"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <string>
#include <thread>

#include <sched.h>

#include "base/text.hpp"

namespace cardlab::exec {
namespace {

namespace fs = std::filesystem;

// An unlimited quota is written "max" in cgroup version 2, and -1 in version 1.
std::optional<double> quota_in(const fs::path& group) {
    double quota = 0;
    double period = 0;
    if (!(std::ifstream(group / "cpu.max") >> quota >> period)) {
        std::ifstream(group / "cpu.cfs_quota_us") >> quota;
        std::ifstream(group / "cpu.cfs_period_us") >> period;
    }
    return quota > 0 && period > 0 ? std::optional(quota / period) : std::nullopt;
}

unsigned processors_allowed() {
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return static_cast<unsigned>(CPU_COUNT(&allowed));
    return std::max(1U, std::thread::hardware_concurrency());
}

}  // namespace

std::optional<double> cpu_quota(const fs::path& root) {
    std::optional<double> lowest;
    std::ifstream memberships(root / "proc/self/cgroup");
    // Each line is ID:CONTROLLERS:PATH, with no controllers in version 2.
    for (std::string line; std::getline(memberships, line);) {
        const std::vector<std::string_view> parts = split(line, ':');
        if (parts.size() < 3 ||
            (!parts[1].empty() && std::ranges::count(split(parts[1], ','), "cpu") == 0))
            continue;
        const fs::path mount = root / "sys/fs/cgroup" / parts[1];
        // A limit on any ancestor group counts too. In a container only the root group may be
        // visible.
        fs::path group =
            fs::path(line.substr(parts[0].size() + parts[1].size() + 2)).relative_path();
        for (; true; group = group.parent_path()) {
            if (const auto quota = quota_in(mount / group))
                lowest = std::min(*quota, lowest.value_or(*quota));
            if (group.empty()) break;
        }
    }
    return lowest;
}

unsigned available_threads() {
    const double processors = processors_allowed();
    return static_cast<unsigned>(
        std::min(processors, std::ceil(cpu_quota("/").value_or(processors))));
}

}  // namespace cardlab::exec
