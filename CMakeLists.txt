cmake_minimum_required(VERSION 3.22)
project(cardlab VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Monte Carlo card games with pluggable memory, and shuffle statistics")

option(CARDLAB_NATIVE "Tune the build for this machine" ON)
option(CARDLAB_MPI "Share runs among MPI ranks, if MPI is installed" ON)
option(CARDLAB_WERROR "Treat warnings as errors" OFF)
option(BUILD_TESTING "Define the tests and benchmarks" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_subdirectory(src)
include(src/install.cmake)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(bench)
endif()
