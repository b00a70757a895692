#include "logs/log_tally.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "base/error.hpp"
#include "base/numbers.hpp"
#include "bias/clock_seed.hpp"
#include "bias/deal_counter.hpp"
#include "bias/repeats.hpp"
#include "bias/row_to_row.hpp"
#include "logs/eras.hpp"

namespace cardlab::logs {

namespace {

// Finds out whether partial deals were sorted after they were drawn.
class SortedRows {
public:
    explicit SortedRows(const Deck& deck) : deck_(deck) {}

    void add(std::span<const Card> deal, const Log& log) {
        const auto label_of = [&](Card card) { return deck_.label_of(card); };
        ++rows_;
        // Without an early exit, whose branch a fair shuffle would make unpredictable.
        bool rises = false;
        bool falls = false;
        for (std::size_t at = 1; at < deal.size(); ++at) {
            rises |= label_of(deal[at]) > label_of(deal[at - 1]);
            falls |= label_of(deal[at]) < label_of(deal[at - 1]);
        }
        rising_.add(!falls, log);
        falling_.add(!rises, log);
    }

    // A log counts as sorted when 95% of its rows are. Published draws have slips and unsorted
    // eras, so with 100 or more rows of distinct cards a lower share is enough: 60% for three
    // cards, which are in order by chance once in 6 times, and 15% for four or more (at most once
    // in 24).
    bool are_sorted(unsigned places, const Log& log) const {
        const SortDirection& direction = rising_.rows >= falling_.rows ? rising_ : falling_;
        const bool chance_is_known = places >= 3 && deck_.is_all(1) && rows_ >= 100;
        const unsigned percent = !chance_is_known ? 95 : places == 3 ? 60 : 15;
        if (rows_ == 0 || 100 * direction.rows < percent * rows_) return false;
        if (direction.rows < rows_) {
            log.warn(fmt::format(
                "{} is not sorted{}, but {} are; all are taken as unordered",
                direction.first_exception,
                direction.rows + 1 < rows_
                    ? fmt::format(", nor {}", counted(rows_ - direction.rows - 1, "later row"))
                    : "",
                counted(direction.rows, "row")));
        }
        return true;
    }

private:
    struct SortDirection {
        std::uint64_t rows = 0;
        std::string first_exception;

        void add(bool is_sorted, const Log& log) {
            rows += static_cast<unsigned>(is_sorted);
            if (!is_sorted && first_exception.empty()) first_exception = log.where();
        }
    };

    const Deck& deck_;
    std::uint64_t rows_ = 0;
    SortDirection rising_;
    SortDirection falling_;
};

}  // namespace

bias::Tally tally_log(Log& log, bias::Design& design, std::uint64_t seed,
                      const std::function<bool(std::uint64_t rows)>& keep_going) {
    const std::uint64_t rows_per_check = design.places > kMaxCards ? 1 : 1024;
    const CardFormat& format = log.format();
    const Deck& deck = *format.deck;
    const bias::Needs needs(design);
    const bool may_be_sorted = design.partial() && design.places > 1 && design.hands == 0 &&
                               !design.unordered && log.options().hands != 0U;
    const Rows rows = log.options().rows.value_or(Rows());
    // `--rows 1-` says that the whole log is one era.
    const bool is_one_era = log.options().rows && rows.count() == Rows().count();
    const bool may_change_deck = design.partial() && !format.rows_are_cut && !is_one_era;
    bias::OrderCounter counter(design);
    bias::SerialCounter serial(design.serial());
    bias::DealCounter deals(design, seed);
    bias::RepeatCounter repeats(deck);
    SortedRows sorted(deck);
    Absences absences(deck, design.places, rows.first);
    std::uint64_t invalid_before = 0;
    for (std::uint64_t row = 0; (row & (rows_per_check - 1)) != 0 || keep_going(row); ++row) {
        const std::span<Card> order = log.next();
        if (order.empty()) break;
        if (may_be_sorted) sorted.add(order, log);
        if (may_change_deck) absences.add(order, log.rows());
        const bool follows_valid_row =
            std::exchange(invalid_before, log.invalid()) == log.invalid() && row > 0;
        deals.add(order, follows_valid_row);
        if (needs.repeats && row < bias::kMostRepeatsCompared) repeats.add(order);
        if (counter.needs_identities()) {
            Rng rng(seed, row, Stream::kPlay);
            counter.randomize_copies(order, rng);
        }
        counter.add(order);
        serial.add(order, follows_valid_row);
    }
    design.labels = log.labels();
    design.unordered =
        design.unordered || sorted.are_sorted(design.places, log) || format.rows_are_sorted;

    bias::Tally tally;
    tally.valid = counter.take();
    tally.invalid = log.invalid();
    tally.repeats = {repeats.decks(), repeats.decks(), repeats.equal_pairs()};
    tally.serial = serial.take();
    deals.write_to(tally, design);
    // Cards that are named late are numbered as they appear, which is no order of the deck's.
    if (is_unseen(deck.labels().back())) {
        tally.hand_shapes.reset();
        tally.card_steps.reset();
    }

    // A run of invalid rows would look like an absence.
    if (!may_change_deck || log.invalid() > 0) {
        if (!is_one_era) design.deck_change = log.deck_change();
    } else if (!tally.card_steps ||
               !bias::StepTable(design, *tally.card_steps).rules_out_deck_change()) {
        design.deck_change = absences.find_change(log.rows(), log.labels());
    }
    if (!design.deck_change.empty()) {
        log.warn("the set of cards changes: " + design.deck_change +
                 "; test one era with --rows and its own deck");
    }
    if (design.unordered && format.rows_are_cut && tally.valid.rows >= 30) {
        throw InputError(
            "the rows are sorted or unordered, so their first cards are no sample; choose the draw "
            "with --columns instead of --first");
    }
    return tally;
}

}  // namespace cardlab::logs
