#pragma once

#include <cstdint>
#include <string>

namespace cardlab::exec {

// How this process was launched, according to its environment variables.
struct Launcher {
    enum class Protocol : std::uint8_t { kNone, kPmix, kPmi };

    std::uint64_t tasks = 1;
    std::string variable;  // the environment variable that gave `tasks`
    Protocol protocol = Protocol::kNone;
};

// Open MPI's mpirun speaks PMIx, MPICH's mpiexec PMI, and srun either or neither. A job array's
// tasks are started one by one, and so each is alone.
Launcher find_launcher();

}  // namespace cardlab::exec
