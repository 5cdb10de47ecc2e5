/* Lengthens a path by local search. A step cuts a few cells out of the path, and looks for another way across the gap
 * through cells that are not in use. The longest way wins, but for some noise that dies away as in annealing.
 *
 * The path stays free of cycles so long as no cell lands on itself or on an earlier one. Ranks that rise along the
 * path, and knowing the last cell that lands on each, make that a test of a few neighbours: no step solves the board.
 */
#include <string.h>

#include "families/jump/build.h"

enum { MOST_CUT = 5, MOST_DETOUR = 16, MOST_TRIED = 30, FREE = 0 };
enum { CELL_SCORE = 256, FIRST_HEAT = 300, LAST_HEAT = 60 };

#define NONE GW_JUMP_NOWHERE
#define END_RANK UINT64_MAX

typedef struct path {
    gw_jump_builder *builder;
    uint32_t *next;        /* NONE after the last cell. */
    uint32_t *last_lander; /* The last cell of the path that has a jump to this one, or NONE. */
    uint64_t *ranks;       /* FREE off the path. */
    uint32_t length;
    uint32_t heat;
} path;

/* Cells with their digits, from the cell before a gap up to the one that jumps across its end. */
typedef struct detour {
    uint32_t length;
    uint32_t cells[MOST_DETOUR];
    int8_t digits[MOST_DETOUR];
} detour;

typedef struct gap {
    const path *path;
    uint32_t after; /* NONE if the gap runs to the end of the path. */
    uint64_t low_rank, high_rank;
    uint32_t tried;
    uint32_t best_score;
    detour trial, best;
} gap;

static gw_status renumber(const path *self) {
    uint64_t spacing = END_RANK / ((uint64_t)self->length + 2), rank = 0;
    gw_status status = GW_OK;
    for (uint32_t cell = self->builder->graph.start; cell != NONE && status == GW_OK; cell = self->next[cell]) {
        self->ranks[cell] = rank += spacing;
        status = gw_jump_spend(&self->builder->graph, 1);
    }
    return status;
}

static uint32_t find_last_lander(const path *self, uint32_t cell) {
    const gw_jump_graph *graph = &self->builder->graph;
    gw_jump_moves backwards = gw_jump_moves_with(graph, cell, 0);
    uint32_t last = NONE;
    for (int digit = 1; digit <= GW_JUMP_MAX_DIGIT; digit++) {
        backwards.scale = -digit;
        for (uint32_t move = 0; move < backwards.count; move++) {
            uint32_t source = gw_jump_reach(graph, &backwards, move);
            if (source == NONE || graph->cells[source] != digit) continue;
            if (last == NONE || self->ranks[source] > self->ranks[last]) last = source;
        }
    }
    return last;
}

/* Writes a digit or a hole. The cell's rank must already be right. */
static void write_cell(const path *self, uint32_t cell, int8_t value) {
    const gw_jump_graph *graph = &self->builder->graph;
    bool adding = value != GW_HOLE;
    gw_jump_moves moves = gw_jump_moves_with(graph, cell, adding ? value : graph->cells[cell]);
    self->builder->cells[cell] = value;
    for (uint32_t move = 0; move < moves.count; move++) {
        uint32_t landing = gw_jump_reach(graph, &moves, move);
        if (landing == NONE) continue;
        uint32_t *last = &self->last_lander[landing];
        if (adding && (*last == NONE || self->ranks[*last] < self->ranks[cell])) *last = cell;
        if (!adding && *last == cell) *last = find_last_lander(self, landing);
    }
}

static bool is_behind(const gap *self, uint32_t cell) {
    uint64_t rank = self->path->ranks[cell];
    if (rank != FREE && rank <= self->low_rank) return true;
    for (uint32_t i = 1; i < self->trial.length; i++)
        if (self->trial.cells[i] == cell) return true;
    return false;
}

static bool leads_only_forward(const gap *self, const gw_jump_moves *moves) {
    for (uint32_t move = 0; move < moves->count; move++) {
        uint32_t landing = gw_jump_reach(&self->path->builder->graph, moves, move);
        if (landing != NONE && is_behind(self, landing)) return false;
    }
    return true;
}

/* Neither the cell nor any that lands on it may come after the gap. */
static bool fits_the_gap(const gap *self, uint32_t cell) {
    const path *owner = self->path;
    uint32_t lander = owner->last_lander[cell];
    return owner->ranks[cell] < self->high_rank && (lander == NONE || owner->ranks[lander] < self->high_rank);
}

/* Each further `heat` of noise is half as likely as the last; the top bits of the draw break ties. */
static uint32_t score(const path *self, uint32_t length) {
    uint64_t drawn = gw_random_next(self->builder->random);
    return length * CELL_SCORE + self->heat * (uint32_t)__builtin_ctzll(drawn | UINT64_C(1) << 32) + (drawn >> 60);
}

static void offer_trial(gap *self) {
    uint32_t offered = score(self->path, self->trial.length);
    if (offered <= self->best_score) return;
    self->best_score = offered;
    self->best = self->trial;
}

/* Tries the ways on from a cell, in a random order, and keeps the best. It recurses at most MOST_DETOUR deep. */
static void explore(gap *self, uint32_t cell) {
    const gw_jump_builder *builder = self->path->builder;
    detour *trial = &self->trial;
    if (trial->length == MOST_DETOUR || self->tried == MOST_TRIED) return;
    self->tried++;
    trial->cells[trial->length++] = cell;
    int8_t digits[GW_JUMP_MAX_DIGIT];
    gw_jump_shuffle_digits(builder->random, digits);
    gw_jump_moves moves = gw_jump_moves_with(&builder->graph, cell, 0);
    for (int i = 0; i < GW_JUMP_MAX_DIGIT; i++) {
        moves.scale = trial->digits[trial->length - 1] = digits[i];
        if (!leads_only_forward(self, &moves)) continue;
        for (uint32_t move = 0; move < moves.count; move++) {
            uint32_t landing = gw_jump_reach(&builder->graph, &moves, move);
            if (self->after == NONE || landing == self->after) offer_trial(self);
            if (landing != NONE && fits_the_gap(self, landing)) explore(self, landing);
        }
    }
    trial->length--;
}

static gw_status take_detour(path *self, const gap *across) {
    const detour *way = &across->best;
    for (uint32_t cell = way->cells[0]; cell != across->after; cell = self->next[cell]) {
        write_cell(self, cell, GW_HOLE);
        self->ranks[cell] = FREE;
        self->length--;
    }
    uint64_t spacing = (across->high_rank - across->low_rank) / way->length;
    for (uint32_t i = 0; i < way->length; i++) {
        self->next[way->cells[i]] = i + 1 < way->length ? way->cells[i + 1] : across->after;
        self->ranks[way->cells[i]] = across->low_rank + i * spacing;
    }
    self->length += way->length;
    gw_status status = spacing == 0 ? renumber(self) : GW_OK;
    for (uint32_t i = 0; i < way->length; i++) write_cell(self, way->cells[i], way->digits[i]);
    return status;
}

/* `tried` is given the number of cells tried. */
static gw_status improve(path *self, uint32_t before, uint32_t *tried) {
    gap across = {.path = self, .after = self->next[before], .low_rank = self->ranks[before]};
    uint32_t replaced = 1;
    for (uint64_t cut = gw_random_below(self->builder->random, MOST_CUT + 1); cut > 0 && across.after != NONE; cut--) {
        across.after = self->next[across.after];
        replaced++;
    }
    across.high_rank = across.after == NONE ? END_RANK : self->ranks[across.after];
    across.best_score = score(self, replaced);
    explore(&across, before);
    *tried = across.tried;
    return across.best.length > 0 ? take_detour(self, &across) : GW_OK;
}

static gw_status climb(path *self, uint32_t length, uint64_t effort) {
    gw_jump_graph *graph = &self->builder->graph;
    gw_status status = GW_OK;
    uint32_t cell = graph->start;
    for (uint64_t spent = 0; spent < effort && self->length < length && status == GW_OK;) {
        self->heat = (uint32_t)(FIRST_HEAT - spent / (effort / (FIRST_HEAT - LAST_HEAT) + 1));
        uint32_t tried = 0;
        status = improve(self, cell, &tried);
        size_t work = (size_t)tried * graph->rules->offset_count;
        spent += work;
        if (status == GW_OK) status = gw_jump_spend(graph, GW_JUMP_MAX_DIGIT * work);
        cell = self->next[cell] == NONE ? graph->start : self->next[cell];
    }
    return status;
}

static gw_status forget_landers(const path *self) {
    gw_jump_graph *graph = &self->builder->graph;
    size_t cols = (size_t)graph->cols;
    gw_status status = GW_OK;
    for (size_t row = 0; row < (size_t)graph->rows && status == GW_OK; row++) {
        memset(self->last_lander + row * cols, 0xff, cols * sizeof *self->last_lander);
        status = gw_jump_spend(graph, cols);
    }
    return status;
}

/* Starts from the deepest chain of a finite board, whose links arrive in `next` pointing backwards. */
static gw_status adopt_chain(path *self, uint32_t deepest) {
    gw_jump_graph *graph = &self->builder->graph;
    gw_status status = GW_OK;
    for (uint32_t cell = deepest, after = NONE; cell != NONE && status == GW_OK; self->length++) {
        uint32_t before = self->next[cell];
        self->next[cell] = after;
        after = cell;
        cell = before;
        status = gw_jump_spend(graph, 1);
    }
    if (status == GW_OK) status = renumber(self);
    if (status == GW_OK) status = forget_landers(self);
    for (uint32_t cell = 0; cell < graph->cell_count && status == GW_OK; cell++) {
        if (self->ranks[cell] == FREE)
            self->builder->cells[cell] = GW_HOLE;
        else
            write_cell(self, cell, graph->cells[cell]);
        status = gw_jump_spend(graph, graph->rules->offset_count);
    }
    return status;
}

static gw_status cut_to(const path *self, uint32_t length) {
    uint32_t position = 0;
    gw_status status = GW_OK;
    for (uint32_t cell = self->builder->graph.start; cell != NONE && status == GW_OK; cell = self->next[cell]) {
        if (++position > length) self->builder->cells[cell] = GW_HOLE;
        status = gw_jump_spend(&self->builder->graph, 1);
    }
    return status;
}

gw_status gw_jump_build_path(gw_jump_builder *builder, uint32_t length, uint64_t effort) {
    gw_budget *budget = builder->graph.request->budget;
    uint32_t cell_count = builder->graph.cell_count, deepest = 0;
    path self = {
        .builder = builder,
        .next = gw_allocate(budget, cell_count, sizeof *self.next),
        .last_lander = gw_allocate(budget, cell_count, sizeof *self.last_lander),
        .ranks = gw_allocate_zeroed(budget, cell_count, sizeof *self.ranks),
    };
    gw_status status = GW_OUT_OF_MEMORY;
    if (self.next && self.last_lander && self.ranks) status = gw_jump_build_tree(builder, self.next, &deepest);
    if (status == GW_OK) status = adopt_chain(&self, deepest);
    if (status == GW_OK) status = climb(&self, length, effort);
    if (status == GW_OK) status = cut_to(&self, length);
    gw_release(budget, self.next);
    gw_release(budget, self.last_lander);
    gw_release(budget, self.ranks);
    return status;
}
