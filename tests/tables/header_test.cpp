#include "tables/header.hpp"

#include "support/checks.hpp"

namespace cardlab {
namespace {

TEST_CASE("a column is found however its name is spelled, and a close match comes first") {
    const Header header({"Card #", "Player ID", "half-life", "card", "红球1", "蓝球1"});
    CHECK(header.find("playerid") == 1U);
    CHECK(header.find("HALF_LIFE") == 2U);
    CHECK(header.find("card") == 3U);
    CHECK(header.find("蓝球1") == 5U);
    CHECK_FALSE(header.find("player"));
    CHECK_FALSE(header.find(""));
}

TEST_CASE("of several names, the leftmost column counts") {
    const std::vector<std::string_view> names = {"label", "name", "card"};
    CHECK(Header({"id", "name", "label"}).find(names) == 1U);
    CHECK(Header({"id", "label", "name"}).find(names) == 1U);
}

TEST_CASE("a first word finds no longer word and no numbered series") {
    CHECK(Header({"runner", "run_2", "Run No"}).find_by_first_word("run") == 2U);
}

}  // namespace
}  // namespace cardlab
