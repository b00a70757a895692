// The baseline: some of the same jobs, written naively with the standard library alone.
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <random>
#include <vector>

#include <benchmark/benchmark.h>

namespace cardlab::plain {
namespace {

using Chance = std::mt19937_64;

std::size_t any_below(std::size_t bound, Chance& chance) {
    return std::uniform_int_distribution<std::size_t>(0, bound - 1)(chance);
}

template <class T>
T take_any(std::vector<T>& things, Chance& chance) {
    const auto at = things.begin() + static_cast<std::ptrdiff_t>(any_below(things.size(), chance));
    const T thing = *at;
    things.erase(at);
    return thing;
}

// Two greedy players on 49 pairs, where card c matches c ^ 1. A half-life of 0 never forgets.
int flip_pair(double half_life, Chance& chance) {
    std::vector<unsigned> table(98);
    std::iota(table.begin(), table.end(), 0U);
    std::vector<std::vector<double>> fades_at(2, std::vector<double>(table.size()));
    std::vector<unsigned> unknown;
    std::vector<unsigned> paired;
    int turn = 0;
    for (unsigned mover = 0; !table.empty();) {
        ++turn;
        const auto recalls = [&](unsigned card) { return fades_at[mover][card] >= turn; };
        unknown.clear();
        paired.clear();
        for (const unsigned card : table) {
            if (!recalls(card)) {
                unknown.push_back(card);
            } else if (recalls(card ^ 1)) {
                paired.push_back(card);
            }
        }
        const unsigned first = take_any(paired.empty() ? unknown : paired, chance);
        const unsigned second = recalls(first ^ 1) ? first ^ 1 : take_any(unknown, chance);
        if (second == (first ^ 1)) {
            std::erase(table, first);
            std::erase(table, second);
            continue;
        }
        for (std::vector<double>& memory : fades_at) {
            for (const unsigned card : {first, second}) {
                memory[card] =
                    half_life == 0
                        ? HUGE_VAL
                        : turn + std::exponential_distribution(std::log(2) / half_life)(chance);
            }
        }
        mover = 1 - mover;
    }
    return turn;
}

// Two players who play any legal card. Ranks 10 to 14 are +2, skip, reverse, wild and +4.
class Uno {
public:
    explicit Uno(Chance& chance) : chance_(chance) {
        for (std::size_t color = 0; color < 4; ++color) {
            for (int twice = 1; twice < 26; ++twice) pile_.push_back({color, twice / 2});
            pile_.insert(pile_.end(), {{kWild, 13}, {kWild, 14}});
        }
        std::ranges::shuffle(pile_, chance);
        for (Hand& hand : hands_) give(hand, 7);
        while (pile_.back().rank == 14) std::ranges::shuffle(pile_, chance);
        const Card first = pile_.back();
        pile_.pop_back();
        mover_ = 1;  // the first card acts as if the dealer had laid it
        lay(first);
    }

    int turns_to_the_end() {
        for (int turns = 1; true; ++turns) {
            Hand& hand = hands_[mover_];
            find_legal(hand);
            if (legal_.empty()) {
                give(hand, 1);
                find_legal(hand);
            }
            if (legal_.empty()) {
                mover_ = 1 - mover_;
                continue;
            }
            const auto chosen = take_any(legal_, chance_);
            const Card card = *chosen;
            hand.erase(chosen);
            lay(card);
            if (hand.empty()) return turns;
        }
    }

private:
    static constexpr std::size_t kWild = 4;

    struct Card {
        std::size_t color;
        int rank;
    };
    using Hand = std::vector<Card>;

    void give(Hand& hand, int count) {
        for (; count > 0; --count) {
            if (pile_.empty()) {
                std::ranges::shuffle(discards_, chance_);
                pile_.swap(discards_);
            }
            if (pile_.empty()) return;
            hand.push_back(pile_.back());
            pile_.pop_back();
        }
    }

    void find_legal(Hand& hand) {
        const bool has_color = std::ranges::count(hand, color_, &Card::color) > 0;
        legal_.clear();
        for (auto card = hand.begin(); card != hand.end(); ++card) {
            if (card->color == kWild ? card->rank == 13 || !has_color
                                     : card->color == color_ || card->rank == top_.rank)
                legal_.push_back(card);
        }
    }

    void lay(Card card) {
        if (top_.rank >= 0) discards_.push_back(top_);
        top_ = card;
        color_ = card.color == kWild ? any_below(4, chance_) : card.color;
        give(hands_[1 - mover_], card.rank == 10 ? 2 : card.rank == 14 ? 4 : 0);
        if (card.rank < 10 || card.rank == 13) mover_ = 1 - mover_;
    }

    Chance& chance_;
    std::vector<Hand> hands_ = std::vector<Hand>(2);
    Hand pile_;
    Hand discards_;
    std::vector<Hand::iterator> legal_;
    Card top_ = {kWild, -1};
    std::size_t color_ = 0;
    std::size_t mover_ = 0;
};

// The mean turns are shown, to be compared with cardlab's.
void plain(benchmark::State& state, int (*play)(Chance&)) {
    Chance chance(1);
    double turns = 0;
    while (state.KeepRunning()) turns += play(chance);
    state.SetItemsProcessed(state.iterations());
    state.counters["turns"] = {turns, benchmark::Counter::kAvgIterations};
}

int count_places(Chance& chance) {
    static std::vector<std::vector<std::uint64_t>> counts(98, std::vector<std::uint64_t>(98));
    static std::vector<std::size_t> deck(98);
    std::iota(deck.begin(), deck.end(), std::size_t{0});
    std::ranges::shuffle(deck, chance);
    for (std::size_t place = 0; place < deck.size(); ++place) ++counts[place][deck[place]];
    return 0;
}

BENCHMARK_CAPTURE(plain, flip_2_perfect, [](Chance& chance) { return flip_pair(0, chance); });
BENCHMARK_CAPTURE(plain, flip_2_decay, [](Chance& chance) { return flip_pair(10, chance); });
BENCHMARK_CAPTURE(plain, uno_2_random,
                  [](Chance& chance) { return Uno(chance).turns_to_the_end(); });
BENCHMARK_CAPTURE(plain, shuffle_position, count_places);

}  // namespace
}  // namespace cardlab::plain
