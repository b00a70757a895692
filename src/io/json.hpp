#pragma once

#include <optional>
#include <string_view>

#include <nlohmann/json.hpp>

#include "io/json_fwd.hpp"

namespace cardlab {

constexpr int kMaxNesting = 64;

// Null if `object` has no such key, or is no object.
inline const Json& member_of(const Json& object, std::string_view key) {
    static const Json kMissing;
    const auto found = object.find(key);
    return found != object.end() ? *found : kMissing;
}

template <class T>
Json or_null(const std::optional<T>& value) {
    return value ? Json(*value) : Json();
}

}  // namespace cardlab
