include(generate.cmake)

# What every module, test and benchmark is compiled with. Of Highway only the headers are used.
add_library(cardlab_common INTERFACE)
target_include_directories(cardlab_common INTERFACE
    ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src ${GENERATED_DIR})
target_include_directories(cardlab_common SYSTEM INTERFACE
    ${BOOST_MATH_INCLUDE_DIR} ${RANDOM123_INCLUDE_DIR} ${UTF8PROC_INCLUDE_DIR}
    ${MUPARSER_INCLUDE_DIR} ${NLOPT_INCLUDE_DIR} ${RE2_INCLUDE_DIR}
    $<TARGET_PROPERTY:hwy::hwy,INTERFACE_INCLUDE_DIRECTORIES>)
target_link_libraries(cardlab_common INTERFACE
    $<IF:$<BOOL:${CARDLAB_FMT_HEADER_ONLY}>,fmt::fmt-header-only,fmt::fmt>
    nlohmann_json::nlohmann_json Eigen3::Eigen Iconv::Iconv Threads::Threads ZLIB::ZLIB
    ${UTF8PROC_LIBRARY} ${MUPARSER_LIBRARY} ${NLOPT_LIBRARY} ${RE2_LIBRARY})
# Fused or vectorized floating point would round differently from one build to the next.
target_compile_definitions(cardlab_common INTERFACE
    CARDLAB_VERSION="${PROJECT_VERSION}" EIGEN_DONT_VECTORIZE HWY_COMPILE_ONLY_STATIC)
# A lane engine needs vectors of a known size, real or emulated, and no cryptographic instructions.
target_compile_definitions(cardlab_common INTERFACE
    HWY_DISABLE_PCLMUL_AES HWY_BROKEN_EMU128=0
    "HWY_DISABLED_TARGETS=(HWY_SVE+HWY_SVE2+HWY_SVE_256+HWY_SVE2_128+HWY_RVV)")
# Highway's own assertions would need its library.
target_compile_definitions(cardlab_common INTERFACE $<$<NOT:$<CONFIG:Release>>:HWY_IS_DEBUG_BUILD=0>)
target_compile_options(cardlab_common INTERFACE
    -ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow)

if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    target_compile_options(cardlab_common INTERFACE
        $<IF:$<BOOL:${CARDLAB_NATIVE}>,-march=native,-march=x86-64-v2>)
else()
    # This turns off Highway's run-time dispatch on Arm. With it, GCC builds Highway's functions for
    # the cryptographic extension, and then refuses to inline them into ours.
    target_compile_definitions(cardlab_common INTERFACE TOOLCHAIN_MISS_SYS_AUXV_H)
    if(CARDLAB_NATIVE AND NOT CMAKE_CROSSCOMPILING)
        target_compile_options(cardlab_common INTERFACE -mcpu=native)
    endif()
endif()

# Every module's code, for the program, the tests and the benchmarks to link to.
add_library(cardlab_modules STATIC)
target_link_libraries(cardlab_modules PUBLIC cardlab_common)

# A module is compiled as one file, because most of the compile time goes to library headers.
# Its target is named after its folder, unless a name follows.
function(cardlab_module folder)
    get_filename_component(name ${folder} NAME)
    if(ARGN)
        set(name ${ARGN})
    endif()
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/main.cpp$")
    add_library(cardlab_${name} OBJECT ${sources})
    set_target_properties(cardlab_${name} PROPERTIES UNITY_BUILD ${CARDLAB_UNITY} UNITY_BUILD_BATCH_SIZE 0)
    target_link_libraries(cardlab_${name} PRIVATE cardlab_common)
    use_precompiled_headers(cardlab_${name})
    target_sources(cardlab_modules PRIVATE $<TARGET_OBJECTS:cardlab_${name}>)
endfunction()

foreach(folder base kernel io tables options cards stats programs shuffle memory games bias logs
               logs/layouts logs/detect results plan exec report terminal run commands cli)
    cardlab_module(${folder})
endforeach()

# A game is a folder with a game_type.hpp, and may add to its own build in a build.cmake. A
# subfolder with code that plays games goes into `hot_modules` there, which newer_processors.cmake
# compiles for each instruction set.
file(GLOB games CONFIGURE_DEPENDS games/*/game_type.hpp)
list(TRANSFORM games REPLACE "/game_type.hpp$" "")
foreach(folder IN LISTS games)
    cardlab_module(${folder})
    include(${folder}/build.cmake OPTIONAL)
endforeach()

target_link_libraries(cardlab_cli PRIVATE CLI11::CLI11)
if(MPI_CXX_FOUND)
    target_link_libraries(cardlab_exec PRIVATE MPI::MPI_CXX)
    target_link_libraries(cardlab_modules PRIVATE MPI::MPI_CXX)
    target_compile_definitions(cardlab_exec PRIVATE CARDLAB_MPI)
endif()
# No game or shuffle runs in these, and optimizing them fully would double the build time.
foreach(name results plan exec report terminal run commands cli)
    target_compile_options(cardlab_${name} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()

add_executable(cardlab cli/main.cpp)
target_link_libraries(cardlab PRIVATE cardlab_modules)

if(NOT CARDLAB_NATIVE AND CARDLAB_NEWER_PROCESSORS AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    include(newer_processors.cmake)
endif()
