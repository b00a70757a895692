#include "logs/detect/refusal.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "cards/label.hpp"
#include "logs/detect/deck.hpp"
#include "logs/detect/draws.hpp"
#include "logs/detect/syntax.hpp"

namespace cardlab::logs {
namespace {

// The first row of the usual width, if it has words where the last row has cards.
Labels header_of(const Sample& sample) {
    const auto cards_in = [](const SampleRow& row) {
        return std::ranges::count_if(row.cells, is_plain_card);
    };
    for (const SampleRow& row : sample.rows) {
        if (row.cells.size() == sample.width)
            return cards_in(row) < cards_in(sample.rows.back()) ? row.cells : Labels();
    }
    return {};
}

std::string range_of(const Labels& cells) {
    std::vector<double> numbers;
    for (const std::string& cell : cells) {
        if (const std::optional<double> number = read_real(cell)) numbers.push_back(*number);
    }
    if (2 * numbers.size() <= cells.size()) return "like " + in_quotes(cells.back());
    return fmt::format("{} to {}", std::ranges::min(numbers), std::ranges::max(numbers));
}

std::string list_of_columns(const Sample& sample, const Labels& names) {
    constexpr std::size_t kMostListed = 16;
    Labels items;
    for (std::size_t at = 0; at < std::min(sample.width, kMostListed); ++at) {
        const bool has_name = at < names.size() && !names[at].empty();
        items.push_back(fmt::format("{}{} ({})", at + 1,
                                    has_name ? fmt::format(" {}", in_quotes(names[at])) : "",
                                    range_of(sample.column(at))));
    }
    if (sample.width > kMostListed)
        items.push_back(fmt::format("and {} more", sample.width - kMostListed));
    return joined(items);
}

// As the digits of a Pick 3 are. A shuffle that loses a card has nearly the whole deck in each row.
bool looks_drawn_with_replacement(const Sample& sample, Columns columns, unsigned cards) {
    return columns.size() > 1 && 2 * columns.size() <= cards && !are_distinct(sample, columns);
}

// The flags under which some columns would be read as a draw.
std::optional<Flags> likeliest_flags(const Sample& sample, const std::vector<Columns>& draws,
                                     const LogOptions& options) {
    if (!draws.empty()) return Flags{{"--columns", draws[0].text()}};
    if (options.deck) return std::nullopt;
    if (!options.cards) {
        const bool are_poker_cards =
            widest_stretch(sample, is_in(Deck::open("poker52", InputFiles()))).size() > 1;
        if (are_poker_cards || mostly_runs_cards_together(sample))
            return Flags{{"--deck", "poker52"}};
    }
    const std::optional<NumberedDraw> draw = guess_numbered_draw(sample, options);
    // Later files may hold larger numbers.
    if (!draw || (!draw->is_convincing && (options.cards || options.paths.size() > 1)))
        return std::nullopt;
    Flags flags = {{"--cards", std::to_string(draw->cards())}};
    if (looks_drawn_with_replacement(sample, draw->columns, draw->cards())) {
        flags.emplace_back("--columns", std::to_string(draw->columns.end));
        return flags;
    }
    const bool are_columns_chosen = options.columns || draw->columns.size() == sample.width;
    if (!are_columns_chosen) flags.emplace_back("--columns", draw->columns.text());
    return flags;
}

std::string cause_of(const Sample& sample, const std::vector<Columns>& draws,
                     const LogOptions& options) {
    if (draws.size() > 1) {
        Labels runs;
        for (const Columns run : draws)
            runs.push_back(run.size() > 1 ? run.text() : std::to_string(run.end));
        return fmt::format("columns {} could each be a draw from the deck", joined(runs, " and "));
    }
    if (options.deck_size()) return "no one run of columns holds distinct cards of the deck";
    return fmt::format("lines {} to {} do not hold the same cards, and their deck cannot be told",
                       sample.rows.front().line, sample.rows.back().line);
}

}  // namespace

void refuse_unclear_cards(const Sample& sample, const std::vector<Columns>& draws, Labels names,
                          const LogOptions& options) {
    if (names.empty()) names = header_of(sample);
    const std::optional<Flags> flags = likeliest_flags(sample, draws, options);
    if (sample.width < 2 && !flags) {
        throw InputError(
            "line {}: expected {}, not {}; name the separator with --delimiter, for a card a line "
            "pass --layout across, for single draws --deck or --cards, and for other text --match",
            sample.rows.back().line,
            options.deck_size() ? "cards of the deck" : "one shuffle a row",
            in_quotes(joined(sample.rows.back().cells, ",")));
    }
    const Columns numbers =
        widest_stretch(sample, is_number_up_to(options.cards.value_or(kMaxLogCards)));
    const bool suggests_run = flags && contains(flags->back().second, "-");
    const bool has_repeats =
        !suggests_run && looks_drawn_with_replacement(sample, numbers, kMaxLogCards);
    throw InputError(
        "{}; the columns are {}; {}name the deck with --deck or --cards, and the cards with "
        "--columns{}",
        cause_of(sample, draws, options), list_of_columns(sample, names),
        has_repeats ? "test draws with replacement one column at a time; " : "",
        flags ? ", as in: " + options.command_with(*flags) : ", --layout or --match");
}

}  // namespace cardlab::logs
