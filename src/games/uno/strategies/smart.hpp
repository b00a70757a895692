#pragma once

#include <algorithm>
#include <array>
#include <limits>

#include "games/uno/smart_scorer.hpp"

namespace cardlab::uno {

// Scores each legal card with each color that could follow it, and plays the best.
class Smart {
public:
    static constexpr bool kUsesMemory = true;

    static About about() {
        return {
            "smart",
            "Weighs its hand, the threats and what it recalls",
            {Key::file("weights", "Your own weights, as rows of term,two_players,more_players")}};
    }

    explicit Smart(const Options& options)
        : Smart(options.has("weights") ? read_weights(options.file("weights"))
                                       : default_weights()) {}

    Play play(const auto& view, Rng& rng) const {
        const unsigned card = view.legal().lowest();
        const bool has_choice = (view.legal() - view.deck().twins_of[card]).any();
        return has_choice ? best_play(view, rng) : Play{card};
    }

    const Scoring& scoring_for(unsigned players) const {
        return players == 2 ? two_players_ : more_players_;
    }

private:
    explicit Smart(const WeightTable& weights)
        : two_players_(weights.two_players), more_players_(weights.more_players) {}

    template <std::size_t kWords>
    [[gnu::noinline, gnu::flatten]] Play best_play(const View<kWords>& view, Rng& rng) const {
        const auto& deck = view.deck();
        SmartScorer scorer(view, scoring_for(view.players()));
        Shortlist::Plays plays;
        Shortlist shortlist(plays);
        for (auto rest = view.legal() - deck.of_color[kNoColor]; rest.any();) {
            const unsigned card = rest.lowest();
            rest -= deck.twins_of[card];
            shortlist.offer({card}, scorer.score_colored(deck.face[card]));
        }
        for (auto rest = view.legal() & deck.of_color[kNoColor]; rest.any();) {
            const unsigned card = rest.lowest();
            rest -= deck.of_rank[deck.face[card].rank];
            const RealByColor scores = scorer.score_wild(deck.face[card].rank);
            if (!shortlist.admits(std::max({scores[0], scores[1], scores[2], scores[3]}))) continue;
            for (unsigned color = 0; color < kColors; ++color) {
                shortlist.offer({card, color}, scores[color]);
            }
        }
        return shortlist.pick(rng);
    }

    // The plays that share the best score so far.
    class Shortlist {
    public:
        using Plays = std::array<unsigned, std::size_t{kColors} * kRanks>;

        // The caller owns the array, so that the other members can stay in registers.
        explicit Shortlist(Plays& plays) : plays_(plays) {}

        bool admits(float score) const { return score >= top_score_; }

        void offer(Play play, float score) {
            best_ = blend(score > top_score_, std::uint64_t{0}, best_);
            top_score_ = std::max(top_score_, score);
            best_ |= std::uint64_t{score >= top_score_} << count_;
            plays_[count_++] = play.card * kColorCodes + play.color;
        }

        Play pick(Rng& rng) const {
            const unsigned play =
                plays_[lowest_bit(select_bit(best_, rng.below_small(count_bits(best_))))];
            return {play / kColorCodes, play % kColorCodes};
        }

    private:
        static constexpr unsigned kColorCodes = 8;

        Plays& plays_;
        unsigned count_ = 0;
        std::uint64_t best_ = 0;
        float top_score_ = std::numeric_limits<float>::lowest();
    };

    Scoring two_players_;
    Scoring more_players_;
};

}  // namespace cardlab::uno
