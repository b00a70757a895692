// Each plausible syntax is tried on the early rows. The right one makes most rows hold the same
// cards. Where no deck is whole, it finds the most cards, or else it cuts most cleanly.
#include "logs/detect/syntax.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "cards/label.hpp"
#include "logs/detect/draws.hpp"
#include "logs/detect/text_format.hpp"
#include "logs/detect/whole_deck.hpp"
#include "logs/layouts/matches.hpp"
#include "tables/cells.hpp"

namespace cardlab::logs {
namespace {

struct Candidate {
    TextFormat format;
    Sample sample;
};

using Candidates = std::vector<Candidate>;

// Simplest first, since the first wins a tie.
std::vector<TextFormat> plausible_formats(std::string_view start, const LogOptions& options,
                                          std::string_view openings, std::string_view prefix_ends) {
    const auto occurs = [&](char c) { return start.find(c) != std::string_view::npos; };
    std::string delimiters = options.delimiter ? std::string(1, *options.delimiter) : ",";
    if (!options.delimiter)
        std::ranges::copy_if(std::string_view(";\t| "), std::back_inserter(delimiters), occurs);
    std::vector<TextFormat> formats;
    const auto add = [&](TextFormat format) {
        format.skipped_lines = options.skip_rows.value_or(0);
        for (const char delimiter : delimiters) {
            format.delimiter = delimiter;
            if (delimiter != format.prefix_end) formats.push_back(format);
        }
    };
    add({.syntax = options.match ? Syntax::kMatches : Syntax::kDelimited,
         .pattern = options.match.value_or("")});
    for (const char opening : options.match ? "" : openings) {
        if (occurs(opening)) add({.syntax = Syntax::kLists, .opening = opening});
    }
    for (const char prefix_end : options.match || options.columns ? "" : prefix_ends) {
        if (occurs(prefix_end)) add({.prefix_end = prefix_end});
    }
    if (!options.delimiter) formats.emplace_back(TextFormat(formats[0])).delimiter = kAnySeparator;
    return formats;
}

// The share of the commonest value.
double share_alike(const Labels& values) {
    return static_cast<double>(most_alike(values)) / static_cast<double>(values.size());
}

// Brackets may be part of a label, as in "Slow River (live)". Those of a list enclose the row, or
// follow a logger's prefix, which is alike on every line.
bool has_stray_brackets(const Candidate& candidate, const LogOptions& options) {
    const auto& [format, sample] = candidate;
    if (format.syntax != Syntax::kLists) return false;
    const std::size_t rows = sample.rows.size();
    const std::size_t leads = sample.rows_with_lead();
    if (rows < 10 && sample.width < 12 && sample.remarks + leads > 10 * rows) return true;
    const Labels cells = sample.cells_in({});
    if (sample.width == 1 && rows > 1 && share_alike(cells) == 1) return true;  // as [main] is
    if (2 * leads < rows) return false;
    Labels last_words;
    for (const SampleRow& row : sample.rows) {
        const std::string lead = shape_of(row.lead);
        last_words.push_back(lead.ends_with(':') ? ":" : lead.substr(lead.rfind(' ') + 1));
    }
    if ((rows > 1 || sample.remarks == 0) && share_alike(last_words) >= 0.8) return false;
    if (sample.width > 1 && format.opening == '[') return false;
    return !mostly(cells, options.deck ? is_in(*options.deck) : is_plain_card) ||
           (sample.width == 1 && format.opening != '[');
}

// Keeps the formats that yield rows. `failure` is set to the first refusal among the others.
Candidates candidates_among(const std::vector<TextFormat>& formats, const LogText& text,
                            const LogOptions& options, std::optional<InputError>& failure) {
    Candidates candidates;
    for (const TextFormat& format : formats) {
        try {
            Candidate candidate = {format, early_sample(text, format, options)};
            const std::size_t rows = candidate.sample.rows.size();
            const bool lacks_prefix =
                format.prefix_end != '\0' && 3 * candidate.sample.rows_with_lead() < rows;
            if (rows > 0 && !lacks_prefix && !has_stray_brackets(candidate, options))
                candidates.push_back(std::move(candidate));
        } catch (const InputError& error) {
            // A list of lists on one line is too long as a line, but fine as lists.
            if (!failure) failure = error;
        }
    }
    return candidates;
}

const Candidate* with_whole_decks(const Candidates& candidates, const LogOptions& options) {
    const Candidate* best = nullptr;
    std::size_t most_evidence = 0;
    for (const Candidate& candidate : candidates) {
        const char delimiter = candidate.format.delimiter;
        // kAnySeparator is the last resort, since it would cut "red 4" in two.
        if (delimiter == kAnySeparator && (best != nullptr || options.deck_size())) continue;
        // Tabs count as blanks, but between tabs a blank is part of the label.
        if (delimiter == ' ' && best != nullptr && best->format.delimiter == '\t' &&
            best->sample.rows.size() > 1)
            continue;
        const std::optional<WholeDeck> found = find_whole_deck(candidate.sample, options);
        if (!found || found->evidence() <= most_evidence) continue;
        // Commas can be part of a label, but only where something else separates the cells.
        if (delimiter == ' ' &&
            std::ranges::any_of(found->rows[0]->in(found->columns), looks_miscut))
            continue;
        most_evidence = found->evidence();
        best = &candidate;
    }
    return best;
}

// Cutting off a prefix can only lose cards, so a later candidate must find clearly more.
const Candidate* with_most_cards(const Candidates& candidates, const LogOptions& options) {
    const IsCard is_number = is_number_up_to(options.cards.value_or(kMaxLogCards));
    const IsCard is_card = options.deck ? is_in(*options.deck) : [&](std::string_view cell) {
        return is_number(cell) || is_known_card(cell);
    };
    const Candidate* best = nullptr;
    double most = 0;
    for (const Candidate& candidate : candidates) {
        const auto& [format, sample] = candidate;
        const Labels cells =
            sample.cells_in(options.columns ? *options.columns : widest_stretch(sample, is_card));
        // By the line, since the samples cover different numbers of lines. Wrapped lists hold the
        // same cards as their lines do, and should win.
        const std::uint64_t lines = format.syntax == Syntax::kMatches
                                        ? sample.rows.size()
                                        : sample.rows.back().line - format.skipped_lines;
        const double favor = format.syntax == Syntax::kLists ? 1.2 : 1;
        const double cards = favor * static_cast<double>(std::ranges::count_if(cells, is_card)) /
                             static_cast<double>(lines);
        // Without a deck, one number among words is no sign: "card 7" may be a whole label.
        const bool finds_enough =
            cards >= 0.5 && (options.deck || cells.size() > sample.rows.size() ||
                             (sample.width == 1 && format.prefix_end == '\0'));
        if (!finds_enough || cards <= 1.1 * most || (sample.rows.size() == 1 && best != nullptr))
            continue;
        most = cards;
        best = &candidate;
    }
    return best;
}

// Lines that each hold one label, blanks and brackets included, come again and again.
bool are_single_labels(const Sample& uncut, const LogOptions& options) {
    const Labels lines = uncut.cells_in({});
    const std::size_t different = count_different(lines);
    if (uncut.width > 1 || different == lines.size() ||
        different > options.deck_size().value_or(0) + 2)
        return false;
    const auto opens_list = [](const std::string& line) { return line.starts_with('['); };
    if (10 * std::ranges::count_if(lines, opens_list) > std::ssize(lines)) return false;
    Labels blanks;
    for (const std::string& line : lines)
        blanks.push_back(std::to_string(std::ranges::count(line, ' ')));
    return options.first == 1U || options.match || share_alike(blanks) < 0.8 ||
           (lines.size() > 3 * different && options.deck_size() > 4U);
}

// Whether the lists are a good part of the text, and hold more than a date and a time.
bool has_lists_of_labels(const Candidate& candidate) {
    const auto& [format, sample] = candidate;
    return format.syntax == Syntax::kLists && format.opening == '[' && sample.width > 1 &&
           sample.remarks <= 3 * sample.rows.size() &&
           !mostly(sample.cells_in({}), looks_like_log_text);
}

const Candidate& cleanest_of(const Candidates& candidates, bool blanks_are_text = false) {
    const bool has_tabs = std::ranges::any_of(candidates, [](const Candidate& candidate) {
        return candidate.format.delimiter == '\t' && candidate.sample.width > 2;
    });
    blanks_are_text = blanks_are_text || has_tabs;
    return *std::ranges::max_element(candidates, {}, [&](const Candidate& candidate) {
        const auto& [format, sample] = candidate;
        if (format.delimiter == kAnySeparator || (format.delimiter == ' ' && blanks_are_text))
            return std::numeric_limits<long>::min();
        long score = 0;
        for (const SampleRow& row : sample.rows) {
            for (const std::string& cell : row.cells) score += looks_miscut(cell) ? -2 : 1;
        }
        // By the row, since samples of long rows have fewer. A stray bracket makes too few to
        // count.
        return 100 * score / std::max<long>(std::ssize(sample.rows), 20);
    });
}

}  // namespace

TextFormat find_syntax(const LogText& text, const LogOptions& options) {
    std::vector<TextFormat> formats = plausible_formats(text.start(), options, "[({", ":=]>\t|;, ");
    std::optional<InputError> failure;
    Candidates candidates = candidates_among(formats, text, options, failure);
    if (candidates.empty() && failure) throw InputError(*failure);
    // The first match may come much later.
    if (candidates.empty() && options.match) return formats[0];
    if (candidates.empty()) refuse_empty_log(text, options);
    if (has_poker_cards(options)) {
        formats.clear();
        for (const auto& [format, sample] : candidates) {
            if (mostly_runs_cards_together(sample))
                formats.emplace_back(format).cards_run_together = true;
        }
        std::ranges::move(candidates_among(formats, text, options, failure),
                          std::back_inserter(candidates));
    }
    const Candidate* best = with_whole_decks(candidates, options);
    if (best != nullptr) return best->format;
    best = with_most_cards(candidates, options);
    // Lists that were refused must not be cut up as lines instead.
    if (failure &&
        (best == nullptr || std::ranges::any_of(best->sample.cells_in({0, 1}), looks_miscut)))
        throw InputError(*failure);
    if (best != nullptr) return best->format;
    if (are_single_labels(candidates[0].sample, options)) return candidates[0].format;
    if (std::ranges::any_of(candidates, has_lists_of_labels))
        std::erase_if(candidates, std::not_fn(has_lists_of_labels));
    return cleanest_of(candidates, options.match && count_groups(*options.match) > 1).format;
}

TextFormat find_syntax_of_table(const LogText& text, const LogOptions& options) {
    const std::vector<TextFormat> formats = plausible_formats(text.start(), options, "[", "");
    std::optional<InputError> failure;
    const Candidates candidates = candidates_among(formats, text, options, failure);
    return candidates.empty() ? formats[0] : cleanest_of(candidates).format;
}

std::optional<TextFormat> find_syntax_of_lines(const LogText& text, const LogOptions& options) {
    std::optional<InputError> failure;
    const Candidates candidates =
        candidates_among(plausible_formats(text.start(), options, "", ""), text, options, failure);
    if (candidates.empty()) return std::nullopt;
    return cleanest_of(candidates).format;
}

bool has_poker_cards(const LogOptions& options) {
    return options.deck ? is_in(*options.deck)("As") : options.cards == 52U;
}

bool mostly_runs_cards_together(const Sample& sample) {
    const auto runs_together = [](const SampleRow& row) {
        return std::ranges::any_of(
            row.cells, [](const std::string& cell) { return poker_cards_in(cell).size() > 1; });
    };
    return 2 * std::ranges::count_if(sample.rows, runs_together) >= std::ssize(sample.rows);
}

}  // namespace cardlab::logs
