#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <utility>

#include "kernel/aligned.hpp"
#include "memory/few_slots.hpp"
#include "memory/lifetimes.hpp"
#include "memory/profile.hpp"
#include "memory/slots.hpp"

namespace cardlab::memory {

// How a game queries a mind. With kByFact every sighting is recorded, so that `holds` and `recalls`
// can be asked of any fact.
enum class Asking : std::uint8_t { kForSets, kByFact };

// Random bits for the sightings of one turn. A word serves two minds.
class SightingBits {
public:
    std::uint64_t take(Rng& rng) {
        word_ = std::exchange(is_spent_, !is_spent_) ? rng.next() : word_ >> 32;
        return word_;
    }

private:
    std::uint64_t word_ = 0;
    bool is_spent_ = true;
};

// One player's memory during a game: notice, keep, recall. A mind records only how the player falls
// short of having kept every sighting, so a perfect memory costs nothing.
class Mind {
public:
    Mind(const Profile& profile, unsigned facts, Asking asking = Asking::kForSets);

    bool is_blank() const { return blank_; }
    bool is_perfect() const { return !blank_ && !keeps_records_ && !recalls_sets_; }
    // Whether the mind must be told of sightings.
    bool keeps_records() const { return keeps_records_; }
    // Whether the mind can miss or evict a sighting, or has a model that follows each sighting.
    bool is_selective() const { return selective_; }
    bool has_slots() const { return slots_ || kind_ == Kind::kOnlyFewSlots; }

    void reset();

    // Returns whether the sighting was noticed.
    bool sight(Fact fact, Turn now, Rng& rng) {
        if (kind_ == Kind::kOnlyFades) {
            until_[fact] = last_turn(now, rng.below_small(1U << Lifetimes::kBitsPerDraw), rng);
        } else if (kind_ == Kind::kOnlyFewSlots) {
            take_slot(few_slots_, fact, kForever);
        } else {
            return sight_in_general(fact, now, rng);
        }
        return true;
    }

    void sight(Fact first, Fact second, Turn now, SightingBits& bits, Rng& rng) {
        if (kind_ == Kind::kOnlyFades) {
            const std::uint64_t two = bits.take(rng);
            until_[first] = last_turn(now, two, rng);
            until_[second] = last_turn(now, two >> Lifetimes::kBitsPerDraw, rng);
        } else if (kind_ == Kind::kOnlyFewSlots) {
            take_slot(few_slots_, first, kForever);
            take_slot(few_slots_, second, kForever);
        } else {
            sight_in_general(first, now, rng);
            sight_in_general(second, now, rng);
        }
    }

    // Takes a fact out of play. Only a selective mind, or one asked by fact, needs this call.
    void drop(Fact fact) {
        const bool had_record = std::exchange(until_[fact], kNotHeld) != kNotHeld;
        if (kind_ == Kind::kOnlyFewSlots) {
            few_slots_.free(fact, had_record);
        } else if (selective_ && had_record) {
            drop_selectively(fact);
        }
    }

    // Narrows the facts in play down to those recalled in turn `now`. Call this once a turn,
    // instead of begin_turn and the queries by fact.
    void recall(std::span<std::uint64_t> facts, Turn now, Rng& rng) {
        if (blank_ || keeps_records_) {
            begin_turn(now, rng);
            keep_recalled(facts, now);
        }
        if (recalls_sets_) model_->recall(Facts(facts), now, rng);
    }

    // Makes all the random draws of one of the player's turns, so the queries below make none.
    void begin_turn(Turn now, Rng& rng) {
        if (now > next_decision_) [[unlikely]]
            decide_long_lifetimes(rng);
        if (!recalls_all_it_holds()) luck_ = {rng.next()};
    }

    // Needs a fact in play and a mind that keeps records. A lost fact stays lost until sighted.
    bool holds(Fact fact, Turn now) const { return until_[fact] >= now; }

    bool recalls_all_it_holds() const { return !recalls_each_fact_; }

    bool recalls(Fact fact, Turn now) {
        return holds(fact, now) &&
               (recalls_all_it_holds() || model_->recalls_fact(fact, now, luck_));
    }

    void keep_recalled(std::span<std::uint64_t> facts, Turn now);

private:
    static constexpr Turn kNotHeld = -1;
    static constexpr Turn kForever = kMaxTurns;
    // kUndecided + t: sighted in turn t, and sure to last to the horizon of its lifetime table.
    static constexpr Turn kUndecided = kMaxTurns + 1;

    Turn last_turn(Turn now, std::uint64_t bits, Rng& rng) {
        if (const Turn usual = lifetimes_->usual(bits); usual < Lifetimes::kHorizon) [[likely]]
            return now + usual;
        const Turn lifetime = lifetimes_->draw(bits, rng);
        if (lifetime < Lifetimes::kHorizon) return now + lifetime;
        next_decision_ = std::min(next_decision_, now + Lifetimes::kHorizon);
        return now + kUndecided;
    }

    // Returns the slot's previous content.
    Fact take_slot(auto& slots, Fact fact, Turn last) {
        const Fact before = slots.notice(fact, until_[fact] != kNotHeld);
        until_[before] = kNotHeld;
        until_[fact] = last;
        return before;
    }

    bool sight_in_general(Fact fact, Turn now, Rng& rng);
    void drop_selectively(Fact fact);
    void decide_long_lifetimes(Rng& rng);

    // The last turn in which each fact is held. Padded to whole words of facts, and then no_fact_.
    AlignedVector<Turn> until_;
    Fact no_fact_;
    std::unique_ptr<const Lifetimes> lifetimes_;
    std::unique_ptr<AnyModel::State> model_;
    FewSlots few_slots_;
    std::optional<Slots> slots_;  // unless few_slots_ is used
    Chance attention_;
    Luck luck_;
    Turn next_decision_ = kMaxTurns;  // every undecided lifetime lasts to this turn
    Kind kind_;
    bool blank_;
    bool follows_sightings_;
    bool recalls_sets_;
    bool recalls_each_fact_;
    bool selective_ = false;
    bool keeps_records_ = false;
};

}  // namespace cardlab::memory
