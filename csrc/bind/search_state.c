/* An integer is a word. The others are spelled so that equal values have equal bytes:
 *
 *     a string:  | 0     | its bytes                                  |
 *     a board:   | width | rows (2 bytes) | cols (2 bytes) | its cells |     at the narrowest width
 */
#include "bind/search_state.h"

#include <string.h>

enum { STRING_TAG = 0, BOARD_HEAD = 5, CELL_ALIGNMENT = 8 };

/* Room for `length` bytes, placed so that a board's cells are aligned. */
static unsigned char *make_room(gw_spelling *spelling, gw_budget *budget, size_t length) {
    size_t needed = length + CELL_ALIGNMENT;
    if (needed > spelling->capacity) {
        unsigned char *bytes = gw_resize(budget, spelling->bytes, needed, 1);
        if (!bytes) return NULL;
        *spelling = (gw_spelling){bytes, needed};
    }
    return spelling->bytes + (CELL_ALIGNMENT - BOARD_HEAD);
}

static gw_status spell_board(const gw_grid *board, gw_spelling *spelling, gw_budget *budget, gw_state *state) {
    int width = gw_grid_narrowest(board);
    size_t length = BOARD_HEAD + gw_grid_count(board) * (size_t)width;
    unsigned char *bytes = make_room(spelling, budget, length);
    if (!bytes) return GW_OUT_OF_MEMORY;
    uint16_t sides[2] = {(uint16_t)board->rows, (uint16_t)board->cols};
    bytes[0] = (unsigned char)width;
    memcpy(bytes + 1, sides, sizeof sides);
    gw_grid_copy(board, &(gw_grid){board->rows, board->cols, width, bytes + BOARD_HEAD});
    *state = (gw_state){bytes, length};
    return GW_OK;
}

gw_status gw_lua_to_state(lua_State *L, int index, gw_spelling *spelling, gw_budget *budget, gw_state *state) {
    int type = lua_type(L, index);
    if (type == LUA_TNUMBER) {
        int exact = 0;
        *state = (gw_state){NULL, (uint64_t)lua_tointegerx(L, index, &exact)};
        return exact ? GW_OK : GW_INVALID;
    }
    if (type != LUA_TSTRING) {
        const gw_grid *board = gw_lua_test_grid(L, index, GW_LUA_BOARD);
        return board ? spell_board(board, spelling, budget, state) : GW_INVALID;
    }
    size_t length = 0;
    const char *text = lua_tolstring(L, index, &length);
    unsigned char *bytes = make_room(spelling, budget, length + 1);
    if (!bytes) return GW_OUT_OF_MEMORY;
    bytes[0] = STRING_TAG;
    memcpy(bytes + 1, text, length);
    *state = (gw_state){bytes, length + 1};
    return GW_OK;
}

void gw_lua_push_state(lua_State *L, gw_state state) {
    if (!state.bytes) {
        lua_pushinteger(L, (lua_Integer)state.word);
    } else if (state.bytes[0] == STRING_TAG) {
        lua_pushlstring(L, (const char *)state.bytes + 1, state.word - 1);
    } else {
        uint16_t sides[2];
        memcpy(sides, state.bytes + 1, sizeof sides);
        const gw_grid *board = gw_lua_push_unfilled_grid(L, GW_LUA_BOARD, sides[0], sides[1], state.bytes[0]);
        memcpy(board->cells, state.bytes + BOARD_HEAD, state.word - BOARD_HEAD);
    }
}
