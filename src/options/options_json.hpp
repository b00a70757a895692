#pragma once

#include <span>

#include "cardlab/core/options.hpp"
#include "io/json_fwd.hpp"

namespace cardlab {

// A file is saved as its name and hash.
Json save_options(const Options& options);

// A key that was not saved takes its default, and a saved one that is not among `keys` is kept.
Options load_options(const Json& saved, std::span<const Key> keys);

}  // namespace cardlab
