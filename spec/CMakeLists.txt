# The C tests, the host that injects faults, the embedding example and the fuzz targets.
if(GRIDWIT_MODULE)
    # The library that goes with the headers: by their folder's name, or else beside them.
    get_filename_component(LUA_FOLDER ${LUA_INCDIR} NAME)
    find_library(LUA_LIBRARY NAMES ${LUA_FOLDER} lua NAMES_PER_DIR HINTS ${LUA_INCDIR}/../lib ${LUA_INCDIR}/../../lib REQUIRED)
endif()

if(GRIDWIT_FUZZ)
    file(GLOB SCRIPTS RELATIVE ${PROJECT_SOURCE_DIR} fuzz/*.lua)
    foreach(script ${SCRIPTS})
        get_filename_component(name ${script} NAME_WE)
        add_executable(${name}_fuzz fuzz/script_fuzz.c)
        target_compile_definitions(${name}_fuzz PRIVATE SCRIPT="${script}")
        target_link_libraries(${name}_fuzz PRIVATE bind ${LUA_LIBRARY} -fsanitize=fuzzer)
    endforeach()
    return()
endif()

find_library(CMOCKA_LIBRARY cmocka REQUIRED)
find_path(CMOCKA_INCDIR cmocka.h REQUIRED)
file(GLOB TESTS CONFIGURE_DEPENDS c/*_test.c)
foreach(source ${TESTS})
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_include_directories(${name} SYSTEM PRIVATE ${CMOCKA_INCDIR})
    target_link_libraries(${name} PRIVATE engine ${CMOCKA_LIBRARY})
    add_test(NAME ${name} COMMAND ${name})
endforeach()

if(NOT GRIDWIT_MODULE)
    return()
endif()

# Never built here: this tells the linter how the fuzz targets are compiled.
file(GLOB FUZZ_SOURCES fuzz/*_fuzz.c)
add_library(fuzz_sources OBJECT EXCLUDE_FROM_ALL ${FUZZ_SOURCES})
target_compile_definitions(fuzz_sources PRIVATE SCRIPT="")
target_include_directories(fuzz_sources SYSTEM PRIVATE ${LUA_INCDIR})

add_executable(embed ../docs/embed.c)
target_include_directories(embed SYSTEM PRIVATE ${LUA_INCDIR})
target_link_libraries(embed PRIVATE ${LUA_LIBRARY})
add_test(NAME embed COMMAND embed 2048 "3\n2 2 2\n4 4 4\n8 8 8")
set_tests_properties(embed PROPERTIES PASS_REGULAR_EXPRESSION "^16\n$")

# Apple's linker cannot wrap functions.
if(NOT APPLE)
    add_executable(host host/host.c)
    target_link_libraries(host PRIVATE bind ${LUA_LIBRARY})
    target_link_options(host PRIVATE "LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free,--wrap=pthread_create")
    add_test(NAME faults COMMAND host spec/host/faults.lua WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endif()
