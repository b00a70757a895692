#pragma once

#include <stdexcept>
#include <string_view>
#include <utility>

#include <fmt/format.h>

#include "cardlab/core/error.hpp"

namespace cardlab {

// A failure of the system, such as a full disk or a folder without permission.
class SystemError : public std::runtime_error {
public:
    template <class... Args>
    explicit SystemError(fmt::format_string<Args...> format, Args&&... args)
        : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

// Runs `action`, and puts `where` (a flag, a file and line) in front of any InputError's message.
template <class Action>
decltype(auto) with_context(std::string_view where, Action&& action) {
    try {
        return std::forward<Action>(action)();
    } catch (const InputError& error) {
        throw InputError("{}: {}", where, error.what());
    }
}

}  // namespace cardlab
