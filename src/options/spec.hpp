#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cardlab {

// `name[:key=value,...]`, the grammar of players, shuffles and rules. A comma may stand for the
// colon. A value may hold commas within double quotes or parentheses.
struct Spec {
    struct Item {
        std::string key;
        std::string value;
    };

    std::string name;
    std::vector<Item> items;

    static Spec parse(std::string_view text);

    std::optional<std::string> find(std::string_view key) const;
};

}  // namespace cardlab
