#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

namespace cardlab {

constexpr std::size_t kPieceBytes = std::size_t{1} << 16;

// Appends the next piece of a stream to the string, or returns false at the end.
using ByteSource = std::function<bool(std::string&)>;

// The bytes of a file, or of standard input for "-".
ByteSource file_bytes(const std::string& path);

// A source that reads `bytes`, which must outlive the source.
ByteSource memory_bytes(std::string_view bytes);

// A source that gives `first`, and then whatever `rest` does.
ByteSource chained(ByteSource first, ByteSource rest);

// Reads the whole source, refusing more than `limit` bytes.
std::string read_all(const ByteSource& source, std::size_t limit);

}  // namespace cardlab
