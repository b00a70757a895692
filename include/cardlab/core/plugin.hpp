// The interface common to all plug-ins. docs/extending.md says which parts of include/ are stable.
#pragma once

#include <concepts>
#include <string>
#include <vector>

#include "cardlab/core/error.hpp"
#include "cardlab/core/options.hpp"
#include "cardlab/core/rng.hpp"

namespace cardlab {

// A plug-in's description, used by `cardlab list`, the help and the checks of options.
struct About {
    std::string name;
    std::string summary;
    std::vector<Key> keys = {};
};

template <class T>
concept Plugin =
    requires {
        { T::about() } -> std::same_as<About>;
    } && std::copy_constructible<T> &&
    (std::constructible_from<T, const Options&> || std::default_initializable<T>);

}  // namespace cardlab
