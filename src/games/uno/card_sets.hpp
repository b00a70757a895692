#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "cardlab/cards/uno_face.hpp"
#include "cardlab/uno/rules.hpp"
#include "cards/deck.hpp"
#include "games/uno/by_color.hpp"
#include "kernel/bits.hpp"
#include "kernel/vector_loops.hpp"

namespace cardlab::uno {

// A deck's cards sorted into sets, so that a question about a hand is an AND.
template <std::size_t kWords>
struct CardSets {
    using Cards = Bits<kWords>;

    explicit CardSets(const std::vector<Face>& faces) : size(static_cast<unsigned>(faces.size())) {
        for (unsigned card = 0; card < size; ++card) {
            face[card] = faces[card];
            of_color[faces[card].color].add(card);
            of_rank[faces[card].rank].add(card);
            ++rank_count[faces[card].rank];
            for (unsigned digit = 0; digit < kPointDigits; ++digit) {
                if ((faces[card].points() >> digit & 1) != 0) with_point_digit[digit].add(card);
            }
        }
        for (unsigned card = 0; card < size; ++card) {
            twins_of[card] =
                (of_color[face[card].color] & of_rank[face[card].rank]).when(!face[card].is_wild());
        }
        for (unsigned color = 0; color < kColors; ++color) {
            for (std::size_t at = 0; at < kWords; ++at) {
                color_words[at][color] = of_color[color].words[at];
            }
        }
        color_count = count_by_color(Cards::range(0, size));
        actions = of_rank[kDrawTwo] | of_rank[kSkip] | of_rank[kReverse];
    }

    // The cards that may be stacked on a +2 or a +4.
    Cards answers_to(unsigned rank, Stacking stack) const {
        return stack == Stacking::kAny ? of_rank[kDrawTwo] | of_rank[kWildFour] : of_rank[rank];
    }

    RealByColor count_by_color(const Cards& cards) const {
        using WideByColor [[gnu::vector_size(32)]] = std::uint64_t;
        const auto counts =
            __builtin_bit_cast(WideByColor, vector_loops::count_shared(cards.words, color_words));
        return __builtin_convertvector(__builtin_convertvector(counts, CountByColor), RealByColor);
    }

    unsigned points_in(const Cards& cards) const {
        unsigned points = 0;
        for (unsigned digit = 0; digit < kPointDigits; ++digit) {
            points += (cards & with_point_digit[digit]).count() << digit;
        }
        return points;
    }

    static constexpr unsigned kPointDigits = 6;

    unsigned size;
    std::array<Face, kWords * kWordBits> face{};
    std::array<Cards, kColors + 1> of_color{};  // wilds are of kNoColor
    std::array<Cards, kRanks> of_rank{};
    // of_color transposed, at [word][color].
    alignas(32) std::array<std::array<std::uint64_t, kColors>, kWords> color_words{};
    RealByColor color_count{};
    std::array<unsigned, kRanks> rank_count{};
    // By card: the card and its identical copies. Empty for a wild, which leaves a color to choose.
    std::array<Cards, kWords * kWordBits> twins_of{};
    Cards actions;  // skip, reverse and +2
    // For each binary digit, the cards whose points have that digit set.
    std::array<Cards, kPointDigits> with_point_digit{};
};

}  // namespace cardlab::uno
