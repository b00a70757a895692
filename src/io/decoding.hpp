#pragma once

#include <string>

#include "cardlab/core/input_file.hpp"
#include "io/byte_source.hpp"

namespace cardlab {

// Decodes the stream to UTF-8 without a byte order mark. `encoding` is a name that iconv or Python
// knows. Without one, UTF-16 and UTF-32 are recognized and anything else passes unchanged. A cut
// last character is refused, unless there is a `warn_of_cut` to tell of it.
ByteSource decoded(ByteSource bytes, const std::string& encoding = "", Warn warn_of_cut = {});

}  // namespace cardlab
