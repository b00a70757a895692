// One JSON value that holds a row, taken apart by nlohmann/json.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cardlab::logs {

constexpr unsigned kMaxJsonDepth = 64;

// Finds where a JSON value ends, in text that may come piece by piece.
class JsonExtent {
public:
    // `text` starts with the value, and may have grown since the last call. Returns the value's
    // length once it is known. With `one_a_line`, a line that starts with { ends an unfinished
    // value. Refuses one that is nested over kMaxJsonDepth.
    std::optional<std::size_t> find(std::string_view text, bool one_a_line = false);

private:
    std::size_t at_ = 0;
    unsigned depth_ = 0;
    bool in_string_ = false;
};

// The values under one key. The keys of nested objects are joined with a dot, and a record that is
// no object has the one key "". An object in a list is one value, such as "A spades".
struct JsonField {
    std::string key;
    std::vector<std::string> values;
    bool is_list = false;
};

// Nothing if the text is not JSON. NaN and Infinity, which Python writes, read as null, and a
// trailing comma is allowed.
std::optional<std::vector<JsonField>> parse_json_record(std::string_view text);

}  // namespace cardlab::logs
