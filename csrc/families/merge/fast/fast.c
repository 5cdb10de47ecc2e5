/* Chooses the stages of a search. No choice looks at the threads or the CPU, so neither changes the solution. */
#include "families/merge/fast/fast.h"

#include "families/merge/fast/beam.h"
#include "families/merge/fast/share.h"

enum {
    /* Up to so many moves, and so many cells times 2^moves, one dive is done before threads could help it. */
    QUICK_MOVES = 10,
    QUICK_WORK = 1 << 19,
    /* How deep the first dive of a longer search looks, and how many cells it may expand besides going down twice. */
    PROBE_MOVES = 20,
    PROBE_CELLS = 1 << 14,
    /* The last moves, in which the bound leaves little to search. */
    CHEAP_MOVES = 4,
    FIRST_BEAM_WIDTH = 16,
    BEAM_GROWTH = 4,
    WIDEST_BEAM = 1 << 16,
    WIDEST_COUNTED_BEAM = 1 << 12,
    /* After a beam, the layers get so many times its work. */
    BEAM_SHARE = 2,
};

/* Makes at most so many expansions. `finished` tells whether that covered all that `moves` moves can reach. */
static gw_status dive_from_start(gw_fast_search *search, int moves, int64_t expansions, bool *finished) {
    gw_fast_dive dive;
    if (!gw_fast_dive_open(&dive, search, moves)) return GW_OUT_OF_MEMORY;
    gw_fast_search_load_start(search, gw_fast_dive_begin(&dive, search->best, search->ceiling));
    gw_status status = GW_OK;
    for (int slice = gw_fast_dive_expansions_per_poll(&dive); status == GW_OK; expansions -= slice) {
        gw_fast_dive_advance(&dive, expansions < slice ? (int)expansions : slice);
        if (expansions <= slice || gw_fast_dive_is_over(&dive)) break;
        status = gw_fast_search_poll(search, dive.states);
    }
    *finished = gw_fast_dive_is_over(&dive);
    search->result->states += dive.states;
    gw_fast_dive_close(&dive);
    gw_status adopted = dive.best > search->best ? gw_fast_route_adopt(&dive.route, search, dive.best, 0) : GW_OK;
    return status == GW_OK ? adopted : status;
}

static gw_status dive_to_end(gw_fast_search *search) {
    bool finished = false;
    return dive_from_start(search, (int)search->max_moves, INT64_MAX, &finished);
}

/* A board costs far more in the table than in a dive, and over a few moves seldom comes up twice. So layers are added
 * only while they are small beside what lies below each of their boards. */
static bool wants_layer(const gw_fast_layers *layers) {
    int64_t costly_moves = layers->search->max_moves - layers->depth - CHEAP_MOVES;
    if (gw_fast_layers_are_over(layers) || costly_moves < 0) return false;
    return costly_moves >= 64 || (uint64_t)layers->layer_size >> costly_moves == 0;
}

/* A beam proves nothing, so the search can do without one that has no room. */
static gw_status try_beam(gw_fast_search *search, gw_fast_guide guide, size_t width, size_t most_bytes) {
    gw_status status = gw_fast_search_is_over(search) ? GW_OK : gw_fast_beam_search(search, guide, width, most_bytes);
    return status == GW_OUT_OF_MEMORY ? GW_OK : status;
}

/* Each reaches the ceiling of boards on which the others fail. The last two are for long, thin ones. */
static const gw_fast_guide guides[] = {
    {.tiles = 1},
    {.needed = 4, .empty_cells = 3, .extent = 10},
    {.needed = 4, .empty_cells = 4, .extent = 8},
};

/* Adds layers, with ever wider beams between them. Generator 1 gives up on a board at a count of states, which its
 * seeds therefore depend on: under `max_states` there is one guide, and a widest beam. */
static gw_status spread(gw_fast_layers *layers, size_t beam_bytes) {
    gw_fast_search *search = layers->search;
    const uint64_t *states = &search->result->states;
    bool counted = search->request->max_states != 0;
    size_t width = FIRST_BEAM_WIDTH;
    size_t widest = search->max_moves <= PROBE_MOVES ? 0 : counted ? WIDEST_COUNTED_BEAM : WIDEST_BEAM;
    uint64_t next_beam = 0;
    gw_status status = GW_OK;
    while (status == GW_OK && wants_layer(layers)) {
        if (width > widest || *states < next_beam) {
            status = gw_fast_layers_advance(layers, GW_ANY_PRIORITY);
            continue;
        }
        uint64_t before = *states;
        status = try_beam(search, guides[0], width, beam_bytes);
        next_beam = *states + BEAM_SHARE * (*states - before);
        for (size_t i = 1; status == GW_OK && !counted && i < sizeof guides / sizeof *guides; i++)
            status = try_beam(search, guides[i], width, beam_bytes);
        width *= BEAM_GROWTH;
    }
    return status;
}

/* When the table is full, the dives start from its last whole layer, if they can go that deep. */
static gw_status search_in_layers(gw_fast_search *search) {
    size_t memory = search->request->budget->memory_limit;
    gw_fast_layers layers;
    if (!gw_fast_layers_open(&layers, search, memory / 2)) return GW_OUT_OF_MEMORY;
    gw_status status = spread(&layers, memory / 4);
    gw_fast_store_seal(&layers.store);
    if (status == GW_OUT_OF_MEMORY && search->max_moves - layers.depth <= GW_DEEPEST_DIVE) status = GW_OK;
    if (status == GW_OK && !gw_fast_layers_are_over(&layers))
        status = layers.depth ? gw_fast_share_dives(&layers) : dive_to_end(search);
    gw_fast_layers_close(&layers);
    return status;
}

static gw_status run(gw_fast_search *search) {
    if (gw_fast_search_is_over(search)) return GW_OK;
    size_t cells = gw_fast_search_cells(search);
    if (search->max_moves <= QUICK_MOVES && cells << search->max_moves <= QUICK_WORK) return dive_to_end(search);
    int moves = search->max_moves < PROBE_MOVES ? (int)search->max_moves : PROBE_MOVES;
    bool finished = false;
    gw_status status = dive_from_start(search, moves, 2 * moves + PROBE_CELLS / (int)cells, &finished);
    if (status != GW_OK || gw_fast_search_is_over(search) || (finished && moves == search->max_moves)) return status;
    return search_in_layers(search);
}

gw_status gw_merge_fast_solve(const gw_grid *board, int64_t max_moves, const gw_request *request, gw_result *result) {
    gw_fast_search search;
    gw_fast_search_init(&search, board, max_moves, request, result);
    gw_status status = run(&search);
    gw_fast_search_report(&search, status);
    return status;
}
