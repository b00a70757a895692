#include "run/resume_command.hpp"

#include <algorithm>

#include "base/shell.hpp"

namespace cardlab::run {

std::string how_to_resume(const std::vector<std::string>& words) {
    std::vector<std::string> kept;
    for (std::size_t at = 0; at < words.size(); ++at) {
        if (words[at] == "--games-csv" || words[at] == "--moves-csv") {
            ++at;
        } else if (words[at] != "--force" && words[at] != "--resume" &&
                   !words[at].starts_with("--games-csv=") &&
                   !words[at].starts_with("--moves-csv=")) {
            kept.push_back(words[at]);
        }
    }
    kept.insert(std::ranges::find(kept, "--"), "--resume");
    return "Interrupted. To go on:\n  " + shell_command(kept) + "\n";
}

}  // namespace cardlab::run
