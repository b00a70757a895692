#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "cards/set_width.hpp"
#include "kernel/maybe.hpp"
#include "memory/mind.hpp"

namespace cardlab::flip {

// Which cards match, with cards numbered as the deck numbers them. Twins need no tables.
template <bool kTwins>
class Labels {
public:
    using Cards = Bits<kWidestSet>;

    explicit Labels(const Deck& deck) {
        for (unsigned card = 0; card < deck.size(); ++card)
            label_of_[card] = static_cast<Card>(deck.label_of(card));
        for (unsigned label = 0; label < deck.labels().size(); ++label)
            first_card_of_[label + 1] =
                static_cast<Card>(first_card_of_[label] + deck.copies()[label]);
    }

    static BitRef ref_of(unsigned card) { return BitRef::of(card); }

    unsigned label_of(unsigned card) const { return kTwins ? card / 2 : label_of_[card]; }
    unsigned begin_of(unsigned label) const { return kTwins ? 2 * label : first_card_of_[label]; }
    unsigned end_of(unsigned label) const { return begin_of(label + 1); }
    bool match(unsigned a, unsigned b) const { return label_of(a) == label_of(b); }

private:
    std::array<Card, kMaxCards> label_of_{};
    std::array<Card, kMaxCards + 1> first_card_of_{};
};

// Reservoir sampling of one item: the nth item offered replaces the choice with probability 1/n.
struct UniformChoice {
    unsigned found = 0;
    unsigned chosen = 0;

    void offer(unsigned thing, Rng& rng) {
        if (++found == 1 || rng.below_small(found) == 0) chosen = thing;
    }
    Maybe<unsigned> result() const { return {found > 0, chosen}; }
};

// One player's memory, queried one card at a time. To avoid a search for pairs in every turn, the
// class keeps a short list of candidates: cards that may be held together with a match.
template <bool kTwins>
class CardMemory {
public:
    CardMemory(const memory::Profile& profile, const Labels<kTwins>& labels, unsigned cards)
        : mind(profile, cards, memory::Asking::kByFact), labels_(labels) {}

    memory::Mind mind;

    void reset() {
        mind.reset();
        candidate_count_ = 0;
    }

    void sight(unsigned first, unsigned second, memory::Turn now, memory::SightingBits& bits,
               Rng& rng) {
        mind.sight(first, second, now, bits, rng);
        std::size_t count = candidate_count_;
        for (const unsigned card : {first, second}) {
            candidates_[count] = static_cast<Card>(card);
            count += static_cast<std::size_t>(!kTwins || mind.holds(card ^ 1, now + 1));
        }
        candidate_count_ = count;
        if (count > kMaxCards) [[unlikely]]
            prune(now);
    }

    void drop(unsigned first, unsigned second) {
        mind.drop(first);
        mind.drop(second);
        if (!kTwins) return;
        // A pair that was recalled is usually the last candidate, and need not be looked at again.
        const std::size_t any = candidate_count_ != 0;
        candidate_count_ -=
            any & std::size_t{labels_.match(candidates_[candidate_count_ - any], first)};
    }

    bool recalls(unsigned card, memory::Turn now) { return mind.recalls(card, now); }

    // One card of a recalled pair. The label is chosen uniformly, and then the card.
    Maybe<unsigned> pair(memory::Turn now, Rng& rng) {
        if (candidate_count_ == 0) return {};
        if (kTwins && candidate_count_ == 1 && mind.recalls_all_it_holds()) [[likely]] {
            const unsigned label = labels_.label_of(candidates_[0]);
            if (holds_two(label, now)) return {true, 2 * label};
            candidate_count_ = 0;
            return {};
        }
        keep_held_candidates(now);
        // Candidates are tried in random order, and the first recalled pair is taken.
        for (auto left = static_cast<unsigned>(candidate_count_); left > 0;) {
            if (left > 1) std::swap(candidates_[rng.below_small(left)], candidates_[left - 1]);
            const unsigned candidate = candidates_[--left];
            const unsigned label = labels_.label_of(candidate);
            if (mind.recalls_all_it_holds() || recalls_two(candidate, now)) {
                // Twins are alike in every way, so either will do.
                return kTwins ? Maybe<unsigned>{true, 2 * label}
                              : recalled_of(label, kMaxCards, now, rng);
            }
        }
        return {};
    }

    // A uniformly random recalled card that matches `card`, other than `card` itself.
    Maybe<unsigned> match(unsigned card, memory::Turn now, Rng& rng) {
        if (kTwins) return {recalls(card ^ 1, now), card ^ 1};
        return recalled_of(labels_.label_of(card), card, now, rng);
    }

private:
    // Keeps one candidate for each label of which two are held.
    void keep_held_candidates(memory::Turn now) {
        ++looks_;
        std::size_t kept = 0;
        for (std::size_t at = 0; at < candidate_count_; ++at) {
            const Card card = candidates_[at];
            const unsigned label = labels_.label_of(card);
            const bool is_new = std::exchange(last_look_[label], looks_) != looks_;
            candidates_[kept] = card;
            kept += std::size_t{is_new} & std::size_t{holds_two(label, now)};
        }
        candidate_count_ = kept;
    }

    // Keeps the candidate list bounded under a strategy that never asks for a pair.
    [[gnu::noinline]] void prune(memory::Turn now) { keep_held_candidates(now); }

    bool holds_two(unsigned label, memory::Turn now) const {
        if (kTwins)
            return (unsigned{mind.holds(2 * label, now)} &
                    unsigned{mind.holds(2 * label + 1, now)}) != 0;
        unsigned count = 0;
        for (unsigned card = labels_.begin_of(label); card < labels_.end_of(label); ++card)
            count += mind.holds(card, now);
        return count > 1;
    }

    // The candidate was usually sighted last, so its twin is the likelier to settle the question.
    bool recalls_two(unsigned candidate, memory::Turn now) {
        if (kTwins) return recalls(candidate ^ 1, now) && recalls(candidate, now);
        const unsigned label = labels_.label_of(candidate);
        unsigned count = 0;
        for (unsigned card = labels_.begin_of(label); card < labels_.end_of(label); ++card)
            count += recalls(card, now);
        return count > 1;
    }

    Maybe<unsigned> recalled_of(unsigned label, unsigned except, memory::Turn now, Rng& rng) {
        UniformChoice choice;
        for (unsigned card = labels_.begin_of(label); card < labels_.end_of(label); ++card) {
            if (card != except && recalls(card, now)) choice.offer(card, rng);
        }
        return choice.result();
    }

    const Labels<kTwins>& labels_;
    std::size_t candidate_count_ = 0;
    std::array<Card, kMaxCards + 2> candidates_{};
    std::uint64_t looks_ = 0;
    std::array<std::uint64_t, kMaxCards / 2> last_look_{};  // by label
};

}  // namespace cardlab::flip
