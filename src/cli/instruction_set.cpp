#include "cli/instruction_set.hpp"

#include <cstdlib>
#include <filesystem>
#include <string>
#include <vector>

#include <unistd.h>
#ifdef __x86_64__
#include <cpuid.h>
#endif

namespace cardlab::cli {
namespace {

#ifdef __x86_64__
// Whether the processor sets all of `bits` in the ECX register of a CPUID leaf.
bool has_cpuid_bits(unsigned leaf, unsigned bits) {
    unsigned eax = 0;
    unsigned ebx = 0;
    unsigned ecx = 0;
    unsigned edx = 0;
    return __get_cpuid(leaf, &eax, &ebx, &ecx, &edx) != 0 && (ecx & bits) == bits;
}

// The builtin also checks that the system saves the vector registers, but Clang 16's does not know
// F16C, MOVBE and LZCNT.
bool has_x86_64_v3() {
    return __builtin_cpu_supports("avx") && __builtin_cpu_supports("avx2") &&
           __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
           __builtin_cpu_supports("fma") && has_cpuid_bits(1, bit_F16C | bit_MOVBE) &&
           has_cpuid_bits(0x80000001, bit_LZCNT);
}

bool has_x86_64_v4() {
    return has_x86_64_v3() && __builtin_cpu_supports("avx512f") &&
           __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512cd") &&
           __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl");
}
#endif

// The instruction sets that this processor supports, best first.
std::vector<std::string> supported_variants() {
    std::vector<std::string> variants;
#ifdef __x86_64__
    if (has_x86_64_v4()) variants.emplace_back("avx512");
    if (has_x86_64_v3()) variants.emplace_back("avx2");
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
