/* The four gravities, by the plain rules. */
#include "families/domino/well.h"

static void move_tile(gw_well_cell *from, gw_well_cell *to) {
    *to = *from ? *from | GW_MARKED : 0;
    *from = 0;
}

static void close_lines(const gw_well *well, int32_t end) {
    int32_t closed = 0;
    for (int32_t line = 0; line < end; line++) {
        if (well->vanished[line])
            closed++;
        else if (closed > 0)
            for (int32_t column = 0; column < well->rules->width; column++)
                move_tile(&gw_well_line(well, line)[column], &gw_well_line(well, line - closed)[column]);
    }
}

/* Under sticky gravity every two neighbours are tied afresh, and under loose gravity none are. */
static void retie(const gw_well *well, int32_t count, bool sticky) {
    int32_t width = well->rules->width;
    gw_well_cell *cells = well->cells;
    for (int32_t i = 0; i < count; i++) {
        cells[i] &= ~(gw_well_cell)(GW_TIED_RIGHT | GW_TIED_UP);
        if (!sticky || !cells[i]) continue;
        if ((i + 1) % width != 0 && cells[i + 1]) cells[i] |= GW_TIED_RIGHT;
        if (i + width < count && cells[i + width]) cells[i] |= GW_TIED_UP;
    }
}

static void rest(const gw_well *well, int32_t cell, int32_t *waiting) {
    if (!well->cells[cell] || well->cells[cell] & GW_RESTING) return;
    well->cells[cell] |= GW_RESTING;
    well->pending[(*waiting)++] = cell;
}

/* A tile rests if it is on the floor, on a tile that rests, or tied to one. */
static void find_resting(const gw_well *well, int32_t count) {
    int32_t width = well->rules->width;
    const gw_well_cell *cells = well->cells;
    int32_t waiting = 0;
    for (int32_t cell = 0; cell < width; cell++) rest(well, cell, &waiting);
    while (waiting > 0) {
        int32_t cell = well->pending[--waiting];
        if (cell + width < count) rest(well, cell + width, &waiting);
        if (cell + 1 < count && cells[cell] & GW_TIED_RIGHT) rest(well, cell + 1, &waiting);
        if (cell >= 1 && cells[cell - 1] & GW_TIED_RIGHT) rest(well, cell - 1, &waiting);
        if (cell >= width && cells[cell - width] & GW_TIED_UP) rest(well, cell - width, &waiting);
    }
}

/* Whatever does not rest falls one line. False if nothing did. */
static bool fall_once(const gw_well *well, int32_t count) {
    bool moved = false;
    find_resting(well, count);
    for (int32_t cell = 0; cell < count; cell++) {
        if (well->cells[cell] & GW_RESTING) {
            well->cells[cell] &= ~(gw_well_cell)GW_RESTING;
        } else if (well->cells[cell]) {
            move_tile(&well->cells[cell], &well->cells[cell - well->rules->width]);
            moved = true;
        }
    }
    return moved;
}

gw_status gw_well_fall(gw_well *well, int32_t end) {
    gw_gravity gravity = well->rules->gravity;
    int32_t count = end * well->rules->width;
    gw_status status = GW_OK;
    gw_well_cut(well, end);
    if (gravity == GW_SHIFT) {
        close_lines(well, end);
    } else {
        if (gravity != GW_CASCADE) retie(well, count, gravity == GW_STICKY);
        while (status == GW_OK && fall_once(well, count))
            status = gw_spend(well->budget, &well->unpolled, (uint64_t)count);
    }
    gw_well_trim(well);
    return status == GW_OK ? gw_well_report(well, GW_FALLEN, 0, 0) : status;
}
