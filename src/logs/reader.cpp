#include "logs/reader.hpp"

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "logs/odd_rows.hpp"
#include "logs/sanity_checks.hpp"
#include "tables/cells.hpp"

namespace cardlab::logs {
namespace {

constexpr std::size_t kMostRowsNamed = 5;
constexpr std::size_t kMostHeaders = 32;
// A fair shuffle of this many cards leaves them in order less than once in 400 million times.
constexpr std::size_t kFewestCardsForHeader = 12;

}  // namespace

LogReader::LogReader(const LogText& text, Warn warn, bool only_counts)
    : options_(text.options),
      warn_(std::move(warn)),
      only_counts_(only_counts),
      layout_(find_layout(text, warn_)),
      records_(text.records(layout_.syntax.opening)),
      parser_(layout_, options_.first.has_value()) {}

std::span<Card> LogReader::next() {
    const std::uint64_t last_row = options_.rows ? options_.rows->count() : Rows().count();
    for (std::optional<Record> record; rows_ < last_row && (record = records_.next());) {
        if (record->outside_lists) {
            judge_outside_text(*record);
            continue;
        }
        const bool is_deal = read_row(*record);
        rows_ += static_cast<unsigned>(in_data_);
        line_ = record->line;
        if (is_deal) return parser_.order();
    }
    if (!only_counts_) finish();
    return {};
}

bool LogReader::read_row(const Record& record) {
    if (is_column_numbers(record)) {
        leave_out(record, "a header (--skip-rows 0 keeps it)");
        return false;
    }
    if (!parser_.parse(record.text)) {
        if (in_data_ && repeats_a_header(record)) {
            leave_out(record, "a header");
            return false;
        }
        const bool may_be_new = in_data_ || (options_.deck_is_inherited && options_.skip_rows);
        if (!may_be_new || !parser_.name_unseen_cards(record.text)) {
            reject(record);
            return false;
        }
    }
    note_repeated_header(record);
    in_data_ = true;
    mark_strays_invalid();
    return true;
}

// Text outside the lists is mostly the log's own words, but may stand for a shuffle that failed, or
// be one.
void LogReader::judge_outside_text(const Record& record) {
    if (const std::size_t missing = lists_missing_in(record); missing > 0) {
        for (std::size_t list = 0; list < missing; ++list) {
            count_invalid(record.line, "not a deal: " + in_quotes(trimmed(record.text)));
        }
        return;
    }
    const bool stands_alone = !record.leads_list && !record.follows_list;
    if (stands_alone && is_error_message(record.text)) {
        count_invalid(record.line, "not a deal: " + in_quotes(trimmed(record.text)));
        return;
    }
    outside_text_.add(record);
    if (!stands_alone || layout_.places < 3 || !parser_.parse(record.text)) return;
    // One may be a header, or the deck before any shuffle.
    outside_deals_.add(record);
    if (outside_deals_.count > 1) {
        throw InputError(
            "lines {} and {} hold deals outside brackets, and others hold lists; print every row "
            "the same way",
            outside_deals_.first_line, record.line);
    }
}

// How many lists the text stands in for, as `None`, `,null,null,` or `"deck": null` do.
std::size_t LogReader::lists_missing_in(const Record& record) {
    const std::string_view text = trimmed(record.text);
    const bool is_item = (!record.follows_list || text.starts_with(',')) &&
                         (!record.leads_list || text.ends_with(','));
    std::string words = shape_of(text);
    if (!is_item) {
        if (record.leads_list) list_lead_ = std::move(words);
        return 0;
    }
    if (!list_lead_.empty() && words.starts_with(list_lead_)) {
        const std::string_view rest = std::string_view(words).substr(list_lead_.size());
        if (stands_for_nothing(trimmed(rest.substr(0, rest.find_first_of(",})"))))) return 1;
    }
    std::vector<std::string_view> cells;
    split_cells(text, ',', cells);
    std::erase(cells, "");
    for (const std::string_view cell : cells) refuse_abridgment(cell, record.line);
    return std::ranges::all_of(cells, stands_for_nothing) ? cells.size() : 0;
}

// The row may be a repeated header, or a shuffle that did nothing. Only the user knows.
void LogReader::note_repeated_header(const Record& record) {
    if (saw_column_numbers_ && std::ranges::count(headers_, record.text) > 0) {
        repeated_headers_.add(record);
    }
}

// pandas heads its columns 0,1,2..., which can look just like a deck in order.
bool LogReader::is_column_numbers(const Record& record) {
    if (options_.skip_rows || layout_.syntax.opening != kLines) return false;
    // Only the first such row can be one, or a shuffle that does nothing would go unseen.
    const bool has_index =
        layout_.columns.begin > 0 && record.text.starts_with(layout_.syntax.delimiter);
    if ((in_data_ || saw_column_numbers_) && !has_index) return false;
    const auto cells = parser_.card_cells(record.text);
    const std::size_t count = cells.size();
    const unsigned first = count > 1 && cells[0] == "1" ? 1 : 0;
    for (std::size_t at = 0; at < count; ++at) {
        if (cells[at] != std::to_string(first + at)) return false;
    }
    if (count < 2) return false;
    saw_column_numbers_ = true;
    if (count >= kFewestCardsForHeader || has_index || !parser_.parse(record.text)) return true;
    warn_(fmt::format(
        "line {} is in order, and is taken for a shuffle; if it is a header, pass --skip-rows {}",
        record.line, record.line));
    return false;
}

// Exactly, or as "Round 2" repeats "Round 1", or as one year follows another.
bool LogReader::repeats_a_header(const Record& record) {
    const std::string shape = shape_of(record.text);
    const std::optional<std::uint64_t> year =
        read_count(trimmed(record.text.substr(0, record.text.find_last_not_of(",;\t") + 1)));
    if (year > 1900U && year < 2100U && year > layout_.deck->size() && layout_.places > 1)
        return true;
    return std::ranges::any_of(headers_, [&](const std::string& header) {
        return header == record.text ||
               (shape_of(header) == shape && std::ranges::any_of(shape, is_letter) &&
                2 * parser_.diagnose(record.text).labels <= layout_.places);
    });
}

// Judges a row with few of the deck's cards or none. A title has words, where a failed shuffle has
// NaN, an error, or one number or one word in every place.
bool LogReader::could_be_failed_shuffle(const Record& record) {
    if (is_error_message(record.text)) return true;
    const Cells cells = parser_.card_cells(record.text);
    if (holds_nothing(cells)) return true;
    // An empty list, or a row number and then only separators, as pandas writes NaN.
    if (cells.empty()) {
        return layout_.syntax.opening != kLines
                   ? trimmed(record.text).empty()
                   : is_digit(record.text[0]) && layout_.places == layout_.deck->size() &&
                         std::ranges::count(record.text, layout_.syntax.delimiter) >=
                             layout_.places;
    }
    if (cells.size() != layout_.places || cells.size() < 2) return false;
    const auto is_number = [](std::string_view cell) { return read_real(cell).has_value(); };
    return std::ranges::all_of(cells, is_number) ||
           (!cells[0].empty() && std::ranges::count(cells, cells[0]) == std::ssize(cells));
}

// A row of sums says so, or at least has no date or number of its own.
bool LogReader::sums_up_others(const Record& record) {
    std::vector<std::string_view> cells;
    layout_.syntax.split(record.text, cells);
    const std::size_t begin = layout_.columns.begin;
    if (is_summary_row(cells)) return true;
    const auto is_large = [&](std::string_view cell) {
        return read_real(cell) > layout_.deck->size();
    };
    return begin > 0 && cells.size() > begin && layout_.places < layout_.deck->size() &&
           std::ranges::none_of(cells[0], is_digit) &&
           std::ranges::all_of(parser_.card_cells(record.text), is_large);
}

void LogReader::reject(const Record& record) {
    const RowParser::Fault fault = parser_.diagnose(record.text);
    const bool is_foreign =
        2 * fault.labels <= fault.cells && (fault.labels < 2 || 2 * fault.labels < fault.cells);
    const bool partial = layout_.places < layout_.deck->size();
    // A song may be called "Mean".
    const bool holds_only_cards = layout_.columns.begin == 0 && fault.labels == fault.cells;
    if (record.cut_off && in_data_ && fault.cells <= layout_.places &&
        fault.labels + 1 >= fault.cells &&
        (fault.cells < layout_.places || parser_.could_be_cut(record.text))) {
        leave_out(record, "cut short");
    } else if (!holds_only_cards && sums_up_others(record)) {
        leave_out(record, "a row of totals");
    } else if (is_foreign && could_be_failed_shuffle(record)) {
        reject_as_invalid(record, "not a deal: " + in_quotes(record.text));
    } else if (!in_data_ && is_foreign) {
        leave_out(record, "a title or header");
    } else if (is_foreign && fault.cells != layout_.places) {
        if (stray_count_++ < kMostRowsNamed) {
            strays_.push_back({record.line, "not a deal: " + in_quotes(record.text)});
        }
    } else if (options_.first && partial && fault.cells < layout_.places) {
        leave_out(record, fmt::format("shorter than --first {}", layout_.places));
    } else if (partial && fault.cells != layout_.places && !only_counts_) {
        throw InputError(
            "line {} has {} where most rows have {}; --first K reads the first K of each, and "
            "--rows one era",
            record.line, counted(fault.cells, "card"), layout_.places);
    } else {
        if (layout_.deck_inferred && !only_counts_) {
            const std::uint64_t row = options_.rows.value_or(Rows()).first + rows_;
            if (partial) other_decks_.add_deal(fault.unknown, row, record.line);
            if (!options_.cards)
                other_decks_.add_deck(parser_.card_cells(record.text), row, record.line);
        }
        reject_as_invalid(record, fault.description);
    }
}

void LogReader::reject_as_invalid(const Record& record, const std::string& description) {
    in_data_ = true;
    mark_strays_invalid();
    count_invalid(record.line, description);
}

void LogReader::count_invalid(std::uint64_t line, const std::string& description) {
    if (invalid_++ < kMostRowsNamed) {
        warn_(fmt::format("line {} is invalid; {}", line, description));
    }
}

void LogReader::mark_strays_invalid() {
    if (stray_count_ == 0) return;
    for (const Stray& stray : strays_) count_invalid(stray.line, stray.description);
    invalid_ += std::exchange(stray_count_, 0) - strays_.size();
    strays_.clear();
}

void LogReader::leave_out(const Record& record, std::string_view as) {
    if (!in_data_ && headers_.size() < kMostHeaders) headers_.emplace_back(record.text);
    if (left_out_++ < kMostRowsNamed || record.cut_off) {
        warn_(
            fmt::format("line {} is left out as {}: {}", record.line, as, in_quotes(record.text)));
    }
}

void LogReader::finish() {
    deck_change_ = other_decks_.find_change(layout_.deck->size(),
                                            options_.rows.value_or(Rows()).first, rows_, invalid_);
    if (stray_count_ > kMostRowsNamed) mark_strays_invalid();  // too many for a footer
    if (records_.empty_rows() > 0) {
        warn_(fmt::format("{} of empty cells left out", counted(records_.empty_rows(), "row")));
    }
    if (left_out_ > kMostRowsNamed) {
        warn_(fmt::format("{} left out in all", counted(left_out_, "row")));
    }
    if (!strays_.empty()) {
        warn_(fmt::format("{} after the last deal left out, from line {}; {}",
                          counted(stray_count_, "row"), strays_[0].line, strays_[0].description));
    }
    if (outside_text_.count > 0) {
        warn_(fmt::format("text outside the brackets is left out in {}, from line {}",
                          counted(outside_text_.count, "place"), outside_text_.first_line));
    }
    if (repeated_headers_.count > 0) {
        warn_(
            fmt::format("the header comes again in {}, from line {}, and is taken there for a deck "
                        "left in order; "
                        "if the file was appended to, remove those lines",
                        counted(repeated_headers_.count, "row"), repeated_headers_.first_line));
    }
    if (layout_.places == 1 && !options_.first) {
        warn_("each row holds one card, so no order is tested");
    }
    if (options_.first && layout_.places < layout_.deck->size()) {
        warn_(
            "--first is a fair sample only of cards that every deal shows; cards seen in some "
            "hands only, as at showdowns, are not");
    }
    if (!in_data_) {
        throw InputError(
            "no row holds a deal from the deck; check --deck, --cards, --columns and --delimiter");
    }
}

}  // namespace cardlab::logs
