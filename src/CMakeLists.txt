include(generate.cmake)

# What every room, test and benchmark is compiled with. Of Highway only the headers are used.
add_library(cardlab_options INTERFACE)
target_include_directories(cardlab_options INTERFACE ${PROJECT_SOURCE_DIR}/include ${GENERATED_DIR})
target_include_directories(cardlab_options SYSTEM INTERFACE
    ${BOOST_MATH_INCLUDE_DIR} ${RANDOM123_INCLUDE_DIR}
    $<TARGET_PROPERTY:hwy::hwy,INTERFACE_INCLUDE_DIRECTORIES>)
target_link_libraries(cardlab_options INTERFACE
    $<IF:$<BOOL:${CARDLAB_FMT_HEADER_ONLY}>,fmt::fmt-header-only,fmt::fmt>
    nlohmann_json::nlohmann_json Eigen3::Eigen Threads::Threads)
# Fused or vectorized floating point would round differently from one build to the next.
target_compile_definitions(cardlab_options INTERFACE
    CARDLAB_VERSION="${PROJECT_VERSION}" EIGEN_DONT_VECTORIZE HWY_COMPILE_ONLY_STATIC)
target_compile_options(cardlab_options INTERFACE
    -ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow)

if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    target_compile_options(cardlab_options INTERFACE
        $<IF:$<BOOL:${CARDLAB_NATIVE}>,-march=native,-march=x86-64-v2>)
elseif(CARDLAB_NATIVE AND NOT CMAKE_CROSSCOMPILING)
    target_compile_options(cardlab_options INTERFACE -mcpu=native)
endif()

# A room is one library, built as one translation unit: most of the compile time is library headers.
function(cardlab_room name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/main.cpp$")
    add_library(cardlab_${name} STATIC ${sources})
    set_target_properties(cardlab_${name} PROPERTIES UNITY_BUILD ${CARDLAB_UNITY} UNITY_BUILD_BATCH_SIZE 0)
    list(TRANSFORM ARGN PREPEND cardlab_)
    target_link_libraries(cardlab_${name} PUBLIC ${ARGN})
endfunction()

cardlab_room(core options)
cardlab_room(cards core)
cardlab_room(stats core)
cardlab_room(shuffle cards)
cardlab_room(memory core)
cardlab_room(flip shuffle memory stats)
cardlab_room(uno shuffle memory stats)
cardlab_room(audit shuffle stats)
cardlab_room(run flip uno audit)
cardlab_room(report run)
cardlab_room(cli report)

target_link_libraries(cardlab_cli PRIVATE CLI11::CLI11)
if(MPI_CXX_FOUND)
    target_link_libraries(cardlab_run PRIVATE MPI::MPI_CXX)
    target_compile_definitions(cardlab_run PRIVATE CARDLAB_MPI)
endif()
# No game or shuffle runs in these, and optimizing them fully would double the build time.
foreach(room run report cli)
    target_compile_options(cardlab_${room} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()
# Packing a two-word set into a vector register costs more in moves than it saves.
foreach(engine flip uno)
    target_compile_options(cardlab_${engine} PRIVATE -fno-tree-slp-vectorize)
endforeach()
# Tuned for Zen, GCC spills integers into vector registers, which are slower to read than the stack.
target_compile_options(cardlab_uno PRIVATE -mtune=generic)

add_executable(cardlab cli/main.cpp)
target_link_libraries(cardlab PRIVATE cardlab_cli)
