#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "cards/label.hpp"
#include "logs/layout.hpp"

namespace cardlab::logs {

// Turns the text of a row into cards. The copies of a label are numbered as they appear.
class RowParser {
public:
    // With `first_only`, whatever follows the first layout.places cards is ignored.
    RowParser(const Layout& layout, bool first_only);

    // Whether the row is a deal from the deck, which order() then holds.
    bool parse(std::string_view row);
    std::span<Card> order() { return order_; }

    // Gives the row's unknown labels to the cards of an inferred deck that have none yet, if that
    // makes it a deal.
    bool name_unseen_cards(std::string_view row);
    const std::vector<std::string>& labels() const { return labels_; }

    // What is wrong with a row that did not parse.
    struct Fault {
        std::size_t cells = 0;
        std::size_t labels = 0;  // cells that name a card
        std::string description;
        std::vector<std::string> unknown;  // the other cells
    };
    Fault diagnose(std::string_view row);

    // Whether all that is wrong with a row could be that its last label was not written in full.
    bool could_be_cut(std::string_view row);

    // The cells in the card columns.
    std::span<const std::string_view> card_cells(std::string_view row);

private:
    static constexpr std::uint16_t kNoLabel = kMaxLogCards;

    // A cell of up to seven bytes, as it stands in the log, packed behind a marker bit.
    struct ShortSpelling {
        std::uint64_t packed = 0;
        std::uint16_t label = kNoLabel;
    };

    bool parse_plain(std::string_view row);
    bool parse_cells(std::span<const std::string_view> cells);
    bool number_copies();
    std::uint16_t label_of(std::string_view raw, std::uint64_t packed);
    std::uint16_t look_up(std::string_view raw);
    // Both caches stop growing here, so that a log of endless spellings needs no more memory.
    std::size_t most_cached() const { return short_spellings_.size() / 2; }

    const Layout& layout_;
    const Deck& deck_;
    std::size_t end_column_;
    std::vector<std::string> labels_;
    std::size_t first_unseen_;
    LabelIndex index_;
    unsigned slot_bits_;
    std::vector<ShortSpelling> short_spellings_;
    std::size_t short_count_ = 0;
    std::unordered_map<std::string, std::uint16_t> long_spellings_;
    std::string key_;
    std::string padded_;             // the row, with room to read past its end
    std::vector<Card> first_cards_;  // by label, and one past the last
    std::vector<Card> next_cards_;
    std::vector<Card> order_;
    std::vector<std::string_view> cells_;
};

}  // namespace cardlab::logs
