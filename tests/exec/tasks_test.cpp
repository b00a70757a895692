#include "exec/tasks.hpp"

#include <stdexcept>

#include <doctest/doctest.h>

namespace cardlab::exec {
namespace {

TEST_CASE("a task that fails ends the tasks of every thread") {
    constexpr std::size_t kEndless = std::size_t{1} << 60;
    const auto task = [](std::size_t at, const games::Poll& /*poll*/) {
        if (at == 5) throw std::runtime_error("task 5");
    };
    CHECK_THROWS_WITH(run_tasks(kEndless, 3, task, [](std::size_t) { return true; }), "task 5");
}

}  // namespace
}  // namespace cardlab::exec
