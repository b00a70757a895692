#pragma once

#include <cstddef>
#include <vector>

#include "kernel/bits.hpp"
#include "memory/mind.hpp"

namespace cardlab::memory {

// The memories at one table. All see the same sightings; the game keeps the set of facts that have
// been sighted and are still in play, and each mind narrows that down.
class Minds {
public:
    // A null profile is a player that never consults its memory.
    Minds(const std::vector<const Profile*>& profiles, unsigned facts);

    Mind& of(unsigned player) { return minds_[player]; }
    const Mind& of(unsigned player) const { return minds_[player]; }

    void reset() {
        for (Mind* mind : record_keepers_) mind->reset();
    }

    void sight(Fact fact, Turn now, Rng& rng) {
        for (Mind* mind : record_keepers_) mind->sight(fact, now, rng);
    }

    void drop(Fact fact) {
        for (Mind* mind : selective_) mind->drop(fact);
    }

    // The calls for two facts are out of line, so a game skips them unless some mind needs them.
    bool keep_records() const { return !record_keepers_.empty(); }
    void sight(Fact first, Fact second, Turn now, Rng& rng);
    void drop(Fact first, Fact second);

    bool need_drops() const { return !selective_.empty(); }

private:
    std::vector<Mind> minds_;
    std::vector<Mind*> record_keepers_;
    std::vector<Mind*> selective_;
};

// For games that are added to cardlab, such as examples/games/go_fish.
template <std::size_t kWords>
Bits<kWords> recall(Mind& mind, const Bits<kWords>& sighted, Turn now, Rng& rng) {
    Bits<kWords> recalled = sighted;
    mind.recall(recalled.words, now, rng);
    return recalled;
}

}  // namespace cardlab::memory
