#include "logs/eras.hpp"

#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "logs/sample.hpp"

namespace cardlab::logs {
namespace {

// The false-alarm rate: the most often that a change is found in a fair log with one deck.
constexpr double kFalseAlarms = 1e-6;
constexpr std::uint64_t kRowsOfAnEra = 10;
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

Absences::Absences(const Deck& deck)
    : deck_(deck), of_card_(deck.size()), peaks_{{0, deck.size()}} {
    if (deck.is_all(1) && std::ranges::all_of(deck.labels(), is_whole_number))
        from_card_.resize(deck.size());
}

void Absences::add(std::span<const Card> deal, std::uint64_t row) {
    for (const Card card : deal) {
        Absence& absence = of_card_[card];
        absence.end_at(row, absence.last_present);
        absence.last_present = row;
        ++absence.rows_present;
    }
    if (row == kRowsForSingleCards) from_card_.clear();
    if (from_card_.empty()) return;
    const Card highest = std::ranges::max(deal);
    ++from_card_[highest].rows_present;
    add_highest(highest, row);
}

// The cards above each lower peak have been absent since the peak before it.
void Absences::add_highest(unsigned card, std::uint64_t row) {
    while (peaks_.back().card <= card) {
        const unsigned lower = peaks_.back().card;
        peaks_.pop_back();
        if (lower < card) from_card_[lower + 1].end_at(row, peaks_.back().row);
    }
    peaks_.push_back({row, card});
}

std::string Absences::find_change(std::uint64_t rows, const std::vector<std::string>& labels) {
    for (Absence& absence : of_card_) absence.end_at(rows + 1, absence.last_present);
    if (!from_card_.empty()) add_highest(deck_.size() - 1, rows + 1);
    for (std::size_t card = from_card_.size(); card-- > 1;) {
        from_card_[card - 1].rows_present += from_card_[card].rows_present;
    }
    double least = std::log(kFalseAlarms / (2 * deck_.size()));
    std::string finding;
    for (const std::vector<Absence>* absences : {&of_card_, &from_card_}) {
        for (unsigned card = 0; card < absences->size(); ++card) {
            const Absence& absence = (*absences)[card];
            const double chance = log_chance_of_gap(absence.longest, absence.rows_present, rows);
            if (chance >= least) continue;
            least = chance;
            const unsigned label = deck_.label_of(card);
            const bool is_one = absences == &of_card_ || label + 1 == labels.size();
            const char* const copy = deck_.first_card_of(label) == card ? "card" : "a copy of";
            finding = fmt::format(
                "{} up in rows {}-{}",
                is_one ? fmt::format("{} {} never comes", copy, in_quotes(labels[label]))
                       : fmt::format("cards {} to {} never come", labels[label], labels.back()),
                absence.longest_after + 1, absence.longest_after + absence.longest);
        }
    }
    return finding.empty() ? "" : fmt::format("{} of {}", finding, grouped(rows));
}

void OtherDecks::add_deck(Cells cards, std::uint64_t row, std::uint64_t line) {
    const std::set<std::string_view> labels(cards.begin(), cards.end());
    if (labels.size() < cards.size() || std::ranges::any_of(cards, stands_for_nothing)) return;
    std::size_t hash = 0;
    for (const std::string_view label : labels) hash += std::hash<std::string_view>()(label);
    if (hash != hash_ || row != last_row_ + 1) {
        first_row_ = row;
        first_line_ = line;
    }
    hash_ = hash;
    last_row_ = row;
    if (row - first_row_ + 1 < kRowsOfAnEra || !change_.empty()) return;
    change_ = fmt::format("from line {}, which is row {}, the rows hold another set of {}",
                          first_line_, first_row_, counted(cards.size(), "card"));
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
    if (count_ < 5 || 2 * count_ < invalid || 20 * count_ < last_row_ - first_row_) return change_;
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
