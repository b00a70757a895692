#include "cards/label.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cards/uno_names.hpp"

namespace cardlab {
namespace {

constexpr std::string_view kRankLetters = "23456789tjqka";
constexpr std::string_view kSuitLetters = "cdhs";

// Each *_spelling function maps a label to a key that its other spellings share, or to "" if it is
// not of that family of decks.

std::string uno_spelling(std::string_view text) {
    const std::optional<Face> face = read_face(plain_label(text));
    return face ? face_name(*face, Notation::kCode) : "";
}

std::string poker_spelling(std::string_view text) {
    static constexpr std::array<std::pair<std::string_view, std::string_view>, 11> kSynonyms = {
        {{"10", "t"},
         {"♣", "c"},
         {"♧", "c"},
         {"♦", "d"},
         {"♢", "d"},
         {"♥", "h"},
         {"♡", "h"},
         {"♠", "s"},
         {"♤", "s"},
         {"\ufe0f", ""},
         {" ", ""}}};
    std::string key = lowercase(plain_label(text));
    for (const auto& [from, to] : kSynonyms) key = replaced(key, from, to);
    if (key.size() != 2) return "";
    if (contains(kSuitLetters, key.substr(0, 1))) std::swap(key[0], key[1]);
    return contains(kRankLetters, key.substr(0, 1)) && contains(kSuitLetters, key.substr(1)) ? key
                                                                                             : "";
}

std::string caseless_spelling(std::string_view text) {
    return lowercase(plain_label(text));
}

std::string exact_spelling(std::string_view text) {
    return std::string(text);
}

}  // namespace

std::string plain_label(std::string_view text) {
    const std::string narrow = composed(narrowed(trimmed(text)));
    text = narrow;
    if (const auto open = text.find('(');
        text.starts_with("np.") && text.ends_with(')') && open != std::string_view::npos) {
        text = text.substr(open + 1, text.size() - open - 2);
        if (text.size() > 1 && text.front() == '\'' && text.back() == '\'') {
            text = text.substr(1, text.size() - 2);
        }
    }
    // "1e2" could be a name, but "1.0e+02" is a printed number.
    const bool is_name = text.find_first_of("eE") != std::string_view::npos &&
                         text.find_first_of(".+") == std::string_view::npos;
    if (!text.empty() && is_digit(text[0]) && !is_name && !text.ends_with('%')) {
        const std::optional<double> number = read_table_number(text);
        if (number && *number == std::floor(*number) && *number < 1e15) {
            return std::to_string(static_cast<std::uint64_t>(*number));
        }
    }
    std::string label = replaced(replaced(text, "\u00a0", " "), "\"\"", "\"");
    std::ranges::replace(label, '\n', ' ');
    label.erase(std::unique(label.begin(), label.end(),
                            [](char a, char b) { return a == ' ' && b == ' '; }),
                label.end());
    return label;
}

bool is_known_card(std::string_view text) {
    return !uno_spelling(text).empty() || !poker_spelling(text).empty();
}

std::optional<RanksAndSuits> ranks_and_suits(const std::vector<std::string>& labels) {
    constexpr unsigned kMostJokers = 2;
    std::vector<RankAndSuit> cards;
    for (const std::string& label : labels) {
        const std::optional<Face> face = read_face(plain_label(label));
        if (!face) break;
        cards.push_back({face->rank, face->color});
    }
    if (cards.size() == labels.size()) return RanksAndSuits{false, cards};

    cards.clear();
    unsigned jokers = 0;
    for (const std::string& label : labels) {
        const std::string key = poker_spelling(label);
        if (key.empty() && ++jokers > kMostJokers) return std::nullopt;
        const auto place_in = [&](std::string_view names, std::size_t letter) {
            return static_cast<unsigned>(key.empty() ? names.size() : names.find(key[letter]));
        };
        cards.push_back({place_in(kRankLetters, 0), place_in(kSuitLetters, 1)});
    }
    if (jokers >= labels.size() - jokers) return std::nullopt;
    return RanksAndSuits{true, cards};
}

std::vector<std::string_view> poker_cards_in(std::string_view text) {
    constexpr std::size_t kLongestCard = std::string_view("10♠").size();
    constexpr std::string_view kAsEmoji = "\ufe0f";
    std::vector<std::string_view> cards;
    while (!text.empty()) {
        std::size_t length = 2;
        while (poker_spelling(text.substr(0, length)).empty()) {
            if (++length > kLongestCard) return {};
        }
        if (text.substr(length).starts_with(kAsEmoji)) length += kAsEmoji.size();
        cards.push_back(text.substr(0, length));
        text.remove_prefix(length);
    }
    return cards;
}

LabelIndex::LabelIndex(const std::vector<std::string>& labels) {
    // Uses the most forgiving spelling that still tells all the labels apart.
    for (const auto spelling :
         {uno_spelling, poker_spelling, caseless_spelling, plain_label, exact_spelling}) {
        spelling_ = spelling;
        labels_.clear();
        for (unsigned label = 0; label < labels.size(); ++label) {
            labels_[spelling(labels[label])] = label;
        }
        if (labels_.size() == labels.size() && !labels_.contains("")) break;
    }
    // Also accepts the labels as `cardlab deal` prints them, with escapes.
    for (unsigned label = 0; label < labels.size(); ++label)
        labels_.emplace(spelling_(printable(labels[label])), label);
}

std::optional<unsigned> LabelIndex::find(std::string_view text) const {
    const auto found = labels_.find(spelling_(text));
    return found == labels_.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace cardlab
