// What can be known of the past in a round of UNO, and who recalls it. There are three kinds of
// fact: that a card is among the discards, a bound on how many cards of a color a hand holds, and
// the color last named with a hand. Facts belong to hands, not seats, and travel with them.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <optional>
#include <vector>

#include "cardlab/cards/uno_face.hpp"
#include "cardlab/memory/minds.hpp"
#include "cardlab/stats/seating.hpp"
#include "cardlab/uno/rules.hpp"

namespace cardlab::uno {

// Facts 0 to 63 are about hands, five to a hand; fact 64 + c is card c.
constexpr unsigned kFactsPerHand = kColors + 1;
constexpr memory::Fact kFirstCardFact = kWordBits;
static_assert(kMaxPlayers * kFactsPerHand <= kFirstCardFact);

// What the facts about one hand say.
struct HandNotes {
    std::array<std::int16_t, kColors> bound{};
    unsigned named = 0;
};

// The facts about one hand that a player recalls.
class RecalledHand {
public:
    RecalledHand(const HandNotes& notes, unsigned recalled) : notes_(notes), recalled_(recalled) {}

    // It holds at most this many cards of `color`. With nothing recalled, that is its size.
    unsigned most_of(unsigned color, unsigned size) const {
        return blend((recalled_ >> color & 1) != 0, static_cast<unsigned>(notes_.bound[color]),
                     size);
    }

    // kNoColor if none is recalled.
    unsigned named() const {
        return blend((recalled_ >> kColors & 1) != 0, notes_.named, unsigned{kNoColor});
    }

private:
    const HandNotes& notes_;
    unsigned recalled_;
};

template <std::size_t kWords>
class Knowledge {
    using Ledger = std::array<HandNotes, kMaxPlayers>;

public:
    // What one player recalls in one turn.
    class Recollection {
    public:
        const Bits<kWords>& discards() const { return discards_; }
        RecalledHand of_seat(unsigned seat) const {
            const unsigned hand = hand_at_[seat];
            return {(*ledger_)[hand], static_cast<unsigned>(hand_facts_ >> hand * kFactsPerHand)};
        }

    private:
        friend class Knowledge;

        Bits<kWords> discards_;
        std::uint64_t hand_facts_ = 0;
        const Ledger* ledger_ = nullptr;
        const std::uint8_t* hand_at_ = nullptr;
    };

    Knowledge(const std::vector<const memory::Profile*>& profiles, unsigned cards)
        : minds_(profiles, kFirstCardFact + cards) {
        // One who misses a sighting goes on believing the older one, so needs its own ledger.
        for (unsigned player = 0; player < profiles.size(); ++player) {
            const memory::Mind& mind = minds_.of(player);
            wanted_ = wanted_ || !mind.is_blank();
            if (mind.is_selective()) ledger_of_[player] = ledger_count_++;
            if (mind.keeps_records()) record_keepers_.push_back(player);
        }
    }

    // False if no player both consults its memory and can recall anything.
    bool wanted() const { return wanted_; }

    void reset(const stats::Seating& seating) {
        seating_ = seating;
        std::iota(hand_at_.begin(), hand_at_.end(), std::uint8_t{0});
        sighted_ = {};
        std::fill_n(ledgers_.begin(), ledger_count_, Ledger{});
        minds_.reset();
    }

    void see_discard(unsigned card, memory::Turn now, Rng& rng) {
        sighted_.add(kFirstCardFact + card);
        minds_.sight(kFirstCardFact + card, now, rng);
    }

    void see_reshuffle(unsigned top) {
        const Facts discards = sighted_;
        discards.for_each([&](memory::Fact fact) {
            if (fact >= kFirstCardFact && fact != kFirstCardFact + top) drop(fact);
        });
    }

    // They drew for want of the color, or played a +4 on it.
    void see_lack(unsigned seat, unsigned color, memory::Turn now, Rng& rng) {
        sight(seat, color, now, rng, [&](HandNotes& notes) { notes.bound[color] = 0; });
    }

    void see_named(unsigned seat, unsigned color, memory::Turn now, Rng& rng) {
        sight(seat, kColors, now, rng, [&](HandNotes& notes) { notes.named = color; });
    }

    // They played the color from hand, or drew on it.
    void retire_named(unsigned seat, unsigned color) {
        const unsigned hand = hand_at_[seat];
        const memory::Fact fact = hand * kFactsPerHand + kColors;
        // Forgetting the color says as much as dropping the fact; a drop also frees its slot.
        adjust(seat, [&](HandNotes& notes) {
            notes.named = blend(notes.named == color, unsigned{kNoColor}, notes.named);
        });
        if (ledger_count_ == 1) return;
        for (const unsigned player : record_keepers_) {
            if (ledger_of_[player] > 0 && ledgers_[ledger_of_[player]][hand].named == kNoColor)
                minds_.of(player).drop(fact);
        }
    }

    // They drew `count` cards and kept them, none of which is of the color `not_of`.
    void see_kept(unsigned seat, unsigned count, unsigned not_of) {
        adjust(seat, [&](HandNotes& notes) {
            for (unsigned color = 0; color < kColors; ++color) {
                notes.bound[color] =
                    static_cast<std::int16_t>(notes.bound[color] + (color == not_of ? 0 : count));
            }
        });
    }

    void see_played_from_hand(unsigned seat, unsigned played, unsigned size) {
        adjust(seat, [&](HandNotes& notes) {
            for (unsigned color = 0; color < kColors; ++color) {
                const int fewer = notes.bound[color] - static_cast<int>(color == played);
                notes.bound[color] =
                    static_cast<std::int16_t>(std::clamp(fewer, 0, static_cast<int>(size)));
            }
        });
        retire_named(seat, played);
    }

    void see_swap(unsigned seat, unsigned other) { std::swap(hand_at_[seat], hand_at_[other]); }

    Recollection recall(unsigned seat, unsigned top, memory::Turn now, Rng& rng) {
        const unsigned player = seating_[seat];
        const Facts facts = memory::recall(minds_.of(player), sighted_, now, rng);
        Recollection recollection;
        std::copy_n(facts.words.begin() + 1, kWords, recollection.discards_.words.begin());
        recollection.discards_ |= Bits<kWords>::only(top);
        recollection.hand_facts_ = facts.words[0];
        recollection.ledger_ = &ledgers_[ledger_of_[player]];
        recollection.hand_at_ = hand_at_.data();
        return recollection;
    }

private:
    using Facts = Bits<kWords + 1>;

    void drop(memory::Fact fact) {
        sighted_.remove(fact);
        minds_.drop(fact);
    }

    template <class Write>
    void sight(unsigned seat, unsigned which, memory::Turn now, Rng& rng, Write write) {
        const unsigned hand = hand_at_[seat];
        const memory::Fact fact = hand * kFactsPerHand + which;
        sighted_.words[0] |= bit_of(fact);
        write(ledgers_[0][hand]);
        for (const unsigned player : record_keepers_) {
            memory::Mind& mind = minds_.of(player);
            if (mind.has_slots() && player == seating_[seat])
                continue;  // no slot goes to one's own hand
            if (mind.sight(fact, now, rng)) write(ledgers_[ledger_of_[player]][hand]);
        }
    }

    template <class Write>
    void adjust(unsigned seat, Write write) {
        for (unsigned ledger = 0; ledger < ledger_count_; ++ledger)
            write(ledgers_[ledger][hand_at_[seat]]);
    }

    memory::Minds minds_;
    bool wanted_ = false;
    Facts sighted_;
    stats::Seating seating_{};
    std::array<std::uint8_t, kMaxPlayers> hand_at_{};
    std::vector<unsigned> record_keepers_;
    unsigned ledger_count_ = 1;
    std::array<unsigned, kMaxPlayers> ledger_of_{};
    std::array<Ledger, kMaxPlayers + 1> ledgers_{};
};

}  // namespace cardlab::uno
