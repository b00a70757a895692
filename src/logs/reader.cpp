#include "logs/reader.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "base/error.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "logs/layouts/odd_rows.hpp"

namespace cardlab::logs {
namespace {

constexpr std::size_t kMostRowsNamed = 5;
constexpr std::size_t kMostHeaders = 32;

// Whether a fair deal is too unlikely to be the first cards in order. Draws may have been sorted.
bool is_too_orderly(const CardFormat& format) {
    // A fair shuffle of this many cards leaves them in order less than once in 400 million times.
    constexpr unsigned kFewestCards = 12;
    constexpr double kFewestDraws = 1e5;
    double draws = 1;
    for (unsigned at = 0; at < std::min(format.cards_in_row, kFewestCards); ++at)
        draws *= static_cast<double>(format.deck->size() - at) / (at + 1);
    return format.cards_in_row >= kFewestCards || draws >= kFewestDraws;
}

std::string no_deal(const Row& row) {
    return fmt::format("{}: {}", row.failure.empty() ? "not a deal" : row.failure,
                       in_quotes(trimmed(row.text)));
}

}  // namespace

LogReader::LogReader(RowSource& rows, CardFormat format, LogOptions options, Warn warn,
                     bool only_counts)
    : source_(rows),
      format_(std::move(format)),
      options_(std::move(options)),
      warn_(std::move(warn)),
      only_counts_(only_counts),
      parser_(format_, options_.first.has_value()) {}

std::span<Card> LogReader::next() {
    const std::uint64_t rows_wanted = options_.rows.value_or(Rows()).count();
    for (const Row* row = nullptr; rows_ < rows_wanted && (row = source_.next()) != nullptr;) {
        if (row->is_remark) {
            judge_remark(*row);
            continue;
        }
        const bool is_deal = read_row(*row);
        rows_ += static_cast<unsigned>(in_data_);
        line_ = row->line;
        if (is_deal) return parser_.order();
    }
    if (!only_counts_) finish();
    return {};
}

bool LogReader::read_row(const Row& row) {
    if (!row.failure.empty()) {
        if (row.cut_off && in_data_) {
            leave_out(row, "cut short");
        } else {
            reject_as_invalid(row, no_deal(row));
        }
        return false;
    }
    const Cells cards = parser_.card_cells(row);
    if (is_column_numbers(row, cards)) {
        leave_out(row, "a header (--skip-rows 0 keeps it)");
        return false;
    }
    if (!parser_.parse(cards)) {
        if (in_data_ && repeats_a_header(row, parser_.diagnose(cards))) {
            // What stands above a header is a title, or the footer of the table before.
            if (row.cells.size() >= format_.cards_in_row && full_strays_ == 0) forgive_strays();
            recurring_lines_.add(row.line);
            leave_out(row, "a header");
            return false;
        }
        if (!(in_data_ ? parser_.name_unseen_cards(cards) : starts_with_unseen_cards(row, cards))) {
            reject(row, cards);
            return false;
        }
    }
    // The row may be a repeated header, or a shuffle that did nothing. Only the user knows.
    if (saw_column_numbers_ && std::ranges::count(headers_, row.text) > 0)
        repeated_headers_.add(row.line);
    in_data_ = true;
    ++deals_;
    mark_strays_invalid();
    return true;
}

// Whether each cell differs from some known label only in its digits, as "song7" does from
// "song12".
bool LogReader::resembles_labels(Cells cards) const {
    if (cards.size() != format_.cards_in_row) return false;
    std::unordered_set<std::string> shapes;
    for (const std::string& label : labels()) shapes.insert(shape_of(label));
    return std::ranges::all_of(
        cards, [&](std::string_view cell) { return shapes.contains(shape_of(plain_label(cell))); });
}

// Whether the row is the first deal of a later file, and names cards that earlier files did not. A
// row of nothing but new words could also be a header, and is one if earlier files suggest it.
bool LogReader::starts_with_unseen_cards(const Row& row, Cells cards) {
    if (!options_.deck_is_inherited) return false;
    const bool could_be_header =
        !options_.skip_rows && parser_.diagnose(cards).labels == 0 && !resembles_labels(cards);
    const bool header_is_expected = header_rows_ < options_.header_rows_of_earlier_files ||
                                    row.line <= options_.lines_above_first_deal;
    if (could_be_header && header_is_expected) return false;
    if (!parser_.name_unseen_cards(cards)) return false;
    if (could_be_header)
        warn_(fmt::format("line {} is taken for a deal; if it is a header, remove it", row.line));
    return true;
}

// A remark is mostly the log's own words, but may stand for a shuffle that failed, or be one.
void LogReader::judge_remark(const Row& row) {
    if (is_error_message(row.text)) {
        count_invalid(row.line, no_deal(row));
        return;
    }
    recurring_lines_.add(row.line);
    if (only_counts_ || format_.cards_in_row < 3 || !parser_.parse(parser_.card_cells(row))) return;
    // One may be a header, or the deck before any shuffle.
    deals_in_remarks_.add(row.line);
    if (deals_in_remarks_.count > 1) {
        throw InputError(
            "lines {} and {} hold deals outside brackets, and others hold lists; print every row "
            "the same way",
            deals_in_remarks_.first_line, row.line);
    }
}

// A header that numbers its columns, as pandas does with 0,1,2..., can look just like cards.
bool LogReader::is_column_numbers(const Row& row, Cells cards) {
    // pandas leaves the cell above its row numbers empty. So does each row of a drawn table.
    const bool has_index = format_.columns.begin > 0 && !cards.empty() && row.cells[0].empty() &&
                           !trimmed(row.text).starts_with('|');
    // Only the first other row can be one, or a shuffle that does nothing would go unseen.
    if (options_.skip_rows || ((in_data_ || saw_column_numbers_) && !has_index)) return false;
    const auto begin = static_cast<std::size_t>(cards.data() - row.cells.data());
    if (!numbers_its_columns(row.cells, begin, begin + cards.size())) return false;
    saw_column_numbers_ = true;
    if (has_index || is_too_orderly(format_) || !parser_.parse(cards)) return true;
    warn_(fmt::format(
        "line {} is in order, and is taken for a shuffle; if it is a header, pass --skip-rows {}",
        row.line, row.line));
    return false;
}

// Exactly, or as "Round 2" repeats "Round 1", or as one year follows another.
bool LogReader::repeats_a_header(const Row& row, const CardParser::Fault& fault) const {
    const std::optional<std::uint64_t> year =
        row.cells.size() == 1 ? read_count(row.cells[0]) : std::nullopt;
    if (year > 1900U && year < 2100U && year > format_.deck->size() && format_.cards_in_row > 1)
        return true;
    const std::string shape = shape_of(row.text);
    return std::ranges::any_of(headers_, [&](const std::string& header) {
        return header == row.text ||
               (shape_of(header) == shape && std::ranges::any_of(shape, is_letter) &&
                2 * fault.labels <= format_.cards_in_row &&
                !resembles_labels(parser_.card_cells(row)));
    });
}

// Whether the row holds few of the deck's cards, or just a number or two, as a count does.
bool LogReader::is_foreign(Cells cards, const CardParser::Fault& fault) const {
    if (2 * fault.labels <= fault.cells && (fault.labels < 2 || 2 * fault.labels < fault.cells))
        return true;
    return !options_.first && fault.cells <= 2 && 4 * fault.cells <= format_.cards_in_row + 1 &&
           std::ranges::all_of(cards, is_whole_number);
}

// A title has words, where a failed shuffle has NaN, an error, or one number or word in every
// place.
bool LogReader::could_be_failed_shuffle(const Row& row, Cells cards) const {
    if (is_error_message(row.text) || holds_nothing(cards)) return true;
    // A row number and then only separators, as pandas writes NaN.
    if (cards.empty()) {
        return !format_.is_partial() && row.cells.size() == format_.columns.begin &&
               !row.cells.empty() && is_whole_number(row.cells[0]) &&
               row.text.size() > format_.cards_in_row &&
               std::ranges::count(row.text, row.text.back()) >= format_.cards_in_row;
    }
    if (cards.size() != format_.cards_in_row || cards.size() < 2) return false;
    // The rule under a header, as Markdown has it.
    if (!in_data_ && cards[0].find_first_not_of("-=:") == std::string_view::npos) return false;
    const auto is_number = [](std::string_view cell) { return read_real(cell).has_value(); };
    return std::ranges::all_of(cards, is_number) ||
           (!cards[0].empty() && std::ranges::count(cards, cards[0]) == std::ssize(cards));
}

// A row of sums says so, or at least has no date or number of its own.
bool LogReader::sums_up_others(const Row& row, Cells cards) const {
    const auto is_large = [&](std::string_view cell) {
        return read_real(cell) > format_.deck->size();
    };
    return is_summary_row(row.cells) ||
           (format_.columns.begin > 0 && !cards.empty() && format_.is_partial() &&
            std::ranges::none_of(row.cells[0], is_digit) && std::ranges::all_of(cards, is_large));
}

void LogReader::reject(const Row& row, Cells cards) {
    const CardParser::Fault fault = parser_.diagnose(cards);
    const unsigned wanted = format_.cards_in_row;
    // A song may be called "Mean".
    const bool holds_only_cards = format_.columns.begin == 0 && fault.labels == fault.cells;
    if (row.cut_off && in_data_ && fault.cells <= wanted && fault.labels + 1 >= fault.cells &&
        (fault.cells < wanted ||
         (row.text.ends_with(cards.back()) && parser_.could_be_cut(cards)))) {
        leave_out(row, "cut short");
    } else if (!holds_only_cards && sums_up_others(row, cards)) {
        leave_out(row, "a row of totals");
    } else if (is_foreign(cards, fault)) {
        reject_foreign(row, cards, fault);
    } else if (options_.first && format_.is_partial() && fault.cells < wanted) {
        leave_out(row, fmt::format("shorter than --first {}", wanted));
    } else if (format_.is_partial() && fault.cells != wanted && !only_counts_) {
        throw InputError(
            "line {} has {} where most rows have {}; --first K reads the first K of each, --rows "
            "one era, and --match some of the lines",
            row.line, counted(fault.cells, "card"), wanted);
    } else {
        if (format_.is_partial() && cards.back().empty() && fault.labels + 1 == wanted)
            without_last_card_.add(row.line);
        note_other_deck(row, cards, fault);
        reject_as_invalid(row, fault.description);
    }
}

void LogReader::reject_foreign(const Row& row, Cells cards, const CardParser::Fault& fault) {
    const bool is_full = fault.cells == format_.cards_in_row;
    if (is_full && in_data_) note_other_deck(row, cards, fault);
    if (could_be_failed_shuffle(row, cards)) {
        reject_as_invalid(row, no_deal(row));
    } else if (!in_data_) {
        odd_lines_.add(row.line);
        leave_out(row, "a title or header");
    } else if (!is_full && looks_like_heading(row.text)) {
        recurring_lines_.add(row.line);
        leave_out(row, "a heading");
    } else {
        // A last number that is no card is a fault, where a last word is a footer.
        full_strays_ += !is_full ? 0U : std::ranges::all_of(cards, is_whole_number) ? 2U : 1U;
        if (stray_count_++ < kMostRowsNamed)
            strays_.push_back({row.line, is_full ? fault.description : no_deal(row)});
    }
}

void LogReader::note_other_deck(const Row& row, Cells cards, const CardParser::Fault& fault) {
    if (format_.deck_source == CardFormat::kNamed || only_counts_) return;
    if (format_.deck_source == CardFormat::kGuessed &&
        std::ranges::any_of(fault.unknown, is_whole_number)) {
        throw InputError(
            "line {} has a number outside the deck of {} to {} that the early rows suggest; name "
            "its size with --cards",
            row.line, labels().front(), labels().back());
    }
    const std::uint64_t number = options_.rows.value_or(Rows()).first + rows_;
    if (format_.is_partial()) other_decks_.add_deal(fault.unknown, number, row.line);
    if (!options_.cards && !format_.is_partial()) other_decks_.add_deck(cards, number, row.line);
}

void LogReader::reject_as_invalid(const Row& row, const std::string& description) {
    in_data_ = true;
    mark_strays_invalid();
    count_invalid(row.line, description);
}

void LogReader::count_invalid(std::uint64_t line, const std::string& description) {
    if (invalid_++ < kMostRowsNamed)
        warn_(fmt::format("line {} is invalid; {}", line, description));
}

void LogReader::mark_strays_invalid() {
    if (stray_count_ == 0) return;
    for (const Stray& stray : strays_) count_invalid(stray.line, stray.description);
    invalid_ += std::exchange(stray_count_, 0) - strays_.size();
    strays_.clear();
    full_strays_ = 0;
}

void LogReader::forgive_strays() {
    for (const Stray& stray : strays_) {
        if (left_out_++ < kMostRowsNamed)
            warn_(fmt::format("line {} is left out as a title; {}", stray.line, stray.description));
    }
    recurring_lines_.count += std::exchange(stray_count_, 0);
    strays_.clear();
}

void LogReader::leave_out(const Row& row, std::string_view as) {
    constexpr std::size_t kLongestHeader = std::size_t{1} << 20;
    if (!in_data_ && row.cells.size() >= format_.cards_in_row) ++header_rows_;
    if (!in_data_ && headers_.size() < kMostHeaders)
        headers_.emplace_back(row.text.substr(0, kLongestHeader));
    if (left_out_++ < kMostRowsNamed || row.cut_off)
        warn_(fmt::format("line {} is left out as {}: {}", row.line, as, in_quotes(row.text)));
}

// Text around a whole deck cannot be mistaken for it. Around draws, it may hold the real ones.
void LogReader::refuse_if_much_is_unread() const {
    constexpr std::uint64_t kFewLines = 30;
    const std::uint64_t odd = odd_lines_.count + stray_count_;
    const bool has_many_odd = odd > kFewLines + (deals_ + invalid_) / 4;
    if (!has_many_odd && (!format_.is_partial() || recurring_lines_.count <= kFewLines + 3 * rows_))
        return;
    const std::uint64_t line = !has_many_odd ? recurring_lines_.first_line
                               : 2 * stray_count_ > odd
                                   ? strays_[0].line
                                   : std::max<std::uint64_t>(odd_lines_.first_line, 1);
    throw InputError(
        "{} would be left out, from line {}, and only {} read; pick the lines that hold cards with "
        "--match, --skip-rows or --rows",
        counted(has_many_odd ? odd : recurring_lines_.count, "line"), line,
        counted(deals_, "deal"));
}

void LogReader::finish() {
    if (!in_data_) {
        throw InputError(
            "no row holds a deal from the deck; check --deck, --cards, --columns and --delimiter, "
            "or pick the cards with --match");
    }
    if (full_strays_ > 1) mark_strays_invalid();  // no footer, but deals of other cards
    refuse_if_much_is_unread();
    // A bonus ball that was brought in or dropped is no fault of the draw.
    if (without_last_card_.count >= kMostRowsNamed && options_.column_list.empty() &&
        format_.cards_in_row > 2) {
        const Columns others = {format_.columns.begin,
                                format_.columns.begin + format_.cards_in_row - 1};
        throw InputError("column {} is empty in {}, from line {}; to test the other cards, run: {}",
                         others.end + 1, counted(without_last_card_.count, "row"),
                         without_last_card_.first_line,
                         options_.command_with({{"--columns", others.text()}}));
    }
    deck_change_ = other_decks_.find_change(format_.deck->size(),
                                            options_.rows.value_or(Rows()).first, rows_, invalid_);
    if (left_out_ > kMostRowsNamed)
        warn_(fmt::format("{} left out in all", counted(left_out_, "row")));
    if (!strays_.empty()) {
        warn_(fmt::format("{} after the last deal left out, from line {}; {}",
                          counted(stray_count_, "row"), strays_[0].line, strays_[0].description));
    }
    if (repeated_headers_.count > 0) {
        warn_(fmt::format(
            "the header comes again in {}, from line {}, and is taken there for a deck left in "
            "order; if the file was appended to, remove those lines",
            counted(repeated_headers_.count, "row"), repeated_headers_.first_line));
    }
    if (format_.places() == 1 && !options_.first)
        warn_("each row holds one card, so no order is tested");
    if (options_.first && format_.is_partial()) {
        warn_(
            "--first is a fair sample only of cards that every deal shows; cards seen in some "
            "hands only, as at showdowns, are not");
    }
}

}  // namespace cardlab::logs
