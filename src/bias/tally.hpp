#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "bias/design.hpp"

namespace cardlab::bias {

constexpr unsigned kMostCardsForOrders = 8;
constexpr std::uint64_t kMostRepeatsCompared = std::uint64_t{1} << 20;

// The counts that the chosen tests need. The others are never made.
struct Needs {
    bool positions, successors, before, rising, descents, fixed_points, cycles, orders, repeats;
    bool neighbors, overlap, inversions, dealt, hand_pairs, hand_shapes, equal_deals, card_steps;
    // Whether the copies of a label must be told apart, by numbering them at random in each row.
    bool identities;

    explicit Needs(const Design& design);
};

// Sums over orders of n cards. Matrices are row by row, and empty unless needed.
struct OrderCounts {
    std::uint64_t rows = 0;
    std::vector<std::uint64_t> positions;   // [place][card], or for a big deck by bins
    std::vector<std::uint64_t> successors;  // [a][b]: b directly follows a, cyclically
    std::vector<std::uint64_t> before;      // [a][b] for a < b: a lies above b
    std::vector<std::uint64_t> orders;      // by rank in dictionary order
    std::uint64_t rising = 0;
    std::uint64_t descents = 0;
    std::uint64_t fixed_points = 0;
    std::uint64_t cycles = 0;
    std::uint64_t odd = 0;
    std::optional<std::uint64_t> neighbors;
    // A big deck has no full matrices, so these two are counted directly.
    std::optional<std::uint64_t> inversions;
    std::optional<std::vector<std::uint64_t>> dealt;  // by card

    OrderCounts() = default;
    explicit OrderCounts(const Design& design);

    static void fields(auto&& visit, auto&... self) {
        visit("rows", self.rows...);
        visit("positions", self.positions...);
        visit("successors", self.successors...);
        visit("before", self.before...);
        visit("orders", self.orders...);
        visit("rising", self.rising...);
        visit("descents", self.descents...);
        visit("fixed_points", self.fixed_points...);
        visit("cycles", self.cycles...);
        visit("odd", self.odd...);
        visit("neighbors", self.neighbors...);
        visit("inversions", self.inversions...);
        visit("dealt", self.dealt...);
    }
};

// Pairs of equal decks do not add up across ranges. They are counted over one range from index 0,
// and the count of a longer range replaces that of a shorter one.
struct Repeats {
    std::uint64_t indexes = 0;
    std::uint64_t decks = 0;  // the valid shuffles among those indexes
    std::uint64_t pairs = 0;

    Repeats& operator+=(const Repeats& other) {
        return other.indexes > indexes ? *this = other : *this;
    }

    static void fields(auto&& visit, auto&... self) {
        visit("indexes", self.indexes...);
        visit("decks", self.decks...);
        visit("pairs", self.pairs...);
    }
};

// The overlap between each partial deal and the next.
struct Overlap {
    std::uint64_t pairs = 0;   // of rows
    std::uint64_t shared = 0;  // cards that are in both rows of a pair

    static void fields(auto&& visit, auto&... self) {
        visit("pairs", self.pairs...);
        visit("shared", self.shared...);
    }
};

// The pairs of cards that are in one hand.
struct HandPairs {
    // [a][b] for a < b. Empty if the table would be too costly.
    std::vector<std::uint64_t> together;
    std::optional<std::uint64_t> consecutive;  // pairs in which b is a + 1, if cards are numbers

    static void fields(auto&& visit, auto&... self) {
        visit("together", self.together...);
        visit("consecutive", self.consecutive...);
    }
};

// How often each hand of a row has each pattern: [hand][pattern], in the order of Patterns::all().
struct HandShapes {
    std::vector<std::uint64_t> by_rank;
    std::vector<std::uint64_t> by_suit;

    static void fields(auto&& visit, auto&... self) {
        visit("by_rank", self.by_rank...);
        visit("by_suit", self.by_suit...);
    }
};

// The deals that come more than once among the first of a log. Like Repeats, they do not add up.
struct EqualDeals {
    std::uint64_t compared = 0;
    std::uint64_t repeated = 0;  // different deals that each come more than once
    std::uint64_t most = 0;      // the times that the commonest deal comes
    std::uint64_t pairs = 0;     // of equal deals

    EqualDeals& operator+=(const EqualDeals& other) {
        return other.compared > compared ? *this = other : *this;
    }

    static void fields(auto&& visit, auto&... self) {
        visit("compared", self.compared...);
        visit("repeated", self.repeated...);
        visit("most", self.most...);
        visit("pairs", self.pairs...);
    }
};

// What happens at a few places from each row to the next. Both tables are [watched place][bin].
struct CardSteps {
    std::vector<std::uint64_t> steps;  // the card less the one in the row before, modulo the deck
    std::vector<std::uint64_t> cards;  // the card itself, in the same rows

    static void fields(auto&& visit, auto&... self) {
        visit("steps", self.steps...);
        visit("cards", self.cards...);
    }
};

struct Tally {
    OrderCounts valid;
    std::uint64_t invalid = 0;
    Repeats repeats;
    OrderCounts serial;
    std::optional<Overlap> overlap;
    std::optional<HandPairs> hand_pairs;
    std::optional<HandShapes> hand_shapes;
    std::optional<EqualDeals> equal_deals;
    std::optional<CardSteps> card_steps;

    Tally() = default;
    explicit Tally(const Design& design);

    static void fields(auto&& visit, auto&... self) {
        visit("valid", self.valid...);
        visit("invalid", self.invalid...);
        visit("repeats", self.repeats...);
        visit("serial", self.serial...);
        visit("overlap", self.overlap...);
        visit("hand_pairs", self.hand_pairs...);
        visit("hand_shapes", self.hand_shapes...);
        visit("equal_deals", self.equal_deals...);
        visit("card_steps", self.card_steps...);
    }
};

// The size of the design's Tally, computed without allocating it.
std::uint64_t tally_bytes(const Design& design);

}  // namespace cardlab::bias
