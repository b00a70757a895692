#include "io/decoding.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>
#include <utility>

#include <iconv.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "io/gzip.hpp"

namespace cardlab {
namespace {

// The name iconv knows the encoding by, or "" for bytes that can pass as they are.
std::string choose_encoding(std::string_view start, const std::string& named) {
    using namespace std::string_view_literals;
    if (start.starts_with("\xff\xfe\0\0"sv)) return "UTF-32LE";
    if (start.starts_with("\0\0\xfe\xff"sv)) return "UTF-32BE";
    if (start.starts_with("\xff\xfe")) return "UTF-16LE";
    if (start.starts_with("\xfe\xff")) return "UTF-16BE";
    if (start.starts_with("\ufeff")) return "";
    if (!named.empty()) return named;
    // Without a mark, UTF-16 shows by the zero half of every separator and digit.
    std::size_t even = 0;
    std::size_t odd = 0;
    for (std::size_t at = 0; at < start.size(); ++at) {
        if (start[at] == '\0') ++(at % 2 == 0 ? even : odd);
    }
    if (std::max(even, odd) <= 4 * std::min(even, odd) + start.size() / 16) return "";
    return odd > even ? "UTF-16LE" : "UTF-16BE";
}

// Python's names that iconv lacks, however the hyphens are placed.
constexpr auto kPythonNames =
    std::to_array<std::pair<std::string_view, const char*>>({{"u8", "UTF-8"},
                                                             {"utf", "UTF-8"},
                                                             {"cp65001", "UTF-8"},
                                                             {"u16", "UTF-16"},
                                                             {"u32", "UTF-32"},
                                                             {"latin", "LATIN1"},
                                                             {"8859", "LATIN1"},
                                                             {"macroman", "MACINTOSH"}});

iconv_t open_converter(const std::string& encoding) {
    const std::string hyphenated =
        replaced(replaced(replaced(lowercase(trimmed(encoding)), "_", "-"), " ", "-"), "-sig", "");
    std::string bare = replaced(hyphenated, "-", "");
    for (const auto& [python, known] : kPythonNames) {
        if (bare == python) bare = known;
    }
    // To iconv, no name means the locale's encoding, and "//IGNORE" drops what it cannot read.
    if (!bare.empty() && !contains(encoding, "/")) {
        for (const std::string& name : {encoding, hyphenated, bare}) {
            iconv_t converter = iconv_open("UTF-8", name.c_str());
            if (reinterpret_cast<std::intptr_t>(converter) != -1) return converter;
        }
    }
    throw InputError("unknown --encoding {}; try utf-8, utf-16, gbk or windows-1252",
                     in_quotes(encoding));
}

class Decoder {
public:
    Decoder(ByteSource bytes, const std::string& encoding, Warn warn_of_cut)
        : bytes_(std::move(bytes)), warn_of_cut_(std::move(warn_of_cut)) {
        bytes_(pending_);
        if (starts_as_gzip(pending_)) {
            first_packed_ = std::exchange(pending_, "");
            bytes_ = gunzipped(chained(memory_bytes(first_packed_), bytes_),
                               [this] { report_cut("the gzip data stops early"); });
            bytes_(pending_);
        }
        // The signatures of .xlsx and .ods, which are zip archives, and of .xls.
        if (pending_.starts_with("PK\x03\x04") || pending_.starts_with("\xd0\xcf\x11\xe0"))
            throw InputError("this is a workbook or a zip archive; save it as CSV");
        encoding_ = choose_encoding(pending_, encoding);
        if (!encoding_.empty()) converter_.reset(open_converter(encoding_));
    }

    bool read(std::string& text) {
        const std::size_t start = text.size();
        if (!std::exchange(fresh_, false)) {
            if (!converter_) return bytes_(text);
            return bytes_(pending_) ? convert(text) : finish(text);
        }
        if (converter_) {
            convert(text);
        } else {
            text += pending_;
        }
        constexpr std::string_view kMark = "\ufeff";
        if (text.compare(start, kMark.size(), kMark) == 0) text.erase(start, kMark.size());
        return true;
    }

private:
    void report_cut(const std::string& fault) const {
        if (!warn_of_cut_) throw InputError("{}, so the file is cut short", fault);
        warn_of_cut_(fault);
    }

    // Some converters hold a letter back, in case an accent follows it.
    bool finish(std::string& text) {
        if (!std::exchange(pending_, "").empty())
            report_cut(fmt::format("line {} stops in the middle of a character", lines_ + 1));
        std::array<char, 32> held{};
        char* out = held.data();
        std::size_t room = held.size();
        iconv(converter_.get(), nullptr, nullptr, &out, &room);
        text.append(held.data(), out);
        return out != held.data();
    }

    // Half a character at the end of a piece stays pending.
    bool convert(std::string& text) {
        const std::size_t start = text.size();
        std::size_t unread = pending_.size();
        std::size_t room = 4 * (unread + 1);
        text.resize(start + room);
        char* in = pending_.data();
        char* out = text.data() + start;
        const bool failed =
            iconv(converter_.get(), &in, &unread, &out, &room) == SIZE_MAX && errno == EILSEQ;
        text.resize(text.size() - room);
        lines_ += static_cast<std::size_t>(std::count(text.data() + start, out, '\n'));
        if (failed) {
            throw InputError("line {} is not {} text; see --encoding", lines_ + 1, encoding_);
        }
        pending_.erase(0, pending_.size() - unread);
        return true;
    }

    ByteSource bytes_;
    std::string encoding_;
    Warn warn_of_cut_;
    std::unique_ptr<void, int (*)(iconv_t)> converter_{nullptr, iconv_close};
    std::string first_packed_;
    std::string pending_;
    std::size_t lines_ = 0;
    bool fresh_ = true;
};

}  // namespace

void check_encoding(const std::string& encoding) {
    iconv_close(open_converter(encoding));
}

ByteSource decoded(ByteSource bytes, const std::string& encoding, Warn warn_of_cut) {
    const auto decoder =
        std::make_shared<Decoder>(std::move(bytes), encoding, std::move(warn_of_cut));
    return [decoder](std::string& text) { return decoder->read(text); };
}

}  // namespace cardlab
