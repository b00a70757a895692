#include "logs/detect/shared_deals.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <vector>

#include "base/error.hpp"
#include "base/text.hpp"
#include "cards/label.hpp"

namespace cardlab::logs {
namespace {

constexpr unsigned kMostRowsInDeal = 52;
constexpr std::size_t kMostRows = 6000;

struct Hand {
    const SampleRow* row;
    std::size_t clear_rows;  // just above it, that share no card with it
    bool follows_gap;        // or a row that is no hand
};

std::vector<Hand> hands_in(const Sample& sample, const CardFormat& format) {
    const LabelIndex index(format.deck->labels());
    const Columns columns = {format.columns.begin, format.columns.begin + format.cards_in_row};
    std::vector<std::size_t> past_last_hand(format.deck->size());
    std::vector<Hand> hands;
    bool follows_gap = false;
    for (const SampleRow& row : sample.rows) {
        if (hands.size() == kMostRows) break;
        std::vector<unsigned> cards;
        for (std::size_t at = columns.begin; at < std::min(columns.end, row.cells.size()); ++at) {
            if (const std::optional<unsigned> card = index.find(row.cells[at]))
                cards.push_back(*card);
        }
        follows_gap = follows_gap || row.follows_gap || cards.size() < columns.size();
        if (cards.size() < columns.size()) continue;
        std::size_t first_clear = 0;
        for (const unsigned card : cards) first_clear = std::max(first_clear, past_last_hand[card]);
        hands.push_back({&row, hands.size() - first_clear, std::exchange(follows_gap, false)});
        for (const unsigned card : cards) past_last_hand[card] = hands.size();
    }
    return hands;
}

// For each row at which the first whole deal could start, the hands that repeat a card of their
// deal.
std::vector<std::size_t> clashes_by_offset(std::span<const Hand> hands, unsigned period) {
    std::vector<std::size_t> clashes(period);
    for (std::size_t at = 0; at < hands.size(); ++at) {
        if (hands[at].clear_rows >= at) continue;
        for (std::size_t seat = hands[at].clear_rows + 1; seat < period; ++seat)
            ++clashes[(at + period - seat) % period];
    }
    return clashes;
}

// Whether the log says that a new deal starts with a hand, given the hand above and the first.
using StartsDeal = std::function<bool(const Hand& hand, const Hand& above, const Hand& first)>;

std::vector<StartsDeal> marks_of_deals(const CardFormat& format) {
    const auto name_of = [begin = format.columns.begin](const Hand& hand) {
        return hand.row->lead + joined(hand.row->in({0, begin}), " ");
    };
    const auto number_of = [=](const Hand& hand) {
        const std::string name = name_of(hand);
        return name.substr(0, name.find_first_of(" ,:", name.find_first_of("0123456789")));
    };
    return {
        [](const Hand& hand, const Hand&, const Hand&) { return hand.follows_gap; },
        [=](const Hand& hand, const Hand& above, const Hand&) {
            return number_of(hand) != number_of(above);
        },
        [=](const Hand& hand, const Hand&, const Hand& first) {
            return name_of(hand) == name_of(first);
        },
    };
}

[[noreturn]] void refuse_unequal_deals(const Hand& first) {
    throw InputError(
        "line {}: several rows are hands of one deal, but some deals have fewer than others; pick "
        "one seat's hands with --match, or pass --layout rows if each row is a shuffle of its own",
        first.row->line);
}

// Without a period, only the log's own marks can show the deals.
void find_marked_deals(const std::vector<Hand>& hands, double chance_to_share, CardFormat& format) {
    constexpr double kLeastEvidence = 5;
    for (const StartsDeal& starts_deal : marks_of_deals(format)) {
        std::vector<unsigned> sizes;
        double due = 0;
        double clashes = 0;
        for (std::size_t at = 0; at < hands.size(); ++at) {
            if (at == 0 || starts_deal(hands[at], hands[at - 1], hands[0])) sizes.push_back(0);
            const unsigned seat = sizes.back()++;
            due += std::min(1.0, seat * chance_to_share);
            clashes += static_cast<double>(hands[at].clear_rows < seat);
        }
        if (sizes.size() < 2 || due < kLeastEvidence || 30 * clashes > due) continue;
        const bool are_equal = std::all_of(sizes.begin(), sizes.end() - 1,
                                           [&](unsigned size) { return size == sizes[0]; });
        if (are_equal && sizes.back() <= sizes[0] &&
            sizes[0] * format.cards_in_row <= format.deck->size()) {
            format.rows_in_deal = sizes[0];
            return;
        }
        refuse_unequal_deals(hands[0]);
    }
}

struct Period {
    unsigned rows = 0;
    unsigned offset = 0;
};

// Whatever a dealer does from one row to the next, it clashes about equally at every offset. The
// hands of deals clash at every offset but one.
std::optional<Period> find_period(std::span<const Hand> hands, unsigned most_hands,
                                  double chance_to_share) {
    constexpr double kLeastEvidence = 12;
    std::optional<Period> found;
    double best = 0;
    for (unsigned period = 2; period <= most_hands && period < hands.size(); ++period) {
        const std::vector<std::size_t> clashes = clashes_by_offset(hands, period);
        const auto fewest = std::ranges::min_element(clashes);
        const auto offset = static_cast<unsigned>(fewest - clashes.begin());
        const double elsewhere =
            std::accumulate(clashes.begin(), clashes.end(), 0.0) / (period - 1);
        // In a short log, whole deals from the first row on count too, if separate ones would
        // clash.
        const double due = static_cast<double>(hands.size()) * (period - 1) / 2 * chance_to_share;
        const bool fits_exactly = offset == 0 && hands.size() % period == 0 &&
                                  std::ranges::count(clashes, 0U) == 1 && due >= kLeastEvidence;
        const bool stands_out =
            elsewhere >= kLeastEvidence && 30 * static_cast<double>(*fewest) <= elsewhere;
        if ((!stands_out && !fits_exactly) || elsewhere <= best) continue;
        best = elsewhere;
        found = Period{period, offset};
    }
    return found;
}

}  // namespace

void find_shared_deals(const Sample& sample, CardFormat& format) {
    constexpr std::size_t kParts = 4;
    const unsigned most_hands =
        std::min(kMostRowsInDeal, format.deck->size() / format.cards_in_row);
    if (most_hands < 2) return;
    const std::vector<Hand> hands = hands_in(sample, format);
    const double chance_to_share =
        static_cast<double>(format.cards_in_row) * format.cards_in_row / format.deck->size();
    if (const std::optional<Period> period = find_period(hands, most_hands, chance_to_share)) {
        format.rows_in_deal = period->rows;
        format.rows_before_first_deal = period->offset;
        return;
    }
    find_marked_deals(hands, chance_to_share, format);
    // A missing hand shifts the period, which then holds only in parts of the log.
    const std::size_t size = hands.size() / kParts;
    for (std::size_t part = 0; part < kParts && format.rows_in_deal == 1; ++part) {
        if (find_period(std::span(hands).subspan(part * size, size), most_hands, 0))
            refuse_unequal_deals(hands[0]);
    }
}

}  // namespace cardlab::logs
