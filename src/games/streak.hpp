#pragma once

#include <cstdint>
#include <utility>

namespace cardlab {

// Counts consecutive turns in which some event happens. `add` is called only in those turns, so an
// ordinary turn costs nothing.
class Streak {
public:
    // Returns the length of the streak that this turn extends or begins.
    unsigned add(std::int32_t turn) {
        length_ = std::exchange(last_turn_, turn) + 1 == turn ? length_ + 1 : 1;
        return length_;
    }

    bool ends_with(std::int32_t turn) const { return length_ > 0 && last_turn_ == turn; }

private:
    unsigned length_ = 0;
    std::int32_t last_turn_ = 0;
};

}  // namespace cardlab
