find_package(benchmark QUIET)
if(NOT benchmark_FOUND)
    message(STATUS "Google Benchmark was not found, so there is no cardlab_bench target")
    return()
endif()

add_executable(cardlab_bench EXCLUDE_FROM_ALL jobs.cpp plain.cpp)
target_link_libraries(cardlab_bench PRIVATE cardlab_modules benchmark::benchmark)
