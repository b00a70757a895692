#include "results/differences.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "io/json.hpp"
#include "results/config_json.hpp"
#include "results/work_json.hpp"

namespace cardlab::results {
namespace {

// A deck file is identified by its hash, however its path is spelled. The card counts must match
// too, since an earlier release may have parsed the same file differently.
bool is_same_file(const Json& here, const Json& there) {
    return here.contains("hash") && there.contains("hash") && !here["hash"].is_null() &&
           here["hash"] == there["hash"] &&
           here.value("cards", Json()) == there.value("cards", Json());
}

}  // namespace

std::string describe_difference(const std::string& path, const Json& here, const Json& there) {
    if (here.is_structured() && here.type() == there.type() && here.size() == there.size()) {
        std::size_t at = 0;
        for (auto ours = here.begin(); ours != here.end(); ++ours, ++at) {
            const Json theirs = here.is_array() ? there[at] : there.value(ours.key(), Json());
            if (checksum(*ours) == checksum(theirs)) continue;
            return describe_difference(
                path + (here.is_array() ? fmt::format("[{}]", at) : "." + ours.key()), *ours,
                theirs);
        }
    }
    const auto brief = [](const Json& value) {
        return value.is_array() ? fmt::format("{} long", value.size())
                                : std::string(leading_characters(value.dump(), 60));
    };
    return fmt::format("{} is {} there and {} here", path, brief(there), brief(here));
}

std::string differences_in_settings(const Result& here, const Result& there,
                                    const std::vector<std::string>& may_differ) {
    if (here.kind() != there.kind()) return describe_difference("kind", here.kind(), there.kind());
    std::vector<std::string> differences;
    const Json our_config = save_config(here.config);
    const Json their_config = save_config(there.config);
    Json keys_of_both = our_config;
    keys_of_both.update(their_config);
    for (const auto& item : keys_of_both.items()) {
        const std::string& key = item.key();
        const Json ours = our_config.value(key, Json());
        const Json theirs = their_config.value(key, Json());
        if (checksum(ours) != checksum(theirs) && !is_same_file(ours, theirs) &&
            std::ranges::count(may_differ, key) == 0) {
            differences.push_back(describe_difference(key, ours, theirs));
        }
    }
    return joined(differences, "; ");
}

}  // namespace cardlab::results
