#include "memory/mind.hpp"

#include <algorithm>
#include <utility>

#include "kernel/vector_loops.hpp"

namespace cardlab::memory {

Mind::Mind(const Profile& profile, unsigned facts, Asking asking)
    : no_fact_((facts + kWordBits - 1) / kWordBits * kWordBits),
      model_(profile.model.new_state()),
      attention_(profile.attention),
      kind_(profile.kind()),
      blank_(kind_ == Kind::kBlank),
      follows_sightings_(!blank_ && profile.model.follows_sightings),
      recalls_sets_(!blank_ && profile.model.recalls_sets &&
                    (!profile.model.recalls_each_fact || asking == Asking::kForSets)),
      recalls_each_fact_(!blank_ && profile.model.recalls_each_fact && !recalls_sets_) {
    until_.assign(no_fact_ + 1, kNotHeld);
    if (blank_) return;
    if (profile.model.survival) lifetimes_ = std::make_unique<Lifetimes>(profile.model.survival);
    const bool sights_plainly = attention_.certain() && !follows_sightings_;
    const bool has_limit = profile.slots > 0;
    selective_ = !sights_plainly || has_limit;
    keeps_records_ = selective_ || lifetimes_ || recalls_each_fact_ || asking == Asking::kByFact;
    if (kind_ == Kind::kOnlyFewSlots) {
        few_slots_ = {profile.slots, no_fact_};
    } else if (has_limit) {
        slots_.emplace(std::min(profile.slots, no_fact_), no_fact_);
    }
}

void Mind::reset() {
    for (Fact first = 0; follows_sightings_ && first < no_fact_; first += kWordBits) {
        const std::uint64_t left_over = vector_loops::bits_above(&until_[first], kNotHeld);
        for_each_bit({&left_over, 1}, [&](Fact fact) { model_->drop(first + fact); });
    }
    std::ranges::fill(until_, kNotHeld);
    few_slots_.reset();
    if (slots_) slots_->reset();
    next_decision_ = kMaxTurns;
}

bool Mind::sight_in_general(Fact fact, Turn now, Rng& rng) {
    if (!attention_.certain() && !attention_.happens(rng)) return false;
    if (now > next_decision_) decide_long_lifetimes(rng);
    const Turn last = lifetimes_ ? last_turn(now, rng.next(), rng) : kForever;
    if (slots_) {
        // A faded fact frees its slot when the slots are full, or at once if the model sees drops.
        if (lifetimes_ && (slots_->is_full() || follows_sightings_)) {
            slots_->for_each_fact([&](Fact held) {
                if (held != fact && !holds(held, now)) drop(held);
            });
        }
        const Fact before = take_slot(*slots_, fact, last);
        if (follows_sightings_ && before != fact && before != no_fact_) model_->drop(before);
    }
    until_[fact] = last;
    if (follows_sightings_) model_->sight(fact, now);
    return true;
}

void Mind::drop_selectively(Fact fact) {
    if (slots_) slots_->free(fact);
    if (follows_sightings_) model_->drop(fact);
}

void Mind::decide_long_lifetimes(Rng& rng) {
    for (Turn& until : until_) {
        if (until >= kUndecided)
            until = std::min(until - kUndecided + lifetimes_->draw_past_horizon(rng), kForever);
    }
    next_decision_ = kMaxTurns;
}

void Mind::keep_recalled(std::span<std::uint64_t> facts, Turn now) {
    if (blank_) {
        std::ranges::fill(facts, 0);
    } else if (keeps_records_) {
        for (std::size_t word = 0; word < no_fact_ / kWordBits; ++word)
            facts[word] &= vector_loops::bits_above(&until_[word * kWordBits], now - 1);
        if (recalls_each_fact_) model_->recall_each(Facts(facts), now, luck_);
    }
}

}  // namespace cardlab::memory
