/* core.text.read and core.text.locate.
 *
 * No Lua runs while the text is read, so nothing can close the file. What was read is then handed over inside a
 * protected call, after which the reader is released whatever happened. */
#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "bind/text.h"
#include "core/text/read.h"

#define PLACES_TYPE "gridwit.places"

typedef struct saved_places {
    gw_layout layout;
    size_t count;
    gw_span spans[];
} saved_places;

enum { FILE_PIECE = 1 << 16 };

typedef struct file_source {
    gw_source source; /* First, so that its address is this one's. */
    FILE *file;
    gw_budget *budget;
    uint8_t *piece;
    int error;
} file_source;

/* A signal ends a blocked read with EINTR, which is how Ctrl-C gets through. */
static gw_status read_piece(gw_source *source) {
    file_source *from = (file_source *)source;
    if (!from->piece) from->piece = gw_allocate(from->budget, FILE_PIECE, 1);
    if (!from->piece) return GW_OUT_OF_MEMORY;
    source->bytes = from->piece;
    while (source->length < FILE_PIECE && !feof(from->file)) {
        gw_status status = gw_budget_poll(from->budget);
        if (status != GW_OK) return status;
        source->length += fread(from->piece + source->length, 1, FILE_PIECE - source->length, from->file);
        if (!ferror(from->file)) continue;
        from->error = errno;
        if (from->error != EINTR) return GW_RAISED;
        clearerr(from->file);
    }
    return GW_OK;
}

static file_source check_source(lua_State *L, int index, gw_budget *budget) {
    file_source from = {.budget = budget};
    if (lua_type(L, index) == LUA_TSTRING) {
        from.source.bytes = (const uint8_t *)lua_tolstring(L, index, &from.source.length);
        return from;
    }
    const luaL_Stream *stream = luaL_checkudata(L, index, LUA_FILEHANDLE);
    luaL_argcheck(L, stream->closef, index, "the file is closed");
    from.source.more = read_piece;
    from.file = stream->f;
    clearerr(from.file);
    return from;
}

static void set_place(lua_State *L, gw_place place) {
    lua_pushinteger(L, place.line);
    lua_setfield(L, -2, "line");
    lua_pushinteger(L, place.column);
    lua_setfield(L, -2, "column");
}

static void push_refusal(lua_State *L, const gw_refusal *refusal) {
    lua_createtable(L, 0, 4);
    lua_pushstring(L, refusal->status == GW_OVERSIZED ? "limit" : "input");
    lua_setfield(L, -2, "code");
    lua_pushstring(L, refusal->message);
    lua_setfield(L, -2, "message");
    set_place(L, refusal->place);
}

static void push_instance(lua_State *L, gw_sheet *sheet) {
    gw_grid shape = sheet->shape;
    gw_grid *grid = gw_lua_push_unfilled_grid(L, gw_lua_kind_of(sheet->format), shape.rows, shape.cols, shape.width);
    if (gw_cells_move(&sheet->cells, grid) != GW_OK) gw_lua_raise_interrupt(L);
}

static void push_places(lua_State *L, const gw_sheet *sheet) {
    size_t bytes = sheet->places.count * sizeof(gw_span);
    saved_places *saved = lua_newuserdatauv(L, sizeof *saved + bytes, 0);
    saved->layout = sheet->layout;
    saved->count = sheet->places.count;
    if (bytes) memcpy(saved->spans, sheet->places.spans, bytes);
    luaL_setmetatable(L, PLACES_TYPE);
}

static void push_doubts(lua_State *L, const gw_reader *reader) {
    lua_newtable(L);
    if (reader->rival) {
        push_instance(L, reader->rival);
        lua_setfield(L, -2, "rival");
        lua_pushboolean(L, reader->displaced);
        lua_setfield(L, -2, "displaced");
    }
    if (reader->rival && reader->rival->ambiguity.status != GW_OK) {
        push_refusal(L, &reader->rival->ambiguity);
        lua_setfield(L, -2, "ambiguity");
    }
    if (reader->not_a_header) {
        push_refusal(L, reader->not_a_header);
        lua_setfield(L, -2, "not_a_header");
    }
    if (*reader->doubt) {
        lua_pushstring(L, reader->doubt);
        lua_setfield(L, -2, "warning");
    }
}

static int hand_over(lua_State *L) {
    const gw_reader *reader = lua_touserdata(L, 1);
    push_instance(L, reader->board);
    push_places(L, reader->board);
    if (!reader->rival && !reader->not_a_header && !*reader->doubt) return 2;
    push_doubts(L, reader);
    return 3;
}

static int push_failure(lua_State *L, const gw_refusal *refusal, int error) {
    if (refusal->status == GW_INTERRUPTED) return gw_lua_raise_interrupt(L);
    if (refusal->status == GW_OUT_OF_MEMORY) {
        lua_pushliteral(L, "not enough memory");
        return lua_error(L);
    }
    lua_pushnil(L);
    if (refusal->status == GW_RAISED)
        lua_pushstring(L, strerror(error));
    else
        push_refusal(L, refusal);
    return 2;
}

static int read_text(lua_State *L) {
    const gw_format *format = gw_lua_check_format(L, 1);
    gw_header_use use = lua_isnoneornil(L, 3) ? GW_HEADER_IF_IT_FITS
                        : lua_toboolean(L, 3) ? GW_HEADER_ALWAYS
                                              : GW_HEADER_NEVER;
    gw_lua_watch watch;
    gw_lua_watch_begin(L, &watch);
    gw_budget budget;
    gw_budget_init(&budget, INFINITY, SIZE_MAX / 2, &watch.interrupt);
    file_source from = check_source(L, 2, &budget);
    int top = lua_gettop(L);

    gw_reader reader;
    gw_status status = gw_read(&reader, format, &from.source, use, &budget);
    gw_release(&budget, from.piece);
    int outcome = LUA_OK;
    if (status == GW_OK) {
        lua_pushcfunction(L, hand_over);
        lua_pushlightuserdata(L, &reader);
        outcome = lua_pcall(L, 1, LUA_MULTRET, 0);
    }
    gw_reader_release(&reader);
    if (outcome != LUA_OK) return lua_error(L);
    return status == GW_OK ? lua_gettop(L) - top : push_failure(L, reader.refusal, from.error);
}

static int locate(lua_State *L) {
    const gw_format *format = gw_lua_check_format(L, 1);
    const saved_places *saved = luaL_checkudata(L, 2, PLACES_TYPE);
    const gw_grid *grid = gw_lua_check_instance(L, 3);
    lua_Integer row = luaL_optinteger(L, 4, 0);
    lua_Integer col = luaL_optinteger(L, 5, 1);
    gw_place place = saved->layout.start;
    bool exact = row < 1 || row > grid->rows || col < 1 || col > grid->cols ||
                 gw_places_find(saved->spans, saved->count, &saved->layout, format, grid, (int32_t)row - 1,
                                (int32_t)col - 1, &place);
    lua_pushinteger(L, place.line);
    lua_pushinteger(L, place.column);
    lua_pushboolean(L, exact);
    return 3;
}

void gw_lua_add_reader(lua_State *L) {
    static const luaL_Reg functions[] = {{"read", read_text}, {"locate", locate}, {NULL, NULL}};
    gw_lua_define_type(L, PLACES_TYPE, NULL, NULL);
    luaL_setfuncs(L, functions, 0);
}
