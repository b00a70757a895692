#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stop_token>
#include <vector>

#include "base/ranges.hpp"
#include "bias/order_counter.hpp"
#include "bias/repeats.hpp"
#include "bias/row_to_row.hpp"
#include "shuffle/shuffler.hpp"
#include "shuffle/side_by_side.hpp"

namespace cardlab::bias {

// A test of one of cardlab's own shuffles.
struct Setup {
    std::shared_ptr<const Deck> deck;
    shuffle::Shuffler shuffler;
    Design design;
    std::uint64_t seed = 0;
};

// Shuffle `index` of a run, as `cardlab deal` prints it too.
void deal(const Deck& deck, const shuffle::Shuffler& shuffler, std::uint64_t seed,
          std::uint64_t index, std::vector<Card>& order);

// Makes shuffles and counts them. Each thread needs its own, and the setup must outlive it.
class Sampler {
public:
    explicit Sampler(const Setup& setup);

    // Returns the part of the range that was done before any stop.
    Range add(Range range, const std::stop_token& stop);
    // Counts pairs of equal decks among shuffles 0 to indexes-1. After a stop, nothing is counted.
    void count_repeats(std::uint64_t indexes, const std::stop_token& stop);

    // Returns the counts since the last call, and resets them.
    Tally take();

private:
    // Calls `visit(index, order)` for each valid shuffle. Returns the first index not dealt.
    template <class Visit>
    std::uint64_t deal_each(Range range, const std::stop_token& stop, std::uint64_t& invalid,
                            Visit visit);
    void randomize_copies(std::uint64_t index, std::span<Card> order);
    void add_step(std::uint64_t index, std::span<const Card> order);
    void recall_shuffle_before(std::uint64_t index);
    void forget_hashes();

    const Setup& setup_;
    bool may_lose_cards_;
    OrderCounter counter_;
    SerialCounter serial_;
    // The shuffle after the last one that serial_ was given.
    std::optional<std::uint64_t> next_in_series_;
    bool side_by_side_;
    std::vector<Card> order_;
    std::vector<Card> decks_;
    std::array<Rng, shuffle::kSideBySide> rngs_;
    std::uint64_t invalid_ = 0;
    bool needs_repeats_;
    // The hashes of shuffles 0 to hashed_-1, all of which this sampler has made.
    std::optional<RepeatCounter> hashes_;
    std::uint64_t hashed_ = 0;
    Repeats repeats_;
};

}  // namespace cardlab::bias
