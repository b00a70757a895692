#include "bias/patterns.hpp"

#include <cmath>
#include <map>
#include <utility>

#include "cards/label.hpp"
#include "stats/outcomes.hpp"

namespace cardlab::bias {

Patterns::Patterns(const Design& design, Grouping grouping) : code_of_size_{0, 1} {
    const unsigned hand_size = design.hand_size();
    for (unsigned size = 1; size < hand_size; ++size)
        code_of_size_.push_back(code_of_size_.back() * (hand_size / size + 1));

    std::array<unsigned, kMostGroups> cards_of_group = {};
    const std::vector<RankAndSuit> labels = ranks_and_suits(design.labels)->of_label;
    for (std::size_t label = 0; label < labels.size(); ++label) {
        const unsigned group =
            grouping == Grouping::kByRank ? labels[label].rank : labels[label].suit;
        cards_of_group.at(group) += design.copies[label];
        group_of_card_.insert(group_of_card_.end(), design.copies[label],
                              static_cast<std::uint8_t>(group));
    }

    // The groups are dealt in turn, each from the cards that the earlier ones leave.
    std::vector<std::map<Code, double>> by_places_left(hand_size + 1);
    by_places_left[hand_size][0] = 1;
    unsigned cards_left = design.cards();
    for (const unsigned in_group : cards_of_group) {
        std::vector<std::map<Code, double>> next(hand_size + 1);
        for (unsigned left = 0; left <= std::min(hand_size, cards_left); ++left) {
            for (const auto& [held, log_chance] :
                 stats::hypergeometric(cards_left, in_group, left)) {
                const double chance_of_held = std::exp(log_chance);
                for (const auto& [code, chance] : by_places_left[left])
                    next[left - held][code + code_of_size_[held]] += chance * chance_of_held;
            }
        }
        by_places_left = std::move(next);
        cards_left -= in_group;
    }
    for (const auto& [code, chance] : by_places_left[0]) {
        index_of_code_[code] = patterns_.size();
        patterns_.push_back({sizes_of(code), chance});
    }
}

std::vector<unsigned> Patterns::sizes_of(Code code) const {
    std::vector<unsigned> sizes;
    for (auto size = static_cast<unsigned>(code_of_size_.size()); --size > 0;) {
        sizes.insert(sizes.end(), code / code_of_size_[size], size);
        code %= code_of_size_[size];
    }
    return sizes;
}

std::size_t Patterns::index_of(std::span<const Card> hand) const {
    std::array<std::uint8_t, kMostGroups> held = {};
    for (const Card card : hand) ++held[group_of_card_[card]];
    Code code = 0;
    for (const std::uint8_t size : held) code += code_of_size_[size];
    return index_of_code_.at(code);
}

ShapeCounter::ShapeCounter(const Design& design)
    : hand_size_(design.hand_size()),
      by_rank_(design, Grouping::kByRank),
      by_suit_(design, Grouping::kBySuit) {
    counts_.by_rank.resize(design.hands_in_row() * by_rank_.all().size());
    counts_.by_suit.resize(design.hands_in_row() * by_suit_.all().size());
}

void ShapeCounter::add(std::span<const Card> deal) {
    for (std::size_t seat = 0; seat * hand_size_ < deal.size(); ++seat) {
        const std::span<const Card> hand = deal.subspan(seat * hand_size_, hand_size_);
        ++counts_.by_rank[seat * by_rank_.all().size() + by_rank_.index_of(hand)];
        ++counts_.by_suit[seat * by_suit_.all().size() + by_suit_.index_of(hand)];
    }
}

}  // namespace cardlab::bias
