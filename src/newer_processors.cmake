# A portable build also makes the program for newer instruction sets, and at start-up changes over
# to the best that the processor has. Whole programs are kept apart because code that is compiled
# twice in one would share its inline functions, and could run an instruction that is not there.

include(GNUInstallDirs)
set(variants_folder ${CMAKE_INSTALL_LIBEXECDIR}/cardlab-${PROJECT_VERSION})
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_LIBEXECDIR BASE_DIRECTORY ${CMAKE_INSTALL_FULL_BINDIR}
           OUTPUT_VARIABLE installed_libexec)
target_compile_definitions(cardlab PRIVATE
    CARDLAB_INSTALLED_VARIANTS="${installed_libexec}/cardlab-${PROJECT_VERSION}")

# Only the modules that use the instructions are compiled again. The rest come from the library.
list(TRANSFORM games REPLACE ".*/" "" OUTPUT_VARIABLE game_modules)
list(APPEND hot_modules ${game_modules} kernel memory bias)

function(add_variant variant)
    add_executable(cardlab_${variant} cli/main.cpp)
    foreach(module IN LISTS hot_modules)
        set(target cardlab_${module}_${variant})
        get_target_property(sources cardlab_${module} SOURCES)
        add_library(${target} OBJECT ${sources})
        get_target_property(options cardlab_${module} COMPILE_OPTIONS)
        list(REMOVE_ITEM options options-NOTFOUND)
        set_target_properties(${target} PROPERTIES COMPILE_OPTIONS "${options}"
                              UNITY_BUILD ${CARDLAB_UNITY} UNITY_BUILD_BATCH_SIZE 0)
        target_link_libraries(${target} PRIVATE cardlab_common cardlab_${variant}_flags)
        target_sources(cardlab_${variant} PRIVATE $<TARGET_OBJECTS:${target}>)
    endforeach()
    # Linked after cardlab_common, so that this -march comes last.
    add_library(cardlab_${variant}_flags INTERFACE)
    target_compile_options(cardlab_${variant}_flags INTERFACE ${ARGN})

    target_link_libraries(cardlab_${variant} PRIVATE cardlab_modules)
    set_target_properties(cardlab_${variant} PROPERTIES OUTPUT_NAME cardlab
                          RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/variants/${variant})
    add_dependencies(cardlab cardlab_${variant})
    install(TARGETS cardlab_${variant} DESTINATION ${variants_folder}/${variant})
endfunction()

add_variant(avx2 -march=x86-64-v3 -DCARDLAB_CHECK_PDEP)
add_variant(avx512 -march=x86-64-v4 -mprefer-vector-width=256)
