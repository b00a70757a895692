#include "io/gzip.hpp"

#include <memory>
#include <new>
#include <utility>

#include <zlib.h>

#include "base/error.hpp"

namespace cardlab {
namespace {

class Inflater {
public:
    Inflater(ByteSource packed, std::function<void()> on_cut)
        : packed_(std::move(packed)), on_cut_(std::move(on_cut)) {
        constexpr int kWithGzipHeader = 16;
        if (inflateInit2(&stream_, MAX_WBITS + kWithGzipHeader) != Z_OK) throw std::bad_alloc();
    }
    Inflater(const Inflater&) = delete;
    Inflater& operator=(const Inflater&) = delete;
    ~Inflater() { inflateEnd(&stream_); }

    bool read(std::string& bytes) {
        const std::size_t start = bytes.size();
        bytes.resize(start + kPieceBytes);
        stream_.next_out = reinterpret_cast<Bytef*>(bytes.data() + start);
        stream_.avail_out = kPieceBytes;
        while (stream_.avail_out > 0 && (stream_.avail_in > 0 || refill())) {
            const int status = inflate(&stream_, Z_NO_FLUSH);
            if (status != Z_OK && status != Z_STREAM_END)
                throw InputError("the gzip data is damaged: {}", zError(status));
            // Another member may follow, as after `cat a.gz b.gz`.
            inside_member_ = status == Z_OK;
            if (!inside_member_) inflateReset(&stream_);
        }
        bytes.resize(bytes.size() - stream_.avail_out);
        if (bytes.size() > start) return true;
        if (std::exchange(inside_member_, false)) on_cut_();
        return false;
    }

private:
    bool refill() {
        input_.clear();
        if (!packed_(input_)) return false;
        stream_.next_in = reinterpret_cast<Bytef*>(input_.data());
        stream_.avail_in = static_cast<uInt>(input_.size());
        return true;
    }

    ByteSource packed_;
    std::function<void()> on_cut_;
    std::string input_;
    z_stream stream_{};
    bool inside_member_ = false;
};

}  // namespace

bool starts_as_gzip(std::string_view bytes) {
    return bytes.starts_with("\x1f\x8b");
}

ByteSource gunzipped(ByteSource packed, std::function<void()> on_cut) {
    const auto inflater = std::make_shared<Inflater>(std::move(packed), std::move(on_cut));
    return [inflater](std::string& bytes) { return inflater->read(bytes); };
}

}  // namespace cardlab
