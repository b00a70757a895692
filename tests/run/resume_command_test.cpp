#include "run/resume_command.hpp"

#include "support/checks.hpp"

namespace cardlab::run {
namespace {

TEST_CASE("the command to go on with has --resume among its flags") {
    CHECK_SAYS(how_to_resume({"cardlab", "uno", "--force", "--games-csv", "a", "-o", "b"}),
               " cardlab uno -o b --resume\n");
    CHECK_SAYS(how_to_resume({"cardlab", "run", "-o", "b", "--", "plan.json"}),
               " cardlab run -o b --resume -- plan.json\n");
}

}  // namespace
}  // namespace cardlab::run
