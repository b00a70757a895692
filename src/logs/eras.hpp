// The deck can change within a log, as when a lottery adds balls. A fair shuffle would then test as
// biased or broken, so these classes find the rows at which the deck changes. Each find_change
// returns a description, or "".
#pragma once

#include <cstdint>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "cards/deck.hpp"
#include "logs/layouts/odd_rows.hpp"

namespace cardlab::logs {

// Finds cards that come up often enough, but never in some long stretch of partial deals.
class Absences {
public:
    Absences(const Deck& deck, unsigned places, std::uint64_t first_row);

    void add(std::span<const Card> deal, std::uint64_t row);
    // `labels` are the deck's, with any that have been named since.
    std::string find_change(std::uint64_t last_row, const std::vector<std::string>& labels);

private:
    struct Absence {
        std::uint64_t rows_present = 0;
        std::uint64_t arrivals = 0;  // the rows present that follow a row absent
        std::uint64_t last_present = 0;
        std::uint64_t longest = 0;
        std::uint64_t longest_after = 0;

        void end_at(std::uint64_t row, std::uint64_t after);
        double log_chance_beyond_runs(double fair_chance_of_absence, std::uint64_t longest_stall,
                                      std::uint64_t rows) const;
    };

    // A row, and its highest card.
    struct Peak {
        std::uint64_t row;
        unsigned card;
    };

    // Cards that are all absent for a stretch of rows.
    struct Gap {
        unsigned first_card;
        unsigned last_card;
        const Absence* absence;

        // The logarithm of the chance of this gap in a fair log, given that `known` is a real one.
        double log_chance(std::uint64_t rows, const Gap* known) const;
    };

    std::string describe(const Gap& gap, const std::vector<std::string>& labels) const;
    double least_log_chance_beyond_runs(std::uint64_t rows) const;
    void add_highest(unsigned card, std::uint64_t row);

    const Deck& deck_;
    unsigned places_;
    std::uint64_t rows_before_;  // the rows kept here count from 1 after these
    std::vector<Absence> of_card_;
    // Element c tracks all cards from c up. New balls get the highest numbers, and show sooner as a
    // group.
    std::vector<Absence> from_card_;
    std::vector<Peak> peaks_;  // that no later row has reached
    std::uint64_t stall_ = 0;  // the rows since the last one that differed from the row before
    std::uint64_t longest_stall_ = 0;
};

// Finds invalid rows that are sound deals from another deck than the inferred one. A log calls
// either add_deck or add_deal. The members for rows and lines then describe the current run of one
// other deck, or else span all deals with foreign cards.
class OtherDecks {
public:
    // A whole deck.
    void add_deck(Cells cards, std::uint64_t row, std::uint64_t line);

    // A partial deal, by its labels that are not in the deck.
    void add_deal(const std::vector<std::string>& unknown, std::uint64_t row, std::uint64_t line);

    // Refuses partial deals whose deck is larger than `cards` all through.
    std::string find_change(unsigned cards, std::uint64_t first_row, std::uint64_t rows,
                            std::uint64_t invalid) const;

private:
    std::set<std::string> labels_;
    std::uint64_t count_ = 0;
    std::uint64_t first_line_ = 0;
    std::uint64_t first_row_ = 0;
    std::uint64_t last_row_ = 0;
    std::size_t hash_ = 0;
    std::string last_order_;
    std::vector<std::string> changes_;
};

}  // namespace cardlab::logs
