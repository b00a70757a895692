#include "base/text_table.hpp"
#include "io/csv_row.hpp"
#include "report/progress.hpp"
#include "report/style.hpp"
#include "results/number_text.hpp"
#include "support/checks.hpp"

namespace cardlab::report {
namespace {

using namespace support;
using results::p_value;
using results::percent;

TEST_CASE("text stays text in CSV, and numbers are not touched") {
    CHECK(CsvRow()
              .add("=1+1", "+2", "@x", " -x", "-3", "a,\"b\"", "红", -0.5, std::monostate(), true)
              .line() == "'=1+1,'+2,'@x,' -x,-3,\"a,\"\"b\"\"\",红,-0.5,,true\r\n");
}

TEST_CASE("columns line up by terminal width") {
    CHECK(board_text({"改加四", "红4", "a", "b"}, 2) == "改加四  红4\na       b\n");
}

TEST_CASE("a highlight is colored where it stands, though its text also comes earlier") {
    const auto conclusion = results::highlighted("a share of 50% at h = ", "5", ".");
    CHECK(Style{true}.line(conclusion) == "a share of 50% at h = \x1b[1m5\x1b[0m.\n");
    CHECK(Style{}.line(conclusion) == "a share of 50% at h = 5.\n");
}

TEST_CASE("a rate is never rounded to never or always") {
    CHECK(percent(1e-9) == "<0.01%");
    CHECK(percent(1 - 1e-9) == ">99.99%");
    CHECK(percent(1) == "100.00%");
    CHECK(p_value(-352.69) == "1e-353");
}

TEST_CASE("the timing line counts only this run's games") {
    std::string text;
    ProgressMeter meter([&](std::string_view piece) { text += piece; }, false, "game", {500, 2000});
    meter.finish({2000, 2000});
    CHECK(text.starts_with("1,500 games in "));
}

}  // namespace
}  // namespace cardlab::report
