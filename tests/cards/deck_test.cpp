#include "cards/deck.hpp"

#include "cards/deck_file.hpp"
#include "cards/label.hpp"
#include "cards/uno_names.hpp"
#include "support/checks.hpp"

namespace cardlab {
namespace {

using namespace support;

TEST_CASE("the built-in decks") {
    const Deck pairs = Deck::open("uno98", InputFiles());
    CHECK(pairs.size() == 98);
    CHECK(pairs.is_all(2));
    CHECK(pairs.name_of(18) == "red reverse");
    const Deck uno = Deck::open("UNO108", InputFiles());
    unsigned points = 0;
    for (const Card card : uno.unshuffled()) {
        points += read_face(uno.name_of(card)).value().points();
    }
    CHECK(uno.size() == 108);
    CHECK(points == 4 * (2 * 45 + 6 * 20) + 8 * 50);
    CHECK(Deck::open("ranks52", InputFiles()).is_all(4));
    CHECK(Deck::open("poker52", InputFiles()).name_of(35) == "Ts");
}

TEST_CASE("the three notations name the same cards") {
    using Names = std::array<const char*, 3>;
    for (const Names& names : {Names{"red 4", "104", "红4"}, Names{"green reverse", "412", "绿转"},
                               Names{"yellow +2", "210", "黄加"}, Names{"blue skip", "311", "蓝禁"},
                               Names{"wild", "550", "改"}, Names{"wild +4", "660", "改加四"}}) {
        for (const char* name : names) {
            const Face face = read_face(name).value();
            CHECK(face_name(face, Notation::kText) == names[0]);
            CHECK(face_name(face, Notation::kCode) == names[1]);
            CHECK(face_name(face, Notation::kChinese) == names[2]);
        }
    }
    CHECK(read_face("Wild Draw Four") == read_face("660"));
    CHECK(!read_face("113"));
}

TEST_CASE("a deck file reads the same however it was saved") {
    const std::vector<std::string> clean = {"big cat", "big cat", "dog", "dog", "dog", "dog"};
    for (const char* text :
         {"big cat,2\ndog,4\n",
          "label,count,note\n\"big\ncat\",2,\"soft\n\n# and, small\"\ndog,4,5\" tall\n",
          "\"big\r\ncat\"\n\"big cat\"\ndog\ndog\ndog\ndog",
          "label;count\r\nbig cat;2,0\r\n;\r\ndog;4\r\n",
          "My deck\n\n\"big cat\"\t2\ndog\t 4 ",
          "count,label\n2,big cat\n4,dog",
          ",label,count\n0,big cat,2\n1,dog,4",
          "big cat 2\ndog 4",
          "2,big cat\n4,dog",
          "```csv\nbig cat,2\ndog,4\n```",
          "How many;Animal\n2;big cat\n4;dog\n6;Total",
          "Animal\nbig cat\nbig cat\ndog\ndog\ndog\ndog",
          "sep=;\n# pets\nbig cat;2;\ndog;4;\nfish;0",
          "card\nbig cat\nbig cat\ndog\ndog\ndog\ndog",
          "big cat,big cat,dog,dog,dog,dog",
          "big cat,2\rdog,4\r",
          "big cat，２\ndog，4\nTotal，6",
          ",label\n0,big cat\n1,big cat\n2,dog\n3,dog\n4,dog\n5,dog",
          "id,name\n7,big cat\n8,big cat\n9,dog\n10,dog\n11,dog\n12,dog",
          "0,1\nbig cat,2\ndog,4",
          ",0,1\n0,big cat,2\n1,dog,4",
          R"(["big cat", "big cat", "dog", "dog", "dog", "dog"])",
          "[\n [\n  \"big cat\",\n  2\n ],\n [\"dog\", 4]\n]\n"}) {
        INFO(text);
        CHECK(read_deck_file(file_of(text)) == clean);
    }
    CHECK(read_deck_file(file_of("red 4\nblue 2\n")) ==
          std::vector<std::string>{"red 4", "blue 2"});
    CHECK(read_deck_file(file_of("card 1\ncard 2\n")).size() == 2);
    CHECK(read_deck_file(file_of("Word count\nWord count\nLine length\nLine length")).size() == 4);
    CHECK(read_deck_file(file_of("Word count\nWord count\nRoom 101\nRoom 101")).size() == 4);
    CHECK_THROWS_AS(read_deck_file(file_of("Animal count\ncat x2\ndog x4")), InputError);
    CHECK(read_deck_file(file_of("label count\nbig cat 2\ndog 4")) == clean);
}

TEST_CASE("rows of a deck file that come to one label are named") {
    std::string warnings;
    const auto cards = read_deck_file(file_of("color,card,count\nred,A,2\nblue,A,2\n",
                                              [&](const std::string& line) { warnings += line; }));
    CHECK(cards.size() == 4);
    CHECK_SAYS(warnings, "test.csv:3: \"A\" is listed again");
    CHECK(read_deck_file(file_of("id,card\n1,104\n2,550\n")) ==
          std::vector<std::string>{"104", "550"});
}

struct ReadDeck {
    std::size_t cards;
    std::string warnings;
};

ReadDeck read_with_warnings(const std::string& text) {
    std::string warnings;
    const std::size_t cards = read_deck_file(file_of(text, [&](const std::string& line) {
                                  warnings += line + "\n";
                              })).size();
    return {cards, warnings};
}

TEST_CASE("rows above the header of a list of labels are named") {
    const ReadDeck deck = read_with_warnings("age\nplace\nname\nprice\nsize");
    CHECK(deck.cards == 2);
    CHECK_SAYS(deck.warnings, "test.csv:1: left out as a title");
    CHECK_SAYS(deck.warnings, "test.csv:2: left out as a title");
}

TEST_CASE("a total is known by its sum, and is never left out or kept in silence") {
    for (const char* text : {"cat,2\ndog,4\nTotal cards,6", "cat;2\ndog;4\nGesamt:;6",
                             "cat,2\ndog,4\n,6", "cat,2\ndog,4\nNumber of cards,6",
                             "Total,6\ncat,2\ndog,4", "a,1\nb,1\nc,2\nd,2\nYhteensä,6",
                             "cat,2\nSubtotal,2\ndog,1\nowl,3\nSubtotal,4\nGrand total,6"}) {
        INFO(text);
        CHECK(read_with_warnings(text).cards == 6);
        CHECK_SAYS(read_with_warnings(text).warnings, "left out as a total");
    }
    for (const char* text : {"cat,2\ndog,2\nwild cards,4", "cat,2\ndog,1\nTotal,5"}) {
        CHECK(read_with_warnings(text).cards == 8);
        CHECK_SAYS(read_with_warnings(text).warnings, "is taken for a card");
    }
    for (const char* text :
         {"red cards,4\nblue cards,4", "+,2\n-,2\n*,3\n/,1", "number,4\naction,2\nwild,1\nthe,1",
          "tea,2\ndim sum,2\nrice,3\negg,1",
          "label,count,note\ncat,2,soft\ndog,2,\"\nfox,3,\"\nowl,1,x",
          "red 1,1\nred 2,1\nred 3,1\nred 4,1\nwild,4", "cat,2\ndog,2\nowl,3\nfox,1"}) {
        CHECK(read_with_warnings(text).cards == 8);
        CHECK(read_with_warnings(text).warnings.empty());
    }
}

TEST_CASE("what may be a header or a count is no card without a warning") {
    for (const char* text : {"Animal\ncat\ndog", "animal\ncat\ncat\ndog\ndog", "value\n1\n2\n3"}) {
        CHECK_SAYS(read_with_warnings(text).warnings, "is taken for a card; if it is a header");
    }
    for (const char* text : {"cat,2,soft\ndog,4,loud", "cat,Remarks\ndog,checked", "2,H\n3,H\n4,H",
                             "2 cat\n4 dog", "2x cat\n4x dog"}) {
        CHECK_SAYS(read_with_warnings(text).warnings, "every cell is taken for one card");
    }
    for (const char* text : {"cat\ndog\nowl", "Cat\nCat\ndog\ndog", "Joker\na\na\nb\nb",
                             "2 hearts\n3 hearts\n4 hearts", "wild\nred 4\nred 5"}) {
        INFO(text);
        CHECK(read_with_warnings(text).warnings.empty());
    }
    CHECK_SAYS(refusal([] { read_deck_file(file_of("1,cat\n2,dog\n3,owl")); }),
               "counts or row numbers");
}

TEST_CASE("a bad deck file names its line") {
    const auto read = [](const char* text) {
        return refusal([&] { read_deck_file(file_of(text)); });
    };
    CHECK_SAYS(read("\"a\ncat\",2\ndog,two\n"), "test.csv:3: the count must be a number");
    CHECK_SAYS(read("cat,2\ndog,two\n"), "test.csv:2: the count must be a number");
    CHECK_SAYS(read("cat,2\ndog,2.5\n"), "test.csv:2: the count of \"dog\" must be a whole number");
    CHECK_SAYS(read("cat,2\ndog\n"), "test.csv:2: expected label,count");
    CHECK_SAYS(read("cat,1e18\n"), "limit of 1,024");
    CHECK_SAYS(read("\n"), "no rows");
}

TEST_CASE("labels are found under their other spellings") {
    const LabelIndex poker(Deck::open("poker52", InputFiles()).labels());
    for (const char* text : {"Ts", "10s", "TS", "10♠"}) CHECK(poker.find(text) == 35U);
    CHECK(LabelIndex({"red 4", "wild"}).find("改") == 1U);
    CHECK(LabelIndex({"9", "10"}).find("1.000e+01") == 1U);
    CHECK(LabelIndex({"a", "b"}).find(" B ") == 1U);
    CHECK(LabelIndex({"a", "A"}).find("A") == 1U);
}

}  // namespace
}  // namespace cardlab
