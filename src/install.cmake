# What is installed, and the .deb. Headers and libraries are internal, and stay out.
include(GNUInstallDirs)

install(TARGETS cardlab)
install(DIRECTORY data/ DESTINATION ${CMAKE_INSTALL_DATADIR}/cardlab)
install(FILES src/cli/completion.bash RENAME cardlab
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(DIRECTORY examples/programs DESTINATION ${CMAKE_INSTALL_DOCDIR}/examples
        PATTERN __pycache__ EXCLUDE)
install(FILES README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)
if(SKBUILD)
    return()  # pip installs the Python package and cardlab-plot itself
endif()

install(PROGRAMS scripts/plot.py TYPE BIN RENAME cardlab-plot)
install(DIRECTORY python DESTINATION ${CMAKE_INSTALL_DATADIR}/cardlab PATTERN __pycache__ EXCLUDE)
install(CODE "set(package_folder ${CMAKE_INSTALL_DATADIR}/cardlab/python)"
        SCRIPT src/install_python_path.cmake)

# So that the build folder alone is enough on PATH.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/scripts/plot.py ${PROJECT_BINARY_DIR}/cardlab-plot SYMBOLIC)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The cardlab maintainers")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "python3 (>= 3.10), python3-pandas, python3-matplotlib, python3-cloudpickle, python3-jinja2")
# Python leaves compiled files beside the package, which would keep its folder from being removed.
file(WRITE ${PROJECT_BINARY_DIR}/prerm
     "#!/bin/sh\nfind /usr/share/cardlab -name __pycache__ -prune -exec rm -rf {} +\n")
file(CHMOD ${PROJECT_BINARY_DIR}/prerm PERMISSIONS
     OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_BINARY_DIR}/prerm)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-wqy-microhei")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "openmpi-bin, bash-completion")
if(CARDLAB_NATIVE)
    set(CPACK_PROJECT_CONFIG_FILE ${PROJECT_BINARY_DIR}/refuse_package.cmake)
    file(WRITE ${CPACK_PROJECT_CONFIG_FILE}
         "message(FATAL_ERROR \"This build runs only on processors like this one. "
         "Package a portable one: scripts/build portable package\")\n")
endif()
include(CPack)
