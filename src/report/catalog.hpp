#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/sink.hpp"

namespace cardlab::report {

std::vector<std::string> catalog_topics();

// Writes `cardlab list` for one topic, or for all if `topic` is empty. The topic "schema" is
// written only when asked for by name.
void write_catalog(std::string_view topic, std::string_view format, const Sink& sink);

}  // namespace cardlab::report
