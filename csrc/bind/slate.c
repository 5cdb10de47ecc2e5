/* core.slate: a short note in memory that forked processes share. A child rewrites it with no system call, and its
 * parent can read the latest at any time, even after the child has crashed. */
#include <stdatomic.h>
#include <string.h>
#include <sys/mman.h>

#include "bind/bind.h"

#define SLATE "gridwit.slate"

enum { NOTE_BYTES = 64 };

typedef struct note {
    size_t length;
    char bytes[NOTE_BYTES];
} note;

/* The writer fills the side that is not showing and then turns the slate, so no note is seen half written. */
typedef struct slate {
    atomic_uint turns;
    note sides[2];
} slate;

static slate *check_open_slate(lua_State *L) {
    slate **shared = (slate **)luaL_checkudata(L, 1, SLATE);
    luaL_argcheck(L, *shared, 1, "the slate is closed");
    return *shared;
}

static int new_slate(lua_State *L) {
    slate **shared = (slate **)lua_newuserdatauv(L, sizeof(slate *), 0);
    *shared = NULL;
    luaL_setmetatable(L, SLATE);
    void *memory = mmap(NULL, sizeof(slate), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) return luaL_fileresult(L, 0, NULL);
    *shared = memory;
    return 1;
}

static int close_slate(lua_State *L) {
    slate **shared = (slate **)luaL_checkudata(L, 1, SLATE);
    if (*shared) munmap(*shared, sizeof(slate));
    *shared = NULL;
    return 0;
}

static int write_note(lua_State *L) {
    slate *shared = check_open_slate(L);
    size_t length = 0;
    const char *bytes = luaL_checklstring(L, 2, &length);
    luaL_argcheck(L, length <= NOTE_BYTES, 2, "the note is too long");
    note *hidden = &shared->sides[(atomic_load(&shared->turns) + 1) % 2];
    hidden->length = length;
    memcpy(hidden->bytes, bytes, length);
    atomic_fetch_add(&shared->turns, 1);
    return 0;
}

static int read_note(lua_State *L) {
    slate *shared = check_open_slate(L);
    for (;;) {
        unsigned turns = atomic_load(&shared->turns);
        note showing = shared->sides[turns % 2];
        atomic_thread_fence(memory_order_acquire);
        if (atomic_load(&shared->turns) == turns) {
            lua_pushlstring(L, showing.bytes, showing.length);
            return 1;
        }
    }
}

int gw_open_slate(lua_State *L) {
    static const luaL_Reg metamethods[] = {{"__gc", close_slate}, {"__close", close_slate}, {NULL, NULL}};
    static const luaL_Reg methods[] = {{"write", write_note}, {"read", read_note}, {NULL, NULL}};
    static const luaL_Reg functions[] = {{"new", new_slate}, {NULL, NULL}};
    gw_lua_define_type(L, SLATE, metamethods, methods);
    luaL_newlib(L, functions);
    return 1;
}
