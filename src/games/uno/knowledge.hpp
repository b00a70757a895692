#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "games/seating.hpp"
#include "games/uno/recollection.hpp"
#include "games/uno/remembered.hpp"
#include "memory/minds.hpp"

namespace cardlab::uno {

// Turns events at the table into sightings for the players' memories, and stores each fact's
// content.
template <std::size_t kWords>
class Knowledge {
public:
    using Cards = Bits<kWords>;

    Knowledge(const std::vector<const memory::Profile*>& profiles,
              const std::vector<Remembered>& remembered, unsigned cards)
        : minds_(profiles, kFirstCardFact + cards),
          players_(static_cast<unsigned>(profiles.size())) {
        // A player who misses a sighting keeps believing the older one, and so needs a separate
        // notebook.
        for (unsigned player = 0; player < profiles.size(); ++player) {
            memory::Mind& mind = minds_.of(player);
            wanted_ = wanted_ || !mind.is_blank();
            if (mind.is_selective()) notebook_of_[player] = notebooks_in_use_++;
            if (mind.is_blank()) continue;
            Attended& attended = attended_[player];
            attended.discards = remembered[player].discards;
            for (unsigned hand = 0; hand < players_; ++hand)
                attended.hand_facts |= std::uint64_t{remembered[player].bits_of_hand()}
                                       << hand * kFactsPerHand;
            if (mind.keeps_records()) record_keepers_.push_back(player);
            if (mind.keeps_records() && attended.discards) discard_keepers_.push_back(&mind);
        }
    }

    // False if no player both consults its memory and can recall anything. The see_* calls can then
    // be skipped.
    bool wanted() const { return wanted_; }

    // The notes are not cleared, since they are read only after their fact has been sighted again.
    void reset(const games::Seating& seating) {
        recalled_in_ = -1;
        if (!wanted_) return;
        seating_ = seating;
        hand_at_ = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
        hand_facts_ = 0;
        discards_ = {};
        for (unsigned seat = 0; seat < players_; ++seat) {
            memory::Mind& mind = minds_.of(seating[seat]);
            seat_memories_[seat] = {mind.is_blank() || mind.is_perfect() ? nullptr : &mind,
                                    notebook_of_[seating[seat]], attended_[seating[seat]]};
        }
        minds_.reset();
    }

    void see_discard(unsigned card, memory::Turn now, Rng& rng) {
        discards_.add(card);
        for (memory::Mind* mind : discard_keepers_) mind->sight(kFirstCardFact + card, now, rng);
    }

    void see_reshuffle(unsigned top) {
        discards_.remove(top);
        if (minds_.need_drops()) {
            discards_.for_each([&](unsigned card) { minds_.drop(kFirstCardFact + card); });
        }
        discards_ = Cards::only(top);
        // A player who drew by choice has already recalled in this turn, and will be asked about
        // the drawn card, so the cached recollection is updated too.
        recollection_.discards_ = discards_;
    }

    // Records that the seat lacks the color: its player drew on it, or played a +4 on it.
    void see_lack(unsigned seat, unsigned color, memory::Turn now, Rng& rng) {
        sight(seat, color, now, rng, [&](HandNotes& notes) { notes.most_of &= ~is(color); });
    }

    void see_named(unsigned seat, unsigned color, memory::Turn now, Rng& rng) {
        sight(seat, kColors, now, rng, [&](HandNotes& notes) { notes.named = color; });
    }

    // Forgets that the seat named the color, once its player has played that color from hand or
    // drawn on it.
    void retire_named(unsigned seat, unsigned color) {
        adjust(seat, [&](HandNotes& notes) {
            notes.named = blend(notes.named == color, unsigned{kNoColor}, notes.named);
        });
        if (minds_.need_drops()) free_slots_of_retired_name(hand_at_[seat]);
    }

    // Records that the seat's player drew `count` cards and kept them, none of which is of the
    // color `not_of`.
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

    const Recollection<kWords>& recall(unsigned seat, const Cards& top, memory::Turn now,
                                       Rng& rng) {
        if (std::exchange(recalled_in_, now) == now) return recollection_;
        const SeatMemory& seat_memory = seat_memories_[seat];
        recollection_.notebook_ = &notebooks_[seat_memory.notebook];
        recollection_.hand_at_ = hand_at_.data();
        const std::uint64_t hand_facts = hand_facts_ & seat_memory.attended.hand_facts;
        const Cards discards = discards_.when(seat_memory.attended.discards);
        if (seat_memory.mind_with_gaps == nullptr) {
            recollection_.hand_facts_ = hand_facts;
            recollection_.discards_ = discards | top;
            return recollection_;
        }
        std::array<std::uint64_t, 1 + kWords> facts = {hand_facts};
        for (std::size_t at = 0; at < kWords; ++at) facts[1 + at] = discards.words[at];
        seat_memory.mind_with_gaps->recall(facts, now, rng);
        recollection_.hand_facts_ = facts[0];
        for (std::size_t at = 0; at < kWords; ++at) {
            recollection_.discards_.words[at] = facts[1 + at] | top.words[at];
        }
        return recollection_;
    }

private:
    // The facts that can reach a player's memory. For a player with no memory there are none.
    struct Attended {
        std::uint64_t hand_facts = 0;
        bool discards = false;
    };

    // What a recall needs of the player in a seat.
    struct SeatMemory {
        memory::Mind* mind_with_gaps = nullptr;  // null if the player recalls all or nothing
        unsigned notebook = 0;
        Attended attended;
    };

    // A mask: -1 for `color`, and 0 for the others.
    static CountByColor is(unsigned color) {
        return kEachColor == static_cast<std::int32_t>(color);
    }

    template <class Write>
    void sight(unsigned seat, unsigned which, memory::Turn now, Rng& rng, Write write) {
        const unsigned hand = hand_at_[seat];
        const memory::Fact fact = hand * kFactsPerHand + which;
        hand_facts_ |= bit_of(fact);
        write(notebooks_[0][hand]);
        for (const unsigned player : record_keepers_) {
            if ((attended_[player].hand_facts & bit_of(fact)) == 0) continue;
            memory::Mind& mind = minds_.of(player);
            if (mind.has_slots() && player == seating_[seat]) {
                continue;  // no slot goes to one's own hand
            }
            if (mind.sight(fact, now, rng) && mind.is_selective()) {
                write(notebooks_[notebook_of_[player]][hand]);
            }
        }
    }

    template <class Write>
    void adjust(unsigned seat, Write write) {
        const unsigned hand = hand_at_[seat];
        write(notebooks_[0][hand]);
        if (notebooks_in_use_ == 1) [[likely]] {
            return;
        }
        for (unsigned book = 1; book < notebooks_in_use_; ++book) write(notebooks_[book][hand]);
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
    unsigned players_;
    bool wanted_ = false;
    // The facts that have been sighted and are still in play.
    std::uint64_t hand_facts_ = 0;
    Cards discards_;
    std::array<SeatMemory, kMaxPlayers> seat_memories_{};
    games::Seating seating_{};
    std::array<std::uint8_t, kMaxPlayers> hand_at_{};
    std::array<Attended, kMaxPlayers> attended_{};  // by player
    std::vector<unsigned> record_keepers_;
    std::vector<memory::Mind*> discard_keepers_;
    unsigned notebooks_in_use_ = 1;
    std::array<unsigned, kMaxPlayers> notebook_of_{};
    std::array<Notebook, kMaxPlayers + 1> notebooks_{};
    memory::Turn recalled_in_ = -1;
    Recollection<kWords> recollection_;
};

}  // namespace cardlab::uno
