// Lists the plays of the smart player in each lane, and marks those with the best score.
#include "games/uno/lanes/smart.hpp"

#include <algorithm>
#include <limits>
#include <span>
#include <utility>

#include "games/uno/lanes/smart_scorer.hpp"

namespace cardlab::uno::in_lanes {
namespace {

// Takes the lowest member out of a set, and returns it as a set.
Bytes take_lowest(Bytes& set) {
    const Bytes rest = set & (set - 1);
    return std::exchange(set, rest) ^ rest;
}

}  // namespace

LaneScoring::LaneScoring(const Scoring& given) : scoring(given) {
    constexpr float kNever = -std::numeric_limits<float>::infinity();
    of_rank = FloatTable([&](unsigned at) {
        constexpr std::array<unsigned, 5> kRankOfKind = {1, 0, kDrawTwo, kSkip, kReverse};
        const unsigned kind = std::min<unsigned>(at % kOnThreat, kReverseKind);
        if (at % kOnThreat == kNoPlayKind) return kNever;
        return given.of_rank[at / kOnThreat][at % kOnThreat - kind][kRankOfKind[kind]];
    });
    of_wilds = FloatTable([&](unsigned at) {
        if (at % kOnThreat == kNoPlayKind) return kNever;
        return given.of_rank[at / kOnThreat][0][kWild + at % 2];
    });
    of_left =
        FloatTable([&](unsigned at) { return given.of_left[at / 4 % 2][at / 2 % 2][at % 2]; });
}

// A hand has few legal faces, so each pass takes the next one of every lane, until none has more.
[[gnu::flatten, gnu::noinline]] void find_best_plays(const Table& table, const CardSet& hand,
                                                     const Options& options, Mask choosing,
                                                     const Recalled& recalled,
                                                     const LaneScoring& scoring, const Rules& rules,
                                                     unsigned players, bool has_notes,
                                                     Shortlist& shortlist) {
    LaneSmartScorer scorer(table, hand, recalled, scoring, rules, players);
    scorer.score_colors(has_notes);
    std::array<Floats, Shortlist::kLongest> scores;
    std::size_t size = 0;
    const auto list = [&](Bytes rank, Bytes color) {
        shortlist.plays[size].rank = rank;
        shortlist.plays[size++].color = color;
    };
    const Selection& legal = options.legal;
    const Mask plays = choosing & options.plays;

    // The ranks in the color are listed first and scored afterwards. One loop for both would run
    // out of registers.
    std::array<CardCounts::OfRank, kWildPlane> counts;
    const auto ranks_from = [&](std::size_t first) {
        const auto lacks = [&](unsigned bit) {
            return first + bit < kWildPlane ? (hand[first + bit] & legal.color) == 0 : Mask(true);
        };
        return without(all_bits(plays), lanes::set_where(lacks));
    };
    for (Bytes low_ranks = ranks_from(0), high_ranks = ranks_from(8);
         any((low_ranks | high_ranks) != 0);) {
        lanes::reload_vectors();
        const Mask is_high = low_ranks == 0;
        Bytes ranks = select(is_high, high_ranks, low_ranks);
        const Bytes lowest = take_lowest(ranks);
        low_ranks = unless(is_high, ranks);
        high_ranks = select(is_high, ranks, high_ranks);
        const Bytes rank = (count(lowest - 1) + when(is_high, 8)) & 15;
        counts[size] = {unless(lowest == 0, scorer.counts_of_rank(rank).both)};
        list(rank, legal.color);
    }
    const LaneSmartScorer::ColorTerms color_terms = scorer.terms_of_color(legal.color);
    const LaneSmartScorer::ByTarget by_target = scorer.memory_by_target(legal.color);
    for (std::size_t at = 0; at < size; ++at) {
        lanes::reload_vectors();
        const Bytes rank = shortlist.plays[at].rank;
        const Floats for_memory = scorer.of_target(
            rank, [&](std::size_t target) -> const Floats& { return by_target[target]; });
        scores[at] = scorer.score_colored(
            for_memory, color_terms, scorer.terms_of_rank(rank, counts[at]), counts[at].both != 0);
    }

    const LaneSmartScorer::RankTerms rank_terms =
        scorer.terms_of_rank(legal.rank, scorer.counts_of_rank(legal.rank));
    const std::array<Floats, kColors> by_color = scorer.memory_by_color(legal.rank);
    // One bit for each color that the rank is held in.
    Bytes colors = when(plays, (legal.of_rank | lanes::shift_right<1>(legal.of_rank)) & 0x55);
    while (any(colors != 0)) {
        lanes::reload_vectors();
        const Bytes lowest = take_lowest(colors);
        const Bytes color = lowest + lowest + lowest;
        scores[size] = scorer.score_colored(of_color(color, by_color), scorer.terms_of_color(color),
                                            rank_terms, lowest != 0);
        list(legal.rank, color);
    }

    Mask has_wild =
        (plays & ((legal.wilds & kPlainWilds) != 0)) | (choosing & options.names_first_color);
    Mask has_four = plays & ((legal.wilds & kFours) != 0);
    while (any(has_wild | has_four)) {
        lanes::reload_vectors();
        scorer.score_wild(!has_wild, has_wild | has_four, &scores[size]);
        for (unsigned color = 0; color < kColors; ++color)
            list(select(has_wild, kWild, kWildFour), bits_of_color(color));
        has_four = has_four & std::exchange(has_wild, Mask(false));
    }

    Floats best = scores[0];
    for (std::size_t at = 1; at < size; ++at) best = max(best, scores[at]);
    for (std::size_t first = 0; first < size; first += 8) {
        const std::span some(&scores[first], std::min<std::size_t>(8, size - first));
        shortlist.best[first / 8] = when(choosing, lanes::set_where_equal(some, best));
    }
    shortlist.size = size;
}

}  // namespace cardlab::uno::in_lanes
