/* Chooses each block by trying it in both wells. Given its shape, y matters only to the green well and x only to the
 * blue one, so each is chosen by itself. */
#include "families/domino/generate.h"
#include "families/domino/plain.h"

enum { MOST_COLUMNS_TRIED = 12, SHAPES_TRIED = 3, MEAN_SPELL = 40, TRIAL = GW_DOMINO_SIDES, WELLS };

/* What a block did in one well. */
typedef struct outcome {
    int32_t stop, holes;   /* The line at which it landed, and the gaps right under it. */
    int32_t lines, rounds; /* Cleared. */
    int32_t snugness;      /* How many of its two sides touch a wall or a tile, at its farthest line. */
    int32_t excess;        /* The buffer lines that it reached. */
} outcome;

typedef struct steering {
    const gw_domino_recipe *recipe;
    gw_well wells[WELLS];
    outcome last;
    gw_domino_aim aim;
    int64_t lines;   /* Cleared so far. */
    int64_t allowed; /* Under GW_AIM_LINES, how many more may be. */
    bool behind;     /* Likewise, whether the game is short of its pace. */
    gw_status status;
} steering;

static gw_status take_note(void *owner, const gw_well *well, gw_well_phase phase, int32_t lines) {
    outcome *seen = owner;
    if (phase != GW_CLEARING) return GW_OK;
    seen->lines += lines;
    seen->rounds = well->chain;
    return GW_OK;
}

static int32_t holes_under(const gw_well *well, const gw_domino_piece *piece, int32_t stop, int32_t column) {
    int32_t holes = 0;
    for (int32_t up = stop == 0; up < piece->lines; up++) {
        uint64_t underside = piece->tiles[up] & ~(up > 0 ? piece->tiles[up - 1] : 0);
        for (int32_t across = 0; across < piece->columns; across++)
            holes += (underside >> across & 1) && !gw_well_line(well, stop + up - 1)[column + across];
    }
    return holes;
}

static bool is_blocked(const gw_well *well, int32_t line, int32_t column) {
    return column < 0 || column >= well->rules->width || gw_well_line(well, line)[column];
}

static outcome play(steering *self, gw_well *well, const gw_domino_piece *piece, int32_t column) {
    int32_t stop = gw_well_landing(well, piece, column);
    int32_t excess = stop + piece->lines - well->rules->depth;
    self->last = (outcome){
        .stop = stop,
        .holes = holes_under(well, piece, stop, column),
        .snugness = is_blocked(well, stop, column - 1) + is_blocked(well, stop, column + piece->columns),
        .excess = excess > 0 ? excess : 0,
    };
    if (self->status == GW_OK) self->status = gw_well_drop(well, piece, column, 1);
    return self->last;
}

static int64_t tidiness(outcome seen) {
    return 40 * (int64_t)seen.lines - 8 * (int64_t)seen.stop - 24 * (int64_t)seen.holes;
}

/* Chance is added to each of these, from 0 to 7. */
static int64_t merit(const steering *self, outcome seen) {
    switch (self->aim) {
    case GW_AIM_CLEARS: return tidiness(seen);
    case GW_AIM_CHAINS: /* A single line is put off, and holes are welcome, in the hope of more. */
        return seen.lines > 1 ? 20 * (int64_t)(seen.lines + seen.rounds)
                              : 3 * seen.holes - 2 * seen.stop - 12 * seen.lines - 4 * seen.excess;
    case GW_AIM_OVERFLOWS: /* The line next to the buffer is filled, to be cleared by a block that sticks out. */
        return seen.lines > 0 ? (seen.excess > 0 ? 60 : -12) : 5 * seen.stop - 14 * seen.excess + 2 * seen.snugness;
    case GW_AIM_LINES:
        if (seen.lines > self->allowed) return INT32_MIN;
        if (self->behind) return tidiness(seen) + 8 * (int64_t)seen.snugness;
        return -20 * (int64_t)seen.lines + (self->allowed == 0 ? 8 * seen.stop : 0);
    default: return 0;
    }
}

/* Moves the block to its best column in this well, and returns that column's merit. */
static int64_t place(steering *self, gw_domino_block *block, int side) {
    const gw_domino_piece *piece = &block->shape->in[side];
    int32_t places = gw_domino_places(self->recipe->rules, piece);
    int32_t first = block->column[side];
    int32_t lines = 0;
    int64_t best = INT64_MIN;
    for (int32_t tried = 0; tried < places && tried < MOST_COLUMNS_TRIED; tried++) {
        int32_t column = (first + tried) % places;
        gw_well_load(&self->wells[TRIAL], self->wells[side].cells, self->wells[side].height);
        outcome seen = play(self, &self->wells[TRIAL], piece, column);
        int64_t worth = merit(self, seen) + (int64_t)gw_random_below(self->recipe->random, 8);
        if (worth <= best) continue;
        best = worth;
        lines = seen.lines;
        block->column[side] = column;
    }
    self->allowed -= lines;
    return best;
}

/* Another shape is tried only if the first cannot help clearing more lines than are allowed. */
static gw_domino_block choose(steering *self) {
    gw_domino_block chosen = gw_domino_draw(self->recipe);
    int64_t best = INT64_MIN;
    int shapes = self->aim == GW_AIM_UNIFORM ? 0 : SHAPES_TRIED;
    for (int tried = 0; tried < shapes && best < INT32_MIN / 2; tried++) {
        gw_domino_block block = tried == 0 ? chosen : gw_domino_draw(self->recipe);
        self->allowed = self->recipe->lines - self->lines;
        int64_t worth = place(self, &block, GW_GREEN);
        worth += place(self, &block, GW_BLUE);
        if (worth <= best) continue;
        best = worth;
        chosen = block;
    }
    return chosen;
}

static void steer_blocks(steering *self, const gw_grid *blocks, int32_t count) {
    const gw_domino_recipe *recipe = self->recipe;
    /* The pace aims to be there a little early, which leaves blocks in hand for the last few lines. */
    int64_t due = count - count / 16 - (count > 16 ? 8 : count / 2);
    for (int32_t index = 0; index < count && self->status == GW_OK; index++) {
        if (recipe->aim == GW_AIM_MIXED && (index == 0 || gw_random_below(recipe->random, MEAN_SPELL) == 0))
            self->aim = (gw_domino_aim)gw_random_below(recipe->random, GW_AIM_MIXED);
        self->behind = self->lines < recipe->lines && self->lines * due < recipe->lines * (index + 1);
        gw_domino_block block = choose(self);
        gw_domino_write(recipe->rules, blocks, index, &block);
        for (int side = 0; side < GW_DOMINO_SIDES; side++)
            self->lines += play(self, &self->wells[side], &block.shape->in[side], block.column[side]).lines;
    }
}

gw_status gw_domino_steer(const gw_domino_recipe *recipe, const gw_grid *blocks, int32_t count, gw_budget *budget) {
    size_t bytes = gw_well_bytes(recipe->rules);
    char *room = gw_allocate_zeroed(budget, WELLS, bytes);
    if (!room) return GW_OUT_OF_MEMORY;
    steering self = {.recipe = recipe, .aim = recipe->aim};
    for (size_t well = 0; well < WELLS; well++)
        self.wells[well] = gw_well_make(recipe->rules, room + well * bytes, budget, take_note, &self.last);
    steer_blocks(&self, blocks, count);
    gw_release(budget, room);
    return self.status;
}
