#include "results/differences.hpp"

#include "io/json.hpp"
#include "support/checks.hpp"

namespace cardlab::results {
namespace {

TEST_CASE("two long texts are quoted from the part in which they differ") {
    const std::string spec = "decay:half_life=12.5,attention=0.75,slots=7,strategy=program,";
    CHECK(describe_difference("spec", spec + "bot=new.py", spec + "bot=old.py") ==
          R"(spec is "...,bot=old.py" there and "...,bot=new.py" here)");
    CHECK(describe_difference("spec", spec + "bot=a.py,events=on", spec + "bot=a.py") ==
          R"(spec is "...,bot=a.py" there and "...,bot=a.py,events=on" here)");
    const std::string folder = "/home/" + std::string(70, 'x');
    CHECK(describe_difference("deck", folder + "/b.csv", folder + "/a.csv") ==
          R"(deck is ".../a.csv" there and ".../b.csv" here)");
}

TEST_CASE("two short texts are quoted whole") {
    CHECK(describe_difference("spec", "none:slip=0,slots=4", "none:slip=0,slots=3") ==
          R"(spec is "none:slip=0,slots=3" there and "none:slip=0,slots=4" here)");
}

}  // namespace
}  // namespace cardlab::results
