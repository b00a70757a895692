read_data_file(${PROJECT_SOURCE_DIR}/data/smart-weights.csv SMART_WEIGHTS)
configure_file(games/uno/default_weights.hpp.in ${GENERATED_DIR}/games/uno/default_weights.hpp @ONLY)
file(GLOB networks CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/networks/*.json)
named_texts(NETWORK_FILES ${networks})
configure_file(games/uno/train/shipped_networks.hpp.in
               ${GENERATED_DIR}/games/uno/train/shipped_networks.hpp @ONLY)

cardlab_module(${CMAKE_CURRENT_LIST_DIR}/expert)
cardlab_module(${CMAKE_CURRENT_LIST_DIR}/lanes uno_lanes)
list(APPEND hot_modules expert uno_lanes)
cardlab_module(${CMAKE_CURRENT_LIST_DIR}/train)
# Without errno, the square roots of an update are vectorized.
target_compile_options(cardlab_train PRIVATE
    $<$<CONFIG:Release>:-fno-math-errno> -Wno-overlength-strings)

# Packing two words into a vector register costs more in moves than it saves.
target_compile_options(cardlab_uno PRIVATE $<$<CONFIG:Release>:-fno-tree-slp-vectorize>)
target_compile_options(cardlab_uno_lanes PRIVATE $<$<CONFIG:Release>:-fno-tree-slp-vectorize>)
# What GCC hoists out of the lanes' loops finds no free register, and goes to the stack.
target_compile_options(cardlab_uno_lanes PRIVATE
    $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-fno-move-loop-invariants>)
# Tuned for Zen, GCC spills integers into vector registers, which are slower to read than the stack.
target_compile_options(cardlab_uno PRIVATE $<$<CONFIG:Release>:-mtune=generic>)
