#include "families/merge/tabled/regions.h"

#include <stdlib.h>

/* Lists the cells that are joined to cells[0], and returns how many there are. */
static int flood(const gw_grid *board, uint16_t *cells, bool *seen) {
    int size = 1;
    seen[cells[0]] = true;
    for (int next = 0; next < size; next++) {
        int cell = cells[next], row = cell / board->cols, col = cell % board->cols;
        const int beside[] = {row > 0 ? cell - board->cols : cell, row + 1 < board->rows ? cell + board->cols : cell,
                              col > 0 ? cell - 1 : cell, col + 1 < board->cols ? cell + 1 : cell};
        for (int side = 0; side < GW_MERGE_DIRECTIONS; side++) {
            if (seen[beside[side]] || gw_grid_get(board, (size_t)beside[side]) == GW_WALL) continue;
            seen[beside[side]] = true;
            cells[size++] = (uint16_t)beside[side];
        }
    }
    return size;
}

static int by_falling_size(const void *first, const void *second) {
    const gw_merge_region *one = first, *other = second;
    return one->size != other->size ? other->size - one->size : *one->cells - *other->cells;
}

gw_merge_regions gw_merge_find_regions(const gw_merge_game *game, bool apart) {
    size_t most = apart ? game->cells : 1;
    size_t bytes = most * sizeof(gw_merge_region) + game->cells * (sizeof(uint16_t) + sizeof(bool));
    gw_merge_regions found = {gw_allocate_zeroed(game->request->budget, bytes, 1), 0};
    if (!found.list) return found;
    uint16_t *cells = (uint16_t *)(found.list + most);
    bool *seen = (bool *)(cells + game->cells);
    if (!apart) {
        for (size_t cell = 0; cell < game->cells; cell++) cells[cell] = (uint16_t)cell;
        found.list[found.count++] = (gw_merge_region){cells, (int)game->cells};
        return found;
    }
    for (size_t cell = 0; cell < game->cells; cell++) {
        if (seen[cell] || gw_grid_get(game->start, cell) == GW_WALL) continue;
        *cells = (uint16_t)cell;
        int size = flood(game->start, cells, seen);
        found.list[found.count++] = (gw_merge_region){cells, size};
        cells += size;
    }
    qsort(found.list, (size_t)found.count, sizeof *found.list, by_falling_size);
    return found;
}
