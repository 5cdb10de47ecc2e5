# The keeper (see protocol.h) lives beside the module, which finds it from its own path.
if(GRIDWIT_MODULE)
    file(GLOB KEEPER_SOURCES CONFIGURE_DEPENDS csrc/process/keeper/*.c)
    add_executable(keeper ${KEEPER_SOURCES} csrc/core/clock.c)
    set_target_properties(keeper PROPERTIES RUNTIME_OUTPUT_DIRECTORY gridwit)
    add_dependencies(product keeper)

    # It starts once for every run, and starts sooner with no libraries to load.
    include(CheckCSourceCompiles)
    set(CMAKE_REQUIRED_LINK_OPTIONS -static)
    check_c_source_compiles("int main(void) { return 0; }" CAN_LINK_STATICALLY)
    unset(CMAKE_REQUIRED_LINK_OPTIONS)
    if(CAN_LINK_STATICALLY AND NOT GRIDWIT_SANITIZE AND NOT CMAKE_C_FLAGS MATCHES "-fsanitize")
        target_link_options(keeper PRIVATE -static)
    endif()

    target_link_libraries(bind PUBLIC ${CMAKE_DL_LIBS})
    if(LIBDIR AND LUADIR)
        install(TARGETS keeper RUNTIME DESTINATION ${LIBDIR}/gridwit)
    endif()
endif()
