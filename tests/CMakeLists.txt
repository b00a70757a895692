# Missing test tools never stop a configure or a build. They make a test fail, and it says why.
function(add_test_that_lacks name what)
    add_test(NAME ${name} COMMAND sh -c "echo 'Install ${what}, and configure again'; exit 1")
endfunction()

# The first python3 on PATH may not be the one with the packages.
function(has_test_packages result python)
    execute_process(
        COMMAND ${python} -c "import importlib.util as u, sys; sys.exit(None in map(u.find_spec, sys.argv[1:]))"
                pytest pandas matplotlib cloudpickle jinja2 scipy jsonschema
        RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
    if(failed)
        set(${result} FALSE PARENT_SCOPE)
    endif()
endfunction()

find_program(CARDLAB_TEST_PYTHON python3 VALIDATOR has_test_packages)
if(CARDLAB_TEST_PYTHON)
    set(pytest ${CARDLAB_TEST_PYTHON} -m pytest -q ${CMAKE_CURRENT_SOURCE_DIR}/cli)
    add_test(NAME end_to_end COMMAND ${pytest} -m "not rebuilds")
    # These build a copy of the project, which takes minutes. `ctest -E rebuilds` leaves them out.
    add_test(NAME rebuilds COMMAND ${pytest} -m rebuilds)
    set_tests_properties(end_to_end rebuilds PROPERTIES
                         ENVIRONMENT CARDLAB_BUILD=${PROJECT_BINARY_DIR})
else()
    add_test_that_lacks(end_to_end
                        "pytest, pandas, matplotlib, cloudpickle, Jinja2, SciPy and jsonschema")
endif()

option(CARDLAB_FUZZ "Build the libFuzzer targets (Clang only)" OFF)
if(CARDLAB_FUZZ)
    foreach(target log spec)
        add_executable(fuzz_${target} fuzz/${target}.cpp)
        target_include_directories(fuzz_${target} PRIVATE .)
        target_link_libraries(fuzz_${target} PRIVATE cardlab_modules)
        target_link_options(fuzz_${target} PRIVATE -fsanitize=fuzzer)
    endforeach()
endif()

find_package(doctest 2.4 QUIET)
if(NOT doctest_FOUND)
    add_test_that_lacks(unit doctest)
    return()
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp)
list(APPEND sources support/engines.cpp support/runs.cpp)
add_executable(cardlab_tests EXCLUDE_FROM_ALL support/main.cpp ${sources})
# Two halves, which compile side by side.
foreach(source IN LISTS sources)
    if(source MATCHES "/(base|kernel|io|options|cards|stats|shuffle|memory|logs)/[^/]*$")
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP basics)
    else()
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP jobs)
    endif()
endforeach()
set_target_properties(cardlab_tests PROPERTIES UNITY_BUILD ${CARDLAB_UNITY} UNITY_BUILD_MODE GROUP)
target_include_directories(cardlab_tests PRIVATE .)
target_compile_definitions(cardlab_tests PRIVATE DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
target_compile_options(cardlab_tests PRIVATE -Og)
use_precompiled_headers(cardlab_tests)
target_link_libraries(cardlab_tests PRIVATE cardlab_modules doctest::doctest)

# Built only when the tests are run, so that a plain build takes no longer for them.
add_test(NAME build_unit
         COMMAND ${CMAKE_COMMAND} --build ${PROJECT_BINARY_DIR} --target cardlab_tests --parallel 2)
add_test(NAME unit COMMAND cardlab_tests)
set_tests_properties(build_unit PROPERTIES FIXTURES_SETUP unit_binary RUN_SERIAL ON)
set_tests_properties(unit PROPERTIES FIXTURES_REQUIRED unit_binary)
