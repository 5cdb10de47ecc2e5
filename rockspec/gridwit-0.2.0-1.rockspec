rockspec_format = "3.0"
package = "gridwit"
version = "0.2.0-1"
source = {
    -- `luarocks make` builds the checkout that it is run in, and does not read this.
    url = "file://.",
}
description = {
    summary = "Exact solvers for grid puzzles, written in C and scripted from Lua",
    detailed = [[
Solves coding-test judges' grid problems, classic puzzles and your own, with a search engine for rules as data, level
generators, experiments, and a tool that finds the smallest input on which your own program is wrong.
]],
    license = "MIT",
    labels = { "puzzle", "search", "commandline" },
}
supported_platforms = { "unix" }
dependencies = {
    "lua >= 5.4, < 5.6",
    "argparse >= 0.6",
    "dkjson >= 2.5",
    "lpeg >= 1.0",
    "luafilesystem >= 1.8",
}
build = {
    type = "cmake",
    variables = {
        CMAKE_BUILD_TYPE = "Release",
        LUA_INCDIR = "$(LUA_INCDIR)",
        LIBDIR = "$(LIBDIR)",
        LUADIR = "$(LUADIR)",
    },
    install = { bin = { gridwit = "lua/bin/gridwit" } },
    copy_directories = { "docs" },
}
test = { type = "command", command = "spec/run" }
