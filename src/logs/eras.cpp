#include "logs/eras.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "base/error.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "stats/outcomes.hpp"

namespace cardlab::logs {
namespace {

// The false-alarm rate: the most often that a change is found in a fair log with one deck.
constexpr double kFalseAlarms = 1e-6;
constexpr std::uint64_t kRowsOfAnEra = 10;
constexpr std::size_t kMostChangesNamed = 8;
// In a log this long, any era that could sway a test shows in single cards, which are quicker to
// follow.
constexpr std::uint64_t kRowsForSingleCards = 100'000;

// Bounds the chance that `present` rows, scattered over all, leave a gap of that length.
double log_chance_of_gap(std::uint64_t gap, std::uint64_t present, std::uint64_t rows) {
    if (present == 0 || gap >= rows) return 0;
    const auto count = static_cast<double>(present);
    return std::log(count + 1) +
           count * std::log1p(-static_cast<double>(gap) / static_cast<double>(rows));
}

}  // namespace

void Absences::Absence::end_at(std::uint64_t row, std::uint64_t after) {
    if (row - after - 1 <= longest) return;
    longest = row - after - 1;
    longest_after = after;
}

// A change of deck explains a gap only if the rows are otherwise independent. A dealer whose cards
// stay for many rows makes long gaps with no change. So a card counts as present only as often as
// its arrivals bear out, and a stretch of equal rows does not lengthen a gap.
double Absences::Absence::log_chance_beyond_runs(double fair_chance_of_absence,
                                                 std::uint64_t longest_stall,
                                                 std::uint64_t rows) const {
    const double borne_out = std::ceil(static_cast<double>(arrivals) / fair_chance_of_absence);
    const std::uint64_t present = borne_out < static_cast<double>(rows_present)
                                      ? static_cast<std::uint64_t>(borne_out)
                                      : rows_present;
    return log_chance_of_gap(longest - std::min(longest, longest_stall), present, rows);
}

Absences::Absences(const Deck& deck, unsigned places, std::uint64_t first_row)
    : deck_(deck),
      places_(places),
      rows_before_(first_row - 1),
      of_card_(deck.size()),
      peaks_{{0, deck.size()}} {
    if (deck.is_all(1) && std::ranges::all_of(deck.labels(), is_whole_number))
        from_card_.resize(deck.size());
}

void Absences::add(std::span<const Card> deal, std::uint64_t row) {
    row -= rows_before_;
    bool is_stalled = true;
    for (const Card card : deal) {
        Absence& absence = of_card_[card];
        const bool arrives = row == 1 || absence.last_present + 1 < row;
        is_stalled &= !arrives;
        absence.arrivals += static_cast<unsigned>(arrives);
        absence.end_at(row, absence.last_present);
        absence.last_present = row;
        ++absence.rows_present;
    }
    stall_ = is_stalled ? stall_ + 1 : 0;
    longest_stall_ = std::max(longest_stall_, stall_);
    if (row >= kRowsForSingleCards) from_card_.clear();
    if (from_card_.empty()) return;
    // Both counts are differences, which find_change sums from the highest card down.
    const Card highest = std::ranges::max(deal);
    ++from_card_[highest].rows_present;
    if (row == 1 || highest > peaks_.back().card) {
        ++from_card_[highest].arrivals;
        if (row > 1) --from_card_[peaks_.back().card].arrivals;
    }
    add_highest(highest, row);
}

double Absences::least_log_chance_beyond_runs(std::uint64_t rows) const {
    double least = 0;
    const auto consider = [&](const Absence& absence, double fair_chance) {
        least = std::min(least, absence.log_chance_beyond_runs(fair_chance, longest_stall_, rows));
    };
    for (unsigned label = 0; label < deck_.copies().size(); ++label) {
        const unsigned copies = deck_.copies()[label];
        // Copy j is absent from the rows that hold at most j copies.
        std::vector<double> absent(copies + 1);
        for (const auto& [held, log_chance] : stats::hypergeometric(deck_.size(), copies, places_))
            absent[held] = std::exp(log_chance);
        std::partial_sum(absent.begin(), absent.end(), absent.begin());
        for (unsigned copy = 0; copy < copies; ++copy)
            consider(of_card_[deck_.first_card_of(label) + copy], absent[copy]);
    }
    double all_absent = 1;
    for (auto card = static_cast<unsigned>(from_card_.size()); card-- > 0;) {
        all_absent *= card < places_ ? 0 : 1 - places_ / (card + 1.0);
        consider(from_card_[card], all_absent);
    }
    return least;
}

// `peaks_` is a stack of decreasing maxima. Popping a peak ends the absence of all cards above it,
// which began at the peak before.
void Absences::add_highest(unsigned card, std::uint64_t row) {
    while (peaks_.back().card <= card) {
        const unsigned lower = peaks_.back().card;
        peaks_.pop_back();
        if (lower < card) from_card_[lower + 1].end_at(row, peaks_.back().row);
    }
    peaks_.push_back({row, card});
}

double Absences::Gap::log_chance(std::uint64_t rows, const Gap* known) const {
    std::uint64_t length = absence->longest;
    std::uint64_t present = absence->rows_present;
    if (known != nullptr && first_card <= known->last_card && last_card >= known->first_card) {
        const Absence& other = *known->absence;
        const std::uint64_t begin = std::max(absence->longest_after, other.longest_after);
        const std::uint64_t end =
            std::min(absence->longest_after + length, other.longest_after + other.longest);
        if (first_card >= known->first_card && last_card <= known->last_card) {
            // Only the rows outside the known gap say anything more of these cards.
            length -= std::max(begin, end) - begin;
            rows -= other.longest;
        } else {
            // Only the other cards say anything more of these rows.
            present -= std::min(present, other.rows_present);
        }
    }
    return log_chance_of_gap(length, present, rows);
}

std::string Absences::describe(const Gap& gap, const std::vector<std::string>& labels) const {
    const unsigned label = deck_.label_of(gap.first_card);
    const char* const copy = deck_.first_card_of(label) == gap.first_card ? "card" : "a copy of";
    const std::uint64_t before = rows_before_ + gap.absence->longest_after;
    return fmt::format("{} up in rows {}-{}",
                       gap.first_card == gap.last_card
                           ? fmt::format("{} {} never comes", copy, in_quotes(labels[label]))
                           : fmt::format("cards {} to {} never come", labels[label], labels.back()),
                       before + 1, before + gap.absence->longest);
}

// Names the least likely gap, and then each that the gaps named so far do not explain.
std::string Absences::find_change(std::uint64_t last_row, const std::vector<std::string>& labels) {
    const std::uint64_t rows = last_row - rows_before_;
    for (Absence& absence : of_card_) absence.end_at(rows + 1, absence.last_present);
    if (!from_card_.empty()) add_highest(deck_.size() - 1, rows + 1);
    for (std::size_t card = from_card_.size(); card-- > 1;) {
        from_card_[card - 1].rows_present += from_card_[card].rows_present;
        from_card_[card - 1].arrivals += from_card_[card].arrivals;
    }
    const double log_level = std::log(kFalseAlarms / (2 * deck_.size()));
    if (least_log_chance_beyond_runs(rows) >= log_level) return "";
    std::vector<std::pair<double, Gap>> gaps;  // each with its log_chance
    for (unsigned card = 0; card < deck_.size(); ++card) {
        gaps.push_back({0, {card, card, &of_card_[card]}});
        if (!from_card_.empty()) gaps.push_back({0, {card, deck_.size() - 1, &from_card_[card]}});
    }
    for (auto& [chance, gap] : gaps) chance = gap.log_chance(rows, nullptr);
    std::vector<std::string> findings;
    while (true) {
        const auto [least, found] =
            std::ranges::min(gaps, {}, [](const auto& entry) { return entry.first; });
        if (least >= log_level) break;
        if (findings.size() == kMostChangesNamed) return joined(findings, "; ") + "; and more";
        findings.push_back(describe(found, labels));
        for (auto& [chance, gap] : gaps) chance = std::max(chance, gap.log_chance(rows, &found));
    }
    return findings.empty() ? ""
                            : fmt::format("{} of {}", joined(findings, "; "), grouped(last_row));
}

void OtherDecks::add_deck(Cells cards, std::uint64_t row, std::uint64_t line) {
    const std::set<std::string_view> labels(cards.begin(), cards.end());
    if (labels.size() < cards.size() || std::ranges::any_of(cards, stands_for_nothing)) return;
    const std::size_t hash = hash_in_any_order(cards);
    // A dealer that is stuck repeats one draw, in one order, and that is no deck of its own.
    std::string order;
    for (const std::string_view card : cards) order.append(card).append(" ");
    const bool is_stuck = std::exchange(last_order_, order) == order && row == first_row_ + 1;
    if (hash != hash_ || row != last_row_ + 1 || (is_stuck && cards.size() > 4)) {
        first_row_ = row;
        first_line_ = line;
    }
    hash_ = hash;
    last_row_ = row;
    if (row - first_row_ + 1 != kRowsOfAnEra || changes_.size() == kMostChangesNamed) return;
    changes_.push_back(fmt::format("from line {}, which is row {}, the rows hold another set of {}",
                                   first_line_, first_row_, counted(cards.size(), "card")));
}

void OtherDecks::add_deal(const std::vector<std::string>& unknown, std::uint64_t row,
                          std::uint64_t line) {
    const auto is_failure = [](const std::string& cell) {
        return cell.empty() || cell[0] == '-' || stands_for_nothing(cell);
    };
    if (unknown.empty() || std::ranges::any_of(unknown, is_failure)) return;
    if (labels_.size() < 2) labels_.insert(unknown[0]);
    if (count_++ == 0) {
        first_row_ = row;
        first_line_ = line;
    }
    last_row_ = row;
}

// Rare foreign cards stay the shuffle's fault, as does the one label too many of an off-by-one.
std::string OtherDecks::find_change(unsigned cards, std::uint64_t first_row, std::uint64_t rows,
                                    std::uint64_t invalid) const {
    if (count_ < 5 || 2 * count_ < invalid || 20 * count_ < last_row_ - first_row_)
        return joined(changes_, "; ");
    std::string finding =
        fmt::format("{} of rows {}-{} hold cards beyond the {} of --cards, such as {}",
                    grouped(count_), first_row_, last_row_, cards, in_quotes(*labels_.begin()));
    const std::uint64_t gap = std::max(first_row_ - first_row, first_row + rows - 1 - last_row_);
    if (log_chance_of_gap(gap, count_, rows) < std::log(1e-3)) return finding;
    if (labels_.size() < 2) return "";
    throw InputError(
        "line {}: {}; check --cards, --columns and --rows, or if the shuffle made them up name the "
        "deck with --deck",
        first_line_, finding);
}

}  // namespace cardlab::logs
