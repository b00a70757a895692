#include "cli/instruction_set.hpp"

#include <cstdlib>
#include <filesystem>
#include <string>
#include <vector>

#include <unistd.h>

namespace cardlab::cli {
namespace {

// The instruction sets that this processor supports, best first.
std::vector<std::string> supported_variants() {
    std::vector<std::string> variants;
#ifdef __x86_64__
    const bool has_avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                          __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma") &&
                          __builtin_cpu_supports("aes") && __builtin_cpu_supports("pclmul");
    const bool has_avx512 =
        has_avx2 && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
        __builtin_cpu_supports("avx512cd") && __builtin_cpu_supports("avx512dq") &&
        __builtin_cpu_supports("avx512vl");
    if (has_avx512) variants.emplace_back("avx512");
    if (has_avx2) variants.emplace_back("avx2");
#endif
    return variants;
}

}  // namespace

void switch_to_best_instruction_set(char** argv, std::string_view installed) {
    const char* const named = std::getenv("CARDLAB_ISA");
    const std::string_view limit = named != nullptr ? named : "";
    std::error_code failure;
    const std::filesystem::path folder =
        std::filesystem::read_symlink("/proc/self/exe", failure).parent_path();
    if (failure || limit == "baseline") return;
    for (const std::string& variant : supported_variants()) {
        if (limit == "avx2" && variant != limit) continue;
        for (const std::string_view variants : {std::string_view("variants"), installed})
            execv((folder / variants / variant / "cardlab").c_str(), argv);
    }
}

}  // namespace cardlab::cli
