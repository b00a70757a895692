# ccache and precompiled headers. Neither changes the program.

find_program(CCACHE_PROGRAM ccache)
if(CARDLAB_CCACHE AND CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # ccache takes -march=native for the same flag on every machine, and machines can share a cache.
    cmake_host_system_information(RESULT processor QUERY PROCESSOR_DESCRIPTION)
    file(STRINGS /proc/cpuinfo features REGEX "^(flags|Features)" LIMIT_COUNT 1)
    string(MD5 processor "${processor} ${features}")
    set(CMAKE_CXX_COMPILER_LAUNCHER
        env CCACHE_NAMESPACE=${processor} CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE_PROGRAM})
endif()

# The first target to ask compiles the headers, and the others reuse them.
function(use_precompiled_headers target)
    if(NOT CARDLAB_PRECOMPILE)
        return()
    endif()
    get_property(owner GLOBAL PROPERTY CARDLAB_PRECOMPILED_BY)
    if(owner)
        target_precompile_headers(${target} REUSE_FROM ${owner})
        return()
    endif()
    set_property(GLOBAL PROPERTY CARDLAB_PRECOMPILED_BY ${target})
    target_precompile_headers(${target} PRIVATE
        <algorithm> <chrono> <filesystem> <functional> <map> <memory> <ranges> <set> <variant>
        <fmt/format.h> <nlohmann/json.hpp>)
endfunction()
