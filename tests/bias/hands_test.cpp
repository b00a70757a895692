#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include <doctest/doctest.h>

#include "bias/hand_repeats.hpp"
#include "bias/patterns.hpp"
#include "cards/deck.hpp"

namespace cardlab::bias {
namespace {

Design hands_from(const Deck& deck, unsigned places) {
    return {deck.labels(), deck.copies(), places, false, {}};
}

double chance_of_pattern(unsigned places, Grouping grouping, const std::vector<unsigned>& sizes) {
    const Patterns patterns(hands_from(Deck::open("poker52", InputFiles()), places), grouping);
    return std::ranges::find(patterns.all(), sizes, &Pattern::sizes)->chance;
}

TEST_CASE("patterns have the chances that poker and bridge players know") {
    constexpr double kPokerHands = 2'598'960;
    constexpr double kBridgeHands = 635'013'559'600;
    CHECK(chance_of_pattern(2, Grouping::kByRank, {2}) == doctest::Approx(1.0 / 17));
    CHECK(chance_of_pattern(5, Grouping::kByRank, {3, 2}) * kPokerHands == doctest::Approx(3744));
    CHECK(chance_of_pattern(5, Grouping::kBySuit, {5}) * kPokerHands == doctest::Approx(4 * 1287));
    CHECK(chance_of_pattern(13, Grouping::kBySuit, {4, 3, 3, 3}) * kBridgeHands ==
          doctest::Approx(4.0 * 715 * 286 * 286 * 286));
    CHECK(chance_of_pattern(13, Grouping::kBySuit, {13}) * kBridgeHands == doctest::Approx(4));
}

TEST_CASE("patterns of unequal groups have the share of all hands that show them") {
    const std::vector<std::string> cards = {"2c", "2c", "2d", "3c",   "3h",
                                            "4c", "Ah", "As", "joker"};
    for (const Grouping grouping : {Grouping::kByRank, Grouping::kBySuit}) {
        const Patterns patterns(hands_from(Deck("odd", cards), 4), grouping);
        std::vector<double> hands(patterns.all().size());
        for (unsigned chosen = 0; chosen < 1U << cards.size(); ++chosen) {
            std::vector<Card> hand;
            for (std::size_t card = 0; card < cards.size(); ++card) {
                if ((chosen >> card & 1) != 0) hand.push_back(static_cast<Card>(card));
            }
            if (hand.size() == 4) ++hands[patterns.index_of(hand)];
        }
        for (std::size_t at = 0; at < hands.size(); ++at)
            CHECK(hands[at] == doctest::Approx(126 * patterns.all()[at].chance));
    }
}

TEST_CASE("the patterns of the largest hands have chances that add up to one") {
    const Design design = hands_from(Deck::open("uno108", InputFiles()), kLargestPatternedHand);
    for (const Grouping grouping : {Grouping::kByRank, Grouping::kBySuit}) {
        const Patterns patterns(design, grouping);
        double total = 0;
        for (const auto& [sizes, chance] : patterns.all()) {
            CHECK(std::reduce(sizes.begin(), sizes.end()) == kLargestPatternedHand);
            total += chance;
        }
        CHECK(total == doctest::Approx(1));
    }
}

// The sum of the squared chances of the deals, over every order of the deck.
double chance_of_equal_by_listing(const Deck& deck, const Design& design) {
    std::map<std::vector<unsigned>, double> deals;
    std::vector<Card> order(deck.size());
    std::iota(order.begin(), order.end(), Card{0});
    double orders = 0;
    do {
        std::vector<unsigned> deal;
        for (unsigned place = 0; place < design.places; ++place) {
            deal.push_back(deck.label_of(order[place]));
            if (!design.deals_in_order() && deal.size() % design.hand_size() == 0)
                std::sort(deal.end() - design.hand_size(), deal.end());
        }
        ++deals[deal];
        ++orders;
    } while (std::ranges::next_permutation(order).found);
    double chance = 0;
    for (const auto& [deal, count] : deals) chance += count * count / (orders * orders);
    return chance;
}

TEST_CASE("the chance of equal deals is that of listing every shuffle") {
    const std::vector<std::string> with_copies = {"a", "a", "a", "b", "b", "c", "d"};
    for (const Deck& deck : {Deck::numbered(7, 1), Deck("copies", with_copies)}) {
        Design design = hands_from(deck, 4);
        for (const bool unordered : {true, false}) {
            design.unordered = unordered;
            CHECK(chance_of_equal_deals(design) / chance_of_equal_by_listing(deck, design) ==
                  doctest::Approx(1));
        }
        design.hands = 2;
        const double ratio =
            chance_of_equal_deals(design) / chance_of_equal_by_listing(deck, design);
        CHECK((design.distinct() ? ratio == doctest::Approx(1) : ratio > 1));
    }
}

}  // namespace
}  // namespace cardlab::bias
