#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "cards/label.hpp"
#include "logs/card_format.hpp"
#include "logs/layouts/row.hpp"

namespace cardlab::logs {

// Turns the cells of a row into cards. The copies of a label are numbered as they appear.
class CardParser {
public:
    // With `first_only`, whatever follows the first format.cards_in_row cards is ignored.
    CardParser(const CardFormat& format, bool first_only);

    // The cells in the card columns, which the other functions take.
    Cells card_cells(const Row& row) const;

    // Whether the cells are a deal from the deck, which order() then holds.
    bool parse(Cells cells);
    std::span<Card> order() { return order_; }

    // Gives the unknown labels to the cards of an inferred deck that have none yet, if that makes
    // the cells a deal.
    bool name_unseen_cards(Cells cells);
    const std::vector<std::string>& labels() const { return labels_; }

    // What is wrong with cells that did not parse.
    struct Fault {
        std::size_t cells = 0;
        std::size_t labels = 0;  // cells that name a card
        std::string description;
        std::vector<std::string> unknown;  // the other cells
    };
    Fault diagnose(Cells cells) const;

    // Whether all that is wrong could be that the last label was not written in full.
    bool could_be_cut(Cells cells) const;

private:
    static constexpr std::uint16_t kNoLabel = kMaxLogCards;

    // A cell of up to seven bytes, as it stands in the log, packed behind a marker bit.
    struct ShortSpelling {
        std::uint64_t packed = 0;
        std::uint16_t label = kNoLabel;
    };

    bool number_copies();
    std::uint16_t label_of(std::string_view cell, std::uint64_t packed);
    // Both caches stop growing here, so that a log of endless spellings needs no more memory.
    std::size_t most_cached() const { return short_spellings_.size() / 2; }

    std::shared_ptr<const Deck> deck_;
    Columns columns_;
    std::vector<std::string> labels_;
    std::size_t first_unseen_;
    LabelIndex index_;
    unsigned slot_bits_;
    std::vector<ShortSpelling> short_spellings_;
    std::size_t short_count_ = 0;
    std::unordered_map<std::string, std::uint16_t> long_spellings_;
    std::string key_;
    std::vector<Card> first_cards_;  // by label, and one past the last
    std::vector<Card> next_cards_;
    std::vector<Card> order_;
};

}  // namespace cardlab::logs
