/* An integer is one word. The others are a head word and at least one more, padded with zeros, so that equal values
 * have equal keys:
 *
 *     a string:  | length (56 bits)          | 0     |   its bytes
 *     a board:   | rows (24) | cols (32)     | width |   its cells, at the narrowest width
 */
#include "bind/search_state.h"

#include <string.h>

#include "core/array.h"

enum { COLS_SHIFT = 8, ROWS_SHIFT = 40 };

/* Writes the first word, and leaves room for `bytes` more. */
static gw_status begin(gw_spelling *spelling, gw_budget *budget, uint64_t head, size_t bytes, gw_state *state) {
    size_t length = 1 + (bytes + sizeof head - 1) / sizeof head;
    uint64_t *words = gw_reserve(budget, spelling->words, &spelling->capacity, length, sizeof *words);
    if (!words) return GW_OUT_OF_MEMORY;
    spelling->words = words;
    words[length - 1] = 0;
    words[0] = head;
    *state = (gw_state){words, length};
    return GW_OK;
}

static gw_status spell_board(const gw_grid *board, gw_spelling *spelling, gw_budget *budget, gw_state *state) {
    int width = gw_grid_narrowest(board);
    uint64_t head = (uint64_t)board->rows << ROWS_SHIFT | (uint64_t)board->cols << COLS_SHIFT | (uint64_t)width;
    gw_status status = begin(spelling, budget, head, gw_grid_count(board) * (size_t)width, state);
    if (status == GW_OK) gw_grid_copy(board, &(gw_grid){board->rows, board->cols, width, spelling->words + 1});
    return status;
}

gw_status gw_lua_to_state(lua_State *L, int index, gw_spelling *spelling, gw_budget *budget, gw_state *state) {
    int type = lua_type(L, index);
    if (type == LUA_TNUMBER) {
        int exact = 0;
        lua_Integer value = lua_tointegerx(L, index, &exact);
        return exact ? begin(spelling, budget, (uint64_t)value, 0, state) : GW_INVALID;
    }
    if (type != LUA_TSTRING) {
        const gw_grid *board = gw_lua_test_grid(L, index, GW_LUA_BOARD);
        return board ? spell_board(board, spelling, budget, state) : GW_INVALID;
    }
    size_t length = 0;
    const char *text = lua_tolstring(L, index, &length);
    gw_status status = begin(spelling, budget, (uint64_t)length << COLS_SHIFT, length ? length : 1, state);
    if (status == GW_OK) memcpy(spelling->words + 1, text, length);
    return status;
}

void gw_lua_push_state(lua_State *L, gw_state state) {
    uint64_t head = state.key[0];
    uint8_t width = (uint8_t)head;
    if (state.words == 1) {
        lua_pushinteger(L, (lua_Integer)head);
    } else if (!width) {
        lua_pushlstring(L, (const char *)(state.key + 1), head >> COLS_SHIFT);
    } else {
        const gw_grid *board = gw_lua_push_unfilled_grid(L, GW_LUA_BOARD, (int32_t)(head >> ROWS_SHIFT),
                                                         (int32_t)(uint32_t)(head >> COLS_SHIFT), width);
        memcpy(board->cells, state.key + 1, gw_grid_count(board) * width);
    }
}
