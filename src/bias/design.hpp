#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <optional>
#include <string>
#include <vector>

#include "bias/tests.hpp"
#include "cardlab/cards/card.hpp"

namespace cardlab::bias {

// The shape of the rows and the tests to run on them. A Summary needs only this and a Tally.
struct Design {
    std::vector<std::string> labels;
    std::vector<unsigned> copies;
    unsigned places = 0;     // cards shown of each shuffle
    bool unordered = false;  // the order within a row means nothing
    TestSet tests;
    double alpha = 0.001;
    std::uint64_t min_shuffles = 100;
    unsigned hands = 0;            // if not 0, the number of unordered hands in a row
    std::string deck_change = {};  // in words, if the rows are not all of one deck
    bool of_steps = false;         // whether serial() made this design

    unsigned cards() const { return std::accumulate(copies.begin(), copies.end(), 0U); }
    bool distinct() const { return cards() == labels.size(); }
    bool partial() const { return places < cards(); }
    // A partial deal that is not divided into hands is one hand.
    unsigned hands_in_row() const { return std::max(hands, 1U); }
    unsigned hand_size() const { return places / hands_in_row(); }
    bool deals_in_order() const { return !unordered && hands == 0; }
    // Whether the deck is too large for a table of every card against every other.
    bool big() const { return cards() > kMaxCards; }

    // The kind of log that has such rows.
    RowSource as_log() const;
    // Why the test cannot run on rows of this kind, however many there are.
    std::optional<std::string> rules_out(const Test& test) const;

    // The same deck with every card told apart.
    Design with_identities() const;
    // The design under which the step from each row to the next is tested.
    Design serial() const;
};

}  // namespace cardlab::bias
