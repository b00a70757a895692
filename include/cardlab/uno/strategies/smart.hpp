#pragma once

#include <algorithm>
#include <array>
#include <limits>

#include "cardlab/uno/appraisal.hpp"

namespace cardlab::uno {

// Scores each legal card with each color that could follow it, and plays the best.
class Smart {
public:
    static constexpr bool kUsesMemory = true;

    static About about() {
        return {
            "smart",
            "Weighs its hand, the threats and what it recalls; the only one that uses memory",
            {Key::file("weights", "Your own weights, as rows of term,two_players,more_players")}};
    }

    explicit Smart(const Options& options)
        : weights_(options.has("weights") ? read_weights(options.file("weights"))
                                          : default_weights()) {}

    Play play(const auto& view, Rng& rng) const {
        const auto& deck = view.deck();
        const unsigned some_card = view.legal().lowest();
        const Face some_face = deck.face[some_card];
        if (!some_face.is_wild() && !(view.legal() - deck.identical_to(some_face)).any())
            return {some_card};

        const Appraisal appraisal(
            view, view.players() == 2 ? weights_.two_players : weights_.more_players, rng);
        Shortlist shortlist;
        for (auto rest = view.legal(); rest.any();) {
            const unsigned card = rest.lowest();
            const Face face = deck.face[card];
            rest -= deck.identical_to(face);
            if (!face.is_wild()) {
                shortlist.offer({card, face.color}, appraisal.score(card, face.color));
                continue;
            }
            for (unsigned color = 0; color < kColors; ++color)
                shortlist.offer({card, color}, appraisal.score(card, color));
        }
        return shortlist.pick(rng);
    }

private:
    // The plays that share the best score so far.
    class Shortlist {
    public:
        void offer(Play play, float score) {
            best_ = blend(score > top_score_, std::uint64_t{0}, best_);
            top_score_ = std::max(top_score_, score);
            best_ |= std::uint64_t{score == top_score_} << count_;
            plays_[count_++] = play.card * kColors + play.color;
        }

        Play pick(Rng& rng) const {
            const unsigned play = plays_[select_bit(best_, rng.below(count_bits(best_)))];
            return {play / kColors, play % kColors};
        }

    private:
        std::array<unsigned, std::size_t{kColors} * kRanks> plays_;
        unsigned count_ = 0;
        std::uint64_t best_ = 0;
        float top_score_ = std::numeric_limits<float>::lowest();
    };

    WeightTable weights_;
};

}  // namespace cardlab::uno
