#include "io/byte_source.hpp"

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>
#include <utility>

#include "base/error.hpp"

namespace cardlab {
namespace {

[[noreturn]] void fail_to_read(const std::string& path, int error) {
    if (error == ENOENT || error == EISDIR || error == ENOTDIR || error == ENAMETOOLONG) {
        throw InputError("cannot read {}: {}", path, std::strerror(error));
    }
    throw SystemError("cannot read {}: {}", path, std::strerror(error));
}

}  // namespace

ByteSource file_bytes(const std::string& path) {
    std::FILE* const opened = path == "-" ? stdin : std::fopen(path.c_str(), "rb");
    if (opened == nullptr) fail_to_read(path, errno);
    const std::shared_ptr<std::FILE> file(opened, [](std::FILE* stream) {
        if (stream != stdin) std::fclose(stream);
    });
    return [file, path](std::string& bytes) {
        if (std::ferror(file.get()) != 0) return false;
        const std::size_t start = bytes.size();
        bytes.resize(start + kPieceBytes);
        const std::size_t got = std::fread(bytes.data() + start, 1, kPieceBytes, file.get());
        // A signal ends the stream, so that what has come so far can still be used.
        if (std::ferror(file.get()) != 0 && errno != EINTR) fail_to_read(path, errno);
        bytes.resize(start + got);
        return got > 0;
    };
}

ByteSource memory_bytes(std::string_view bytes) {
    const auto rest = std::make_shared<std::string_view>(bytes);
    return [rest](std::string& out) {
        const std::string_view piece = rest->substr(0, kPieceBytes);
        out += piece;
        rest->remove_prefix(piece.size());
        return !piece.empty();
    };
}

ByteSource chained(ByteSource first, ByteSource rest) {
    return [first = std::move(first), rest = std::move(rest)](std::string& out) {
        return first(out) || rest(out);
    };
}

std::string read_all(const ByteSource& source, std::size_t limit) {
    std::string all;
    while (source(all)) {
        if (all.size() > limit) {
            throw InputError("the file is over the limit of {} MiB", limit >> 20);
        }
    }
    return all;
}

}  // namespace cardlab
