#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace cardlab {

// Normalizes a label: stray spaces are removed, accents are composed, and 1.00e+01, 010 and
// np.int64(10) all become 10. Case is kept.
std::string plain_label(std::string_view text);

// Whether a label names an UNO or a poker card, in any notation.
bool is_known_card(std::string_view text);

// A card's rank and its suit or color, as numbers that only tell them apart.
struct RankAndSuit {
    unsigned rank;
    unsigned suit;
};

struct RanksAndSuits {
    bool are_poker_cards;  // or else UNO cards, whose suits are colors
    std::vector<RankAndSuit> of_label;
};

// Reads a deck of UNO cards, or of poker cards with up to two other labels. Those jokers make one
// more rank and suit, as the wilds make one more color. Returns nothing for any other deck.
std::optional<RanksAndSuits> ranks_and_suits(const std::vector<std::string>& labels);

// Splits a text that consists only of poker cards, such as AhKd. Returns no cards for any other
// text.
std::vector<std::string_view> poker_cards_in(std::string_view text);

// Finds a deck's labels however a log spells them. Case is ignored unless it alone tells two labels
// apart, and a deck of UNO or poker cards is also found in their other notations.
class LabelIndex {
public:
    explicit LabelIndex(const std::vector<std::string>& labels);

    std::optional<unsigned> find(std::string_view text) const;
    // Returns whether the text was new.
    bool add(std::string_view text, unsigned label) {
        return labels_.emplace(spelling_(text), label).second;
    }

private:
    std::string (*spelling_)(std::string_view) = nullptr;
    std::unordered_map<std::string, unsigned> labels_;
};

}  // namespace cardlab
