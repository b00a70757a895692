#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "logs/reader.hpp"

namespace cardlab::logs {

// Puts the rows that are hands of one deal together again. Other rows pass through.
class HandJoiner {
public:
    HandJoiner(LogReader& reader, Warn warn);

    // The next deal, which the caller may change; empty at the end.
    std::span<Card> next();
    // Where that deal starts.
    std::uint64_t line() const { return line_; }

private:
    void add_hand(std::span<const Card> hand);

    LogReader& reader_;
    Warn warn_;
    std::vector<Card> deal_;
    std::vector<std::uint64_t> dealt_at_;  // by card, the number of the last deal that had it
    std::uint64_t line_ = 0;
    std::uint64_t hands_left_out_ = 0;
    std::uint64_t deals_begun_ = 0;
};

}  // namespace cardlab::logs
