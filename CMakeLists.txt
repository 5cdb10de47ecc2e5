cmake_minimum_required(VERSION 3.18)
project(gridwit C)

option(GRIDWIT_MODULE "Build the Lua module" ON)
option(GRIDWIT_TESTS "Build the C tests" OFF)
option(GRIDWIT_FUZZ "Build the libFuzzer targets (clang only)" OFF)
option(GRIDWIT_STRICT "Make warnings errors" OFF)
set(GRIDWIT_SANITIZE "" CACHE STRING "A list for -fsanitize=, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(THREADS_PREFER_PTHREAD_FLAG ON)
find_package(Threads REQUIRED)

include_directories(csrc)
add_compile_definitions(_GNU_SOURCE _DARWIN_C_SOURCE)
# Fused multiply-adds round differently, and a seed must give the same board on every machine.
add_compile_options(-Wall -Wextra -ffp-contract=off)
if(GRIDWIT_STRICT)
    add_compile_options(-Werror)
endif()
if(GRIDWIT_SANITIZE)
    # At -O3 the instrumented vector kernels take minutes to compile.
    add_compile_options(-O1 -fsanitize=${GRIDWIT_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer -g)
    # Left loaded, the module still has its names when leaks are reported at exit.
    add_link_options(-fsanitize=${GRIDWIT_SANITIZE} -Wl,-z,nodelete)
endif()
if(GRIDWIT_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# sources(LIST FOLDER FILE...) adds these files of csrc/FOLDER to LIST_SOURCES.
function(sources list folder)
    list(TRANSFORM ARGN PREPEND csrc/${folder}/)
    set(${list}_SOURCES ${${list}_SOURCES} ${ARGN} PARENT_SCOPE)
endfunction()

sources(ENGINE core budget.c clock.c cpu.c grid.c grid_scan.c grid_walk.c heap.c random.c status.c table.c tally.c
    threads.c)
sources(ENGINE core/text cells.c clean_rows.c format.c write.c)
sources(ENGINE families/merge game.c goal.c kernels_avx2.c kernels_portable.c kernels_v128.c layer.c line.c mistakes.c
    move.c plain.c solver.c walk.c)
sources(ENGINE families/merge/fast beam.c dive.c fast.c layers.c search.c share.c store.c)
sources(ENGINE families/merge/tabled alphabet.c batch.c bound.c dive.c regions.c search.c weights.c)
sources(ENGINE families/merge/wide letters.c search.c stream.c)
sources(ENGINE families/merge/chance batch.c census.c images_avx2.c layer.c layers.c packing.c plain.c policy.c
    step.c turn.c)
sources(ENGINE families/jump arrivals_avx2.c build.c corridor.c count.c fast.c field.c graph.c lengthen.c longest.c
    shortest.c solver.c space.c walk.c)
sources(ENGINE families/domino automaton.c beam.c best.c decode_avx2.c decode_avx512.c decode_v128.c draw.c generate.c
    graph.c gravity.c masks.c mistakes.c plain.c rules.c score.c solver.c steer.c trail.c well.c)
sources(ENGINE families/robot admit.c carve.c climb.c maze.c mistakes.c place_map.c plain.c prepare.c reach.c search.c solver.c
    space.c standard.c standard_avx2.c table.c)
sources(ENGINE engine deepening.c queue.c fast_space.c retrace.c search.c solve.c space.c survey.c)
sources(ENGINE engine/rules arena.c compile.c description.c effects.c index.c layout.c moves.c places.c position.c
    state.c travel.c)
sources(ENGINE engine/ground ground.c narrow.c sieve.c sift.c symmetry.c walkers.c)
sources(ENGINE engine/bounds bounds.c estimate.c gap.c pattern.c cache.c targets.c tiling.c)
sources(ENGINE process program.c worker.c)

sources(BIND bind grid.c grid_arguments.c grid_from_table.c grid_index.c grid_methods.c grid_scan.c grid_walk.c)
sources(BIND bind cpu.c fields.c limits.c module.c random.c result.c solver.c survey.c types.c)
sources(BIND bind text.c text_cells.c text_convert.c)
sources(BIND bind program.c shared_note.c system.c worker.c)
sources(BIND bind domino.c domino_drop.c domino_generate.c jump.c merge.c merge_chance.c merge_play.c)
sources(BIND bind robot.c robot_arguments.c robot_build.c robot_rules.c)
sources(BIND bind search.c search_script.c search_space.c search_state.c world.c world_solve.c world_writing.c)

sources(SUPERVISOR process/supervisor launch.c main.c process_tree.c)
sources(SUPERVISOR core clock.c)

sources(TABLE_MAKER families/domino automaton_main.c graph.c gravity.c plain.c rules.c score.c well.c)
sources(TABLE_MAKER core budget.c clock.c status.c table.c)

# A file's name says which instructions it may use; csrc/core/cpu.h says who may call it.
function(allow_instructions ending)
    set(files ${ENGINE_SOURCES})
    list(FILTER files INCLUDE REGEX "_${ending}\\.c$")
    set_source_files_properties(${files} PROPERTIES COMPILE_OPTIONS "${ARGN}")
endfunction()
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64" AND CMAKE_SIZEOF_VOID_P EQUAL 8)
    add_compile_definitions(GW_X86)
    set(AVX2 -mavx2 -mbmi -mbmi2 -mlzcnt -mpopcnt)
    allow_instructions(v128 -msse4.1)
    allow_instructions(avx2 ${AVX2})
    allow_instructions(avx512 ${AVX2} -mavx512f -mavx512bw -mavx512dq -mavx512vl -mavx512vbmi -mavx512vbmi2)
else()
    list(FILTER ENGINE_SOURCES EXCLUDE REGEX "_avx(2|512)\\.c$")
endif()

# The tables of the standard domino well are worked out from the plain rules at build time. When cross-building, CMake
# runs the maker through CMAKE_CROSSCOMPILING_EMULATOR.
add_executable(domino_table_maker ${TABLE_MAKER_SOURCES})
target_link_libraries(domino_table_maker PRIVATE Threads::Threads)
# The maker has no fuzzer to link with, and the tests run the same rules under the sanitizers.
target_compile_options(domino_table_maker PRIVATE -fno-sanitize=all)
target_link_options(domino_table_maker PRIVATE -fno-sanitize=all)
# The linter is to read each file once: see .ci/run.
set_target_properties(domino_table_maker PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
set(DOMINO_TABLES ${CMAKE_CURRENT_BINARY_DIR}/domino_tables.c)
add_custom_command(OUTPUT ${DOMINO_TABLES}
    COMMAND domino_table_maker ${DOMINO_TABLES}.part
    COMMAND ${CMAKE_COMMAND} -E rename ${DOMINO_TABLES}.part ${DOMINO_TABLES}
    DEPENDS domino_table_maker
    VERBATIM)

add_library(engine STATIC ${ENGINE_SOURCES} ${DOMINO_TABLES})
target_link_libraries(engine PUBLIC Threads::Threads m)

if(GRIDWIT_MODULE)
    # LuaRocks and ./gridwit name the headers' folder. The module links no Lua library: its host brings the one Lua.
    find_path(LUA_INCDIR lua.h PATH_SUFFIXES lua5.4 lua-5.4 lua54 lua)
    if(NOT LUA_INCDIR)
        message(FATAL_ERROR "Lua's headers were not found: install them, or set LUA_INCDIR")
    endif()
    find_package(Iconv REQUIRED)
    add_library(bind OBJECT ${BIND_SOURCES})
    target_include_directories(bind SYSTEM PUBLIC ${LUA_INCDIR})
    target_link_libraries(bind PUBLIC engine Iconv::Iconv ${CMAKE_DL_LIBS})

    add_library(core MODULE)
    target_link_libraries(core PRIVATE bind)
    set_target_properties(core PROPERTIES PREFIX "" SUFFIX ".so" LIBRARY_OUTPUT_DIRECTORY gridwit)
    if(APPLE)
        target_link_options(core PRIVATE -undefined dynamic_lookup)
    endif()

    # The supervisor (see csrc/process/protocol.h) lives beside the module, which finds it from its own path.
    add_executable(supervisor ${SUPERVISOR_SOURCES})
    set_target_properties(supervisor PROPERTIES RUNTIME_OUTPUT_DIRECTORY gridwit)
    # It starts once for every run, and starts sooner with no libraries to load.
    include(CheckCSourceCompiles)
    set(CMAKE_REQUIRED_LINK_OPTIONS -static)
    check_c_source_compiles("int main(void) { return 0; }" CAN_LINK_STATICALLY)
    unset(CMAKE_REQUIRED_LINK_OPTIONS)
    if(CAN_LINK_STATICALLY AND NOT GRIDWIT_SANITIZE AND NOT CMAKE_C_FLAGS MATCHES "-fsanitize")
        target_link_options(supervisor PRIVATE -static)
    endif()

    add_custom_target(product DEPENDS core supervisor)

    if(LIBDIR AND LUADIR)
        install(TARGETS core supervisor DESTINATION ${LIBDIR}/gridwit)
        install(DIRECTORY lua/gridwit DESTINATION ${LUADIR})
        install(DIRECTORY lua/experiments DESTINATION ${LUADIR}/gridwit)
    endif()
endif()

if(GRIDWIT_TESTS OR GRIDWIT_FUZZ)
    enable_testing()
    add_subdirectory(spec)
endif()
