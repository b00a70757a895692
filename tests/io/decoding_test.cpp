#include "io/decoding.hpp"

#include "support/checks.hpp"

namespace cardlab {
namespace {

using namespace support;
using namespace std::string_view_literals;

std::string text_in(std::string_view bytes, const std::string& encoding, const Warn& warn = {}) {
    return read_all(decoded(memory_bytes(bytes), encoding, warn), 100);
}

TEST_CASE("an encoding may be spelled as Python spells it") {
    for (const char* name : {"latin-1", "Latin_1", "latin", "iso8859-1", "ISO_8859_1", "cp1252"})
        CHECK(text_in("\xe9", name) == "é");
    for (const char* name : {"UTF-8-SIG", "utf_8_sig", "utf8", "U8"})
        CHECK(text_in("\ufeffé", name) == "é");
    CHECK(text_in("\xe9\0"sv, "utf-16-le") == "é");
    CHECK(text_in("\0\xe9"sv, "utf_16_be") == "é");
    CHECK(text_in("\x8e", "mac_roman") == "é");
    CHECK(text_in("\x82\xa0", "shift_jis") == "あ");
    for (const char* name : {"klingon", "-sig", "utf-8//IGNORE"})
        CHECK_SAYS(refusal([&] { text_in("a", name); }), "unknown --encoding");
}

TEST_CASE("a byte order mark outranks a named encoding") {
    CHECK(text_in("\ufeffé", "gbk") == "é");
    CHECK(text_in("\xff\xfe\xe9\0"sv, "gbk") == "é");
}

TEST_CASE("a letter that an accent could still follow is not lost at the end") {
    CHECK(text_in("ba", "windows-1258") == "ba");
    CHECK(text_in("\xe0\xe1", "windows-1255") == "\u05d0\u05d1");
}

TEST_CASE("a cut last character is refused, or told of") {
    constexpr std::string_view kCut =
        "\xff\xfe"
        "a\0\n\0"
        "1\0"
        "2"sv;
    CHECK_SAYS(refusal([&] { text_in(kCut, ""); }), "line 2 stops in the middle of a character");
    std::string warnings;
    CHECK(text_in("a\xba", "gbk", [&](const std::string& line) { warnings += line; }) == "a");
    CHECK(warnings == "line 1 stops in the middle of a character");
}

}  // namespace
}  // namespace cardlab
