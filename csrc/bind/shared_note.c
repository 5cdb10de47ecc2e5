/* core.shared_note: a short note in memory that forked processes share. A child rewrites it with no system call, and
 * its parent can read the latest at any time, even after the child has crashed. */
#include <stdatomic.h>
#include <string.h>
#include <sys/mman.h>

#include "bind/bind.h"

#define SHARED_NOTE "gridwit.shared_note"

enum { NOTE_BYTES = 64 };

typedef struct note {
    size_t length;
    char bytes[NOTE_BYTES];
} note;

/* The writer fills the side that is not showing and then swaps the sides, so no note is seen half written. */
typedef struct shared_note {
    atomic_uint swaps;
    note sides[2];
} shared_note;

static shared_note *check_open_shared_note(lua_State *L) {
    shared_note **shared = (shared_note **)luaL_checkudata(L, 1, SHARED_NOTE);
    luaL_argcheck(L, *shared, 1, "the note is closed");
    return *shared;
}

static int new_shared_note(lua_State *L) {
    shared_note **shared = (shared_note **)lua_newuserdatauv(L, sizeof(shared_note *), 0);
    *shared = NULL;
    luaL_setmetatable(L, SHARED_NOTE);
    void *memory = mmap(NULL, sizeof(shared_note), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) return luaL_fileresult(L, 0, NULL);
    *shared = memory;
    return 1;
}

static int close_shared_note(lua_State *L) {
    shared_note **shared = (shared_note **)luaL_checkudata(L, 1, SHARED_NOTE);
    if (*shared) munmap(*shared, sizeof(shared_note));
    *shared = NULL;
    return 0;
}

static int write_note(lua_State *L) {
    shared_note *shared = check_open_shared_note(L);
    size_t length = 0;
    const char *bytes = luaL_checklstring(L, 2, &length);
    luaL_argcheck(L, length <= NOTE_BYTES, 2, "the note is too long");
    note *hidden = &shared->sides[(atomic_load(&shared->swaps) + 1) % 2];
    hidden->length = length;
    memcpy(hidden->bytes, bytes, length);
    atomic_fetch_add(&shared->swaps, 1);
    return 0;
}

static int read_note(lua_State *L) {
    shared_note *shared = check_open_shared_note(L);
    for (;;) {
        unsigned swaps = atomic_load(&shared->swaps);
        note showing = shared->sides[swaps % 2];
        atomic_thread_fence(memory_order_acquire);
        if (atomic_load(&shared->swaps) == swaps) {
            lua_pushlstring(L, showing.bytes, showing.length);
            return 1;
        }
    }
}

int gw_open_shared_note(lua_State *L) {
    static const luaL_Reg metamethods[] = {{"__gc", close_shared_note}, {"__close", close_shared_note}, {NULL, NULL}};
    static const luaL_Reg methods[] = {{"write", write_note}, {"read", read_note}, {NULL, NULL}};
    static const luaL_Reg functions[] = {{"new", new_shared_note}, {NULL, NULL}};
    gw_lua_define_type(L, SHARED_NOTE, metamethods, methods);
    luaL_newlib(L, functions);
    return 1;
}
