#include "logs/detect/card_format.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "logs/detect/deck.hpp"
#include "logs/detect/draws.hpp"
#include "logs/detect/lone_row.hpp"
#include "logs/detect/refusal.hpp"
#include "logs/detect/sanity_checks.hpp"
#include "logs/detect/shared_deals.hpp"
#include "logs/detect/sorted_hands.hpp"
#include "logs/layouts/pbn.hpp"

namespace cardlab::logs {
namespace {

CardFormat format_of(Columns columns, const LogOptions& options) {
    return {.columns = columns,
            .deck = options.deck,
            .deck_source = options.deck_is_guessed                      ? CardFormat::kGuessed
                           : options.deck && !options.deck_is_inherited ? CardFormat::kNamed
                                                                        : CardFormat::kInferred,
            .cards_in_row = static_cast<unsigned>(columns.size())};
}

std::optional<CardFormat> format_of_whole_decks(const Sample& sample, const LogOptions& options,
                                                const Warn& warn) {
    const std::optional<WholeDeck> found = find_whole_deck(sample, options);
    if (!found) return std::nullopt;
    const std::uint64_t line = found->rows[0]->line;
    const Deck held = with_context(fmt::format("line {}", line), [&] { return deck_of(*found); });
    const LabelIndex index(options.deck ? options.deck->labels() : held.labels());
    for (const std::string& label : held.labels()) {
        if (!is_utf8(label)) refuse_unknown_encoding(line);
        if (!index.find(label)) {
            throw InputError("line {}: {} is not in the deck {}", line, in_quotes(label),
                             options.deck_is_inherited ? "of the first file" : "that --deck names");
        }
    }
    const std::optional<unsigned> size = options.deck_size();
    // --cards promises distinct cards, so a label that is always doubled is a fault, not the deck.
    if (size && (held.size() != *size || (!options.deck && !held.is_all(1)))) return std::nullopt;
    if (found->rows.size() == 1) {
        if (!options.deck && !options.skip_rows) refuse_lone_header(*found);
        if (!size) check_for_slip(held, line, warn);
    }
    if (!options.columns) refuse_cards_beside(*found, sample, index);
    if (!size && !options.columns) {
        refuse_split_cards(sample, found->columns, found->cards() / 2, options);
        warn_of_unmoving_ends(*found, warn);
    }
    CardFormat format = format_of(found->columns, options);
    if (!options.deck) format.deck = std::make_shared<const Deck>(held);
    format.cards_in_row = held.size();
    return format;
}

Columns columns_of_draws(const Sample& sample, const Labels& names, const LogOptions& options) {
    if (options.columns) return options.columns->within(sample.width);
    const DeckOutline deck = outline_of_deck(sample, options);
    const bool may_split = options.may_split_columns();
    if (may_split) {
        const Columns stretch = widest_stretch(sample, deck.is_card);
        refuse_split_cards(sample, stretch.size() > 0 ? stretch : Columns{0, sample.width},
                           deck.size, options);
    }
    const std::vector<Columns> draws = find_draws(sample, deck, may_split);
    if (draws.size() != 1) refuse_unclear_cards(sample, draws, names, options);
    return draws[0];
}

// For a deck that the user has named or counted.
CardFormat format_of_draws(const Sample& sample, const Labels& names, const LogOptions& options,
                           const Warn& warn) {
    const unsigned cards = options.deck_size().value_or(0);
    CardFormat format = format_of(columns_of_draws(sample, names, options), options);
    if (format.cards_in_row > cards && !options.first) {
        throw InputError(
            "line {}: rows hold {} cards, but the deck has {}; check --deck or --cards, or choose "
            "with --columns",
            sample.rows.back().line, format.cards_in_row, cards);
    }
    if (!options.deck)
        format.deck =
            std::make_shared<const Deck>(deck_of_size(sample, format.columns, options, warn));
    return format;
}

CardFormat format_of_numbers(const Sample& sample, const Labels& names, const LogOptions& options,
                             const Warn& warn) {
    const std::optional<NumberedDraw> draw = guess_numbered_draw(sample, options);
    if (!draw || !draw->is_convincing) refuse_unclear_cards(sample, {}, names, options);
    if (!options.may_guess_deck) {
        throw InputError(
            "--fail-on-bias gives no verdict on a guessed deck; if it is {} to {}, run: {}",
            draw->lowest, draw->largest,
            options.command_with({{"--cards", std::to_string(draw->cards())}}));
    }
    warn(fmt::format(
        "the deck is taken to be {} to {}, the largest number seen; --cards names its size",
        draw->lowest, draw->largest));
    CardFormat format = format_of(draw->columns, options);
    format.deck = std::make_shared<const Deck>(draw->deck());
    format.deck_source = CardFormat::kGuessed;
    return format;
}

// A cell that holds a whole draw may end in a bonus ball from another drum.
std::optional<Columns> draw_within_cell(const Sample& sample, const TextFormat& format,
                                        const LogOptions& options) {
    const bool is_one_cell = format.selection && format.selection->size() == 1 && !format.multiline;
    if (!is_one_cell || !options.deck_size() || are_distinct(sample, {0, sample.width}))
        return std::nullopt;
    const std::vector<Columns> draws = find_draws(sample, outline_of_deck(sample, options), true);
    return draws.size() == 1 && draws[0].size() < sample.width ? std::optional(draws[0])
                                                               : std::nullopt;
}

void refuse_unfit_rows(const Sample& sample, const LogText& text, const TextFormat& format,
                       const LogOptions& options) {
    if (sample.rows.empty()) refuse_empty_log(text, options);
    if (options.columns && options.columns->begin >= sample.width) {
        throw InputError("--columns {}: its rows have only {}", options.columns->text(),
                         counted(sample.width, "column"));
    }
    if (format.syntax != Syntax::kLists) return;
    refuse_abridged_lists(sample);
    const std::string_view after_opening =
        text.start().substr(text.start().find(format.opening) + 1);
    refuse_unlike_lists(sample, trimmed(after_opening).starts_with(format.opening));
}

void settle_rows_and_hands(const Sample& sample, const LogOptions& options, CardFormat& format,
                           const Warn& warn) {
    if (!options.unordered) settle_sorted_hands(sample, options.hands, format);
    if (options.first) {
        if (*options.first > format.deck->size())
            throw InputError("--first {} is more than the deck's {} cards", *options.first,
                             format.deck->size());
        format.rows_are_cut = *options.first < format.cards_in_row;
        format.cards_in_row = *options.first;
    } else if (format.cards_in_row == 1) {
        refuse_deck_in_one_column(sample, format.columns.begin, format.deck->size());
    }
    if (options.layout == LayoutKind::kRows || options.first == 1U || format.hands > 0 ||
        !format.deck->is_all(1))
        return;
    find_shared_deals(sample, format);
    if (format.rows_in_deal == 1) return;
    warn(
        fmt::format("every {} rows share no card, and are taken as the hands of one deal; --layout "
                    "rows takes each by itself",
                    format.rows_in_deal));
    format.rows_are_sorted = false;
    if (format.cards_in_row > 1 && options.hands != 0U && !options.unordered)
        format.hands = format.rows_in_deal;
}

}  // namespace

LogOptions options_for_rows(const LogOptions& given, const TextFormat& format) {
    LogOptions options = given;
    const bool has_header_left = format.selection && !format.is_tidy && !format.multiline &&
                                 !has_names(format.selection->list);
    const bool has_lines_of_file = !format.yields_only_cards() && format.syntax != Syntax::kJson;
    if (!has_header_left && !has_lines_of_file) options.skip_rows = 0;
    if (format.yields_only_cards() || !options.column_list.empty()) options.columns = Columns();
    if (format.syntax == Syntax::kPbn) {
        if (!options.deck)
            options.deck = std::make_shared<const Deck>(Deck::open("poker52", InputFiles()));
        options.cards.reset();
        options.hands = kBridgeHands;
    }
    return options;
}

CardFormat find_card_format(Lookahead& rows, const LogText& text, const TextFormat& text_format,
                            LogOptions options, const Warn& warn) {
    Sample sample(rows.preview(), true, options, kSmallSample);
    refuse_unfit_rows(sample, text, text_format, options);
    const std::size_t width = sample.width;
    std::optional<CardFormat> format = format_of_whole_decks(sample, options, warn);
    if (!format) {
        sample = Sample(rows.preview(), true, options, kLargeSample);
        if (const std::optional<Columns> draw = draw_within_cell(sample, text_format, options)) {
            warn(fmt::format(
                "of the numbers in that column only {} are read, since the others repeat them",
                draw->text()));
            options.columns = draw;
        }
        const Labels names = text_format.keys_name_columns() ? text_format.json.keys : Labels();
        format = options.deck_size() ? format_of_draws(sample, names, options, warn)
                                     : format_of_numbers(sample, names, options, warn);
    }
    rows.stop_preview();
    settle_rows_and_hands(sample, options, *format, warn);

    // A row with a card too many must not pass for sound because the extra one is out of range.
    Columns& columns = format->columns;
    if (columns.end >= width) columns.end = Columns::kToTheEnd;
    if (options.columns) {
        columns = *options.columns;
    } else if (columns.begin > 0 || columns.end != Columns::kToTheEnd) {
        warn(
            fmt::format("the cards are taken from columns {}, and the others left out; --columns "
                        "overrides this",
                        columns.text()));
    }
    if (text_format.prefix_end != '\0')
        warn(fmt::format("the start of each row, up to {}, is left out",
                         in_quotes({&text_format.prefix_end, 1})));
    return *format;
}

}  // namespace cardlab::logs
