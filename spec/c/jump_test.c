#include "support.h"

#include "core/tally.h"
#include "families/jump/build.h"

static const gw_jump_place offsets[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {1, 1}, {-2, 1}, {0, 1}, {0, 0}};
static const int32_t kinds[] = {0, 1, 2, 3, 4, 5, 6, 7};

static gw_jump_rules rules_with(gw_jump_goal goal, uint32_t offset_count) {
    return (gw_jump_rules){goal, false, {0, 0}, {GW_NOWHERE, GW_NOWHERE}, offset_count, offsets, kinds};
}

/* A whole finite board if `length` is 0. */
static gw_grid build(const gw_jump_rules *rules, gw_random *random, int32_t rows, int32_t cols, uint32_t length) {
    gw_budget budget;
    gw_budget_init(&budget, INFINITY, GW_DEFAULT_MEMORY, NULL);
    gw_request request = {.budget = &budget};
    gw_grid board = test_grid(rows, cols, 1);
    gw_jump_builder builder = {gw_jump_graph_of(rules, &board, &request), board.cells, random, false};
    assert_int_equal(length ? gw_jump_build_path(&builder, length, 20000) : gw_jump_build_finite(&builder), GW_OK);
    if (gw_random_below(random, 2)) assert_int_equal(gw_jump_disguise(&builder), GW_OK);
    assert_int_equal(budget.memory_used, 0);
    return board;
}

static gw_status solve(const gw_jump_rules *rules, const gw_grid *board, gw_request request, size_t bytes,
                       gw_result *result) {
    gw_budget budget;
    gw_budget_init(&budget, INFINITY, bytes, NULL);
    request.budget = &budget;
    *result = (gw_result){0};
    gw_status status = gw_jump_solver.solve(rules, board, &request, result);
    if (!result->moves && !result->digits) assert_int_equal(budget.memory_used, 0);
    return status;
}

/* Every move but a losing last one must land on a digit. */
static void replay(const gw_jump_rules *rules, const gw_grid *board, const gw_result *result) {
    int64_t row = 0, col = 0, digit = gw_grid_get(board, 0);
    assert_int_equal(result->move_count, result->value);
    for (size_t i = 0; i < result->move_count; i++) {
        assert_true(digit > 0);
        row += digit * offsets[result->moves[i].kind].row;
        col += digit * offsets[result->moves[i].kind].col;
        bool inside = row >= 0 && row < board->rows && col >= 0 && col < board->cols;
        digit = inside ? gw_grid_get(board, (size_t)(row * board->cols + col)) : GW_HOLE;
    }
    assert_true(rules->goal == GW_JUMP_LONGEST ? digit == GW_HOLE : row == board->rows - 1 && col == board->cols - 1);
}

static void compare_methods(const gw_jump_rules *rules, const gw_grid *board) {
    gw_result plain, fast;
    gw_status expected = solve(rules, board, (gw_request){.plain = true}, GW_DEFAULT_MEMORY, &plain);
    for (int cpu = 0; cpu <= (int)gw_cpu_best(); cpu++) {
        gw_request request = {.solution = cpu == 0, .cpu = (gw_cpu)cpu};
        assert_int_equal(solve(rules, board, request, GW_DEFAULT_MEMORY, &fast), expected);
        assert_int_equal(fast.value, plain.value);
        if (request.solution && expected == GW_OK) replay(rules, board, &fast);
        test_release(&fast);
    }
}

static void fast_matches_plain(void **state) {
    (void)state;
    gw_random random;
    gw_random_seed(&random, 1, 0);
    for (int round = 0; round < 1200; round++) {
        uint32_t offset_count = round % 3 ? 4 : 1 + (uint32_t)gw_random_below(&random, 8);
        gw_jump_rules rules = rules_with(round % 2 ? GW_JUMP_LONGEST : GW_JUMP_SHORTEST, offset_count);
        uint64_t side = round % 100 < 4 ? 200 : 36;
        int32_t rows = 1 + (int32_t)gw_random_below(&random, side), cols = 1 + (int32_t)gw_random_below(&random, side);
        gw_grid board = build(&rules, &random, rows, cols, 0);
        for (uint64_t changes = gw_random_below(&random, 3); changes > 0; changes--) {
            int64_t digit = (int64_t)gw_random_below(&random, 10);
            gw_grid_put(&board, gw_random_below(&random, gw_grid_count(&board)), digit ? digit : GW_HOLE);
        }
        compare_methods(&rules, &board);
        free(board.cells);
    }
}

static void a_built_path_is_the_longest(void **state) {
    (void)state;
    gw_random random;
    gw_random_seed(&random, 2, 0);
    gw_jump_rules rules = rules_with(GW_JUMP_LONGEST, 4);
    for (uint32_t length = 1; length <= 240; length += 7) {
        gw_grid board = build(&rules, &random, 20, 20, length);
        gw_result result;
        assert_int_equal(solve(&rules, &board, (gw_request){0}, GW_DEFAULT_MEMORY, &result), GW_OK);
        assert_int_equal(result.value, length);
        free(board.cells);
    }
}

/* The board itself is the twelfth byte. */
static void eleven_bytes_a_cell_are_enough_and_less_is_a_clean_stop(void **state) {
    (void)state;
    gw_random random;
    gw_random_seed(&random, 3, 0);
    for (int choice = 0; choice < 6; choice++) {
        gw_jump_rules rules = rules_with((gw_jump_goal)(choice / 2), 4);
        gw_grid board = build(&rules, &random, 80, 80, 0);
        gw_status status = GW_OUT_OF_MEMORY;
        size_t bytes = 0;
        for (; status == GW_OUT_OF_MEMORY; bytes += gw_grid_count(&board)) {
            gw_result result;
            status = solve(&rules, &board, (gw_request){.plain = choice % 2}, bytes, &result);
            test_release(&result);
        }
        gw_result unlimited;
        assert_int_equal(status, solve(&rules, &board, (gw_request){0}, GW_DEFAULT_MEMORY, &unlimited));
        test_release(&unlimited);
        if (rules.goal != GW_JUMP_COUNT) assert_true(bytes <= 11 * gw_grid_count(&board));
        free(board.cells);
    }
}

static void tallies_carry_across_limbs(void **state) {
    (void)state;
    gw_budget budget;
    gw_budget_init(&budget, INFINITY, GW_DEFAULT_MEMORY, NULL);
    gw_tally_pool pool = {.budget = &budget};
    gw_tally nines = 0;
    for (int digit = 0; digit < 54; digit++) {
        gw_tally longer = 9;
        for (int i = 0; i < 10; i++) assert_true(gw_tally_add(&pool, &longer, nines));
        gw_tally_drop(&pool, nines);
        nines = longer;
    }
    assert_true(gw_tally_add(&pool, &nines, 1));
    gw_result result = {0};
    assert_int_equal(gw_tally_report(&pool, nines, &result), GW_OK);
    assert_string_equal(result.digits, "1000000000000000000000000000000000000000000000000000000");
    assert_true(pool.count <= 2);
    test_release(&result);
    gw_tally_pool_release(&pool);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fast_matches_plain),
        cmocka_unit_test(a_built_path_is_the_longest),
        cmocka_unit_test(eleven_bytes_a_cell_are_enough_and_less_is_a_clean_stop),
        cmocka_unit_test(tallies_carry_across_limbs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
