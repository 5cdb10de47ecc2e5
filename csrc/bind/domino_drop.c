/* core.domino.drop: one block's turn in one well, phase by phase. In Lua a well is the string of its cells. */
#include <math.h>
#include <string.h>

#include "bind/domino.h"
#include "families/domino/mistakes.h"

enum { SOLVER = 1, SIDE, WELL, BLOCKS, NUMBER, PICTURED, PLACED, ROOM, PHASES };

static void push_well(lua_State *L, const gw_well *well) {
    lua_pushlstring(L, (const char *)well->cells,
                    (size_t)(gw_well_line(well, well->height) - well->cells) * sizeof(gw_well_cell));
}

/* It may raise, which is safe because Lua owns the well's room. */
static gw_status record(void *owner, const gw_well *well, gw_well_phase phase, int32_t lines) {
    static const char *const kinds[] = {
        [GW_LANDED] = "land", [GW_CLEARING] = "clear", [GW_FALLEN] = "fall", [GW_OVERFLOWING] = "overflow"};
    lua_State *L = owner;
    lua_createtable(L, 0, 4);
    lua_pushstring(L, kinds[phase]);
    lua_setfield(L, -2, "kind");
    if (lines > 0) gw_lua_set_integer(L, "lines", lines);
    if (phase == GW_CLEARING || phase == GW_FALLEN) gw_lua_set_integer(L, "chain", well->chain);
    if (lua_toboolean(L, PICTURED)) {
        push_well(L, well);
        lua_setfield(L, -2, "cells");
    }
    lua_rawseti(L, PHASES, (lua_Integer)lua_rawlen(L, PHASES) + 1);
    return GW_OK;
}

gw_domino_tiles gw_lua_domino_check_well(lua_State *L, int index, const gw_domino_rules *rules) {
    size_t bytes = 0;
    const char *cells = luaL_checklstring(L, index, &bytes);
    size_t line_bytes = (size_t)rules->width * sizeof(gw_well_cell);
    luaL_argcheck(L, bytes % line_bytes == 0 && bytes / line_bytes <= (size_t)rules->depth, index, "not a well");
    for (size_t at = 0; at < bytes; at += sizeof(gw_well_cell)) {
        gw_well_cell cell;
        memcpy(&cell, cells + at, sizeof cell);
        luaL_argcheck(L, !cell || cell >> GW_NUMBER_SHIFT, index, "not a well");
    }
    return (gw_domino_tiles){cells, (int32_t)(bytes / line_bytes)};
}

/* The block of this number, or the one that the player has placed in its stead. */
static gw_domino_block check_block(lua_State *L, const gw_domino_rules *rules, lua_Integer number) {
    const gw_grid *blocks = gw_lua_check_list(L, BLOCKS, GW_DOMINO_FIELDS);
    bool is_placed = !lua_isnil(L, PLACED);
    int64_t fields[GW_DOMINO_FIELDS];
    gw_grid placed = {1, GW_DOMINO_FIELDS, sizeof *fields, fields};
    for (int i = 0; is_placed && i < GW_DOMINO_FIELDS; i++)
        fields[i] = gw_lua_integer_item(L, PLACED, i + 1, INT32_MIN, INT32_MAX);
    gw_domino_block block = {0};
    if (number < 1 || number > blocks->rows ||
        !gw_domino_read(rules, is_placed ? &placed : blocks, is_placed ? 0 : (int32_t)number - 1, &block))
        luaL_argerror(L, NUMBER, "not the number of a legal block");
    return block;
}

static int drop(lua_State *L, const gw_solver *type, gw_well_turn *turn) {
    static const char *const sides[] = {[GW_GREEN] = "green", [GW_BLUE] = "blue", NULL};
    const gw_domino_rules *rules = gw_lua_check_rules(L, SOLVER, type);
    int side = luaL_checkoption(L, SIDE, NULL, sides);
    lua_Integer number = luaL_checkinteger(L, NUMBER);
    lua_settop(L, PLACED);
    gw_domino_block block = check_block(L, rules, number);
    gw_domino_tiles tiles = gw_lua_domino_check_well(L, WELL, rules);
    void *room = memset(lua_newuserdatauv(L, gw_well_bytes(rules), 0), 0, gw_well_bytes(rules));
    lua_newtable(L);
    gw_lua_work work;
    gw_lua_begin_work(L, &work, (gw_lua_limits){INFINITY, 0});
    gw_well well = gw_well_make(rules, room, &work.budget, record, L);
    gw_well_load(&well, tiles.cells, tiles.height);
    gw_lua_finish_work(L, turn(&well, &block.shape->in[side], block.column[side], (int32_t)number));
    push_well(L, &well);
    lua_pushvalue(L, PHASES);
    lua_pushinteger(L, gw_well_tiles(&well));
    return 3;
}

int gw_lua_domino_drop(lua_State *L) {
    return drop(L, &gw_domino_solver, gw_well_drop);
}

int gw_lua_domino_mistaken_drop(lua_State *L) {
    return drop(L, &gw_domino_mistaken_solver, gw_well_drop_mistakenly);
}
