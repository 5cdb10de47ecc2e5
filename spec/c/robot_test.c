#include "support.h"

#include "families/robot/build.h"
#include "families/robot/solver.h"

enum { SLIDES = 4, MOVES_EACH = 8 };

/* The two-cell robot's table, written out from the rules. */
typedef struct two_cells {
    gw_robot_rules rules;
    gw_robot_pose poses[2];
    gw_robot_move moves[2 * MOVES_EACH];
    gw_robot_box squares[2 * MOVES_EACH];
} two_cells;

static void add_turn(two_cells *table, gw_robot_move *move, int32_t pivot, int32_t side) {
    bool flat = table->poses[move->from].rows == 1;
    gw_robot_box *square = &table->squares[move - table->moves];
    *square = (gw_robot_box){flat ? side : 0, flat ? 0 : side, 2, 2};
    move->to = !move->from;
    move->shift = flat ? (gw_robot_cell){side, pivot} : (gw_robot_cell){pivot, side};
    bool clockwise = ((pivot == 0) == (side == 0)) == flat;
    move->name = (gw_move){clockwise ? GW_MOVE_CW : GW_MOVE_CCW, flat ? 0 : pivot, flat ? pivot : 0};
    move->box_count = 1;
    move->boxes = square;
}

static void lay_table(two_cells *table, bool starts_upright, int64_t slide_cost, int64_t turn_cost) {
    static const gw_robot_cell cells[2][2] = {{{0, 0}, {0, 1}}, {{0, 0}, {1, 0}}};
    static const gw_robot_cell slides[SLIDES] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    table->rules =
        (gw_robot_rules){.pose_count = 2, .move_count = 2 * MOVES_EACH, .poses = table->poses, .moves = table->moves};
    for (int32_t pose = 0; pose < 2; pose++) {
        int32_t upright = pose != starts_upright;
        table->poses[pose] = (gw_robot_pose){1 + upright, 2 - upright, 2, cells[upright], pose, true, 0, 0};
        for (int32_t i = 0; i < MOVES_EACH; i++) {
            gw_robot_move *move = &table->moves[pose * MOVES_EACH + i];
            *move = (gw_robot_move){.from = pose, .to = pose, .shift = slides[i % SLIDES], .name = {i, 0, 0}};
            move->cost = i < SLIDES ? slide_cost : turn_cost;
            if (i >= SLIDES) add_turn(table, move, i % 2, i / 2 % 2 - 1);
        }
    }
    assert_true(gw_robot_prepare(&table->rules));
}

/* The total cost of the moves, which must be legal and end at the goal. */
static int64_t replay(const gw_robot_rules *rules, const gw_grid *board, const gw_result *result) {
    gw_robot_ends ends;
    gw_fault fault;
    assert_int_equal(gw_robot_admit(rules, board, &ends, &fault), GW_OK);
    gw_robot_place place = ends.start;
    int64_t total = 0;
    for (const gw_move *made = result->moves; made < result->moves + result->move_count; made++) {
        int32_t found = rules->poses[place.pose].first_move;
        for (;; found++) {
            assert_true(found < rules->poses[place.pose].end_move);
            gw_move name = gw_robot_name(&rules->moves[found], place);
            if (name.kind == made->kind && (name.kind < SLIDES || (name.row == made->row && name.col == made->col)))
                break;
        }
        for (int32_t repeats = made->kind < SLIDES ? made->row : 0; repeats >= 0; repeats--) {
            assert_true(gw_robot_allows(rules, board, &rules->moves[found], place));
            place = gw_robot_after(&rules->moves[found], place);
            total += rules->moves[found].cost;
        }
    }
    assert_true(gw_robot_at_goal(rules, &ends, place));
    return total;
}

/* The answer, or minus the status. */
static int64_t solve(const gw_robot_rules *rules, const gw_grid *board, gw_request request, double seconds,
                     size_t bytes) {
    gw_budget budget;
    gw_budget_init(&budget, seconds, bytes, NULL);
    request.budget = &budget;
    gw_result result = {0};
    gw_status status = gw_robot_solver.solve(rules, board, &request, &result);
    if (status == GW_OK && request.solution) assert_int_equal(replay(rules, board, &result), result.value);
    if (status != GW_OK && status != GW_OUT_OF_MEMORY && status != GW_OUT_OF_TIME) assert_false(result.has_value);
    gw_release(&budget, result.moves);
    assert_int_equal(atomic_load(&budget.memory_used), 0);
    return status == GW_OK ? result.value : -(int64_t)status;
}

static int64_t agreed_answer(const gw_robot_rules *rules, const gw_grid *board) {
    int64_t expected = solve(rules, board, (gw_request){.plain = true, .solution = true}, INFINITY, SIZE_MAX);
    for (gw_cpu cpu = GW_CPU_PORTABLE; cpu <= gw_cpu_best(); cpu++)
        for (int solution = 0; solution <= 1; solution++) {
            gw_request request = {.cpu = cpu, .solution = solution};
            assert_int_equal(solve(rules, board, request, INFINITY, SIZE_MAX), expected);
        }
    return expected;
}

/* A solution is never sought along corridors, so a count that depends on it shows that they were searched. */
static uint64_t states_of(const gw_robot_rules *rules, const gw_grid *board, bool solution) {
    gw_budget budget;
    gw_budget_init(&budget, INFINITY, SIZE_MAX, NULL);
    gw_result result = {0};
    gw_robot_solver.solve(rules, board, &(gw_request){.solution = solution, .budget = &budget}, &result);
    test_release(&result);
    return result.states;
}

/* Scattered walls, over a maze one time in three. */
static gw_grid random_board(gw_random *random, int32_t rows, int32_t cols) {
    gw_grid board = test_grid(rows, cols, test_below(random, 10) ? 1 : 2 << test_below(random, 3));
    int32_t percent = test_below(random, 36);
    if (test_below(random, 3) == 0) {
        gw_budget budget;
        gw_budget_init(&budget, INFINITY, SIZE_MAX, NULL);
        gw_robot_lattice lattice = {2 + test_below(random, 3), 2, test_below(random, 3) / 4.0};
        assert_int_equal(gw_robot_lay_maze(&board, lattice, random, &budget), GW_OK);
        percent /= 12;
    }
    for (size_t i = 0; i < gw_grid_count(&board); i++)
        if (test_below(random, 100) < percent) gw_grid_put(&board, i, GW_ROBOT_WALL);
    return board;
}

static void choose_ends(gw_random *random, gw_robot_rules *rules, const gw_grid *board) {
    if (test_below(random, 2)) {
        rules->start = (gw_robot_cell){test_below(random, board->rows - 1), test_below(random, board->cols - 1)};
        rules->target = (gw_robot_cell){test_below(random, board->rows), test_below(random, board->cols)};
        rules->has_target = true;
    } else {
        gw_grid_put(board, gw_grid_count(board) - 1, GW_ROBOT_FREE);
    }
    gw_robot_fill(board, gw_robot_bounds(rules, (gw_robot_place){0, rules->start.row, rules->start.col}), 0);
}

/* Sides fall on either side of the edges of tiles and words. */
static void compare_on_random_boards(int rounds, bool standard) {
    static const int32_t sides[] = {2, 3, 5, 8, 13, 14, 15, 16, 17, 29, 30, 31, 47, 63, 64, 65, 76, 128, 131, 190, 400};
    gw_random random;
    gw_random_seed(&random, 1, standard);
    int solved = 0;
    for (int round = 0; round < rounds; round++) {
        two_cells table;
        int64_t slide_cost = test_below(&random, 4);
        lay_table(&table, test_below(&random, 2), slide_cost,
                  standard ? slide_cost : (slide_cost + 1 + test_below(&random, 4)) % 5);
        assert_int_equal(table.rules.standard, standard);
        int32_t first = sides[test_below(&random, sizeof sides / sizeof *sides)],
                second = sides[test_below(&random, 13)];
        gw_grid board = round % 2 ? random_board(&random, first, second) : random_board(&random, second, first);
        choose_ends(&random, &table.rules, &board);
        solved += agreed_answer(&table.rules, &board) >= 0;
        free(board.cells);
    }
    assert_in_range(solved, rounds / 3, rounds - rounds / 10);
}

static void the_standard_search_agrees_with_the_plain_one(void **state) {
    (void)state;
    compare_on_random_boards(4000, true);
}

/* Walls and doors go in and out by whole blocks of cells, so that most boards keep every slide within squares. */
static void the_corridor_search_agrees_with_the_plain_one(void **state) {
    (void)state;
    gw_random random;
    gw_random_seed(&random, 3, 0);
    gw_budget budget;
    gw_budget_init(&budget, INFINITY, SIZE_MAX, NULL);
    int by_corridors = 0;
    for (int round = 0; round < 1000; round++) {
        two_cells table;
        lay_table(&table, test_below(&random, 2), 1, 1);
        gw_grid board = test_grid(20 + 3 * test_below(&random, 7), 20 + 3 * test_below(&random, 18), 1);
        gw_robot_lattice lattice = {2, 2, test_below(&random, 5) / 16.0};
        assert_int_equal(gw_robot_lay_maze(&board, lattice, &random, &budget), GW_OK);
        for (int32_t changes = test_below(&random, 4); changes > 0; changes--) {
            gw_robot_box box = {test_below(&random, board.rows / 3 - 1) * 3,
                                test_below(&random, board.cols / 3 - 1) * 3, 2 + test_below(&random, 3),
                                2 + test_below(&random, 3)};
            gw_robot_fill(&board, box, test_below(&random, 2));
        }
        choose_ends(&random, &table.rules, &board);
        agreed_answer(&table.rules, &board);
        by_corridors += states_of(&table.rules, &board, false) != states_of(&table.rules, &board, true);
        free(board.cells);
    }
    assert_in_range(by_corridors, 300, 1000);
}

static void the_table_search_agrees_with_the_plain_one(void **state) {
    (void)state;
    compare_on_random_boards(400, false);
}

static void a_bad_cell_is_refused_wherever_it_lies(void **state) {
    (void)state;
    two_cells table;
    lay_table(&table, false, 1, 1);
    gw_grid board = test_grid(3, 70, 1);
    for (size_t i = 0; i < gw_grid_count(&board); i++) {
        gw_grid_put(&board, i, i % 2 ? 2 : -128);
        assert_int_equal(agreed_answer(&table.rules, &board), -GW_INVALID);
        gw_grid_put(&board, i, 0);
    }
    gw_grid_put(&board, gw_grid_count(&board), 7); /* The slack is no part of the board. */
    assert_int_equal(agreed_answer(&table.rules, &board), 70);
    free(board.cells);
}

static void totals_are_exact_up_to_their_limit(void **state) {
    (void)state;
    two_cells table;
    gw_grid board = test_grid(1, 9, 1);
    for (int64_t turn_cost = INT64_MAX / 7; turn_cost >= 0; turn_cost -= INT64_MAX / 7) {
        lay_table(&table, false, INT64_MAX / 7, turn_cost);
        assert_int_equal(agreed_answer(&table.rules, &board), INT64_MAX);
    }
    lay_table(&table, false, INT64_MAX, INT64_MAX);
    assert_int_equal(agreed_answer(&table.rules, &board), -GW_OVERSIZED);
    lay_table(&table, false, INT64_MAX / 7 + 1, 0);
    assert_int_equal(agreed_answer(&table.rules, &board), -GW_OVERSIZED);
    free(board.cells);
}

static void every_search_stops_at_its_limits(void **state) {
    (void)state;
    gw_random random;
    gw_random_seed(&random, 2, 0);
    gw_budget budget;
    gw_budget_init(&budget, INFINITY, SIZE_MAX, NULL);
    gw_grid small = test_grid(41, 41, 1), large = test_grid(1700, 1700, 1);
    assert_int_equal(gw_robot_lay_maze(&small, (gw_robot_lattice){2, 2, 0}, &random, &budget), GW_OK);
    for (int kind = 0; kind < 3; kind++) {
        two_cells table;
        lay_table(&table, false, 1, 1 + kind % 2);
        gw_request request = {.cpu = gw_cpu_best(), .solution = true, .plain = kind == 2};
        size_t bytes = 0;
        while (solve(&table.rules, &small, request, INFINITY, bytes) == -GW_OUT_OF_MEMORY) bytes += 500;
        assert_true(bytes > 0);
        assert_int_equal(solve(&table.rules, &small, request, INFINITY, bytes), agreed_answer(&table.rules, &small));
        assert_int_equal(solve(&table.rules, &large, request, 0, SIZE_MAX), -GW_OUT_OF_TIME);
    }
    free(small.cells);
    free(large.cells);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_standard_search_agrees_with_the_plain_one),
        cmocka_unit_test(the_corridor_search_agrees_with_the_plain_one),
        cmocka_unit_test(the_table_search_agrees_with_the_plain_one),
        cmocka_unit_test(a_bad_cell_is_refused_wherever_it_lies),
        cmocka_unit_test(totals_are_exact_up_to_their_limit),
        cmocka_unit_test(every_search_stops_at_its_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
