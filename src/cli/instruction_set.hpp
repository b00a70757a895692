#pragma once

#include <string_view>

namespace cardlab::cli {

// Replaces this process with the same program built for the best instruction set that the processor
// has, up to the one named in CARDLAB_ISA. Returns if there is no such build. Builds are looked for
// in variants/ and in `installed`, both relative to the program's folder.
void switch_to_best_instruction_set(char** argv, std::string_view installed);

}  // namespace cardlab::cli
