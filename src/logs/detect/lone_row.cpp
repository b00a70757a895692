#include "logs/detect/lone_row.hpp"

#include <algorithm>
#include <set>

#include "base/error.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "cards/label.hpp"

namespace cardlab::logs {
namespace {

// From a deck that is nearly a run of numbers from 0 or 1.
std::vector<std::string> missing_numbers(const Deck& deck) {
    const std::set<std::string> labels(deck.labels().begin(), deck.labels().end());
    const unsigned first = labels.contains("0") ? 0 : 1;
    std::vector<std::string> missing;
    for (unsigned number = first; number < first + deck.size(); ++number) {
        if (!labels.contains(std::to_string(number))) missing.push_back(std::to_string(number));
    }
    if (missing.size() > 4 || 10 * missing.size() > deck.size()) missing.clear();
    return missing;
}

}  // namespace

void refuse_lone_header(const WholeDeck& found) {
    const SampleRow& row = *found.rows[0];
    std::size_t steps_up = 0;
    std::size_t cards = 0;
    for (std::size_t at = found.columns.begin + 1; at < found.columns.end; ++at) {
        const std::string& cell = row.cells[at];
        steps_up += static_cast<std::size_t>(natural_less(row.cells[at - 1], cell));
        cards += static_cast<std::size_t>(is_plain_card(cell));
    }
    const std::size_t steps = found.cards() - 1;
    if (steps < 4 || steps_up + 2 < steps || 4 * steps_up < 3 * steps ||
        (cards == steps && is_plain_card(row.cells[found.columns.begin])))
        return;
    throw InputError(
        "line {} looks like a header, and no shuffles follow it; if it is one, pass --skip-rows {}",
        row.line, row.line - 1);
}

void check_for_slip(const Deck& deck, std::uint64_t line, const Warn& warn) {
    if (10 * (deck.size() - deck.labels().size()) > deck.size()) return;  // a deck with copies
    const std::vector<std::string> missing = missing_numbers(deck);
    const std::string gap = missing.empty() ? "" : fmt::format(" lacks {}", joined(missing));
    const auto twice = std::ranges::find_if(deck.copies(), [](unsigned n) { return n > 1; });
    if (twice == deck.copies().end()) {
        if (missing.empty()) return;
        warn(fmt::format("line {}{}; if that is a slip, --cards {} counts it as one", line, gap,
                         deck.size()));
        return;
    }
    const std::string& label =
        deck.labels()[static_cast<std::size_t>(twice - deck.copies().begin())];
    const std::string doubt = fmt::format(
        "line {}{}{} holds {} more than once; mend the slip, or name the deck with --deck or "
        "--cards",
        line, gap, gap.empty() ? "" : " and", in_quotes(label));
    // Jokers come in twos, and a playlist may repeat a song.
    if (is_whole_number(label) || is_known_card(label)) throw InputError("{}", doubt);
    warn(doubt);
}

}  // namespace cardlab::logs
