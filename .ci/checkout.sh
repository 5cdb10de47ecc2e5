# Shell functions for working in a checkout, shared by ./gridwit, spec/run and .ci/run. The caller sets $root.
# Everything here speaks on stderr only, and leaves stdin unread.

release=$root/.build/release

say() {
    printf 'gridwit: %s\n' "$*" >&2
}

has() {
    command -v "$1" >/dev/null 2>&1
}

# Sets $lua to a Lua 5.4 interpreter.
find_lua() {
    for lua in lua5.4 lua54 lua-5.4; do
        has "$lua" && return
    done
    lua=lua
    has lua && lua -e 'os.exit(_VERSION == "Lua 5.4")'
}

has_lua_modules() {
    find_lua && "$lua" -e "for name in ('$*'):gmatch('%S+') do
        if not (package.searchpath(name, package.path) or package.searchpath(name, package.cpath)) then os.exit(1) end
    end"
}

has_header() {
    printf '#include <%s>\n' "$1" | cc -I/usr/local/include -I/opt/homebrew/include -x c -E - >/dev/null 2>&1
}

has_lua_headers() {
    [ -n "${LUA_INCDIR:-}" ] || has_header lua5.4/lua.h || has_header lua-5.4/lua.h || has_header lua54/lua.h ||
        { ! has apt-get && { has_header lua/lua.h || has_header lua.h; }; }
}

# want PACKAGE TEST...: notes the Debian package as missing unless the test passes.
missing=
want() {
    package=$1
    shift
    "$@" </dev/null || missing="$missing $package"
}

install_wanted() {
    [ -n "$missing" ] || return 0
    sudo=
    [ "$(id -u)" -eq 0 ] || sudo=sudo
    if ! has apt-get || { [ -n "$sudo" ] && ! has sudo; }; then
        say "please install these, or your system's packages of the same software, and run this again:$missing"
        say "(the lua-* libraries are also on LuaRocks, without the prefix; lua-filesystem is luafilesystem)"
        exit 3
    fi
    say "installing${sudo:+ through sudo}:$missing"
    $sudo apt-get update -qq </dev/null >&2 || say "apt-get update failed; trying the package lists already here"
    # shellcheck disable=SC2086 # The list is split on purpose.
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing </dev/null >&2 || {
        say "could not install:$missing"
        exit 3
    }
    missing=
}

want_product() {
    want lua5.4 find_lua
    want lua-argparse has_lua_modules argparse
    want lua-dkjson has_lua_modules dkjson
    want lua-filesystem has_lua_modules lfs
    want lua-lpeg has_lua_modules lpeg
    want gcc has cc
    want libc6-dev has_header stdio.h
    want liblua5.4-dev has_lua_headers
    want make has make
    want cmake has cmake
}

core_count() {
    getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2
}

# build FOLDER TARGET [CMAKE_OPTION...]: quiet unless it fails. Two at once take turns.
build() (
    folder=$1 target=$2
    shift 2
    mkdir -p "$folder" || exit 3
    exec 9>"$folder.lock"
    if has flock; then flock 9; fi
    # CMake refuses a folder that was configured elsewhere, as after moving or copying the checkout.
    here=$(cd "$root" && pwd -P)
    if [ -f "$folder/CMakeCache.txt" ] && ! grep -qxF "CMAKE_HOME_DIRECTORY:INTERNAL=$here" "$folder/CMakeCache.txt"; then
        rm -rf "$folder" && mkdir "$folder"
    fi
    folder=$(cd "$folder" && pwd -P)
    # The stamp is dated before the build, so that a source changed during it counts as newer.
    touch "$folder/begun"
    if cmake -S "$here" -B "$folder" ${LUA_INCDIR:+"-DLUA_INCDIR=$LUA_INCDIR"} "$@" </dev/null >"$folder/log" 2>&1 &&
        cmake --build "$folder" --target "$target" -j "$(core_count)" </dev/null >>"$folder/log" 2>&1; then
        mv "$folder/begun" "$folder/built"
    else
        grep -v -e '^\[' -e '^--' "$folder/log" | tail -n 60 >&2
        say "the build failed; its log is $folder/log"
        exit 3
    fi
)

is_built() {
    [ -f "$release/built" ] && [ -f "$release/gridwit/core.so" ] &&
        [ -z "$(find "$root/csrc" "$root/CMakeLists.txt" -newer "$release/built" -print)" ]
}

prepare_product() {
    has_lua_modules argparse dkjson lfs lpeg </dev/null && is_built && return
    want_product
    install_wanted
    find_lua </dev/null
    is_built && return
    say "building (once after each change to the C sources)"
    build "$release" product
}

# use_build FOLDER: puts this checkout's Lua, and that folder's C module, in front of the user's own paths.
use_build() {
    LUA_PATH_5_4="$root/lua/?.lua;$root/lua/?/init.lua;${LUA_PATH_5_4:-${LUA_PATH:-;}}"
    LUA_CPATH_5_4="$1/?.so;${LUA_CPATH_5_4:-${LUA_CPATH:-;}}"
    export LUA_PATH_5_4 LUA_CPATH_5_4
}
