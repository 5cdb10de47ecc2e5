# Shell functions for working in a checkout, shared by ./gridwit, spec/run and .ci/run. The caller sets $root.
# Everything here speaks on stderr only, and leaves stdin unread.

release=${GRIDWIT_BUILD:-$root/.build/release}

say() {
    printf 'gridwit: %s\n' "$*" >&2
}

give_up() {
    say "$@"
    exit 3
}

has() {
    command -v "$1" >/dev/null 2>&1
}

# Sets $lua to an interpreter of Lua 5.4 or 5.5, the one in GRIDWIT_LUA if that is set, and $lua_version to which it is.
find_lua() {
    if [ -n "${GRIDWIT_LUA:-}" ]; then set -- "$GRIDWIT_LUA"; else set -- lua5.4 lua54 lua-5.4 lua5.5 lua55 lua-5.5 lua; fi
    for lua; do
        has "$lua" || continue
        lua_version=${lua#lua}
        case $lua_version in 5.?) ;; *) lua_version=$("$lua" -e 'io.write(_VERSION:sub(5))' </dev/null) ;; esac
        case $lua_version in 5.4 | 5.5) return ;; esac
    done
    [ -z "${GRIDWIT_LUA:-}" ] || give_up "GRIDWIT_LUA must be an interpreter of Lua 5.4 or 5.5, and $GRIDWIT_LUA is not"
    lua_version=5.4
    return 1
}

has_lua_modules() {
    find_lua && "$lua" -e "for name in ('$*'):gmatch('%S+') do
        if not (package.searchpath(name, package.path) or package.searchpath(name, package.cpath)) then os.exit(1) end
    end"
}

has_header() {
    printf '#include <%s>\n' "$1" | cc -I/usr/local/include -I/opt/homebrew/include -x c -E - >/dev/null 2>&1
}

holds_lua_headers() {
    [ -f "$1/lua.h" ] &&
        printf '#include "%s/lua.h"\n#if LUA_VERSION_NUM != 50%s\n#error\n#endif\n' "$1" "${lua_version#5.}" |
        cc -x c -E - >/dev/null 2>&1
}

# Sets $lua_headers to LUA_INCDIR, or else to a folder whose headers are of the interpreter's own version.
find_lua_headers() {
    find_lua && has cc || return
    if [ -n "${LUA_INCDIR:-}" ]; then
        holds_lua_headers "$LUA_INCDIR" || give_up "LUA_INCDIR, $LUA_INCDIR, does not hold the headers of Lua $lua_version"
        lua_headers=$(cd "$LUA_INCDIR" && pwd)
        return
    fi
    program=$(readlink -f "$(command -v "$lua")")
    for prefix in "${program%/*/*}" /usr/local /opt/homebrew /usr; do
        for suffix in "/lua$lua_version" "/lua-$lua_version" "/lua5${lua_version#5.}" /lua ""; do
            lua_headers=$prefix/include$suffix
            holds_lua_headers "$lua_headers" && return
        done
    done
    return 1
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
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing </dev/null >&2 ||
        give_up "could not install:$missing"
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
    want "liblua$lua_version-dev" find_lua_headers
    want make has make
    want cmake has cmake
}

core_count() {
    getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2
}

# Whether a folder was built for this Lua. If not, its build starts afresh.
has_setting() {
    [ -f "$1/setting" ] && read -r setting <"$1/setting" && [ "$setting" = "$lua_version:${LUA_INCDIR:-}" ]
}

# build FOLDER TARGET [CMAKE_OPTION...]: quiet unless it fails. Two at once take turns.
build() (
    folder=$1 target=$2
    shift 2
    { mkdir -p "$folder" && touch "$folder/lock" "$folder/log"; } 2>/dev/null ||
        give_up "this checkout needs building, and $folder cannot be written: run it once as its owner, or set GRIDWIT_BUILD to a folder of your own"
    find_lua_headers || give_up "the headers of Lua $lua_version were not found: install them, or set LUA_INCDIR"
    exec 9>"$folder/lock"
    if has flock; then flock 9; fi
    # CMake refuses a folder that was configured elsewhere, as after moving or copying the checkout.
    here=$(cd "$root" && pwd -P)
    if ! has_setting "$folder" || ! grep -sqxF "CMAKE_HOME_DIRECTORY:INTERNAL=$here" "$folder/CMakeCache.txt"; then
        rm -rf "$folder/CMakeCache.txt" "$folder/CMakeFiles" "$folder/built"
        echo "$lua_version:${LUA_INCDIR:-}" >"$folder/setting"
    fi
    folder=$(cd "$folder" && pwd -P)
    # The stamp is dated before the build, so that a source changed during it counts as newer.
    touch "$folder/begun"
    if cmake -S "$here" -B "$folder" "-DLUA_INCDIR=$lua_headers" "$@" </dev/null >"$folder/log" 2>&1 &&
        cmake --build "$folder" --target "$target" -j "$(core_count)" </dev/null >>"$folder/log" 2>&1; then
        mv "$folder/begun" "$folder/built"
    else
        grep -v -e '^\[' -e '^--' "$folder/log" | tail -n 60 >&2
        give_up "the build failed; its log is $folder/log"
    fi
)

is_built() {
    [ -f "$release/built" ] && [ -f "$release/gridwit/core.so" ] && has_setting "$release" &&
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
    ending=5_${lua_version#5.}
    eval "own_path=\${LUA_PATH_$ending:-\${LUA_PATH:-;}} own_cpath=\${LUA_CPATH_$ending:-\${LUA_CPATH:-;}}"
    export "LUA_PATH_$ending=$root/lua/?.lua;$root/lua/?/init.lua;$own_path" "LUA_CPATH_$ending=$1/?.so;$own_cpath"
}
