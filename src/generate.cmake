# Headers made at configure time: the files of data/ that are compiled in, and for each kind of
# plug-in one header that includes them all, so that a new game, plug-in or command needs only its
# registry line.
set(GENERATED_DIR ${PROJECT_BINARY_DIR}/generated)

function(header_of_includes name)
    file(GLOB headers CONFIGURE_DEPENDS ${ARGN})
    list(TRANSFORM headers REPLACE ".+" "#include \"\\0\"\n")
    string(JOIN "" includes ${headers})
    file(CONFIGURE OUTPUT ${GENERATED_DIR}/${name}.hpp CONTENT "#pragma once\n\n${includes}")
endfunction()

header_of_includes(games/every_game_type games/*/game_type.hpp)
file(GLOB strategy_folders RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} games/*/strategies)
foreach(folder memory/models shuffle/algorithms ${strategy_folders})
    # Release 1 had users put their plug-ins under include/cardlab, so they are still found there.
    string(REPLACE "games/" "" released_folder ${folder})
    header_of_includes(${folder} ${folder}/*.hpp
                       ${PROJECT_SOURCE_DIR}/include/cardlab/${released_folder}/*.hpp)
endforeach()

file(GLOB commands CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/commands commands/*.cpp)
# These two files define no NAME_command(): one makes a command for each game, and one lists them.
list(REMOVE_ITEM commands game.cpp registry.cpp)
# A semicolon would split the list, so @END@ stands for it until the file is written.
list(TRANSFORM commands REPLACE "(.+)[.]cpp" "Command \\1_command()@END@\n")
string(JOIN "" declarations ${commands})
set(END ";")
file(CONFIGURE OUTPUT ${GENERATED_DIR}/commands/every_command.hpp
     CONTENT "#pragma once\n\nnamespace cardlab::commands {\n${declarations}}\n")

function(read_data_file path variable)
    file(READ ${path} text)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    set(${variable} "${text}" PARENT_SCOPE)
endfunction()

# The files as C++ initializers: {"name", "text"}, ...
function(named_texts variable)
    foreach(path IN LISTS ARGN)
        get_filename_component(name ${path} NAME_WE)
        read_data_file(${path} text)
        string(APPEND rows "\n{\"${name}\", R\"json(${text})json\"},")
    endforeach()
    set(${variable} "${rows}" PARENT_SCOPE)
endfunction()

file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/experiments/*.json)
named_texts(EXAMPLE_FILES ${examples})
configure_file(plan/example_files.hpp.in ${GENERATED_DIR}/plan/example_files.hpp @ONLY)
