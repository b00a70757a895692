#include "fuzz/targets.hpp"
#include "logs/log.hpp"
#include "support/checks.hpp"
#include "tables/row_reader.hpp"

namespace cardlab::logs {
namespace {

using namespace support;

struct Read {
    std::vector<std::string> rows;
    std::uint64_t invalid = 0;
    std::string warnings;
};

Read read_log(const std::string& text, const LogOptions& options = {}) {
    Read read;
    const Warn warn = [&](const std::string& line) { read.warnings += line + "\n"; };
    Log reader({{"log", [&] { return memory_bytes(text); }}}, options, warn);
    for (std::span<Card> order; !(order = reader.next()).empty();) {
        std::vector<std::string> labels;
        for (const Card card : order) labels.push_back(reader.format().deck->name_of(card));
        read.rows.push_back(joined(labels, ","));
    }
    read.invalid = reader.invalid();
    return read;
}

std::vector<std::string> clean_rows() {
    std::vector<std::string> rows;
    std::vector<std::string> cards = {"1", "2", "3", "4", "10"};
    Rng rng(16, 0, Stream::kDeck);
    while (rows.size() < 40) {
        std::swap(cards[rows.size() % 5], cards[rng.below(5)]);
        std::swap(cards[0], cards[1 + rng.below(4)]);
        rows.push_back(joined(cards, ","));
    }
    return rows;
}

// In `form`, {0} is the row's cards with `separator` between them, and {1} its number.
std::string log_in_form(const std::string& form, const std::string& separator) {
    std::string text;
    int number = 0;
    for (const std::string& row : clean_rows()) {
        text += fmt::format(fmt::runtime(form), replaced(row, ",", separator), number++);
    }
    return text;
}

TEST_CASE("a quote that is left open swallows no rows, and lines are counted through notes") {
    const std::string quoted = log_in_form("\"{0}\"\n", "\",\"");
    const Read cut = read_log(quoted + "\"1\",\"2\",\"3\n" + quoted);
    CHECK(cut.rows.size() == 80);
    CHECK(cut.invalid == 1);
    const std::string noted = log_in_form("{0},\"a\nnote {1}\"\n", ",");
    CHECK_SAYS(read_log(noted + "1,1,3,4,10,x\n" + noted).warnings, "line 81 is invalid");
}

TEST_CASE("every form of a log reads as the clean one") {
    struct Form {
        const char* row;
        const char* separator;
        const char* before = "";
        const char* after = "";
    };
    for (const Form form : std::vector<Form>{
             {"{0}\n", ","},
             {"{0};\r\n", ";", "\ufeff"},
             {"{0}\r", "\t"},
             {"  {0} \n\n", "   "},
             {"{0}\n", " | "},
             {"{0}\n", " -> "},
             {"{0} # ok\n", ","},
             {"{0},\"note {1}\n\n# with \"\"two\"\", lines\"\n", ",", "a,b,c,d,e,\"a\nnote\"\n"},
             {"\"deal # {1}\r\nby hand\";{0}\r\n", ";"},
             {"{0}\n", "，"},
             {"[ \x1b[33m{0}\x1b[39m ]\n", "\x1b[39m, \x1b[33m"},
             {"\"{0}\",\n", "\",\""},
             {"[{0}]\n", ", "},
             {"['{0}']\n", "', '"},
             {"({0})\n", ", "},
             {"[{0}]\n", "\n "},
             {"[\n  {0}\n]\n", ",\n  "},
             {"[{0}],", ",", "[", "]"},
             {"[np.int64({0})]\n", "), np.int64("},
             {"array([{0}])\n", ", "},
             {"{{\"n\": {1}, \"deck\": [{0}]}}\n", ", "},
             {"[INFO] [{0}]\n", ", "},
             {"{0}.0\n", ".0 "},
             {"{1},{0}\n", ",", ",0,1,2,3,4\n"},
             {"deck {1}: {0}\n", " "},
             {"deck {1}: {0}\n", ","},
             {"shuffled {0}\n", " "},
             {"[2026-03-01 20:00:{1:02}] {0}\n", " "},
             {"2026-03-01 20:00:{1:02} {0}\n", ","},
             {"{1},\"{0}\"\n", " ", "id,deck\n"},
             {"{1},\"{0}\"\n", ",", ",deck\n"},
             {"│ {1} │ {0} │\n", " │ ", "┌───┬───┐\n│ (index) │ 0 │ 1 │ 2 │ 3 │ 4 │\n├───┼───┤\n",
              "└───┴───┘\n"},
             {"Shuffle {1}\n[{0}]\n", ", "},
             {"None [{0}] None\n", ", "},
             {"{{\"deck\": [{0}], \"error\": null}}\n", ", "},
             {"{0},0.{1}5\n", ","},
             {"{0}\n# note\n", ",", "My log\n\na,b,c,d,e\n", "Done.\n"},
             {"{0}\n", ",", "", "4,10"},
             {"{0}\n", ",", "", "4,3,2,1,1"}}) {
        const std::string text = form.before + log_in_form(form.row, form.separator) + form.after;
        INFO(text.substr(0, 120));
        const Read read = read_log(text);
        CHECK(read.rows == clean_rows());
        CHECK(read.invalid == 0);
    }
}

TEST_CASE("UTF-16 is recognized with or without its mark, across pieces of the stream") {
    std::string wide;
    for (int copy = 0; copy < 100; ++copy) {
        for (const char c : log_in_form("{0}\r\n", "\t")) wide += {c, '\0'};
    }
    CHECK(read_log(wide).rows.size() == 4000);
    CHECK(read_log("\xff\xfe" + wide).rows.back() == clean_rows().back());
}

TEST_CASE("case is ignored unless it alone tells cards apart") {
    CHECK(read_log("a,b,c\nc,B,a\nb, a,c\n").rows[1] == "c,b,a");
    CHECK(read_log("a,A,b\nA,b,a\nb,a,A\n").rows[1] == "A,b,a");
}

TEST_CASE("a card printed as a tuple is one card") {
    CHECK(read_log("[('A', 's'), ('K', 'h'), ('2', 'c')]\n[('K', 'h'), ('2', 'c'), ('A', 's')]\n")
              .rows[1] == "('K', 'h'),('2', 'c'),('A', 's')");
}

TEST_CASE("rows that are not the deck are counted and named") {
    const std::string good = log_in_form("{0}\n", ",");
    const Read read =
        read_log("1,1,3,4,10\n" + good + "1,2,3,4\noops\n1,2,3,4,10,3\n" + good + "1,2,3,4,x\n");
    CHECK(read.invalid == 5);
    CHECK_SAYS(read.warnings, "line 1 is invalid; doubled: 1; missing: 2");
    CHECK_SAYS(read.warnings, "line 42 is invalid; missing: 10");
    const std::string lists = log_in_form("[{0}]\n", ", ");
    CHECK(read_log(lists + "[1, 2\n" + lists).invalid == 1);
}

TEST_CASE("a row in order is a header from twelve cards on, and below that a warning") {
    CHECK(read_log("0,1,2,3,4,5,6,7,8,9,10,11\n1,0,2,3,4,5,6,7,8,9,10,11\n").rows.size() == 1);
    const Read small = read_log("0,1,2\n1,0,2\n2,0,1\n");
    CHECK(small.rows.size() == 3);
    CHECK_SAYS(small.warnings, "--skip-rows 1");
}

TEST_CASE("a card that never moves is kept, and said to be") {
    const Read read = read_log(log_in_form("0,{0}\n", ","));
    CHECK(read.rows[0] == "0," + clean_rows()[0]);
    CHECK_SAYS(read.warnings, "--columns");
}

TEST_CASE("no fault of a shuffle is tidied away") {
    const std::string in_order = "0,1,2,3,4,5,6,7,8,9,10,11\n";
    CHECK(read_log(in_order + in_order + "1,0,2,3,4,5,6,7,8,9,10,11\n" + in_order).rows.size() ==
          3);
    CHECK(read_log(log_in_form("{0},undefined\n", ",")).invalid == 40);
    CHECK(read_log(log_in_form("{0}\n", ",") + log_in_form("None\n", "")).invalid == 40);
    CHECK_SAYS(read_log(log_in_form("{0}\n,,,,\n", ",")).warnings, "40 rows of empty cells");
    CHECK_SAYS(refusal([] { read_log(log_in_form("[{0}] -> [{0}]\n", ", ")); }),
               "line 1 holds 2 lists");
    std::string doubled;
    for (const std::string& row : clean_rows()) {
        doubled += row + "," + row.substr(0, row.find(',')) + "\n";
    }
    CHECK_SAYS(refusal([&] { read_log(doubled); }), "one too many");
}

TEST_CASE("nothing between lists is passed over that could be a shuffle") {
    const std::string lists = log_in_form("[{0}]\n", ", ");
    const Read failed = read_log(lists + "None\n" + lists + "undefined");
    CHECK(failed.invalid == 2);
    CHECK_SAYS(failed.warnings, "line 41 is invalid; not a deal: \"None\"");
    CHECK(read_log(log_in_form("[{0}],", ",").insert(0, "[") + "null,null,[1,2,3,4,10]]").invalid ==
          2);
    CHECK_SAYS(refusal([&] { read_log("[\n" + lists + "  ... 4900 more items\n]\n"); }),
               "line 42: the program that printed this left cards out");
    CHECK_SAYS(refusal([&] { read_log(lists + lists + log_in_form("{0}\n", ",")); }),
               "lines 81 and 82 hold deals outside brackets");
    const std::string objects =
        log_in_form("{{\"n\": {1}, \"deck\": [{0}], \"error\": null}}\n", ",");
    CHECK(read_log(objects + "{\"n\": 400, \"deck\": null, \"error\": 7}\n" + objects).invalid ==
          1);
    CHECK_SAYS(read_log(lists + "halfway\n" + lists).warnings, "in 1 place, from line 41");
}

TEST_CASE("a shuffle printed one card a line is not taken for single draws") {
    LogOptions options;
    options.cards = 12;
    options.layout = LayoutKind::kRows;
    const std::string column = "3\n1\n4\n12\n5\n9\n2\n6\n11\n8\n10\n7\n";
    CHECK_SAYS(refusal([&] { read_log(column + column, options); }),
               "lines 1 to 12 hold one card each");
    CHECK_SAYS(read_log("3\n" + column, options).warnings, "no order is tested");
    options.first = 1;
    CHECK(read_log(column, options).rows.size() == 12);
}

TEST_CASE("a header that comes again as a deck in order is named") {
    const std::string batch = "0,1,2,3,4,5,6,7,8,9,10,11\n1,0,2,3,4,5,6,7,8,9,10,11\n";
    CHECK_SAYS(read_log(batch + batch + batch).warnings, "comes again in 2 rows, from line 3");
}

TEST_CASE("deals are read whole across mixed separators") {
    LogOptions options;
    options.cards = 49;
    for (const char* separator : {" ", " - "}) {
        CHECK(read_log(log_in_form("2015-01-03,{0}\n", separator), options).rows == clean_rows());
    }
    CHECK(read_log(log_in_form("[\n {0}\n],\n", ",\n "), options).rows == clean_rows());
    CHECK(read_log("card 1,card 2\ncard 3,card 1\n", options).rows[1] == "card 3,card 1");
    options.cards.reset();
    options.deck = std::make_shared<Deck>(Deck::open("poker52", InputFiles()));
    CHECK(read_log("hole,board\nAs Ah,4c Jc 3d\nKs 2h,5c 5d 9h\n", options).rows[0] ==
          "As,Ah,4c,Jc,3d");
}

TEST_CASE("partial deals") {
    LogOptions poker;
    poker.deck = std::make_shared<Deck>(Deck::open("poker52", InputFiles()));
    const std::string hands = "hand,a,b\n1,A♠,10h\n2,2C,kd\n3,3c,3d\n";
    CHECK(read_log(hands, poker).rows == std::vector<std::string>{"As,Th", "2c,Kd", "3c,3d"});
    CHECK(read_log(hands + "4,As,As\n", poker).invalid == 1);
    CHECK(read_log("0,As,[\n" + hands.substr(9), poker).rows.size() == 3);
    CHECK_SAYS(refusal([&] { read_log(hands); }), "--deck or --cards");
    CHECK_SAYS(refusal([&] { read_log(hands + "4,As,Ks,Qs\n", poker); }),
               "line 5 has 3 cards where most rows have 2; --first");
    poker.first = 2;
    CHECK(read_log(hands + "4,As,Ks,Qs\n", poker).rows.back() == "As,Ks");
}

TEST_CASE("poker cards that run together are read as if they stood apart") {
    LogOptions poker;
    poker.deck = std::make_shared<Deck>(Deck::open("poker52", InputFiles()));
    const std::vector<std::string> deals = {"Ah,Kd,Tc", "2c,Ts,9h", "Qs,3d,3c"};
    for (const char* log : {"AhKdTc\n2cTs9h\nQs3d3c\n", "A♥K♦10♣\n2♣10♠9♥\nQ♠3♦3♣\n",
                            "hand,hole,next\n1,AhKd,Tc\n2,2c10s,9h\n3,QS3D,3C\n",
                            "dealt [AhKd Tc]\ndealt [2cTs 9h]\ndealt [Qs3d 3c]\n"}) {
        INFO(std::string(log));
        CHECK(read_log(log, poker).rows == deals);
    }
    CHECK(read_log("AhKd\n2cTs\nQsQs\n9h9d\n", poker).invalid == 1);
    CHECK_SAYS(refusal([] { read_log("AhKd\n2cTs\n"); }), "--deck poker52");
    // An id that happens to spell two cards is still an id.
    CHECK(read_log("f00d,Ah,Kd,Tc\n2c3d,2c,Ts,9h\n77e1,Qs,3d,3c\n", poker).rows == deals);
}

TEST_CASE("what cannot be read says where and what to do") {
    CHECK_SAYS(refusal([] { read_log("# nothing\n"); }), "no shuffles");
    LogOptions far_columns;
    far_columns.columns = Columns::parse("6-9");
    CHECK_SAYS(refusal([&] { read_log("1,2,3\n2,1,3\n", far_columns); }), "only 3 columns");
    CHECK_SAYS(refusal([] { read_log("1/2/3\n2/1/3\n"); }), "--delimiter");
    CHECK_SAYS(refusal([] { read_log("[1 2 3 ... 8 9]\n"); }), "left cards out");
    CHECK_SAYS(refusal([] { read_log("a,\xe9\n\xe9,a\n"); }), "--encoding");
    CHECK_SAYS(refusal([] { read_log("1,2\n2,1\n" + std::string(kMaxRowBytes + 1, '1')); }),
               "line 3: a row is over the limit of 16 MiB");
}

TEST_CASE("the fuzzers' targets take sound input") {
    CHECK(fuzz::feed_log(std::string(2, '\0') + "1,2\n2,1\n"));
    CHECK(fuzz::feed_spec("decay:half_life=3") == 2);
}

}  // namespace
}  // namespace cardlab::logs
