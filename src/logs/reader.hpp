#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "logs/card_parser.hpp"
#include "logs/eras.hpp"

namespace cardlab::logs {

// Checks rows against the deck. It tells data from titles, headers and footers, and says through
// `warn` what it leaves out and what is wrong with the first few invalid rows.
class LogReader {
public:
    // `rows` start at the first of --rows. A reader that `only_counts` rows refuses none.
    LogReader(RowSource& rows, CardFormat format, LogOptions options, Warn warn,
              bool only_counts = false);

    const CardFormat& format() const { return format_; }

    // The cards of the next valid row, which the caller may change; empty at the end.
    std::span<Card> next();

    std::uint64_t invalid() const { return invalid_; }
    // The rows above the first deal that have a cell for every card.
    unsigned header_rows() const { return header_rows_; }
    // Every row from the first deal on, valid or not.
    std::uint64_t rows() const { return rows_; }
    std::uint64_t line() const { return line_; }
    // With the cards that the early rows did not show.
    const std::vector<std::string>& labels() const { return parser_.labels(); }
    // At the end: why the invalid rows look like another deck's, if they do.
    const std::string& deck_change() const { return deck_change_; }

private:
    // A row that is no deal, and turns out to be a footer if no deal follows it.
    struct Stray {
        std::uint64_t line;
        std::string description;
    };

    bool read_row(const Row& row);
    bool resembles_labels(Cells cards) const;
    bool starts_with_unseen_cards(const Row& row, Cells cards);
    void judge_remark(const Row& row);
    bool is_column_numbers(const Row& row, Cells cards);
    bool repeats_a_header(const Row& row, const CardParser::Fault& fault) const;
    bool is_foreign(Cells cards, const CardParser::Fault& fault) const;
    bool could_be_failed_shuffle(const Row& row, Cells cards) const;
    bool sums_up_others(const Row& row, Cells cards) const;
    void reject(const Row& row, Cells cards);
    void reject_foreign(const Row& row, Cells cards, const CardParser::Fault& fault);
    void note_other_deck(const Row& row, Cells cards, const CardParser::Fault& fault);
    void reject_as_invalid(const Row& row, const std::string& description);
    void count_invalid(std::uint64_t line, const std::string& description);
    void mark_strays_invalid();
    void forgive_strays();
    void leave_out(const Row& row, std::string_view as);
    void refuse_if_much_is_unread() const;
    void finish();

    RowSource& source_;
    CardFormat format_;
    LogOptions options_;
    Warn warn_;
    bool only_counts_;
    CardParser parser_;
    std::vector<std::string> headers_;
    unsigned header_rows_ = 0;
    std::vector<Stray> strays_;  // the first few
    std::uint64_t stray_count_ = 0;
    // The strays with a cell for every card. One of only numbers counts twice, so that it alone
    // makes the strays invalid.
    std::uint64_t full_strays_ = 0;
    std::uint64_t invalid_ = 0;
    std::uint64_t rows_ = 0;
    std::uint64_t deals_ = 0;
    std::uint64_t line_ = 0;
    OtherDecks other_decks_;
    std::string deck_change_;
    std::uint64_t left_out_ = 0;
    Occurrences odd_lines_;        // titles and footers
    Occurrences recurring_lines_;  // headings and remarks, which a log may have for each deal
    Occurrences deals_in_remarks_;
    Occurrences repeated_headers_;
    Occurrences without_last_card_;
    bool in_data_ = false;
    bool saw_column_numbers_ = false;
};

}  // namespace cardlab::logs
