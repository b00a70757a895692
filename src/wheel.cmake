# The build under pip. The programs go inside the Python package, where auditwheel can give them their
# libraries, and the environment's `cardlab` is a script that starts them.
set(CMAKE_INSTALL_BINDIR cardlab/bin)
set(CMAKE_INSTALL_LIBEXECDIR cardlab/libexec)
set(CMAKE_INSTALL_DATAROOTDIR ${SKBUILD_DATA_DIR}/share)
install(PROGRAMS scripts/launcher.py DESTINATION ${SKBUILD_SCRIPTS_DIR} RENAME cardlab)

# pip's build would use every core, but a compiler can take up to 2 GiB. This allows one compiler for
# each 2.5 GiB of memory, rounded up.
cmake_host_system_information(RESULT mebibytes QUERY TOTAL_PHYSICAL_MEMORY)
math(EXPR compilers "${mebibytes} / 2560 + 1")
set(CMAKE_JOB_POOLS compilers=${compilers})
set(CMAKE_JOB_POOL_COMPILE compilers)
