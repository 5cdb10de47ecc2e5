# The tables of the standard well are worked out from the plain rules at build time. When cross-building, CMake runs
# the maker through CMAKE_CROSSCOMPILING_EMULATOR.
add_executable(domino_table_maker
    csrc/domino/table_main.c csrc/domino/plain.c csrc/domino/gravity.c csrc/domino/rules.c
    csrc/core/budget.c csrc/core/clock.c csrc/core/status.c)
target_link_libraries(domino_table_maker PRIVATE Threads::Threads)
# The maker has no fuzzer to link with, and the tests run the same rules under the sanitizers.
target_compile_options(domino_table_maker PRIVATE -fno-sanitize=all)
target_link_options(domino_table_maker PRIVATE -fno-sanitize=all)

set(DOMINO_TABLES ${CMAKE_CURRENT_BINARY_DIR}/domino_tables.c)
add_custom_command(OUTPUT ${DOMINO_TABLES}
    COMMAND domino_table_maker ${DOMINO_TABLES}.part
    COMMAND ${CMAKE_COMMAND} -E rename ${DOMINO_TABLES}.part ${DOMINO_TABLES}
    DEPENDS domino_table_maker
    VERBATIM)
target_sources(engine PRIVATE ${DOMINO_TABLES})
