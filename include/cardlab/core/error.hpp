#pragma once

#include <stdexcept>
#include <utility>

#include <fmt/format.h>

namespace cardlab {

// An error in the user's input. The message is one line that says what is wrong and what is
// accepted.
class InputError : public std::runtime_error {
public:
    template <class... Args>
    explicit InputError(fmt::format_string<Args...> format, Args&&... args)
        : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

}  // namespace cardlab
