#pragma once

#include <string>
#include <string_view>

#include "io/byte_source.hpp"

namespace cardlab {

bool starts_as_gzip(std::string_view bytes);

// Unpacks a gzip stream piece by piece. Calls `on_cut` if the stream stops before its end.
ByteSource gunzipped(ByteSource packed, std::function<void()> on_cut);

}  // namespace cardlab
