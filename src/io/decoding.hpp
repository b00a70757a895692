#pragma once

#include <string>

#include "cardlab/core/input_file.hpp"
#include "io/byte_source.hpp"

namespace cardlab {

// Refuses a name that iconv does not know, unless it is a common one of Python's.
void check_encoding(const std::string& encoding);

// Unpacks gzip, and decodes the stream to UTF-8 without a byte order mark. A mark names the
// encoding, or else `encoding` does. Without either, UTF-16 is recognized and anything else passes
// unchanged. A stream that is cut short is refused, unless there is a `warn_of_cut` to tell of it.
ByteSource decoded(ByteSource bytes, const std::string& encoding = "", Warn warn_of_cut = {});

}  // namespace cardlab
