#include "base/numbers.hpp"
#include "base/unicode.hpp"
#include "options/spec.hpp"
#include "support/checks.hpp"

namespace cardlab {
namespace {

using namespace support;

TEST_CASE("counts are read in every spelling, and never rounded") {
    for (const char* text :
         {"1000000", "1e6", "1E+6", "1_000_000", "1M", "1,000,000", "1000k", "0.001G"}) {
        CHECK(read_count(text) == 1'000'000U);
    }
    CHECK(read_count("010") == 10U);
    CHECK(read_count("18446744073709551615") == 18446744073709551615U);
    for (const char* text : {"", "-1", "1.5", "1,5", "1e-1", "18446744073709551616", "1e400",
                             "0x10", "e6", "1e", "1,25M", "1,5e6", "2,50k", "1,500k", "1,2.0"}) {
        CHECK(!read_count(text));
    }
}

TEST_CASE("real numbers are finite, and tables may use commas and percent") {
    CHECK(read_real("+0.25") == 0.25);
    for (const char* text : {"nan", "inf", "1e999", "0,5", ""}) CHECK(!read_real(text));
    CHECK(read_table_number("0,5") == 0.5);
    CHECK(read_table_number("7 %") == 0.07);
}

TEST_CASE("specs") {
    const Spec spec = Spec::parse(" decay : Half-Life = 5, name=\"Ann, Jr\",");
    CHECK(spec.name == "decay");
    CHECK(spec.find("half_life") == "5");
    CHECK(spec.find("name") == "Ann, Jr");
    CHECK_SAYS(refusal([] { Spec::parse("decay:a=1,A=2"); }), "twice");
    CHECK_SAYS(refusal([] { Spec::parse("decay:5"); }), "key=value");
    CHECK_SAYS(refusal([] { Spec::parse("decay:name=\"x"); }), "not closed");
    CHECK_SAYS(refusal([] { Spec::parse("decay:name=\xff"); }), "UTF-8");
}

TEST_CASE("a near name is suggested, and otherwise all are listed") {
    const std::vector<std::string> names = {"half_life", "slots"};
    CHECK(unknown_name("key", "halflife", names) ==
          R"(unknown key "halflife"; did you mean "half_life"?)");
    CHECK(unknown_name("key", "zzz", names) ==
          R"(unknown key "zzz"; choose from half_life, slots)");
}

TEST_CASE("emoji and Thai are as wide as a terminal draws them") {
    // One picture each: plain, in the older blocks, by a selector, with a skin tone, joined, a
    // flag.
    for (const char* emoji : {"🐱", "⭐", "\u2764\ufe0f", "👍🏽", "👩\u200d🔬", "🇹🇭"}) {
        CHECK(display_width(emoji) == 2);
    }
    CHECK(display_width("🇹🇭🇯🇵a") == 5);
    CHECK(display_width("\u2660") == 1);
    CHECK(display_width("สวัสดี") == 4);
    CHECK(display_width("น้ำ") == 2);
    CHECK(display_width("a\xff") == 2);
}

TEST_CASE("what is not UTF-8 is told from what is") {
    CHECK(is_utf8("a红🐱"));
    // Overlong, a surrogate, past U+10FFFF, and cut short.
    for (const char* text : {"\xc0\xaf", "\xed\xa0\x80", "\xf4\x90\x80\x80", "\xe7\xba"}) {
        CHECK(!is_utf8(text));
    }
    CHECK(narrowed("Ａ１²\xff") == "A1²\xff");
}

TEST_CASE("text as a terminal and a person see it") {
    CHECK(display_width("改加四") == 6);
    CHECK(display_width("e\u0301") == 1);
    CHECK(lowercase("ÄЖ红A") == "äж红a");
    CHECK(printable("a\x1b\xff") == "a\\x1b\\xff");
    CHECK(natural_less("card 2", "card 10"));
    CHECK(!natural_less("b1", "a2"));
}

}  // namespace
}  // namespace cardlab
