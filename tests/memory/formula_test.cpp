#include "memory/models/formula.hpp"

#include "memory/curve_table.hpp"
#include "support/checks.hpp"
#include "support/runs.hpp"

namespace cardlab::memory {
namespace {

using namespace support;

double mean_turns(const std::string& kind, const std::string& settings, double& error) {
    const games::Summary summary = game_summary(kind, settings + " games=4000");
    error = std::hypot(error, *summary.turns.sd / std::sqrt(4000.0));
    return *summary.turns.mean;
}

bool play_alike(const std::string& one, const std::string& other) {
    double error = 0;
    const double first = mean_turns("flip", "pairs=9 player=" + one, error);
    const double second = mean_turns("flip", "pairs=9 seed=2 player=" + other, error);
    return within_chance(first, second, error);
}

TEST_CASE("an expression follows the usual rules of arithmetic") {
    const auto value = [](const char* text) { return Expression(text, {"x"})(std::array{3.0}); };
    CHECK(value("-x^2 + 2**-1") == -8.5);
    CHECK(value("x >= 3 && x != 4 ? min(7, x, 5) : 0") == 3);
    CHECK(value("log(e^x) + log2(8) + pow(x, 2)") == close_to(15));
}

TEST_CASE("a formula that is a built-in model plays as that does") {
    CHECK(game_summary("uno", "player=formula:survival=2^(-age/4) player=none games=500")
              .turns.mean ==
          game_summary("uno", "player=decay:half_life=4 player=none games=500").turns.mean);
    CHECK(play_alike("formula:recall=0.6,attention=0.7", "random:p=0.6,attention=0.7"));
    CHECK(play_alike("formula:recall=age<=3", "formula:survival=age<=3"));
    // With two sightings a miss, no more than two cards have none or one after them.
    CHECK(play_alike("formula:recall=since<2", "perfect:slots=2"));
    // Only the last turn's two cards are held, however many were sighted.
    CHECK(play_alike("formula:survival=age<2,recall=held<=2", "formula:survival=age<2"));
    CHECK(play_alike("formula:recall=held<=4,slots=4", "perfect:slots=4"));
    CHECK_FALSE(play_alike("formula:recall=sightings>1", "perfect"));
}

TEST_CASE("a formula counts sightings and what is held") {
    const auto make = [](const char* recall) {
        return Formula(
            Options({"formula", {{"recall", recall}}}, Formula::about().keys, InputFiles()));
    };
    Formula formula = make("age==4 && since==2 && sightings==2 && held==2");
    for (const auto& [fact, turn] : {std::pair(5U, 1), {7, 1}, {5, 3}, {9, 3}, {7, 4}})
        formula.sight(fact, turn);
    CHECK_FALSE(formula.recalls_fact(5, 7, 0.5));
    formula.drop(9);
    CHECK(formula.recalls_fact(5, 7, 0.5));
    CHECK_FALSE(formula.recalls_fact(7, 8, 0.5));
}

TEST_CASE("a mistake in a formula is pointed at") {
    const auto complaint = [](const std::string& keys) {
        return refusal([&] { played("flip", "games=9 player=formula" + keys); });
    };
    CHECK_SAYS(
        complaint(":recall=exp(-sinse/10)"),
        R"("sinse" at character 6 is no variable; the variables are age, since, sightings, held)");
    CHECK_SAYS(complaint(":survival=1/since"), "the variables are age");
    CHECK_SAYS(complaint(":recall=epx(age)"), "unknown function");
    CHECK_SAYS(complaint(":recall=rnd()"), "unknown function");
    CHECK_SAYS(complaint(":recall=exp(-age"), "not closed");
    CHECK_SAYS(complaint(":recall=1/"), "missing at the end");
    CHECK_SAYS(complaint(":recall=2age"), R"(at character 2, "age")");
    CHECK_SAYS(complaint(":recall=age=3"), "write ==");
    CHECK_SAYS(complaint(":recall=\"0,5\""), "decimals take a point");
    CHECK_SAYS(complaint(":survival=age/100"), "rises from 0.01 at age 1");
    CHECK_SAYS(complaint(":survival=age<5000?0.1:0.2"), "rises");
    CHECK_SAYS(complaint(":recall=sqrt(3-age)"), "not a number at age=");
    CHECK_SAYS(complaint(""), "needs survival= or recall=");
    CHECK(complaint(":recall=min(1,2/age),slots=4") == "accepted");
    CHECK_SAYS(complaint(":recall=1<age<3"), "write 1<age && age<3");
    CHECK_SAYS(complaint(":recall=0.5*(9>=min(age,5)>2)"),
               "write 0.5*(9>=min(age,5) && min(age,5)>2)");
    for (const std::string formula :
         {"1<age&&age<3", "(age<3)==(since<2)", "age<2?since<1:held>=3"})
        CHECK(complaint(":recall=" + formula) == "accepted");
}

TEST_CASE("a formula may have blanks before a parenthesis, and any length under the limit") {
    CHECK(Expression("exp (-age) + log2\t (8)", {"age"})(std::array{1.0}) ==
          close_to(std::exp(-1) + 3));
    const auto of_length = [](std::size_t length) {
        return refusal([&] { Expression("age" + std::string(length - 5, ' ') + "+1", {"age"}); });
    };
    CHECK(of_length(19'999) == "accepted");
    CHECK_SAYS(of_length(20'000), "under 20,000 characters");
}

TEST_CASE("a wobbly curve is refused, or smoothed to the nearest that falls") {
    const InputFile file = file_of("age,recall\n1,0.9\n2,0.80\n3,0.82\n4,0.87\n5,0.5\n");
    CHECK_SAYS(refusal([&] { return CurveTable(file); }), "smooth=on");
    const CurveTable smooth(file, true);
    CHECK(smooth.at(1) == 0.9);
    CHECK(smooth.at(2) == close_to(0.83));
    CHECK(smooth.at(4) == close_to(0.83));
    CHECK(smooth.at(5) == 0.5);
}

}  // namespace
}  // namespace cardlab::memory
