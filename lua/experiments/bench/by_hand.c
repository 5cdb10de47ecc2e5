/* What the search section's engine rows are compared with: breadth-first search of a two-row sliding puzzle, written
 * by hand. Prints the number of states at each distance from the sorted board, and then the processor seconds. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* A state has four bits for each cell's tile, and above those the blank's cell. It is never 0. */
enum { ROWS = 2, MOST_COLS = 5, BLANK_SHIFT = 48, SLOT_BITS = 22, AT_ONCE = 64 };

static size_t home(uint64_t state) {
    return (size_t)(state * 0xD6E8FEB86659FD93U >> (64 - SLOT_BITS));
}

static uint64_t slide(uint64_t state, int blank, int cell) {
    uint64_t tile = state >> 4 * cell & 15;
    return state ^ tile << 4 * cell ^ tile << 4 * blank ^ (uint64_t)(blank ^ cell) << BLANK_SHIFT;
}

static uint64_t *list_moves(uint64_t state, int cols, uint64_t *out) {
    int blank = (int)(state >> BLANK_SHIFT), col = blank < cols ? blank : blank - cols;
    *out++ = slide(state, blank, blank < cols ? blank + cols : col);
    if (col > 0) *out++ = slide(state, blank, blank - 1);
    if (col < cols - 1) *out++ = slide(state, blank, blank + 1);
    return out;
}

static void map(uint64_t *slots, uint64_t *queue, int cols) {
    for (int cell = 0; cell < ROWS * cols; cell++) queue[0] |= (uint64_t)cell << 4 * cell;
    slots[home(queue[0])] = queue[0];
    for (size_t done = 0, count = 1; done < count;) {
        printf("%zu ", count - done);
        for (size_t layer_end = count; done < layer_end;) {
            uint64_t moves[3 * AT_ONCE], *end = moves;
            for (int i = 0; i < AT_ONCE && done < layer_end; i++) end = list_moves(queue[done++], cols, end);
            for (const uint64_t *move = moves; move < end; move++) __builtin_prefetch(&slots[home(*move)]);
            for (const uint64_t *move = moves; move < end; move++) {
                size_t slot = home(*move);
                while (slots[slot] && slots[slot] != *move) slot = (slot + 1) % (1 << SLOT_BITS);
                if (!slots[slot]) slots[slot] = queue[count++] = *move;
            }
        }
    }
}

int main(int count, char **arguments) {
    long cols = count == 2 ? strtol(arguments[1], NULL, 10) : 0;
    if (cols < 2 || cols > MOST_COLS) return 2;
    clock_t began = clock();
    uint64_t *slots = calloc(3 << (SLOT_BITS - 1), sizeof *slots);
    if (!slots) return 1;
    map(slots, slots + (1 << SLOT_BITS), (int)cols);
    free(slots);
    printf("\n%f\n", (double)(clock() - began) / CLOCKS_PER_SEC);
    return 0;
}
