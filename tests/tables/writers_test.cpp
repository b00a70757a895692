#include "tables/writers.hpp"

#include "support/checks.hpp"

namespace cardlab::tables {
namespace {

const Table kExample = {{left("name"), "share"}, [](const AddRow& add) {
                            add({std::string("=a,b"), 0.125});
                            add({std::string("c"), std::optional<double>()});
                        }};

TEST_CASE("one table is written as text and as CSV") {
    CHECK(as_text(kExample) == "name  share\n=a,b  0.125\nc         -\n");
    std::string csv;
    write_csv(kExample, [&](std::string_view text) { csv += text; });
    CHECK(csv == "name,share\r\n\"'=a,b\",0.125\r\nc,\r\n");
}

TEST_CASE("a table knows whether it is empty, and refuses a row of the wrong width") {
    CHECK(!kExample.empty());
    CHECK(Table{{"a"}, [](const AddRow&) {}}.empty());
    CHECK_THROWS(as_text({{"a"}, [](const AddRow& add) { add(Row(2)); }}));
}

}  // namespace
}  // namespace cardlab::tables
