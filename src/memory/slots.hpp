#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "cardlab/memory/model.hpp"
#include "kernel/bits.hpp"

namespace cardlab::memory {

// A least-recently-used list of slots, in a ring: the empty slots first, then the others from the
// oldest sighting on. So a new fact always takes the first slot, without a search.
class Slots {
public:
    // `none` is a number above every fact.
    Slots(unsigned count, Fact none)
        : none_(static_cast<Index>(none)),
          head_(static_cast<Index>(count)),
          nodes_(count + 1),
          slot_of_(none + 1) {
        reset();
    }

    void reset() {
        for (Index slot = 0; slot <= head_; ++slot) {
            nodes_[slot] = {slot == 0 ? head_ : static_cast<Index>(slot - 1),
                            slot == head_ ? Index{0} : static_cast<Index>(slot + 1), none_};
        }
    }

    bool is_full() const { return nodes_[nodes_[head_].next].fact != none_; }
    // Returns the slot's previous content: the same fact, a fact that is evicted, or `none`.
    Fact notice(Fact fact, bool has_slot) {
        const auto slot =
            static_cast<Index>(blend<unsigned>(has_slot, slot_of_[fact], nodes_[head_].next));
        unlink(slot);
        link(slot, nodes_[head_].previous, head_);
        slot_of_[fact] = slot;
        return std::exchange(nodes_[slot].fact, static_cast<Index>(fact));
    }

    // Frees the fact's slot. The fact must have one.
    void free(Fact fact) {
        const Index slot = slot_of_[fact];
        unlink(slot);
        link(slot, head_, nodes_[head_].next);
        nodes_[slot].fact = none_;
    }

    // The action may free the fact that it is given.
    template <class Action>
    void for_each_fact(Action action) const {
        for (Index slot = 0; slot < head_; ++slot) {
            if (nodes_[slot].fact != none_) action(Fact{nodes_[slot].fact});
        }
    }

private:
    using Index = std::uint16_t;

    struct alignas(8) Node {
        Index previous;
        Index next;
        Index fact;
    };

    void unlink(Index slot) {
        const Index previous = nodes_[slot].previous;
        const Index next = nodes_[slot].next;
        nodes_[previous].next = next;
        nodes_[next].previous = previous;
    }

    void link(Index slot, Index previous, Index next) {
        nodes_[slot].previous = previous;
        nodes_[slot].next = next;
        nodes_[previous].next = slot;
        nodes_[next].previous = slot;
    }

    Index none_;
    Index head_;  // the sentinel node, between the last slot and the first
    std::vector<Node> nodes_;
    std::vector<Index> slot_of_;
};

}  // namespace cardlab::memory
