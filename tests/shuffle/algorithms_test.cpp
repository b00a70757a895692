#include <map>
#include <numeric>

#include "shuffle/shuffler.hpp"
#include "shuffle/side_by_side.hpp"
#include "support/checks.hpp"

namespace cardlab::shuffle {
namespace {

using namespace support;

using Order = std::vector<Card>;
using Distribution = std::map<Order, double>;

// Runs a plain statement of an algorithm on every sequence of its choices.
class Choices {
public:
    template <class Plain>
    static Distribution distribution_of(Plain plain) {
        Distribution distribution;
        Choices choices;
        do {
            Order deck = {0, 1, 2, 3};
            plain(deck, choices);
            distribution[deck] += choices.chance_;
        } while (choices.advance());
        return distribution;
    }

    std::size_t weighted(const std::vector<double>& weights) {
        if (at_ == made_.size()) made_.emplace_back(0, weights.size());
        const std::size_t choice = made_[at_++].first;
        chance_ *= weights[choice] / std::accumulate(weights.begin(), weights.end(), 0.0);
        return choice;
    }

    std::size_t below(std::size_t bound) { return weighted(std::vector<double>(bound, 1)); }

private:
    bool advance() {
        while (!made_.empty() && ++made_.back().first == made_.back().second) made_.pop_back();
        at_ = 0;
        chance_ = 1;
        return !made_.empty();
    }

    std::vector<std::pair<std::size_t, std::size_t>> made_;
    std::size_t at_ = 0;
    double chance_ = 1;
};

template <class Plain>
void check_distribution(const char* spec, Plain plain) {
    constexpr int kShuffles = 40'000;
    INFO(spec);
    const Shuffler shuffler = Shuffler::parse(spec, InputFiles());
    Distribution expected = Choices::distribution_of(plain);
    Distribution counts;
    Rng rng(7, 0, Stream::kDeck);
    for (int done = 0; done < kShuffles; ++done) {
        Order deck = {0, 1, 2, 3};
        shuffler.shuffle(deck, rng);
        ++counts[deck];
        expected.try_emplace(deck, 0);
    }
    for (const auto& entry : expected) {
        CHECK(rate_agrees(counts[entry.first], kShuffles, std::min(entry.second, 1.0)));
    }
}

TEST_CASE("the swapping shuffles have the distributions of their definitions") {
    check_distribution("fisher-yates", [](Order& deck, Choices& choices) {
        for (std::size_t i = 3; i > 0; --i) std::swap(deck[i], deck[choices.below(i + 1)]);
    });
    check_distribution("sattolo", [](Order& deck, Choices& choices) {
        for (std::size_t i = 3; i > 0; --i) std::swap(deck[i], deck[choices.below(i)]);
    });
    check_distribution("naive", [](Order& deck, Choices& choices) {
        for (std::size_t i = 0; i < 4; ++i) std::swap(deck[i], deck[choices.below(4)]);
    });
    check_distribution("modulo:bits=2", [](Order& deck, Choices& choices) {
        for (std::size_t i = 3; i > 0; --i) std::swap(deck[i], deck[choices.below(4) % (i + 1)]);
    });
    check_distribution("swaps:count=2", [](Order& deck, Choices& choices) {
        for (int swap = 0; swap < 2; ++swap) {
            const std::size_t first = choices.below(4);
            std::swap(deck[first], deck[(first + 1 + choices.below(3)) % 4]);
        }
    });
}

TEST_CASE("the home-made shuffles have the distributions of their definitions") {
    check_distribution("stride", [](Order& deck, Choices& choices) {
        const std::size_t r = choices.below(4);
        for (std::size_t i = 0; i < 3; ++i) deck[i] = static_cast<Card>(i * r % 3);
    });
    check_distribution("probe:passes=1", [](Order& deck, Choices& choices) {
        std::array<bool, 4> taken{};
        for (Card& card : deck) {
            card = static_cast<Card>(choices.below(3));
            while (taken[card]) card = (card + 1) % 4;
            taken[card] = true;
        }
    });
    check_distribution("coin-sort", [](Order& deck, Choices& choices) {
        deck.clear();
        for (Card card = 0; card < 4; ++card) {
            int low = 0;
            for (int high = card; low < high;) {
                const int middle = (low + high) / 2;
                std::tie(low, high) =
                    choices.below(2) == 0 ? std::pair(low, middle) : std::pair(middle + 1, high);
            }
            deck.insert(deck.begin() + low, card);
        }
    });
}

TEST_CASE("the shuffles done by hand have the distributions of their definitions") {
    check_distribution("riffle:passes=1", [](Order& deck, Choices& choices) {
        const auto cut = static_cast<Card>(choices.weighted({1, 4, 6, 4, 1}));
        Card top = 0;
        Card bottom = cut;
        for (Card& card : deck) {
            const bool from_top =
                bottom == 4 ||
                (top < cut && choices.weighted({1.0 * cut - top, 4.0 - bottom}) == 0);
            card = from_top ? top++ : bottom++;
        }
    });
    check_distribution("overhand:p=0.3+cut", [](Order& deck, Choices& choices) {
        Order packet;
        Order stacked;
        for (const Card card : deck) {
            packet.push_back(card);
            if (card < 3 && choices.weighted({0.3, 0.7}) == 1) continue;
            stacked.insert(stacked.begin(), packet.begin(), packet.end());
            packet.clear();
        }
        const std::size_t by = choices.below(4);
        for (std::size_t i = 0; i < 4; ++i) deck[i] = stacked[(i + by) % 4];
    });
}

TEST_CASE("every shuffle that games take keeps all the cards, at any size") {
    Rng rng(8, 0, Stream::kDeck);
    for (const auto& entry : algorithms().entries()) {
        const Shuffler shuffler = Shuffler::parse(entry.about.name, InputFiles());
        for (const unsigned size : {0U, 1U, 2U, 5U, 6U, 7U, 64U, 65U, 1024U}) {
            Order sorted(size);
            std::iota(sorted.begin(), sorted.end(), Card{0});
            Order deck = sorted;
            shuffler.shuffle(deck, rng);
            std::ranges::sort(deck);
            if (!shuffler.loses_cards()) CHECK(deck == sorted);
        }
    }
}

TEST_CASE("riffles and probes give the decks of plain ones from the same random numbers") {
    const auto riffle = [](const std::vector<Card>& deck, Rng& rng) {
        std::vector<bool> from_top;
        while (from_top.size() < deck.size()) {
            const std::size_t tosses = std::min<std::size_t>(64, deck.size() - from_top.size());
            const std::uint64_t word = rng.next() >> (64 - tosses);
            for (std::size_t at = 0; at < tosses; ++at) from_top.push_back((word >> at & 1) != 0);
        }
        auto top = deck.begin();
        auto bottom = top + std::count(from_top.begin(), from_top.end(), true);
        std::vector<Card> after;
        for (const bool is_top : from_top) after.push_back(is_top ? *top++ : *bottom++);
        return after;
    };
    const auto probe = [](const std::vector<Card>& deck, Rng& rng) {
        std::vector<bool> taken(deck.size());
        std::vector<Card> after;
        while (after.size() < deck.size()) {
            std::size_t place = rng.below(deck.size() - 1);
            while (taken[place]) place = (place + 1) % deck.size();
            taken[place] = true;
            after.push_back(deck[place]);
        }
        return after;
    };
    for (const unsigned size :
         {2U, 7U, 8U, 9U, 63U, 64U, 65U, 98U, 127U, 128U, 129U, 1023U, 1024U}) {
        std::vector<Card> deck = Deck::numbered(size, 1).unshuffled();
        for (std::uint64_t index = 0; index < 10; ++index) {
            Rng plain(size, index, Stream::kDeck);
            Rng rng = plain;
            const std::vector<Card> expected = probe(riffle(deck, plain), plain);
            Shuffler::parse("riffle:passes=1+probe:passes=1", InputFiles()).shuffle(deck, rng);
            REQUIRE(deck == expected);
        }
    }
}

TEST_CASE("chains") {
    const auto parse = [](const char* chain) {
        return Shuffler::parse_for_game(chain, InputFiles());
    };
    CHECK(parse("swaps:count=1e+2+cut").steps().size() == 2);
    CHECK(parse("cut+fisher-yates+riffle").fair());
    CHECK(!parse("seeded").fair());
    CHECK_SAYS(refusal([&] { parse("cut+stride"); }), "stride can lose cards");
    CHECK_SAYS(refusal([&] { parse("swaps:count=1e4,passes=1000"); }), "1,000,000");
}

TEST_CASE("decks shuffled side by side come out as each does alone") {
    for (const std::size_t size : {2U, 9U, 10U, 98U, 129U, 1024U}) {
        std::vector<Card> decks(kSideBySide * size);
        std::iota(decks.begin(), decks.end(), Card{0});
        std::vector<Card> alone = decks;
        std::array<Rng, kSideBySide> rngs;
        for (std::size_t deck = 0; deck < kSideBySide; ++deck) {
            Rng rng = rngs[deck] = Rng(size, deck, Stream::kDeck);
            shuffle_fairly(std::span(alone).subspan(deck * size, size), rng);
        }
        shuffle_side_by_side(decks, rngs);
        CHECK(decks == alone);
    }
}

}  // namespace
}  // namespace cardlab::shuffle
