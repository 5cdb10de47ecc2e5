/* At a point a line, each point takes `width` tiles out of the well. So no play can end with more than
 *
 *   score + (tiles in the well + tiles yet to come) / width
 *
 * A well whose bound is no more than a score already found is dropped. A pass proves the best score so far if that is
 * also true of every well that did not fit the beam. A script's points have no bound: then all must have fitted. */
#include "families/domino/beam.h"

#include "core/array.h"
#include "core/heap.h"
#include "families/domino/trail.h"

/* The graph is cleared when it has this many wells beyond FORGET_RATIO times those in play. */
enum { FORGET_AFTER = 1 << 20, FORGET_RATIO = 16 };

/* The best way into a well with the block in hand. */
typedef struct arrival {
    int64_t score; /* GW_NO_SCORE if there is none. */
    uint64_t step; /* The step before it, times 2^32, plus its column. */
} arrival;

typedef struct beam {
    gw_well_graph *graph;
    const gw_request *request;
    gw_well_best *best;
    bool bounded;
    int64_t tiles_to_come;
    int64_t best_cut; /* The highest bound of a well that did not fit. */
    /* The wells in play, each with its score and its last step; then those that the block in hand leads to. */
    uint32_t *wells, *ends, *reached;
    int64_t *scores;
    size_t count, reached_count;
    arrival *arrivals; /* By well. */
    size_t capacity;   /* Of each of those arrays. */
    gw_heap heap;
    gw_trail trail;
    uint64_t unpolled; /* See gw_spend. */
} beam;

static gw_status make_room(beam *self) {
    if (self->graph->wells.count < self->capacity) return GW_OK;
    size_t capacity = self->graph->wells.count + self->graph->wells.count / 2 + 64;
    gw_budget *budget = self->request->budget;
    uint32_t **lists[] = {&self->wells, &self->ends, &self->reached};
    for (size_t i = 0; i < sizeof lists / sizeof *lists; i++) {
        uint32_t *list = gw_resize(budget, *lists[i], capacity, sizeof *list);
        if (!list) return GW_OUT_OF_MEMORY;
        *lists[i] = list;
    }
    int64_t *scores = gw_resize(budget, self->scores, capacity, sizeof *scores);
    if (!scores) return GW_OUT_OF_MEMORY;
    self->scores = scores;
    arrival *arrivals = gw_resize(budget, self->arrivals, capacity, sizeof *arrivals);
    if (!arrivals) return GW_OUT_OF_MEMORY;
    self->arrivals = arrivals;
    while (self->capacity < capacity) arrivals[self->capacity++] = (arrival){.score = GW_NO_SCORE};
    return GW_OK;
}

/* Tries every column from every well in play. False if a score leaves its range. Which arrival is the better cannot be
 * predicted, so masks stand in for branches. */
static bool place_block(beam *self, const uint32_t *first_edges, int32_t places) {
    enum { AHEAD = 12 };
    uint32_t *reached = self->reached;
    arrival *arrivals = self->arrivals;
    size_t count = 0;
    for (size_t i = 0; i < self->count; i++) {
        const gw_well_edge *edges = self->graph->edges + first_edges[self->wells[i]];
        if (i + AHEAD < self->count) __builtin_prefetch(self->graph->edges + first_edges[self->wells[i + AHEAD]] + 1);
        const int64_t before = self->scores[i];
        const uint64_t end = self->ends[i];
        for (int32_t column = 0; column < places; column++) {
            int64_t score = 0;
            if (__builtin_add_overflow(before, edges[column].points, &score) || score == GW_NO_SCORE) return false;
            arrival *known = &arrivals[reached[count] = edges[column].to];
            count += known->score == GW_NO_SCORE;
            uint64_t better = -(uint64_t)(score > known->score);
            known->step ^= (known->step ^ (end << 32 | (uint32_t)column)) & better;
            known->score = score > known->score ? score : known->score;
        }
    }
    self->reached_count = count;
    return true;
}

/* The bound, in tiles. */
static int64_t potential(const beam *self, uint32_t well) {
    return self->arrivals[well].score * self->graph->well.rules->width +
           gw_well_graph_summary(self->graph, well).tiles + self->tiles_to_come;
}

static void drop_hopeless(beam *self) {
    const int64_t needed = (self->best->score + 1) * self->graph->well.rules->width;
    size_t kept = 0;
    for (size_t i = 0; i < self->reached_count; i++) {
        uint32_t well = self->reached[i];
        if (potential(self, well) >= needed)
            self->reached[kept++] = well;
        else
            self->arrivals[well].score = GW_NO_SCORE;
    }
    self->reached_count = kept;
}

/* Keeps the wells with the highest bounds, or else scores, and among equals the tidiest. */
static gw_status narrow(beam *self, size_t width) {
    self->heap.count = 0;
    for (size_t i = 0; i < self->reached_count; i++) {
        uint32_t well = self->reached[i];
        uint64_t merit = (uint64_t)(self->bounded ? potential(self, well) : self->arrivals[well].score) - INT64_MIN;
        gw_heap_entry entry = {merit, ~gw_well_graph_summary(self->graph, well).disorder, well};
        if (!gw_heap_push(&self->heap, self->request->budget, entry)) return GW_OUT_OF_MEMORY;
        if (self->heap.count <= width) continue;
        uint32_t cut = (uint32_t)gw_heap_pop(&self->heap).item;
        int64_t bound = self->bounded ? potential(self, cut) / self->graph->well.rules->width : INT64_MAX;
        if (bound > self->best_cut) self->best_cut = bound;
        self->arrivals[cut].score = GW_NO_SCORE;
    }
    self->reached_count = width;
    for (size_t i = 0; i < width; i++) self->reached[i] = (uint32_t)self->heap.entries[i].item;
    return GW_OK;
}

/* The wells reached become those in play. */
static void advance(beam *self) {
    uint32_t *spare = self->wells;
    self->wells = self->reached;
    self->reached = spare;
    self->count = self->reached_count;
    for (size_t i = 0; i < self->count; i++) {
        arrival *known = &self->arrivals[self->wells[i]];
        self->scores[i] = known->score;
        known->score = GW_NO_SCORE;
        self->ends[i] = (uint32_t)self->trail.count;
        if (self->request->solution)
            self->trail.steps[self->trail.count++] = (gw_trail_step){known->step >> 32, (int32_t)known->step};
    }
}

static gw_status play_block(beam *self, int32_t shape, size_t width) {
    gw_well_graph *graph = self->graph;
    const int side = self->best->side;
    const gw_domino_piece *piece = &graph->well.rules->shapes[shape].in[side];
    const int32_t places = gw_domino_places(graph->well.rules, piece);
    gw_status status = gw_spend(self->request->budget, &self->unpolled, self->count * (size_t)places);
    if (status == GW_OK && graph->wells.count > FORGET_AFTER + FORGET_RATIO * self->count)
        status = gw_well_graph_keep_only(graph, self->wells, self->count);
    if (status == GW_OK) status = gw_well_graph_expand(graph, shape, side, self->wells, self->count);
    if (status == GW_OK) status = make_room(self);
    if (status == GW_OK && self->request->solution)
        status = gw_trail_make_room(&self->trail, self->request->budget, self->count * (size_t)places, self->ends,
                                    self->count);
    if (status != GW_OK) return status;
    if (!place_block(self, gw_well_graph_index(graph, shape, side)->first_edges, places))
        return gw_score_refuse(graph->score.fault);
    self->tiles_to_come -= piece->tile_count;
    if (self->bounded && self->best->score != GW_NO_SCORE) drop_hopeless(self);
    if (self->reached_count > width) status = narrow(self, width);
    if (status == GW_OK) advance(self);
    return status;
}

static void record_best(const beam *self, const gw_grid *blocks, gw_move *moves) {
    gw_well_best *best = self->best;
    uint32_t step = 0;
    for (size_t i = 0; i < self->count; i++)
        if (self->scores[i] > best->score) best->score = self->scores[i], step = self->ends[i];
    for (int32_t index = blocks->rows - 1; moves && index >= 0 && step != 0; index--) {
        const gw_domino_piece *piece =
            &self->graph->well.rules->shapes[gw_domino_shape_of(blocks, index)].in[best->side];
        moves[index].kind = GW_MOVE_AT;
        *(best->side == GW_BLUE ? &moves[index].row : &moves[index].col) =
            self->trail.steps[step].column + piece->origin;
        step = self->trail.steps[step].before;
    }
}

/* Meeting the bound takes a nearly empty well at the very end, which is the hard part: so the beam widens toward it. */
static size_t width_at(size_t width, int32_t index, int32_t count) {
    return width == GW_UNLIMITED_BEAM ? width : width * (1 + (size_t)(count / 8 / (count - index)));
}

static gw_status run(beam *self, const gw_grid *blocks, size_t width, gw_result *result) {
    const gw_domino_shape *shapes = self->graph->well.rules->shapes;
    for (int32_t index = 0; index < blocks->rows; index++)
        self->tiles_to_come += shapes[gw_domino_shape_of(blocks, index)].in->tile_count;
    uint32_t start = GW_EMPTY_WELL;
    gw_status status = gw_well_graph_add(self->graph, self->graph->well.rules->starts[self->best->side], &start);
    if (status == GW_OK) status = make_room(self);
    if (status != GW_OK) return status;
    self->wells[0] = start, self->scores[0] = 0, self->ends[0] = 0;
    for (int32_t index = 0; index < blocks->rows && self->count > 0; index++) {
        status = play_block(self, gw_domino_shape_of(blocks, index), width_at(width, index, blocks->rows));
        result->states += self->count;
        if (status != GW_OK) return status;
        if (gw_has_too_many_states(self->request, result->states)) return GW_OUT_OF_TIME;
    }
    record_best(self, blocks, result->moves);
    self->best->proven = self->best_cut <= self->best->score && (self->bounded || self->best_cut == GW_NO_SCORE);
    return GW_OK;
}

gw_status gw_domino_run_beam(gw_well_graph *graph, const gw_grid *blocks, size_t width, const gw_request *request,
                             gw_well_best *best, gw_result *result) {
    beam self = {.graph = graph,
                 .request = request,
                 .best = best,
                 .bounded = !request->oracle,
                 .best_cut = GW_NO_SCORE,
                 .count = 1,
                 .trail = {.count = 1}};
    gw_status status = run(&self, blocks, width, result);
    void *arrays[] = {self.wells,    self.ends,         self.reached,    self.scores,
                      self.arrivals, self.heap.entries, self.trail.steps};
    for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++) gw_release(request->budget, arrays[i]);
    return status;
}
