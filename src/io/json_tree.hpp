#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "io/input_files.hpp"

namespace cardlab {

// JSON as a person wrote it: each value keeps its line, and each number its digits.
struct JsonNode {
    enum class Type : std::uint8_t { kNull, kScalar, kList, kObject };

    Type type = Type::kNull;
    std::size_t line = 0;
    std::string key;   // the member's name, within an object
    std::string text;  // a scalar's value
    std::vector<JsonNode> children;
};

// Accepts comments. Refuses a key given twice, and more values or nesting than any plan needs.
JsonNode read_json_tree(const InputFile& file);

}  // namespace cardlab
