/* The tables and the masks against the plain rules, on every CPU path. */
#include "support.h"

#include "families/domino/generate.h"
#include "families/domino/solver.h"

enum { SHAPES = 5, MOST_TILES = 9 };

static const double standard_bounds[] = {16, 28, 40};

static gw_status solve(const gw_domino_rules *rules, const gw_grid *blocks, gw_request request, gw_result *result) {
    gw_budget budget;
    gw_budget_init(&budget, INFINITY, GW_DEFAULT_MEMORY, NULL);
    if (!request.budget) request.budget = &budget;
    *result = (gw_result){0};
    gw_status status = gw_domino_solver.solve(rules, blocks, &request, result);
    assert_int_equal(atomic_load(&request.budget->memory_used), 0);
    return status;
}

static int64_t assert_paths_agree(const gw_domino_rules *rules, const gw_grid *blocks, const gw_oracle *oracle) {
    gw_result plain;
    gw_result fast;
    assert_int_equal(solve(rules, blocks, (gw_request){.plain = true, .oracle = oracle}, &plain), GW_OK);
    for (int cpu = 0; cpu <= (rules->tabled ? (int)gw_cpu_best() : 0); cpu++) {
        assert_int_equal(solve(rules, blocks, (gw_request){.cpu = (gw_cpu)cpu, .oracle = oracle}, &fast), GW_OK);
        assert_int_equal(fast.value, plain.value);
        assert_int_equal(fast.second, plain.second);
    }
    return plain.value;
}

static gw_grid make_game(const gw_domino_recipe *recipe, int32_t count) {
    gw_grid blocks = test_grid(count, GW_DOMINO_FIELDS, gw_domino_block_width(recipe->rules));
    gw_budget budget;
    gw_budget_init(&budget, INFINITY, GW_DEFAULT_MEMORY, NULL);
    assert_int_equal(gw_domino_generate(recipe, &blocks, &budget), GW_OK);
    return blocks;
}

static void put_block(const gw_grid *blocks, int32_t index, int type, int x, int y) {
    gw_grid_put(blocks, gw_grid_index(blocks, index, GW_DOMINO_T), type);
    gw_grid_put(blocks, gw_grid_index(blocks, index, GW_DOMINO_X), x);
    gw_grid_put(blocks, gw_grid_index(blocks, index, GW_DOMINO_Y), y);
}

static void tables_agree_at_every_kind_of_length(void **state) {
    (void)state;
    static const int32_t lengths[] = {0, 1, 31, 191, 192, 193, 383, 384, 1000, 12287, 12288, 12289, 25000};
    gw_domino_shape shapes[GW_DOMINO_STANDARD_SHAPES];
    gw_random random;
    gw_random_seed(&random, 1, 0);
    for (int gravity = 0; gravity < GW_GRAVITIES; gravity++)
        for (size_t i = 0; i < sizeof lengths / sizeof *lengths; i++) {
            gw_domino_rules rules = gw_domino_standard((gw_gravity)gravity, shapes);
            gw_domino_recipe recipe = {&rules, &random, i % 2 ? GW_AIM_UNIFORM : GW_AIM_MIXED, 0, standard_bounds};
            gw_grid blocks = make_game(&recipe, lengths[i]);
            assert_paths_agree(&rules, &blocks, NULL);
            free(blocks.cells);
        }
}

/* A short random tune played over and over often keeps a well from ever meeting the guessed one. */
static void tables_agree_when_wells_never_forget(void **state) {
    (void)state;
    gw_domino_shape shapes[GW_DOMINO_STANDARD_SHAPES];
    gw_random random;
    gw_random_seed(&random, 2, 0);
    for (int32_t round = 0; round < 200; round++) {
        gw_domino_rules rules = gw_domino_standard((gw_gravity)(round % GW_GRAVITIES), shapes);
        gw_domino_recipe recipe = {&rules, &random, GW_AIM_UNIFORM, 0, standard_bounds};
        gw_grid blocks = make_game(&recipe, 500);
        size_t period = GW_DOMINO_FIELDS * (size_t)(1 + round % 7);
        for (size_t i = period + 30; i < gw_grid_count(&blocks); i++)
            gw_grid_put(&blocks, i, gw_grid_get(&blocks, i - period));
        assert_paths_agree(&rules, &blocks, NULL);
        free(blocks.cells);
    }
}

/* The lone tile stays under the flat dominoes for ever, and they clear a line with every second block. */
static void a_tile_from_the_first_block_is_remembered(void **state) {
    (void)state;
    gw_domino_shape shapes[GW_DOMINO_STANDARD_SHAPES];
    gw_domino_rules rules = gw_domino_standard(GW_SHIFT, shapes);
    gw_grid blocks = test_grid(6002, GW_DOMINO_FIELDS, 1);
    put_block(&blocks, 0, 1, 0, 0);
    put_block(&blocks, 1, 1, 0, 3);
    for (int32_t i = 2; i < blocks.rows; i++) put_block(&blocks, i, 2, 0, i % 2 * 2);
    assert_int_equal(assert_paths_agree(&rules, &blocks, NULL), 3000);
    free(blocks.cells);
}

static void every_path_refuses_just_the_illegal_blocks(void **state) {
    (void)state;
    static const int values[] = {-128, -1, 0, 1, 2, 3, 4, 5, 127};
    enum { VALUES = sizeof values / sizeof *values, LENGTH = 400 };
    gw_domino_shape shapes[GW_DOMINO_STANDARD_SHAPES];
    gw_domino_rules rules = gw_domino_standard(GW_CASCADE, shapes);
    gw_grid blocks = test_grid(LENGTH, GW_DOMINO_FIELDS, 1);
    for (int32_t i = 0; i < LENGTH; i++) put_block(&blocks, i, 1, 0, 0);
    for (int32_t i = 0; i < VALUES * VALUES * VALUES; i++) {
        int type = values[i % VALUES];
        int x = values[i / VALUES % VALUES];
        int y = values[i / VALUES / VALUES];
        bool legal = type >= 1 && type <= 3 && x >= 0 && y >= 0 && x + (type == 3) < 4 && y + (type == 2) < 4;
        put_block(&blocks, i % LENGTH, type, x, y);
        for (int cpu = 0; cpu <= (int)gw_cpu_best(); cpu++) {
            gw_result result;
            assert_int_equal(solve(&rules, &blocks, (gw_request){.cpu = (gw_cpu)cpu}, &result),
                             legal ? GW_OK : GW_INVALID);
            if (!legal) assert_int_equal(result.fault.row, i % LENGTH);
        }
        put_block(&blocks, i % LENGTH, 1, 0, 0);
    }
    free(blocks.cells);
}

/* A random walk inside a square, which makes hooks and rings as well as lines. */
static void grow_shape(gw_random *random, int32_t span, gw_domino_shape *shape) {
    gw_domino_offset offsets[MOST_TILES] = {{0, 0}};
    size_t count = 1 + gw_random_below(random, MOST_TILES);
    for (size_t i = 1; i < count; i++) {
        offsets[i] = offsets[i - 1];
        int32_t *axis = gw_random_below(random, 2) ? &offsets[i].row : &offsets[i].col;
        int32_t moved = *axis + (gw_random_below(random, 2) ? 1 : -1);
        if (moved >= 0 && moved < span) *axis = moved;
    }
    assert_true(gw_domino_make_shape(shape, offsets, count));
}

static gw_status telling_points(void *script, const int64_t *question, int length, int64_t *answer) {
    (void)script;
    assert_int_equal(length, 2);
    *answer = (int64_t)(gw_scramble((uint64_t)(question[0] * 100 + question[1])) % 1000003);
    return GW_OK;
}

static void masks_agree_under_random_rules(void **state) {
    (void)state;
    static const double bounds[SHAPES] = {1, 2, 3, 4, 5};
    gw_domino_shape shapes[SHAPES];
    gw_random random;
    gw_random_seed(&random, 3, 0);
    int scoring_games = 0;
    for (int round = 0; round < 240; round++) {
        int32_t width = round % 30 == 0 ? 64 - round / 30 % 2 : 1 + (int32_t)gw_random_below(&random, 7);
        int32_t span = 1 + (int32_t)gw_random_below(&random, width < 4 ? (uint64_t)width : 4);
        for (int i = 0; i < SHAPES; i++) grow_shape(&random, span, &shapes[i]);
        gw_domino_rules rules = {.gravity = (gw_gravity)gw_random_below(&random, GW_GRAVITIES),
                                 .width = width,
                                 .depth = 1 + (int32_t)gw_random_below(&random, 14),
                                 .buffer = span + round % 2,
                                 .shape_count = SHAPES,
                                 .shapes = shapes};
        gw_domino_recipe recipe = {&rules, &random, round % 3 ? GW_AIM_MIXED : GW_AIM_CLEARS, 0, bounds};
        gw_grid blocks = make_game(&recipe, 250);
        scoring_games += assert_paths_agree(&rules, &blocks, &(gw_oracle){telling_points, NULL}) > 0;
        free(blocks.cells);
    }
    assert_in_range(scoring_games, 200, 240);
}

static void a_spent_budget_stops_every_method(void **state) {
    (void)state;
    gw_domino_shape shapes[GW_DOMINO_STANDARD_SHAPES];
    gw_domino_rules rules = gw_domino_standard(GW_CASCADE, shapes);
    gw_grid blocks = test_grid(400000, GW_DOMINO_FIELDS, 1);
    for (int32_t i = 0; i < blocks.rows; i++) put_block(&blocks, i, 1, 0, 0);
    for (int method = 0; method < 3; method++) {
        gw_budget budget;
        gw_result result;
        gw_request request = {.plain = method == 2, .budget = &budget};
        rules.tabled = method == 0;
        gw_budget_init(&budget, 0, GW_DEFAULT_MEMORY, NULL);
        assert_int_equal(solve(&rules, &blocks, request, &result), GW_OUT_OF_TIME);
        assert_false(result.has_value);
        gw_budget_init(&budget, INFINITY, 0, NULL);
        assert_int_equal(solve(&rules, &blocks, request, &result), rules.tabled ? GW_OK : GW_OUT_OF_MEMORY);
    }
    free(blocks.cells);
}

static void only_the_judges_wells_and_shapes_are_tabled(void **state) {
    (void)state;
    gw_domino_shape shapes[GW_DOMINO_STANDARD_SHAPES];
    gw_domino_rules rules = gw_domino_standard(GW_LOOSE, shapes);
    rules.buffer = 7;
    gw_domino_make_shape(&shapes[1], (gw_domino_offset[]){{0, 1}, {0, 0}}, 2);
    assert_true(gw_domino_is_tabled(&rules));
    rules.depth = 5;
    assert_false(gw_domino_is_tabled(&rules));
    rules.depth = 4;
    gw_domino_make_shape(&shapes[1], (gw_domino_offset[]){{0, -1}, {0, 0}}, 2);
    assert_false(gw_domino_is_tabled(&rules));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tables_agree_at_every_kind_of_length),
        cmocka_unit_test(tables_agree_when_wells_never_forget),
        cmocka_unit_test(a_tile_from_the_first_block_is_remembered),
        cmocka_unit_test(every_path_refuses_just_the_illegal_blocks),
        cmocka_unit_test(masks_agree_under_random_rules),
        cmocka_unit_test(a_spent_budget_stops_every_method),
        cmocka_unit_test(only_the_judges_wells_and_shapes_are_tabled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
