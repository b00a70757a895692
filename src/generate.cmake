# Headers made at configure time: the files of data/ that are compiled in, and for each folder of
# plug-ins one header that includes them all, so that a new plug-in needs only its registry line.
set(GENERATED_DIR ${PROJECT_BINARY_DIR}/generated)

foreach(folder memory/models shuffle/algorithms flip/strategies uno/strategies)
    file(GLOB headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/include
         ${PROJECT_SOURCE_DIR}/include/cardlab/${folder}/*.hpp)
    list(TRANSFORM headers REPLACE ".+" "#include \"\\0\"\n")
    string(JOIN "" includes ${headers})
    file(CONFIGURE OUTPUT ${GENERATED_DIR}/cardlab/${folder}.hpp CONTENT "#pragma once\n\n${includes}")
endforeach()

function(read_data_file path variable)
    file(READ ${path} text)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    set(${variable} "${text}" PARENT_SCOPE)
endfunction()

read_data_file(${PROJECT_SOURCE_DIR}/data/smart-weights.csv SMART_WEIGHTS)
configure_file(uno/default_weights.hpp.in ${GENERATED_DIR}/cardlab/uno/default_weights.hpp @ONLY)

file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/experiments/*.json)
foreach(path IN LISTS examples)
    get_filename_component(name ${path} NAME_WE)
    read_data_file(${path} text)
    string(APPEND EXAMPLE_FILES "\n{\"${name}\", R\"json(${text})json\"},")
endforeach()
configure_file(run/example_files.hpp.in ${GENERATED_DIR}/cardlab/run/example_files.hpp @ONLY)
