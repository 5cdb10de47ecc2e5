/* Run by the build: writes the C source of gw_tables to the file that it is given. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/random.h"
#include "families/domino/plain.h"
#include "families/domino/table.h"

enum { WIDTH = 4, DEPTH = 4, CELLS = WIDTH * DEPTH, MOST_STATES = 1 << 15, SLOTS = 2 * MOST_STATES, ROUNDS = 40 };

typedef struct signature {
    uint32_t words[GW_TABLE_TILES + 1];
} signature;

/* Numbers signatures from 0, in the order first seen. */
typedef struct numbering {
    uint32_t count;
    uint32_t slots[SLOTS]; /* A number plus 1, or 0. */
    signature items[MOST_STATES];
} numbering;

typedef struct ranking {
    double share;
    uint32_t group;
} ranking;

typedef struct builder {
    numbering wells;  /* Every reachable well, packed into the first word. */
    numbering groups; /* Of wells that no game can tell apart: each move's entry, then the tiles. */
    uint32_t entries[MOST_STATES][GW_TABLE_MOVES];
    uint32_t group_of[MOST_STATES], next_group_of[MOST_STATES];
    ranking ranked[MOST_STATES];
    double next_share[MOST_STATES];
    uint32_t state_of[MOST_STATES]; /* Each group's place in `ranked`. */
} builder;

static void fail(const char *reason) {
    (void)fprintf(stderr, "the domino tables cannot be made: %s\n", reason);
    exit(EXIT_FAILURE);
}

static uint32_t number_of(numbering *known, const signature *item) {
    uint64_t hash = 0;
    for (int i = 0; i <= GW_TABLE_TILES; i++) hash = hash * 1000003 + item->words[i];
    for (uint64_t slot = gw_scramble(hash) % SLOTS;; slot = (slot + 1) % SLOTS) {
        if (!known->slots[slot]) {
            if (known->count == MOST_STATES) fail("too many wells");
            known->items[known->count] = *item;
            known->slots[slot] = ++known->count;
        }
        if (memcmp(&known->items[known->slots[slot] - 1], item, sizeof *item) == 0) return known->slots[slot] - 1;
    }
}

/* A bit for each tile, and above those a bit for each tie that can matter. Only cascade gravity heeds old ties, the
 * farthest line never falls, and the halves of an upright domino fall alike whether tied or not. */
static signature pack(const gw_well *well) {
    signature packed = {{0}};
    for (int cell = 0; cell < CELLS; cell++) {
        bool tied = well->rules->gravity == GW_CASCADE && cell >= WIDTH && well->cells[cell] & GW_TIED_RIGHT;
        packed.words[0] |= (uint32_t)(well->cells[cell] != 0) << cell | (uint32_t)tied << (CELLS + cell);
    }
    return packed;
}

static void unpack(uint32_t packed, gw_well *well) {
    gw_well_cell cells[CELLS];
    for (int cell = 0; cell < CELLS; cell++)
        cells[cell] = (packed >> cell & 1) << GW_NUMBER_SHIFT | (packed >> (CELLS + cell) & GW_TIED_RIGHT);
    gw_well_load(well, cells, DEPTH);
}

static gw_status count_lines(void *total, const gw_well *well, gw_well_phase phase, int32_t lines) {
    (void)well;
    if (phase == GW_CLEARING) *(uint32_t *)total += (uint32_t)lines;
    return GW_OK;
}

static void explore(builder *self, gw_gravity gravity) {
    gw_domino_shape shapes[GW_DOMINO_STANDARD_SHAPES];
    gw_domino_rules rules = gw_domino_standard(gravity, shapes);
    gw_budget budget;
    gw_budget_init(&budget, INFINITY, GW_DEFAULT_MEMORY, NULL);
    void *room = gw_allocate_zeroed(&budget, 1, gw_well_bytes(&rules));
    if (!room) fail("out of memory");
    uint32_t lines = 0;
    gw_well well = gw_well_make(&rules, room, &budget, count_lines, &lines);
    number_of(&self->wells, &(signature){{0}});
    for (uint32_t from = 0; from < self->wells.count; from++)
        for (int move = 0; move < GW_TABLE_MOVES; move++) {
            lines = 0;
            unpack(self->wells.items[from].words[0], &well);
            if (move != GW_TABLE_NO_MOVE) gw_well_drop(&well, &shapes[move / WIDTH].in[GW_GREEN], move % WIDTH, 1);
            signature packed = pack(&well);
            self->entries[from][move] = number_of(&self->wells, &packed) << GW_TABLE_LINE_BITS | lines;
        }
    gw_release(&budget, room);
}

static uint32_t renumber(uint32_t entry, const uint32_t *numbers) {
    return numbers[entry >> GW_TABLE_LINE_BITS] << GW_TABLE_LINE_BITS | (entry & GW_TABLE_LINES);
}

/* Moore's algorithm: splits the groups until wells of one group have as many tiles, and each move takes them to one
 * group for one score. In the last round nothing splits, so the groups keep their numbers. */
static void merge_alike(builder *self) {
    for (uint32_t before = 0; before == 0 || before != self->groups.count;) {
        before = self->groups.count;
        memset(&self->groups, 0, offsetof(numbering, items));
        for (uint32_t well = 0; well < self->wells.count; well++) {
            signature seen;
            for (int move = 0; move < GW_TABLE_MOVES; move++)
                seen.words[move] = renumber(self->entries[well][move], self->group_of);
            seen.words[GW_TABLE_TILES] = (uint32_t)__builtin_popcount(self->wells.items[well].words[0] % (1U << CELLS));
            self->next_group_of[well] = number_of(&self->groups, &seen);
        }
        memcpy(self->group_of, self->next_group_of, sizeof self->group_of);
    }
    if (self->groups.count > 1U << (16 - GW_TABLE_LINE_BITS)) fail("too many states for an entry");
}

static int commonest_first(const void *first, const void *second) {
    const ranking *one = first;
    const ranking *other = second;
    if (one->share != other->share) return one->share < other->share ? 1 : -1;
    return one->group < other->group ? -1 : one->group > other->group;
}

/* States that random play is often in come first, so that they share cache lines and pages. */
static void rank(builder *self) {
    uint32_t count = self->groups.count;
    for (uint32_t group = 0; group < count; group++) self->ranked[group] = (ranking){group == 0, group};
    for (int round = 0; round < ROUNDS; round++) {
        memset(self->next_share, 0, sizeof self->next_share);
        for (uint32_t group = 0; group < count; group++)
            for (int move = 0; move < GW_TABLE_MOVES; move++)
                self->next_share[self->groups.items[group].words[move] >> GW_TABLE_LINE_BITS] +=
                    self->ranked[group].share;
        for (uint32_t group = 0; group < count; group++) self->ranked[group].share = self->next_share[group];
    }
    qsort(self->ranked, count, sizeof *self->ranked, commonest_first);
    for (uint32_t state = 0; state < count; state++) self->state_of[self->ranked[state].group] = state;
}

/* A failed write shows in ferror at the end. */
static void write_table(const builder *self, int gravity, FILE *file) {
    (void)fprintf(file, "static _Alignas(64) const uint16_t entries_%d[] = {\n", gravity);
    for (uint32_t state = 0; state < self->groups.count; state++) {
        const uint32_t *words = self->groups.items[self->ranked[state].group].words;
        for (int i = 0; i < GW_TABLE_ROW; i++) {
            uint32_t word = i <= GW_TABLE_TILES ? words[i] : 0;
            (void)fprintf(file, "%u,", (unsigned)(i < GW_TABLE_MOVES ? renumber(word, self->state_of) : word));
        }
        (void)fputc('\n', file);
    }
    (void)fprintf(file, "};\nenum { EMPTY_%d = %u };\n", gravity, (unsigned)renumber(0, self->state_of));
}

int main(int argc, char **argv) {
    FILE *file = argc == 2 ? fopen(argv[1], "w") : NULL;
    if (!file) fail("expected the name of a file that can be written");
    (void)fputs("#include \"families/domino/table.h\"\n", file);
    for (int gravity = 0; gravity < GW_GRAVITIES; gravity++) {
        builder *self = calloc(1, sizeof *self);
        if (!self) fail("out of memory");
        explore(self, (gw_gravity)gravity);
        merge_alike(self);
        rank(self);
        write_table(self, gravity, file);
        free(self);
    }
    (void)fputs("const gw_table gw_tables[GW_GRAVITIES] = {\n", file);
    for (int gravity = 0; gravity < GW_GRAVITIES; gravity++)
        (void)fprintf(file, "{entries_%d, EMPTY_%d},\n", gravity, gravity);
    (void)fputs("};\n", file);
    if (ferror(file) || fclose(file) != 0) fail("the file could not be written");
    return EXIT_SUCCESS;
}
