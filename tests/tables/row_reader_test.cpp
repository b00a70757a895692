#include "tables/row_reader.hpp"

#include "support/checks.hpp"

namespace cardlab {
namespace {

using namespace support;

ByteSource byte_by_byte(std::string_view text) {
    return [text](std::string& out) mutable {
        if (text.empty()) return false;
        out += text[0];
        text.remove_prefix(1);
        return true;
    };
}

TEST_CASE("rows keep their line numbers, wherever the stream's pieces end") {
    constexpr std::string_view kText = "title\r\na,b\r\n\r\n# note\r\"c\r\nd\",e\n,,\nf";
    for (const ByteSource& source : {memory_bytes(kText), byte_by_byte(kText)}) {
        RowReader reader(source, 1);
        std::string read;
        while (const std::optional<TextRow> row = reader.next_row()) {
            read += fmt::format("{}{}:{}{} ", row->follows_gap ? "gap " : "", row->line, row->text,
                                row->cut_off ? " cut" : "");
        }
        CHECK(read == "2:a,b gap 5:\"c\nd\",e gap 8:f cut ");
        CHECK(reader.empty_rows() == 1);
    }
}

TEST_CASE("an endless row is refused") {
    RowReader reader([](std::string& out) {
        out.append(kPieceBytes, 'x');
        return true;
    });
    CHECK_SAYS(refusal([&] { reader.next_row(); }), "line 1: a row is over the limit of 16 MiB");
}

}  // namespace
}  // namespace cardlab
