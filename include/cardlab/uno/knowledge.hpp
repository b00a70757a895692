#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "cardlab/memory/minds.hpp"
#include "cardlab/stats/seating.hpp"
#include "cardlab/uno/recollection.hpp"

namespace cardlab::uno {

// Turns what happens at the table into sightings, and keeps what each fact says.
template <std::size_t kWords>
class Knowledge {
public:
    Knowledge(const std::vector<const memory::Profile*>& profiles, unsigned cards)
        : minds_(profiles, kFirstCardFact + cards) {
        // One who misses a sighting goes on believing the older one, so needs a notebook of its
        // own.
        for (unsigned player = 0; player < profiles.size(); ++player) {
            const memory::Mind& mind = minds_.of(player);
            wanted_ = wanted_ || !mind.is_blank();
            if (mind.is_selective()) notebook_of_[player] = notebooks_in_use_++;
            if (mind.keeps_records()) record_keepers_.push_back(player);
        }
    }

    // False if no player both consults its memory and can recall anything. Then nothing needs
    // seeing.
    bool wanted() const { return wanted_; }

    // The notes stay, since they are read only once their fact has been sighted again.
    void reset(const stats::Seating& seating) {
        seating_ = seating;
        hand_at_ = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
        sighted_ = {};
        recalled_in_ = -1;
        minds_.reset();
    }

    void see_discard(unsigned card, memory::Turn now, Rng& rng) {
        sighted_.add(kFirstCardFact + card);
        minds_.sight(kFirstCardFact + card, now, rng);
    }

    void see_reshuffle(unsigned top) {
        const Facts before = sighted_;
        before.for_each([&](memory::Fact fact) {
            if (fact < kFirstCardFact || fact == kFirstCardFact + top) return;
            sighted_.remove(fact);
            minds_.drop(fact);
        });
    }

    // They drew for want of the color, or played a +4 on it.
    void see_lack(unsigned seat, unsigned color, memory::Turn now, Rng& rng) {
        sight(seat, color, now, rng, [&](HandNotes& notes) { notes.most_of &= ~is(color); });
    }

    void see_named(unsigned seat, unsigned color, memory::Turn now, Rng& rng) {
        sight(seat, kColors, now, rng, [&](HandNotes& notes) { notes.named = color; });
    }

    // They played the color from hand, or drew on it.
    void retire_named(unsigned seat, unsigned color) {
        adjust(seat, [&](HandNotes& notes) {
            notes.named = blend(notes.named == color, unsigned{kNoColor}, notes.named);
        });
        if (minds_.need_drops()) free_slots_of_retired_name(hand_at_[seat]);
    }

    // They drew `count` cards and kept them, none of which is of the color `not_of`.
    void see_kept(unsigned seat, unsigned count, unsigned not_of) {
        adjust(seat, [&](HandNotes& notes) {
            notes.most_of += static_cast<std::int32_t>(count) & ~is(not_of);
        });
    }

    void see_played_from_hand(unsigned seat, unsigned color, unsigned size) {
        adjust(seat, [&](HandNotes& notes) {
            const CountByColor fewer = notes.most_of + (is(color) & (notes.most_of > 0));
            const CountByColor all = static_cast<std::int32_t>(size) + CountByColor{};
            notes.most_of = fewer < all ? fewer : all;
        });
        retire_named(seat, color);
    }

    void see_swap(unsigned seat, unsigned other) { std::swap(hand_at_[seat], hand_at_[other]); }

    bool has_recalled_in(memory::Turn now) const { return recalled_in_ == now; }

    const Recollection<kWords>& recall(unsigned seat, unsigned top, memory::Turn now, Rng& rng) {
        if (std::exchange(recalled_in_, now) == now) return recollection_;
        const unsigned player = seating_[seat];
        memory::Mind& mind = minds_.of(player);
        const Facts facts = mind.is_perfect() ? sighted_
                            : mind.is_blank() ? Facts()
                                              : memory::recall(mind, sighted_, now, rng);
        const Bits<kWords> on_top = Bits<kWords>::only(top);
        for (std::size_t at = 0; at < kWords; ++at) {
            recollection_.discards_.words[at] = facts.words[at + 1] | on_top.words[at];
        }
        recollection_.hand_facts_ = facts.words[0];
        recollection_.notebook_ = &notebooks_[notebook_of_[player]];
        recollection_.hand_at_ = hand_at_.data();
        return recollection_;
    }

private:
    using Facts = Bits<kWords + 1>;

    // -1 for that color, and 0 for the others.
    static CountByColor is(unsigned color) {
        return kEachColor == static_cast<std::int32_t>(color);
    }

    template <class Write>
    void sight(unsigned seat, unsigned which, memory::Turn now, Rng& rng, Write write) {
        const unsigned hand = hand_at_[seat];
        const memory::Fact fact = hand * kFactsPerHand + which;
        sighted_.words[0] |= bit_of(fact);
        write(notebooks_[0][hand]);
        for (const unsigned player : record_keepers_) {
            memory::Mind& mind = minds_.of(player);
            if (mind.has_slots() && player == seating_[seat])
                continue;  // no slot goes to one's own hand
            if (mind.sight(fact, now, rng) && mind.is_selective()) {
                write(notebooks_[notebook_of_[player]][hand]);
            }
        }
    }

    template <class Write>
    void adjust(unsigned seat, Write write) {
        for (unsigned book = 0; book < notebooks_in_use_; ++book) {
            write(notebooks_[book][hand_at_[seat]]);
        }
    }

    [[gnu::noinline]] void free_slots_of_retired_name(unsigned hand) {
        for (const unsigned player : record_keepers_) {
            memory::Mind& mind = minds_.of(player);
            if (mind.is_selective() && notebooks_[notebook_of_[player]][hand].named == kNoColor) {
                mind.drop(hand * kFactsPerHand + kColors);
            }
        }
    }

    memory::Minds minds_;
    bool wanted_ = false;
    Facts sighted_;
    stats::Seating seating_{};
    std::array<std::uint8_t, kMaxPlayers> hand_at_{};
    std::vector<unsigned> record_keepers_;
    unsigned notebooks_in_use_ = 1;
    std::array<unsigned, kMaxPlayers> notebook_of_{};
    std::array<Notebook, kMaxPlayers + 1> notebooks_{};
    memory::Turn recalled_in_ = -1;
    Recollection<kWords> recollection_;
};

}  // namespace cardlab::uno
