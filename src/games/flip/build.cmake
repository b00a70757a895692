# Packing a two-word set into a vector register costs more in moves than it saves.
target_compile_options(cardlab_flip PRIVATE $<$<CONFIG:Release>:-fno-tree-slp-vectorize>)

# No simulated game runs in these, so they need not be compiled for each instruction set.
cardlab_module(${CMAKE_CURRENT_LIST_DIR}/fit)
cardlab_module(${CMAKE_CURRENT_LIST_DIR}/play)
cardlab_module(${CMAKE_CURRENT_LIST_DIR}/solver)

cardlab_module(${CMAKE_CURRENT_LIST_DIR}/lanes flip_lanes)
list(APPEND hot_modules flip_lanes)
