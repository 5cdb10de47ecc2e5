#include "families/domino/masks.h"

#include <string.h>

#include "core/spend.h"

/* Bit c is column c. Ties mean what they do in well.h, and are kept only under cascade gravity. */
typedef struct line {
    uint64_t tiles, tied_right, tied_up;
} line;

/* An overflow moves `lines` along `room`, so that it costs the same at any depth. The line before `lines` is the
 * floor, which is full and has no ties. */
typedef struct well {
    line *lines;
    int32_t height;    /* The lines from here on are empty, and none before it is. */
    int32_t unsettled; /* The farthest line at which a block has landed since gravity last acted. */
    line *room;
} well;

typedef struct game {
    const gw_domino_rules *rules;
    uint64_t full;
    int32_t slack; /* How far `lines` may move along `room`. */
    line *air;     /* What is falling, at the lines where it began; empty otherwise. It has a spare line at each end. */
    gw_score *score;
    gw_budget *budget;
    uint64_t unpolled; /* See gw_spend. */
} game;

static gw_status spend(game *play, int64_t work) {
    return gw_spend(play->budget, &play->unpolled, (uint64_t)work);
}

static const line floor_line = {UINT64_MAX, 0, 0};

static inline bool collides(const line *lines, const gw_domino_piece *piece, int32_t column) {
    uint64_t shared = 0;
    for (int32_t up = 0; up < piece->lines; up++) shared |= lines[up].tiles >> column & piece->tiles[up];
    return shared != 0;
}

/* Returns whether the piece fills a line, and where it stopped. */
static inline bool land(const game *play, well *self, const gw_domino_piece *piece, int32_t column, int32_t *stop) {
    line *lines = self->lines + self->height;
    while (!collides(lines - 1, piece, column)) lines--;
    uint64_t tied = play->rules->gravity == GW_CASCADE ? UINT64_MAX : 0;
    uint64_t above = 0;
    bool filled = false;
    for (int32_t up = piece->lines - 1; up >= 0; up--) {
        uint64_t tiles = piece->tiles[up] << column;
        lines[up].tiles |= tiles;
        lines[up].tied_right |= tiles & tiles >> 1 & tied;
        lines[up].tied_up |= tiles & above & tied;
        filled |= lines[up].tiles == play->full;
        above = tiles;
    }
    *stop = (int32_t)(lines - self->lines);
    if (self->height < *stop + piece->lines) self->height = *stop + piece->lines;
    if (self->unsettled > *stop) self->unsettled = *stop;
    return filled;
}

/* Shift gravity. Returns the number of full lines, none of which is before `first`. */
static int32_t close_full_lines(const game *play, well *self, int32_t first) {
    int32_t kept = first;
    for (int32_t at = first; at < self->height; at++) {
        uint64_t tiles = self->lines[at].tiles;
        self->lines[at].tiles = 0;
        self->lines[kept].tiles = tiles == play->full ? 0 : tiles;
        kept += tiles != play->full;
    }
    int32_t count = self->height - kept;
    self->height = kept;
    return count;
}

/* The farthest line whose tiles may fall when line `cleared`, and none before it, vanishes.
 * Loose: tiles that gravity has already packed stay packed. Cascade: every piece was at rest, and support passes toward
 * the floor only through ties, so nothing beyond a boundary that no tie crosses can lose it. */
static int32_t farthest_affected(const game *play, const well *self, int32_t cleared) {
    if (play->rules->gravity == GW_STICKY) return 0;
    if (play->rules->gravity == GW_LOOSE) return self->unsettled < cleared ? self->unsettled : cleared;
    while (self->lines[cleared - 1].tied_up) cleared--;
    return cleared;
}

/* Moves the lines from `first` on into the air, less the full ones, and counts those. */
static int32_t lift(const game *play, well *self, int32_t first) {
    int32_t count = 0;
    uint64_t above = 0;
    for (int32_t at = self->height - 1; at >= first; at--) {
        line taken = self->lines[at];
        uint64_t kept = taken.tiles == play->full ? 0 : taken.tiles;
        count += taken.tiles == play->full;
        if (play->rules->gravity == GW_STICKY) taken = (line){kept, kept >> 1, kept};
        play->air[at] = (line){kept, taken.tied_right & kept, taken.tied_up & kept & above};
        self->lines[at] = (line){0};
        above = kept;
    }
    return count;
}

/* Moves what has come to rest from the air to `ground`, which is the well's lines as far down as the air has fallen.
 * Returns the lines visited. */
static int32_t settle(line *air, line *ground, int32_t first, int32_t end, int32_t fallen) {
    int32_t visited = 0;
    for (int32_t at = first; at < end; visited++) {
        line *falling = &air[at];
        line *resting = &ground[at - fallen];
        uint64_t held = (falling->tiles & resting[-1].tiles) | (falling->tied_up & ~falling[1].tiles);
        for (uint64_t before = 0; before != held;) {
            before = held;
            held |= (held & falling->tied_right) << 1 | (held >> 1 & falling->tied_right);
        }
        resting->tiles |= held;
        resting->tied_right |= falling->tied_right & held;
        resting->tied_up |= falling->tied_up & held;
        *falling = (line){falling->tiles & ~held, falling->tied_right & ~held, falling->tied_up & ~held};
        at += falling[-1].tied_up & held ? -1 : 1; /* Tiles that hang from these rest too. */
    }
    return visited;
}

/* Loose tiles need not fall a line at a time: each goes straight to the top of its column. */
static gw_status pack_columns(game *play, well *self, int32_t *first) {
    int32_t tops[GW_MASKS_MAX_WIDTH];
    int32_t lifted = *first;
    uint64_t unknown = play->full;
    for (int32_t at = lifted; unknown; at--) {
        for (uint64_t found = self->lines[at - 1].tiles & unknown; found; found &= found - 1)
            tops[__builtin_ctzll(found)] = at;
        unknown &= ~self->lines[at - 1].tiles;
        *first = at;
    }
    for (int32_t at = lifted; at < self->height; at++) {
        for (uint64_t tiles = play->air[at].tiles; tiles; tiles &= tiles - 1)
            self->lines[tops[__builtin_ctzll(tiles)]++].tiles |= tiles & -tiles;
        play->air[at].tiles = 0;
    }
    return spend(play, (int64_t)(self->height - *first) * play->rules->width);
}

static gw_status lower_pieces(game *play, well *self, int32_t *first) {
    int32_t low = *first;
    int32_t end = self->height;
    gw_status status = GW_OK;
    for (int32_t fallen = 0; low < end && status == GW_OK; fallen++) {
        if (*first > low - fallen) *first = low - fallen;
        status = spend(play, settle(play->air, self->lines, low, end, fallen));
        while (low < end && !play->air[low].tiles) low++;
        while (low < end && !play->air[end - 1].tiles) end--;
    }
    return status;
}

/* Lets the air fall, and lowers `first` to the farthest line that anything may have reached. */
static gw_status fall(game *play, well *self, int32_t *first) {
    gw_status status = (play->rules->gravity == GW_LOOSE ? pack_columns : lower_pieces)(play, self, first);
    while (!self->lines[self->height - 1].tiles) self->height--;
    self->unsettled = self->height;
    return status;
}

/* No line before `first` is full. */
static gw_status clear_lines(game *play, well *self, int32_t first) {
    if (play->rules->gravity == GW_SHIFT) return gw_score_add(play->score, close_full_lines(play, self, first), 1);
    gw_status status = GW_OK;
    for (int32_t chain = 1; status == GW_OK; chain++) {
        while (first < self->height && self->lines[first].tiles != play->full) first++;
        if (first >= self->height) break;
        first = farthest_affected(play, self, first);
        status = gw_score_add(play->score, lift(play, self, first), chain);
        if (status == GW_OK) status = fall(play, self, &first);
    }
    return status;
}

static inline void overflow(const game *play, well *self) {
    int32_t excess = self->height > play->rules->depth ? self->height - play->rules->depth : 0;
    self->lines += excess;
    self->height -= excess;
    self->unsettled = self->unsettled > excess ? self->unsettled - excess : 0;
    self->lines[-1] = floor_line;
    if (self->lines - self->room <= play->slack) return;
    size_t moved = (size_t)(self->lines - 1 - self->room);
    memmove(self->room, self->lines - 1, ((size_t)self->height + 1) * sizeof(line));
    self->lines = self->room + 1;
    memset(self->lines + self->height, 0, moved * sizeof(line));
}

static inline gw_status drop(game *play, well *self, const gw_domino_piece *piece, int32_t column) {
    int32_t height = self->height;
    int32_t stop = 0;
    gw_status status = land(play, self, piece, column, &stop) ? clear_lines(play, self, stop) : GW_OK;
    overflow(play, self);
    return status == GW_OK ? spend(play, (int64_t)(height - stop + 1) * piece->lines) : status;
}

static gw_status play_blocks(game *play, well *wells, const gw_grid *blocks) {
    gw_status status = GW_OK;
    for (int32_t index = 0; index < blocks->rows && status == GW_OK; index++) {
        gw_domino_block block;
        if (!gw_domino_read(play->rules, blocks, index, &block))
            return gw_domino_find_fault(play->rules, blocks, index, play->score->fault);
        for (int side = 0; side < GW_DOMINO_SIDES && status == GW_OK; side++)
            status = drop(play, &wells[side], &block.shape->in[side], block.column[side]);
    }
    return status;
}

gw_status gw_masks_play(const gw_domino_rules *rules, const gw_grid *blocks, gw_budget *budget, gw_score *score,
                        int64_t *tiles) {
    int32_t lines = rules->depth + rules->buffer;
    int32_t slack = lines + 16;
    size_t well_size = (size_t)slack + (size_t)lines;
    line *room = gw_allocate_zeroed(budget, GW_DOMINO_SIDES * well_size + (size_t)lines + 2, sizeof *room);
    if (!room) return GW_OUT_OF_MEMORY;
    well wells[GW_DOMINO_SIDES];
    for (size_t side = 0; side < GW_DOMINO_SIDES; side++) {
        wells[side] = (well){.room = room + side * well_size, .lines = room + side * well_size + 1};
        wells[side].lines[-1] = floor_line;
    }
    uint64_t full = UINT64_MAX >> (GW_MASKS_MAX_WIDTH - rules->width);
    game play = {rules, full, slack, room + GW_DOMINO_SIDES * well_size + 1, score, budget, 0};
    gw_status status = play_blocks(&play, wells, blocks);
    for (int side = 0; side < GW_DOMINO_SIDES; side++)
        for (int32_t at = 0; at < wells[side].height; at++) *tiles += __builtin_popcountll(wells[side].lines[at].tiles);
    gw_release(budget, room);
    return status;
}
