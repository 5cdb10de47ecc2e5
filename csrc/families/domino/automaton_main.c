/* Run by the build: writes the C source of gw_automata to the file that it is given. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "families/domino/automaton.h"
#include "families/domino/graph.h"

enum { WIDTH = 4, MOST_STATES = 1 << 15, ROW_WORDS = GW_AUTOMATON_TILES + 1, ROUNDS = 40 };

typedef struct ranking {
    double share;
    uint32_t group;
} ranking;

typedef struct builder {
    gw_budget budget;
    uint32_t well_count;
    uint32_t rows[MOST_STATES][ROW_WORDS]; /* For every reachable well: each move's entry, then the tiles. */
    gw_table groups;                       /* Of wells that no game can tell apart. A group's key is its row. */
    uint32_t group_of[MOST_STATES], next_group_of[MOST_STATES];
    ranking ranked[MOST_STATES];
    double next_share[MOST_STATES];
    uint32_t state_of[MOST_STATES]; /* Each group's place in `ranked`. */
} builder;

static void fail(const char *reason) {
    (void)fprintf(stderr, "the domino tables cannot be made: %s\n", reason);
    exit(EXIT_FAILURE);
}

static void check(gw_status status) {
    if (status != GW_OK) fail("out of memory");
}

static void explore(builder *self, gw_gravity gravity) {
    gw_domino_shape shapes[GW_DOMINO_STANDARD_SHAPES];
    gw_domino_rules rules = gw_domino_standard(gravity, shapes);
    gw_well_graph graph;
    check(gw_well_graph_init(&graph, &rules, gw_well_drop, &(gw_request){.budget = &self->budget}, NULL));
    for (uint32_t well = 0; well < graph.wells.count; well++) {
        if (well == MOST_STATES) fail("too many wells");
        for (int move = 0; move < GW_AUTOMATON_MOVES; move++) {
            check(gw_well_graph_expand(&graph, move / WIDTH, GW_GREEN, &well, 1));
            uint32_t first = gw_well_graph_index(&graph, move / WIDTH, GW_GREEN)->first_edges[well];
            gw_well_edge edge =
                move == GW_AUTOMATON_NO_MOVE ? (gw_well_edge){0, well} : graph.edges[first + move % WIDTH];
            self->rows[well][move] = edge.to << GW_AUTOMATON_LINE_BITS | (uint32_t)edge.points;
        }
        self->rows[well][GW_AUTOMATON_TILES] = gw_well_graph_summary(&graph, well).tiles;
    }
    self->well_count = graph.wells.count;
    gw_well_graph_release(&graph);
}

static uint32_t renumber(uint32_t entry, const uint32_t *numbers) {
    return numbers[entry >> GW_AUTOMATON_LINE_BITS] << GW_AUTOMATON_LINE_BITS | (entry & GW_AUTOMATON_LINES);
}

/* Moore's algorithm: splits the groups until wells of one group have as many tiles, and each move takes them to one
 * group for one score. In the last round nothing splits, so the groups keep their numbers. */
static void merge_alike(builder *self) {
    for (uint32_t before = 0; before == 0 || before != self->groups.count;) {
        before = self->groups.count;
        gw_table_release(&self->groups);
        for (uint32_t well = 0; well < self->well_count; well++) {
            uint64_t row[ROW_WORDS];
            for (int move = 0; move < GW_AUTOMATON_MOVES; move++)
                row[move] = renumber(self->rows[well][move], self->group_of);
            row[GW_AUTOMATON_TILES] = self->rows[well][GW_AUTOMATON_TILES];
            check(gw_table_add_all(&self->groups, row, ROW_WORDS, 1, &self->next_group_of[well]));
        }
        memcpy(self->group_of, self->next_group_of, sizeof self->group_of);
    }
    if (self->groups.count > 1U << (16 - GW_AUTOMATON_LINE_BITS)) fail("too many states for an entry");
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
            for (int move = 0; move < GW_AUTOMATON_MOVES; move++)
                self->next_share[gw_table_key(&self->groups, group)[move] >> GW_AUTOMATON_LINE_BITS] +=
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
        const uint64_t *words = gw_table_key(&self->groups, self->ranked[state].group);
        for (int i = 0; i < GW_AUTOMATON_ROW; i++) {
            uint32_t word = i <= GW_AUTOMATON_TILES ? (uint32_t)words[i] : 0;
            (void)fprintf(file, "%u,", (unsigned)(i < GW_AUTOMATON_MOVES ? renumber(word, self->state_of) : word));
        }
        (void)fputc('\n', file);
    }
    (void)fprintf(file, "};\nenum { EMPTY_%d = %u };\n", gravity, (unsigned)renumber(0, self->state_of));
}

int main(int argc, char **argv) {
    FILE *file = argc == 2 ? fopen(argv[1], "w") : NULL;
    if (!file) fail("expected the name of a file that can be written");
    (void)fputs("#include \"families/domino/automaton.h\"\n", file);
    for (int gravity = 0; gravity < GW_GRAVITIES; gravity++) {
        builder *self = calloc(1, sizeof *self);
        if (!self) fail("out of memory");
        gw_budget_init(&self->budget, INFINITY, GW_DEFAULT_MEMORY, NULL);
        self->groups.budget = &self->budget;
        explore(self, (gw_gravity)gravity);
        merge_alike(self);
        rank(self);
        write_table(self, gravity, file);
        gw_table_release(&self->groups);
        free(self);
    }
    (void)fputs("const gw_automaton gw_automata[GW_GRAVITIES] = {\n", file);
    for (int gravity = 0; gravity < GW_GRAVITIES; gravity++)
        (void)fprintf(file, "{entries_%d, EMPTY_%d},\n", gravity, gravity);
    (void)fputs("};\n", file);
    if (ferror(file) || fclose(file) != 0) fail("the file could not be written");
    return EXIT_SUCCESS;
}
