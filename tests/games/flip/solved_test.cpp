#include <map>

#include "games/flip/solver/best_moves.hpp"
#include "support/checks.hpp"
#include "support/runs.hpp"

namespace cardlab::flip {
namespace {

using namespace support;

// The game for the win by plain iteration of its definition, with none of the solver's algebra.
class PlainSolver {
public:
    PlainSolver(int pairs, int slots) : slots_(slots) {
        for (int n = 1; n <= pairs; ++n) {
            for (int k = std::min(n, slots); k >= 0; --k) {
                for (int round = 0; round < (k == slots ? 400 : 3); ++round) improve(n, k);
            }
        }
    }

    // The value of each Move.
    std::array<double, 3> worths(int n, int k, int d, bool passed) {
        const double u = 2 * n - k;
        const double hit = k == 0 ? 0 : k / u * value(n - 1, k - 1, d + 1);
        const int h = std::min(k + 2, slots_);
        const int g = std::max(h - 2, 0);
        const double second =
            value(n - 1, k, d + 1) - g * value(n - 1, g, 1 - d) - (u - 2 - g) * value(n, h, -d);
        return {k < 2    ? -9
                : passed ? sign(d)
                         : -value(n, k, -d, true),
                k < 1 ? -9 : hit - (1 - k / u) * value(n, std::min(k + 1, slots_), -d),
                k == n ? hit : hit + (1 - k / u) * second / (u - 1)};
    }

private:
    static double sign(int d) { return (d > 0) - (d < 0); }

    double value(int n, int k, int d, bool passed = false) {
        return std::abs(d) > n || n == 0 ? sign(d) : values_[{n, k, d, passed}];
    }

    void improve(int n, int k) {
        for (const bool passed : {true, false}) {
            for (int d = -n; d <= n; ++d)
                values_[{n, k, d, passed}] = std::ranges::max(worths(n, k, d, passed));
        }
    }

    int slots_;
    std::map<std::array<int, 4>, double> values_;
};

TEST_CASE("every solved move is a best one") {
    constexpr int kPairs = 8;
    for (const int slots : {1, 2, 3, 5, 99}) {
        PlainSolver plain(kPairs, slots);
        const BestMoves best({true, static_cast<unsigned>(slots), kPairs});
        double greatest_loss = 0;
        for (int n = 1; n <= kPairs; ++n) {
            for (int k = 0; k <= std::min(n, slots); ++k) {
                for (int d = -n - 3; d <= n + 3; ++d) {
                    for (const bool passed : {false, true}) {
                        const auto worths = plain.worths(n, k, d, passed);
                        const auto move = static_cast<std::size_t>(best.at(n, k, d, passed));
                        greatest_loss =
                            std::max(greatest_loss, std::ranges::max(worths) - worths[move]);
                    }
                }
            }
        }
        INFO("slots ", slots);
        CHECK(greatest_loss < 1e-9);
    }
}

TEST_CASE("exact chances with slots and solved players are those of an independent solver") {
    struct Case {
        const char* table;
        double win;
        double draw;
    };
    for (const Case& each : std::initializer_list<Case>{
             {"pairs=4 player=perfect:strategy=solved player=perfect", .600000, .133333},
             {"pairs=49 player=perfect:strategy=solved player=perfect", .680499, 0},
             {"pairs=12 player=perfect:strategy=solved player=perfect:strategy=optimal", .479191,
              .325247},
             {"pairs=49 player=perfect:strategy=solved player=perfect:strategy=optimal", .472238,
              .402550},
             {"pairs=49 player=perfect:strategy=solved,copies=2", .137650, .725016},
             {"pairs=8 player=perfect:slots=3,copies=2", .402221, .204731},
             {"pairs=49 player=perfect:slots=7,strategy=optimal player=perfect:slots=7", .694500,
              0}}) {
        INFO(each.table);
        const auto exact =
            game_summary("flip", std::string(each.table) + " seating=fixed exact=on");
        CHECK(std::abs(exact.players[0].win_rate.value() - each.win) < 1e-6);
        CHECK(std::abs(exact.draw_rate.value() - each.draw) < 1e-6);
    }
    const auto players = game_summary("flip",
                                      "player=perfect:strategy=solved,goal=margin,slots=7,copies=2 "
                                      "seating=fixed exact=on")
                             .players;
    CHECK(std::abs(players[0].measure("score")->mean.value() -
                   players[1].measure("score")->mean.value() - .004694) < 1e-6);
}

}  // namespace
}  // namespace cardlab::flip
