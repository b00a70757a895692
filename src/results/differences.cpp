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

// Two long specs or paths may begin alike, so each is shown from the part in which they differ.
std::string from_first_difference(const std::string& text, const std::string& other) {
    constexpr std::size_t kLongestSharedStart = 24;
    const std::string_view shared(text.begin(), std::ranges::mismatch(text, other).in1);
    const std::size_t separator = shared.find_last_of(",/");
    const bool is_cut = shared.size() > kLongestSharedStart && separator != std::string_view::npos;
    return is_cut ? "..." + text.substr(separator) : text;
}

std::string brief(const Json& value, const Json& other) {
    if (value.is_array()) return fmt::format("{} long", value.size());
    if (value.is_string() && other.is_string())
        return in_quotes(from_first_difference(value.get<std::string>(), other.get<std::string>()));
    return std::string(leading_characters(value.dump(), 60));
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
    return fmt::format("{} is {} there and {} here", path, brief(there, here), brief(here, there));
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
