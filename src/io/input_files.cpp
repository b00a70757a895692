#include "io/input_files.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <utility>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "io/byte_source.hpp"
#include "io/decoding.hpp"

namespace cardlab {
namespace {

// Spreadsheets save in the system's code page. Chinese code pages use two high bytes for a
// character, where Western ones scatter single accents.
std::string likely_code_page(std::string_view text) {
    std::size_t high_run = 0;
    for (const char byte : text) {
        if (static_cast<unsigned char>(byte) >= 0x80) {
            ++high_run;
        } else if (high_run % 2 == 1) {
            return "WINDOWS-1252";
        }
    }
    return high_run % 2 == 0 ? "GB18030" : "WINDOWS-1252";
}

// Whether the text is UTF-8 cut off inside a character. A lone high byte at the end more likely
// means a code page, so the rest must have a multibyte character too.
bool is_cut_utf8(std::string_view text) {
    const auto is_lead = [](char byte) { return static_cast<unsigned char>(byte) >= 0xc2; };
    const auto last = std::find_if(text.rbegin(), text.rend(), is_lead) - text.rbegin() + 1;
    if (last > 3 || last > std::ssize(text)) return false;
    text.remove_suffix(static_cast<std::size_t>(last));
    return is_utf8(text) && std::ranges::any_of(text, is_lead);
}

std::string text_of(const std::string& bytes, const std::string& name, const std::string& encoding,
                    std::size_t limit, const Warn& warn) {
    std::string text = read_all(decoded(memory_bytes(bytes), encoding), limit);
    if (text.find('\0') != std::string::npos) {
        throw InputError("this is not a text file; save it as CSV or JSON in UTF-8");
    }
    if (is_utf8(text)) return text;
    if (is_cut_utf8(text))
        throw InputError("it stops in the middle of a character, so the file is cut short");
    const std::string code_page = likely_code_page(text);
    try {
        text = read_all(decoded(memory_bytes(bytes), code_page), limit);
    } catch (const InputError&) {
        throw InputError("its encoding is unknown; name it with --encoding, or save it as UTF-8");
    }
    warn(fmt::format("{} is not UTF-8, so it was read as {}; --encoding names another", name,
                     code_page));
    return text;
}

}  // namespace

InputFiles InputFiles::beside(const std::string& path) const {
    InputFiles files = *this;
    files.folder_ = std::filesystem::path(path).parent_path();
    return files;
}

InputFiles InputFiles::with_stand_ins(std::map<std::string, std::string> paths_by_name) const {
    InputFiles files = *this;
    files.stand_ins_ =
        std::make_shared<const std::map<std::string, std::string>>(std::move(paths_by_name));
    return files;
}

void InputFiles::assume_encoding(const std::string& encoding, bool keeps_utf8) const {
    check_encoding(encoding);
    shared_->encoding = encoding;
    shared_->keeps_utf8 = keeps_utf8;
}

std::string InputFiles::path_of(const std::string& name) const {
    const bool has_stand_in = stand_ins_ && stand_ins_->contains(name);
    return std::filesystem::path(folder_) / (has_stand_in ? stand_ins_->at(name) : name);
}

std::vector<InputFiles::Use> InputFiles::take_uses() const {
    return std::exchange(shared_->uses, {});
}

void InputFiles::note_use(Use use) const {
    const auto is_same = [&](const Use& other) {
        return other.name == use.name && other.hash == use.hash;
    };
    if (std::ranges::none_of(shared_->uses, is_same)) shared_->uses.push_back(std::move(use));
}

bool InputFiles::exists(const std::string& name) const {
    std::error_code ignored;
    const auto status = std::filesystem::status(path_of(name), ignored);
    return std::filesystem::exists(status) && !std::filesystem::is_directory(status);
}

std::string InputFiles::locate(const std::string& name) const {
    const char* const elsewhere = std::getenv("CARDLAB_PROGRAMS");
    if (elsewhere == nullptr || exists(name)) return path_of(name);
    const std::filesystem::path other = std::filesystem::path(elsewhere) / name;
    std::error_code ignored;
    return is_regular_file(other, ignored) ? other.string() : path_of(name);
}

InputFile InputFiles::open(const std::string& name, std::size_t most_bytes) const {
    if (!is_utf8(name)) {
        throw InputError("the file's name is not UTF-8, so no result could record it");
    }
    const std::string path = locate(name);
    if (!shared_->by_path.contains(path)) {
        const ByteSource source = file_bytes(path);
        shared_->by_path[path] = with_context(name, [&] {
            const auto bytes = std::make_shared<const std::string>(read_all(source, most_bytes));
            const bool stays_utf8 =
                shared_->keeps_utf8 && is_utf8(*bytes) && bytes->find('\0') == std::string::npos;
            const auto text = std::make_shared<const std::string>(
                text_of(*bytes, name, stays_utf8 ? "" : shared_->encoding,
                        std::max(most_bytes, 4 * bytes->size()), warn_));
            return Opened{{name, hash_text(hash_bytes(*bytes)), text, warn_}, bytes};
        });
    }
    auto [file, bytes] = shared_->by_path.at(path);
    note_use({name, file.hash, bytes, ""});
    file.name = name;
    return file;
}

InputFile InputFiles::find_program(const std::string& name) const {
    const std::filesystem::path path = std::filesystem::absolute(locate(name));
    std::error_code ignored;
    if (!is_regular_file(path, ignored)) {
        throw InputError("cannot run {}: {}", path_of(name),
                         std::filesystem::exists(path, ignored) ? "it is not a plain file"
                         : contains(name, " ") ? "there is no such file; name a file, not a command"
                                               : "there is no such file");
    }
    // A program is cached under a separate key, since the same file may also be read as text.
    const std::string key = "run " + path.string();
    if (!shared_->by_path.contains(key))
        shared_->by_path[key].file = {name, hash_of_file(path), nullptr, warn_, path};
    InputFile file = shared_->by_path.at(key).file;
    note_use({name, file.hash, nullptr, path});
    file.name = name;
    return file;
}

std::string hash_of_file(const std::string& path) {
    const ByteSource source = file_bytes(path);
    std::uint64_t hash = hash_bytes("");
    for (std::string piece; source(piece); piece.clear()) hash = hash_bytes(piece, hash);
    return hash_text(hash);
}

}  // namespace cardlab
