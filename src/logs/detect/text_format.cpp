#include "logs/detect/text_format.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "logs/detect/draws.hpp"
#include "logs/detect/json.hpp"
#include "logs/detect/multiline.hpp"
#include "logs/detect/syntax.hpp"
#include "logs/detect/tidy.hpp"
#include "logs/detect/whole_deck.hpp"
#include "logs/layouts/pbn.hpp"

namespace cardlab::logs {
namespace {

constexpr unsigned kRowsSearchedForHeader = 30;
constexpr std::size_t kMostColumnsSearched = 40;

std::optional<TextFormat> find_pbn(const LogText& text, const LogOptions& options) {
    const bool may_guess =
        options.layout == LayoutKind::kAuto && options.first != 1U && !options.match;
    if (options.layout != LayoutKind::kPbn && !may_guess) return std::nullopt;
    const bool has_tags = has_deal_tag(text.start());
    if (may_guess && !has_tags && !has_bare_deal(text.start())) return std::nullopt;
    return TextFormat{.syntax = Syntax::kPbn,
                      .skipped_lines = options.skip_rows.value_or(0),
                      .has_tags = has_tags};
}

// The layouts in which a shuffle takes several rows of `lines`.
std::optional<TextFormat> find_long_layout(const TextFormat& lines, const LogText& text,
                                           const LogOptions& options, const Warn& warn) {
    // --first 1 says that the lines are single draws.
    const bool may_guess = options.layout == LayoutKind::kAuto && options.first != 1U;
    if (options.layout == LayoutKind::kTidy || may_guess) {
        if (std::optional<TextFormat> tidy = find_tidy(lines, text, options)) {
            if (may_guess) {
                warn(fmt::format(
                    "it is read as a tidy table, with --columns {}; --layout overrides this",
                    printable(tidy->selection.value_or(ColumnSelection()).list)));
            }
            return tidy;
        }
    }
    if (options.layout == LayoutKind::kAcross || options.layout == LayoutKind::kDown ||
        (may_guess && lines.syntax != Syntax::kJson)) {
        if (std::optional<TextFormat> multiline = find_multiline(lines, text, options)) {
            if (may_guess) warn("each shuffle is read from several lines; --layout overrides this");
            return multiline;
        }
    }
    return std::nullopt;
}

// One column may hold a whole draw, as in "4-17-23-30", and is then wider than any run of columns.
TextFormat with_column_of_draws(const TextFormat& format, const LogText& text,
                                const LogOptions& options) {
    if (options.columns || format.syntax != Syntax::kDelimited) return format;
    const Sample sample = early_sample(text, format, options);
    std::optional<std::size_t> found;
    std::size_t widest = std::max<std::size_t>(2, widest_stretch(sample, is_plain_card).size());
    for (std::size_t at = 0; at < std::min(sample.width, kMostColumnsSearched); ++at) {
        const Labels column = sample.column(at);
        std::vector<std::string_view> cards;
        for (const std::string& cell : column) append_draw(cell, cards);
        const std::size_t width = (cards.size() + column.size() / 2) / column.size();
        if (width <= widest || 2 * count_different(column) <= column.size()) continue;
        widest = width;
        found = at;
    }
    if (!found || find_whole_deck(sample, options)) return format;
    return with_selection(format, std::to_string(*found + 1), text, options);
}

}  // namespace

TextFormat find_text_format(const LogText& text, const LogOptions& options, const Warn& warn) {
    if (const std::optional<TextFormat> pbn = find_pbn(text, options)) return *pbn;
    const std::optional<TextFormat> json = options.match ? std::nullopt : find_json(text, options);
    const std::optional<TextFormat> lines = json ? json : find_syntax_of_lines(text, options);
    std::optional<TextFormat> format;
    if (lines) format = find_long_layout(*lines, text, options, warn);
    if (!format && !json && options.column_list.empty())
        return with_column_of_draws(find_syntax(text, options), text, options);
    if (!format) {
        format = json ? *json : find_syntax_of_table(text, options);
        const bool names_json_lists = format->json.spreads_lists && has_names(options.column_list);
        if (!options.column_list.empty() && !names_json_lists)
            format = with_selection(*format, options.column_list, text, options);
    }
    format->cards_run_together = has_poker_cards(options) &&
                                 mostly_runs_cards_together(early_sample(text, *format, options));
    return *format;
}

std::vector<TextFormat> with_each_delimiter(const TextFormat& format, const LogOptions& options) {
    std::vector<TextFormat> formats = {format};
    if (options.delimiter || format.syntax != Syntax::kDelimited) return formats;
    // Names with blanks in them can make the wrong delimiter look best.
    for (const char delimiter : {',', ';', '\t'}) {
        if (delimiter != format.delimiter) formats.emplace_back(format).delimiter = delimiter;
    }
    return formats;
}

TextFormat with_selection(TextFormat format, const std::string& list, const LogText& text,
                          const LogOptions& options) {
    ColumnSelection selection = {list, {}, 0, ""};
    Header closest(format.json.keys);
    std::optional<std::string> unknown = selection.resolve(closest);
    std::size_t most_resolved = selection.items.size();
    for (TextFormat tried : with_each_delimiter(format, options)) {
        if (!unknown || format.syntax == Syntax::kJson) break;
        const RowStream rows = text.early_rows(tried);
        const Row* row = nullptr;
        for (unsigned at = 0; at < kRowsSearchedForHeader && (row = rows->next()) != nullptr;
             ++at) {
            Header header({row->cells.begin(), row->cells.end()});
            const std::optional<std::string> lacks = selection.resolve(header);
            if (!lacks) {
                selection.header_line = row->line;
                selection.header_text = row->text;
                tried.selection = selection;
                return tried;
            }
            if (selection.items.size() > most_resolved ||
                (at == 0 && selection.items.size() == most_resolved &&
                 row->cells.size() > closest.cells().size())) {
                most_resolved = selection.items.size();
                unknown = lacks;
                closest = std::move(header);
            }
        }
    }
    if (unknown)
        throw InputError("--columns: {}", unknown_name("column", *unknown, closest.cells()));
    format.selection = selection;
    return format;
}

Sample early_sample(const LogText& text, const TextFormat& format, const LogOptions& options) {
    // The start of the text may hold other rows than those of --rows.
    LogOptions early = options;
    if (early.rows && early.rows->first > 1) early.rows.reset();
    return {*text.early_rows(format), text.start_is_all(), early, kSmallSample};
}

}  // namespace cardlab::logs
