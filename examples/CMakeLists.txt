# The examples are no part of cardlab. This compiles them, for the linter and for editors.
file(GLOB headers CONFIGURE_DEPENDS plugins/*.hpp)
list(TRANSFORM headers REPLACE ".+" "#include \"\\0\"\n")
string(JOIN "" includes ${headers})
file(CONFIGURE OUTPUT plugins.cpp CONTENT "${includes}")

add_library(cardlab_examples OBJECT EXCLUDE_FROM_ALL
    games/go_fish/game_type.cpp commands/odds.cpp ${CMAKE_CURRENT_BINARY_DIR}/plugins.cpp)
target_include_directories(cardlab_examples PRIVATE .)
target_link_libraries(cardlab_examples PRIVATE cardlab_common)
