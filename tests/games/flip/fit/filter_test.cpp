#include "games/flip/fit/filter.hpp"

#include "games/flip/fit/real_games.hpp"
#include "memory/models/actr.hpp"
#include "stats/distributions.hpp"
#include "stats/likelihood.hpp"
#include "support/checks.hpp"

namespace cardlab::flip {
namespace {

using namespace support;

std::vector<RealGame> games_in(const InputFile& file, const LogOptions& options) {
    return read_real_games({&file, 1}, options).games;
}

TEST_CASE("the filter's terms in a game worked out beforehand") {
    const auto games = games_in(
        file_of("place1,card1,place2,card2\n0,a,1,b\n2,c,6,d\n1,b,0,a\n3,a,0,a\n4,b,2,c\n"),
        {4, {}});
    std::vector<double> terms;
    const auto note = [&](double term) {
        if (std::abs(term - 1) > 1e-12) terms.push_back(term);
    };
    log_likelihood(gather_evidence(played_seats(games)), {.half_life = 2}, {.scored = note});
    const std::vector<double> wanted = {.919677, .915921, .245416, .755031,
                                        .792929, .677509, .098532};
    REQUIRE(terms.size() == wanted.size());
    for (std::size_t at = 0; at < terms.size(); ++at)
        CHECK(std::abs(terms[at] - wanted[at]) < 1e-6);
}

TEST_CASE("ACT-R's curve for a fit is the inverse of the one that games draw from") {
    const memory::ActrCurve curve = {.threshold = -1, .noise = 0.4};
    for (const double probability : {0.01, 0.5, 0.9}) {
        const double activation = memory::ActrCurve::activation(curve.traces_needed(probability));
        CHECK(curve.recall_probability(activation) == close_to(probability));
    }
    CHECK(curve.recall_probability(-1) == 0.5);
    CHECK(curve.trace(4) == 0.5);
}

TEST_CASE("an impossible log is refused with its line") {
    const auto complaint = [](const std::string& rows, const LogOptions& hints = {3, {}}) {
        return refusal([&] { games_in(file_of("turn,player,place,card\n" + rows), hints); });
    };
    CHECK_SAYS(complaint("1,A,0,x\n1,A,1,x\n2,A,2,y\n2,A,1,x\n"),
               "test.csv:5: place 1 is turned, but its card was taken in line 3");
    CHECK_SAYS(complaint("1,A,0,x\n1,A,1,y\n2,A,1,z\n2,A,2,z\n"),
               R"(test.csv:4: place 1 shows "z", but had "y" in line 3)");
    CHECK_SAYS(complaint("1,A,0,x\n1,A,0,x\n"), "test.csv:3: place 0 is turned twice");
    CHECK_SAYS(complaint("1,A,0,x\n1,A,1,x\n2,A,2,x\n2,A,3,x\n"),
               "test.csv:4: \"x\" lies at a third place");
    CHECK_SAYS(complaint("1,A,0,x\n1,B,1,y\n"), "test.csv:3: \"A\" has turned only one card");
    CHECK_SAYS(complaint("1,A,0,x\n1,A,1,y\n2,A,2,z\n3,A,3,z\n"),
               "test.csv:5: turn 2 has only one flip");
    CHECK_SAYS(complaint("1,A,0,x\n1,A,6,y\n"), "test.csv:3: place 6 is not on a board of 3 pairs");
    CHECK_SAYS(complaint("1,A,0,x\n1,A,b2,y\n"), "test.csv:3: this place is not written as");
    CHECK_SAYS(complaint("1,A,0,x\n1,A,there,y\n"), "test.csv:3: a place is a number");
    CHECK_SAYS(complaint("1,A,0,x\n1,A,1,y\n", {}),
               "test.csv:3: the game stops here, unfinished; give its size with --pairs");
    CHECK_SAYS(complaint("1,A,0,x\n1,A,1,y\n2,A,2,z\n2,A,3,w\n"), "4 different cards");
    CHECK_SAYS(complaint(""), "no whole turn");
    CHECK_SAYS(refusal([] { games_in(file_of("place,match\n0,0\n1,0\n1,0\n0,1\n"), {}); }),
               "test.csv:5: these places match, but did not in line 3");
    CHECK_SAYS(refusal([] { games_in(file_of("3,1,2\n2,1,3\n"), {}); }), "place column");
}

TEST_CASE("a profile interval of a normal likelihood is the usual one") {
    // Unit variances, and a correlation of 0.8.
    const auto function = [](std::span<const double> at) {
        const double x = at[0] - 1;
        const double y = at[1];
        const double z = at[2];
        return -(x * x - 1.6 * x * y + y * y) / (2 * 0.36) - z * z;
    };
    const std::vector<stats::Interval> bounds = {{-9, 9}, {-9, 9}, {-0.5, 9}};
    const stats::Peak peak = stats::maximize(function, {4, 4, 4}, bounds, 0.5, 1e-8);
    const stats::Interval interval = stats::profile_interval(function, peak, 0, bounds, 2);
    CHECK(interval.low == close_to(-1, 0.01));
    CHECK(interval.high == close_to(3, 0.01));
    CHECK(stats::profile_interval(function, peak, 2, bounds, 2).low == -0.5);
}

TEST_CASE("successes with equal chances are binomial") {
    for (const std::uint64_t least : {0, 1, 700, 760, 1100}) {
        CHECK(
            stats::successes_upper(least, std::vector<double>(7000, 0.1)) ==
            close_to(least == 0 ? 1 : std::exp(stats::log_binomial_upper(least, 7000, 0.1)), 1e-8));
    }
    CHECK(stats::successes_upper(2, std::vector{0.5, 0.25, 1.0}) == 0.625);
}

}  // namespace
}  // namespace cardlab::flip
