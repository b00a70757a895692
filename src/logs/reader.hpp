#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "logs/eras.hpp"
#include "logs/row_parser.hpp"

namespace cardlab::logs {

// Streams the deals in a log. It tells data from titles, headers and footers, and says through
// `warn` what it leaves out and what is wrong with the first few invalid rows.
class LogReader {
public:
    // The text starts at the first of --rows. One that `only_counts` rows refuses nothing that it
    // reads.
    LogReader(const LogText& text, Warn warn, bool only_counts = false);
    LogReader(const LogReader&) = delete;
    LogReader& operator=(const LogReader&) = delete;

    const Layout& layout() const { return layout_; }

    // The next valid deal, which the caller may change; empty at the end.
    std::span<Card> next();

    std::uint64_t invalid() const { return invalid_; }
    // Every row from the first deal on, valid or not.
    std::uint64_t rows() const { return rows_; }
    std::uint64_t line() const { return line_; }
    // With the cards that the early rows did not show.
    const std::vector<std::string>& labels() const { return parser_.labels(); }
    // At the end: why the invalid rows look like another deck's, if they do.
    const std::string& deck_change() const { return deck_change_; }
    // The text after --rows. The reader must not be used afterward.
    ByteSource rest() { return records_.rest(); }

private:
    // Counts a condition that is reported once, at the end.
    struct Occurrences {
        std::uint64_t count = 0;
        std::uint64_t first_line = 0;

        void add(const Record& record) {
            if (count++ == 0) first_line = record.line;
        }
    };

    // A row that is no deal, and turns out to be a footer if no deal follows it.
    struct Stray {
        std::uint64_t line;
        std::string description;
    };

    bool read_row(const Record& record);
    void judge_outside_text(const Record& record);
    std::size_t lists_missing_in(const Record& record);
    bool is_column_numbers(const Record& record);
    void note_repeated_header(const Record& record);
    bool repeats_a_header(const Record& record);
    bool could_be_failed_shuffle(const Record& record);
    bool sums_up_others(const Record& record);
    void reject(const Record& record);
    void reject_as_invalid(const Record& record, const std::string& description);
    void count_invalid(std::uint64_t line, const std::string& description);
    void mark_strays_invalid();
    void leave_out(const Record& record, std::string_view as);
    void finish();

    LogOptions options_;
    Warn warn_;
    bool only_counts_;
    Layout layout_;
    Records records_;
    RowParser parser_;
    std::vector<std::string> headers_;
    std::string list_lead_;  // the words that last led up to a list, less their digits
    std::vector<Stray> strays_;
    std::uint64_t stray_count_ = 0;
    std::uint64_t invalid_ = 0;
    std::uint64_t rows_ = 0;
    std::uint64_t line_ = 0;
    OtherDecks other_decks_;
    std::string deck_change_;
    std::uint64_t left_out_ = 0;
    Occurrences outside_text_;
    Occurrences outside_deals_;
    Occurrences repeated_headers_;
    bool in_data_ = false;
    bool saw_column_numbers_ = false;
};

}  // namespace cardlab::logs
