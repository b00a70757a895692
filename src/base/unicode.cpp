#include "base/unicode.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <utility>

#include <fmt/format.h>
#include <utf8proc.h>

namespace cardlab {
namespace {

using CodePoint = utf8proc_int32_t;

// Stands for one byte that is not UTF-8.
constexpr CodePoint kBroken = -1;

struct Character {
    CodePoint code;
    std::string_view bytes;
};

Character first_character(std::string_view text) {
    CodePoint code = kBroken;
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                         std::ssize(text), &code);
    return {code, text.substr(0, length > 0 ? static_cast<std::size_t>(length) : 1)};
}

template <class Action>
void for_each_character(std::string_view text, Action action) {
    while (!text.empty()) {
        const Character character = first_character(text);
        action(character);
        text.remove_prefix(character.bytes.size());
    }
}

// Applies `map` to each code point. Invalid bytes are kept.
std::string mapped(std::string_view text, CodePoint (*map)(CodePoint)) {
    std::string result;
    for_each_character(text, [&](Character character) {
        if (character.code == kBroken) {
            result += character.bytes;
            return;
        }
        std::array<utf8proc_uint8_t, 4> bytes{};
        const auto length = utf8proc_encode_char(map(character.code), bytes.data());
        result.append(bytes.begin(), bytes.begin() + length);
    });
    return result;
}

// True for control characters, line separators, and the marks that reorder the rest of a line.
bool is_unsafe_for_terminal(CodePoint code) {
    return utf8proc_category(code) == UTF8PROC_CATEGORY_CC || (code >= 0x2028 && code <= 0x202e) ||
           (code >= 0x2066 && code <= 0x2069);
}

}  // namespace

bool is_utf8(std::string_view text) {
    bool sound = true;
    for_each_character(text, [&](Character each) { sound = sound && each.code != kBroken; });
    return sound;
}

std::string lowercase(std::string_view text) {
    return mapped(text, utf8proc_tolower);
}

// Unicode's NFKC is not used, because it would merge the labels "2²" and "22".
std::string narrowed(std::string_view text) {
    return mapped(text, [](CodePoint code) -> CodePoint {
        constexpr CodePoint kFirst = U'！';
        constexpr CodePoint kLast = U'～';
        return code >= kFirst && code <= kLast ? code - kFirst + '!' : code;
    });
}

std::string composed(std::string_view text) {
    if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; }))
        return std::string(text);
    utf8proc_uint8_t* bytes = nullptr;
    const auto length =
        utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                     &bytes, utf8proc_option_t(UTF8PROC_STABLE | UTF8PROC_COMPOSE));
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(bytes, std::free);
    return length < 0 ? std::string(text) : std::string(bytes, bytes + length);
}

// A terminal draws a grapheme cluster, such as a letter with its marks or emoji joined into one
// picture, in at most two columns.
std::size_t display_width(std::string_view text) {
    constexpr CodePoint kDrawAsEmoji = 0xfe0f;
    constexpr CodePoint kReplacement = 0xfffd;
    int closed = 0;
    int open_cluster = 0;
    CodePoint previous = ' ';
    utf8proc_int32_t state = 0;
    for_each_character(text, [&](Character character) {
        const CodePoint code = character.code == kBroken ? kReplacement : character.code;
        if (utf8proc_grapheme_break_stateful(std::exchange(previous, code), code, &state)) {
            closed += std::exchange(open_cluster, 0);
        }
        open_cluster =
            std::min(2, open_cluster + (code == kDrawAsEmoji ? 2 : utf8proc_charwidth(code)));
    });
    return static_cast<std::size_t>(closed) + static_cast<std::size_t>(open_cluster);
}

std::string_view leading_characters(std::string_view text, std::size_t count) {
    std::size_t end = 0;
    for (; count > 0 && end < text.size(); --count) {
        end += first_character(text.substr(end)).bytes.size();
    }
    return text.substr(0, end);
}

std::string printable(std::string_view text) {
    std::string safe;
    for_each_character(text, [&](Character character) {
        if (character.code != kBroken && !is_unsafe_for_terminal(character.code)) {
            safe += character.bytes;
            return;
        }
        for (const char byte : character.bytes) {
            safe += fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
        }
    });
    return safe;
}

}  // namespace cardlab
