#include "families/domino/well.h"

#include <string.h>

static size_t line_count(const gw_domino_rules *rules) {
    return (size_t)rules->depth + (size_t)rules->buffer;
}

static size_t line_bytes(const gw_well *well, int32_t lines) {
    return (size_t)lines * (size_t)well->rules->width * sizeof(gw_well_cell);
}

/* A line's flag is given a whole cell's room, so that wells laid end to end stay aligned. */
size_t gw_well_bytes(const gw_domino_rules *rules) {
    return line_count(rules) * (2 * (size_t)rules->width + 1) * sizeof(gw_well_cell);
}

gw_well gw_well_make(const gw_domino_rules *rules, void *room, gw_budget *budget, gw_well_listener *listener,
                     void *owner) {
    size_t cell_count = line_count(rules) * (size_t)rules->width;
    gw_well well = {.rules = rules, .cells = room, .budget = budget, .listener = listener, .owner = owner};
    well.pending = (int32_t *)(well.cells + cell_count);
    well.vanished = (bool *)(well.pending + cell_count);
    return well;
}

void gw_well_load(gw_well *well, const void *cells, int32_t height) {
    gw_well_truncate(well, 0);
    memcpy(well->cells, cells, line_bytes(well, height));
    well->height = height;
}

static int32_t tiles_in(const gw_well *well, int32_t line) {
    const gw_well_cell *cells = gw_well_line(well, line);
    int32_t count = 0;
    for (int32_t column = 0; column < well->rules->width; column++) count += cells[column] != 0;
    return count;
}

int32_t gw_well_tiles(const gw_well *well) {
    int32_t count = 0;
    for (int32_t line = 0; line < well->height; line++) count += tiles_in(well, line);
    return count;
}

gw_status gw_well_report(gw_well *well, gw_well_phase phase, int32_t lines, int32_t first) {
    gw_status status = well->listener(well->owner, well, phase, lines);
    int32_t count = well->height * well->rules->width;
    for (int32_t i = first * well->rules->width; i < count; i++) well->cells[i] &= ~(gw_well_cell)GW_MARKED;
    return status == GW_OK ? gw_spend(well->budget, &well->unpolled, (uint64_t)count + 1) : status;
}

void gw_well_cut(const gw_well *well, int32_t line) {
    if (line == 0) return;
    gw_well_cell *cells = gw_well_line(well, line - 1);
    for (int32_t column = 0; column < well->rules->width; column++) cells[column] &= ~(gw_well_cell)GW_TIED_UP;
}

void gw_well_trim(gw_well *well) {
    while (well->height > 0 && tiles_in(well, well->height - 1) == 0) well->height--;
}

void gw_well_truncate(gw_well *well, int32_t line) {
    if (line >= well->height) return;
    memset(gw_well_line(well, line), 0, line_bytes(well, well->height - line));
    gw_well_cut(well, line);
    well->height = line;
}

static bool covers(const gw_domino_piece *piece, int32_t line, int32_t column) {
    return line < piece->lines && column < piece->columns && (piece->tiles[line] >> column & 1);
}

bool gw_well_fits(const gw_well *well, const gw_domino_piece *piece, int32_t line, int32_t column) {
    for (int32_t up = 0; up < piece->lines; up++)
        for (int32_t across = 0; across < piece->columns; across++)
            if (covers(piece, up, across) && gw_well_line(well, line + up)[column + across]) return false;
    return true;
}

int32_t gw_well_landing(const gw_well *well, const gw_domino_piece *piece, int32_t column) {
    int32_t line = well->height;
    while (line > 0 && gw_well_fits(well, piece, line - 1, column)) line--;
    return line;
}

gw_status gw_well_put(gw_well *well, const gw_domino_piece *piece, int32_t line, int32_t column, int32_t number) {
    for (int32_t up = 0; up < piece->lines; up++)
        for (int32_t across = 0; across < piece->columns; across++)
            if (covers(piece, up, across))
                gw_well_line(well, line + up)[column + across] = (gw_well_cell)number << GW_NUMBER_SHIFT | GW_MARKED |
                                                                 (covers(piece, up, across + 1) ? GW_TIED_RIGHT : 0) |
                                                                 (covers(piece, up + 1, across) ? GW_TIED_UP : 0);
    if (well->height < line + piece->lines) well->height = line + piece->lines;
    well->chain = 0;
    return gw_well_report(well, GW_LANDED, 0, line);
}

static bool is_full(const gw_well *well, int32_t line) {
    const gw_well_cell *cells = gw_well_line(well, line);
    int32_t column = 0;
    while (column < well->rules->width && cells[column]) column++;
    return column == well->rules->width;
}

int32_t gw_well_next_full(const gw_well *well, int32_t line) {
    while (line < well->height && !is_full(well, line)) line++;
    return line;
}

static void mark_line(const gw_well *well, int32_t line) {
    gw_well_cell *cells = gw_well_line(well, line);
    for (int32_t column = 0; column < well->rules->width; column++)
        if (cells[column]) cells[column] |= GW_MARKED;
}

gw_status gw_well_clear(gw_well *well, int32_t first, int32_t end) {
    int32_t count = 0;
    for (int32_t line = 0; line < well->height; line++) {
        well->vanished[line] = line >= first && line < end && is_full(well, line);
        if (well->vanished[line]) mark_line(well, line);
        count += well->vanished[line];
    }
    well->chain++;
    gw_status status = gw_well_report(well, GW_CLEARING, count, first);
    for (int32_t line = first; line < end; line++) {
        if (!well->vanished[line]) continue;
        memset(gw_well_line(well, line), 0, line_bytes(well, 1));
        gw_well_cut(well, line);
    }
    return status;
}

int32_t gw_well_excess(const gw_well *well) {
    int32_t count = 0;
    for (int32_t line = well->rules->depth; line < well->height; line++) count += tiles_in(well, line) > 0;
    return count;
}

gw_status gw_well_overflow(gw_well *well, int32_t lines) {
    if (lines == 0) return GW_OK;
    for (int32_t line = 0; line < lines; line++) mark_line(well, line);
    gw_status status = gw_well_report(well, GW_OVERFLOWING, lines, 0);
    int32_t kept = well->height > lines ? well->height - lines : 0;
    memmove(well->cells, gw_well_line(well, lines), line_bytes(well, kept));
    gw_well_truncate(well, kept);
    return status;
}
