#include "families/domino/mistakes.h"

#include "families/domino/best.h"

const char *const gw_domino_error_names[GW_DOMINO_ERRORS] = {
    "tunnels", "splits", "buffer_first", "line_by_line", "no_return", "one_round", "buffer_stays", "buffer_lost",
};

static bool has(const gw_well *well, unsigned error) {
    return ((const gw_domino_mistake *)well->rules)->errors & error;
}

static gw_status land_apart(gw_well *well, const gw_domino_piece *piece, int32_t column, int32_t number) {
    static const gw_domino_piece tile = {.lines = 1, .columns = 1, .tiles = {1}};
    gw_status status = GW_OK;
    for (int32_t up = 0; up < piece->lines; up++)
        for (int32_t across = 0; across < piece->columns && status == GW_OK; across++)
            if (piece->tiles[up] >> across & 1)
                status =
                    gw_well_put(well, &tile, gw_well_landing(well, &tile, column + across), column + across, number);
    return status;
}

static gw_status land(gw_well *well, const gw_domino_piece *piece, int32_t column, int32_t number) {
    if (has(well, GW_WRONG_SPLITS)) return land_apart(well, piece, column, number);
    int32_t line = has(well, GW_WRONG_TUNNELS) ? 0 : gw_well_landing(well, piece, column);
    while (!gw_well_fits(well, piece, line, column)) line++;
    return gw_well_put(well, piece, line, column, number);
}

static gw_status clear_lines(gw_well *well) {
    int32_t depth = well->rules->depth;
    gw_status status = GW_OK;
    int32_t line = gw_well_next_full(well, 0);
    while (status == GW_OK && line < well->height) {
        status = gw_well_clear(well, line, has(well, GW_WRONG_LINE_BY_LINE) ? line + 1 : well->height);
        if (status == GW_OK)
            status =
                gw_well_fall(well, has(well, GW_WRONG_BUFFER_STAYS) && well->height > depth ? depth : well->height);
        if (has(well, GW_WRONG_ONE_ROUND)) break;
        line = gw_well_next_full(well, has(well, GW_WRONG_NO_RETURN) ? line + 1 : 0);
    }
    return status;
}

/* However it goes wrong, it leaves the buffer empty: the next block needs the room. */
static gw_status empty_buffer(gw_well *well) {
    int32_t excess = gw_well_excess(well);
    if (has(well, GW_WRONG_BUFFER_LOST)) gw_well_truncate(well, well->rules->depth);
    gw_status status = gw_well_overflow(well, excess);
    gw_well_truncate(well, well->rules->depth);
    return status;
}

gw_status gw_well_drop_mistakenly(gw_well *well, const gw_domino_piece *piece, int32_t column, int32_t number) {
    gw_status status = land(well, piece, column, number);
    if (status == GW_OK && has(well, GW_WRONG_BUFFER_FIRST)) status = empty_buffer(well);
    if (status == GW_OK) status = clear_lines(well);
    return status == GW_OK ? empty_buffer(well) : status;
}

static gw_status solve(const void *rules, const gw_grid *blocks, const gw_request *request, gw_result *result) {
    bool best = ((const gw_domino_rules *)rules)->best;
    return (best ? gw_domino_find_best : gw_domino_play)(rules, gw_well_drop_mistakenly, blocks, request, result);
}

const gw_solver gw_domino_mistaken_solver = {gw_domino_admit, solve, "tiles"};
