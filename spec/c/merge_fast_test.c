#include "merge_fast_naive.h"

#include "families/merge/fast/fast.h"
#include "families/merge/fast/share.h"

enum { NAIVE_ROOM = 4000, HIGHEST_RANK = 50 };

typedef struct settings {
    gw_cpu cpu;
    int threads;
    bool solution;
    double seconds;
    size_t bytes;
    gw_interrupt *interrupt;
} settings;

static settings usual(void) {
    return (settings){gw_cpu_best(), 1, true, INFINITY, GW_DEFAULT_MEMORY, NULL};
}

typedef gw_status solver(const gw_grid *board, int64_t max_moves, const gw_request *request, gw_result *result);

/* Whatever the status, nothing but the solution may stay allocated. */
static gw_status run(solver *solve, const gw_grid *board, int64_t max_moves, settings how, gw_result *result) {
    gw_budget budget;
    gw_budget_init(&budget, how.seconds, how.bytes, how.interrupt);
    gw_request request = {.solution = how.solution, .threads = how.threads, .cpu = how.cpu, .budget = &budget};
    *result = (gw_result){0};
    gw_status status = solve(board, max_moves, &request, result);
    if (status == GW_OK || !result->moves) assert_int_equal(budget.memory_used, result->move_count * sizeof(gw_move));
    assert_int_equal(result->has_moves, status == GW_OK && how.solution);
    assert_true(result->has_value);
    return status;
}

static void assert_replays(const gw_grid *start, int64_t max_moves, const gw_result *result) {
    assert_true((int64_t)result->move_count <= max_moves);
    gw_grid board = naive_copy(start);
    for (size_t i = 0; i < result->move_count; i++) {
        assert_true(naive_largest(&board) < result->value);
        assert_true(naive_move(&board, result->moves[i].kind));
    }
    assert_int_equal(naive_largest(&board), result->value);
    free(board.cells);
}

/* Returns the answer, having checked its solution and that every CPU path, on `threads` threads, gives the same. */
static int64_t answer_everywhere(solver *solve, const gw_grid *board, int64_t max_moves, int threads) {
    gw_result first;
    assert_int_equal(run(solve, board, max_moves, usual(), &first), GW_OK);
    assert_replays(board, max_moves, &first);
    settings how = usual();
    how.threads = threads;
    gw_result other;
    for (how.cpu = GW_CPU_PORTABLE; how.cpu <= gw_cpu_best(); how.cpu++) {
        assert_int_equal(run(solve, board, max_moves, how, &other), GW_OK);
        assert_int_equal(other.value, first.value);
        assert_int_equal(other.move_count, first.move_count);
        assert_memory_equal(other.moves, first.moves, first.move_count * sizeof(gw_move));
        test_release(&other);
    }
    how = usual();
    how.solution = false;
    assert_int_equal(run(solve, board, max_moves, how, &other), GW_OK);
    assert_int_equal(other.value, first.value);
    test_release(&first);
    return first.value;
}

static int between(gw_random *random, int least, int most) {
    return least + (int)gw_random_below(random, (uint64_t)most - (uint64_t)least + 1);
}

static gw_grid draw_board(gw_random *random, int rows, int cols, int lowest, int highest, int percent_empty) {
    gw_grid board = test_grid(rows, cols, gw_width_of((int64_t)1 << highest));
    for (size_t i = 0; i < gw_grid_count(&board); i++)
        if (between(random, 0, 99) >= percent_empty)
            gw_grid_put(&board, i, (int64_t)1 << between(random, lowest, highest));
    return board;
}

static gw_grid seeded_board(int rows, int cols, int lowest, int highest) {
    gw_random random;
    gw_random_seed(&random, 1, 0);
    return draw_board(&random, rows, cols, lowest, highest, 0);
}

typedef struct trial {
    int count, least_side, most_side;
    int64_t least_moves, most_moves;
} trial;

/* Half the boards are square. Those too rich for the naive solver are drawn again. */
static void agree_with_naive(solver *solve, trial plan, int threads) {
    gw_random random;
    gw_random_seed(&random, (uint64_t)plan.most_moves, (uint64_t)plan.most_side);
    for (int done = 0; done < plan.count;) {
        int rows = between(&random, plan.least_side, plan.most_side);
        int cols = done % 2 ? rows : between(&random, plan.least_side, plan.most_side);
        int ranks = between(&random, 1, 7);
        int lowest = done % 3 ? 1 : between(&random, 1, HIGHEST_RANK + 1 - ranks);
        int percent_empty = done % 5 < 2 ? 0 : between(&random, 0, 99);
        int64_t moves = plan.least_moves + between(&random, 0, (int)(plan.most_moves - plan.least_moves));
        gw_grid board = draw_board(&random, rows, cols, lowest, lowest + ranks - 1, percent_empty);
        int64_t expected = naive_solve(&board, moves, NAIVE_ROOM);
        if (expected >= 0) {
            assert_int_equal(answer_everywhere(solve, &board, moves, threads), expected);
            done++;
        }
        free(board.cells);
    }
}

static void small_boards_agree(void **state) {
    (void)state;
    agree_with_naive(gw_merge_fast_solve, (trial){600, 1, 6, 0, 6}, 1);
    agree_with_naive(gw_merge_fast_solve, (trial){200, 2, 5, 7, 24}, 1);
}

static void the_usual_side_agrees(void **state) {
    (void)state;
    agree_with_naive(gw_merge_fast_solve, (trial){400, GW_USUAL_SIDE, GW_USUAL_SIDE, 1, 12}, 1);
}

static void large_boards_agree(void **state) {
    (void)state;
    agree_with_naive(gw_merge_fast_solve, (trial){80, 5, 14, 2, 5}, 1);
    agree_with_naive(gw_merge_fast_solve, (trial){16, 1, GW_LONGEST_LINE, 1, 3}, 1);
}

/* Only a proof of some length looks ahead. */
static void boards_that_need_a_proof_agree(void **state) {
    (void)state;
    agree_with_naive(gw_merge_fast_solve, (trial){12, 7, 18, 6, 7}, 1);
}

static bool is_spent(const gw_fast_batch *batch) {
    return !(batch->pending[GW_STRAIGHT] | batch->pending[GW_TURN]);
}

/* Moves the first of these lanes that fit a batch, and returns the others. None may make the target. */
static uint32_t move_lanes(gw_fast_dive *dive, gw_fast_source from, int target, gw_fast_batch *children) {
    uint32_t rest = from.lanes;
    for (int count = 0; count < GW_PARENTS; count++) rest &= rest - 1;
    from.lanes ^= rest;
    dive->parents.sources[0] = from;
    dive->parents.source_count = 1;
    assert_int_equal(dive->search->kernel->expand(&dive->parents, target, children), 0);
    return rest;
}

/* Makes the moves from a batch that only foresight drops, and returns how many there were. */
static int check_foresight(gw_fast_dive *dive, const gw_fast_batch *batch, int target, gw_fast_batch *children) {
    const gw_fast_kernel *kernel = dive->search->kernel;
    gw_fast_batch bounded = *batch, foreseen = *batch;
    kernel->prune(&bounded, target, false);
    kernel->prune(&foreseen, target, true);
    int dropped = 0;
    for (int axis = 0; axis < GW_AXES; axis++) {
        uint32_t lanes = bounded.pending[axis] & ~foreseen.pending[axis];
        for (dropped += __builtin_popcount(lanes); lanes;) {
            lanes = move_lanes(dive, (gw_fast_source){batch, lanes, axis}, target, children);
            kernel->prune(children, target, false);
            assert_true(is_spent(children));
        }
    }
    return dropped;
}

static int highest_rank(const gw_fast_batch *batch) {
    int highest = 0;
    for (int line = 0; line < batch->window.lines; line++)
        for (int position = 0; position < batch->window.ends[line / GW_BAND_LINES]; position++)
            for (int lane = 0; lane < GW_LANES; lane++) {
                int rank = batch->cells[line * batch->window.stride + position].of[lane];
                highest = rank > highest ? rank : highest;
            }
    return highest;
}

/* Turns a board this way and that, and tries every target and number of moves left on the batches that result. */
static int check_foresight_from(const gw_grid *board, gw_cpu cpu) {
    gw_budget budget;
    gw_budget_init(&budget, INFINITY, GW_DEFAULT_MEMORY, NULL);
    const gw_request request = {.cpu = cpu, .budget = &budget};
    gw_result result;
    gw_fast_search search;
    gw_fast_dive dive;
    gw_fast_search_init(&search, board, GW_DEEPEST_DIVE, &request, &result);
    assert_true(gw_fast_dive_open(&dive, &search, GW_DEEPEST_DIVE));
    gw_fast_batch *batch = gw_fast_dive_begin(&dive, 0, 0);
    gw_fast_search_load_start(&search, batch);
    int dropped = 0;
    for (int depth = 1; depth <= 6 && batch->pending[GW_TURN]; depth++) {
        move_lanes(&dive, (gw_fast_source){batch, batch->pending[GW_TURN], GW_TURN}, HIGHEST_RANK, batch);
        for (int moves = 1, best = highest_rank(batch); moves <= 9; moves++) {
            memset(&batch->moves_left, moves, sizeof batch->moves_left);
            for (int target = best + 1; target <= best + 3; target++)
                dropped += check_foresight(&dive, batch, target, dive.stack[1]);
        }
    }
    gw_fast_dive_close(&dive);
    return dropped;
}

/* Few plays reach the answer by a narrow margin, so answers alone would seldom show a fault. */
static void foresight_drops_only_what_the_bound_would(void **state) {
    (void)state;
    gw_random random;
    gw_random_seed(&random, 4, 0);
    int dropped = 0;
    for (int round = 0; round < 60; round++) {
        int most_side = round % 10 ? 20 : GW_LONGEST_LINE;
        int rows = between(&random, 5, most_side), cols = between(&random, 5, most_side);
        gw_grid board = draw_board(&random, rows, cols, 1, between(&random, 2, 8), round % 3 * 30);
        for (int cpu = 0; cpu <= (int)gw_cpu_best(); cpu++) dropped += check_foresight_from(&board, (gw_cpu)cpu);
        free(board.cells);
    }
    assert_true(dropped > 1000);
}

static void boards_without_a_move_limit_agree(void **state) {
    (void)state;
    agree_with_naive(gw_merge_fast_solve, (trial){150, 1, 4, INT64_MAX, INT64_MAX}, 1);
    agree_with_naive(gw_merge_fast_solve, (trial){50, 2, 4, 1000000, 1000000}, 1);
}

/* On boards that the naive solver can check, the first dive finds nearly every answer. So the later stages are also run
 * alone: layers to `depth`, and then shared dives. */
static gw_status solve_from_depth(const gw_grid *board, int64_t max_moves, const gw_request *request, gw_result *result,
                                  int64_t depth) {
    gw_fast_search search;
    gw_fast_search_init(&search, board, max_moves, request, result);
    gw_fast_layers layers;
    assert_true(gw_fast_layers_open(&layers, &search, GW_DEFAULT_MEMORY));
    while (layers.depth < depth && !gw_fast_layers_are_over(&layers))
        assert_int_equal(gw_fast_layers_advance(&layers, GW_ANY_PRIORITY), GW_OK);
    gw_status status = gw_fast_layers_are_over(&layers) ? GW_OK : gw_fast_share_dives(&layers);
    gw_fast_layers_close(&layers);
    gw_fast_search_report(&search, status);
    return status;
}

static gw_status solve_in_layers(const gw_grid *board, int64_t moves, const gw_request *request, gw_result *result) {
    return solve_from_depth(board, moves, request, result, moves);
}

static gw_status solve_in_shares(const gw_grid *board, int64_t moves, const gw_request *request, gw_result *result) {
    return solve_from_depth(board, moves, request, result, moves / 2);
}

static void layers_alone_agree(void **state) {
    (void)state;
    agree_with_naive(solve_in_layers, (trial){200, 1, 7, 1, 7}, 1);
    agree_with_naive(solve_in_layers, (trial){100, 2, 4, INT64_MAX, INT64_MAX}, 1);
}

static void shared_dives_agree_on_any_threads(void **state) {
    (void)state;
    agree_with_naive(solve_in_shares, (trial){100, 3, 6, 2, 12}, 3);
}

static void assert_answer(gw_grid board, int64_t max_moves, int64_t expected) {
    assert_int_equal(answer_everywhere(gw_merge_fast_solve, &board, max_moves, 2), expected);
    free(board.cells);
}

static void uniform_boards_double_with_every_move(void **state) {
    (void)state;
    assert_answer(test_grid(3, 3, 1), 5, 0);
    assert_answer(seeded_board(20, 20, 10, 10), 10, 262144);
    assert_answer(seeded_board(1, 64, 1, 1), INT64_MAX, 128);
    assert_answer(seeded_board(64, 64, HIGHEST_RANK, HIGHEST_RANK), 12, (int64_t)1 << 62);
}

static void a_long_way_to_the_answer_is_found(void **state) {
    (void)state;
    static int16_t tiles[] = {8, 32, 8, 2, 4, 128, 64, 8, 64, 64, 2, 128};
    const gw_grid board = {3, 4, sizeof *tiles, tiles};
    assert_int_equal(naive_solve(&board, 30, NAIVE_ROOM), 256);
    assert_int_equal(naive_solve(&board, 31, NAIVE_ROOM), 512);
    assert_answer(naive_copy(&board), 30, 256);
    assert_answer(naive_copy(&board), 31, 512);
    assert_answer(naive_copy(&board), INT64_MAX, 512);
}

static void a_beam_finds_the_ceiling_of_a_large_board(void **state) {
    (void)state;
    gw_grid board = seeded_board(20, 20, 1, 4);
    int64_t sum = 0;
    for (size_t i = 0; i < gw_grid_count(&board); i++) sum += gw_grid_get(&board, i);
    assert_in_range(sum, 2048, 4095);
    assert_answer(board, INT64_MAX, 2048);
}

static void a_deep_search_gives_one_solution_on_any_threads(void **state) {
    (void)state;
    gw_grid square = seeded_board(12, 12, 1, 5);
    gw_grid oblong = seeded_board(7, 15, 1, 5);
    for (int moves = 11; moves <= 13; moves++) {
        answer_everywhere(gw_merge_fast_solve, &square, moves, 2);
        answer_everywhere(gw_merge_fast_solve, &oblong, moves, 5);
    }
    free(square.cells);
    free(oblong.cells);
}

static void short_memory_stops_it_or_changes_nothing(void **state) {
    (void)state;
    gw_grid board = seeded_board(3, 9, 1, 6);
    settings how = usual();
    how.threads = 2;
    for (int64_t moves = 5; moves < 100; moves *= 2) {
        int64_t expected = answer_everywhere(gw_merge_fast_solve, &board, moves, 1);
        int stopped = 0;
        gw_status status = GW_OK;
        for (how.bytes = 0; how.bytes < 1 << 20; how.bytes += how.bytes / 3 + 1000) {
            gw_result result;
            status = run(gw_merge_fast_solve, &board, moves, how, &result);
            if (status == GW_OK)
                assert_replays(&board, moves, &result);
            else
                assert_int_equal(status, GW_OUT_OF_MEMORY);
            assert_in_range(result.value, status == GW_OK ? expected : naive_largest(&board), expected);
            stopped += status != GW_OK;
            test_release(&result);
        }
        assert_true(stopped > 0 && status == GW_OK);
    }
    free(board.cells);
}

static void dives_take_over_from_a_full_table(void **state) {
    (void)state;
    gw_grid board = seeded_board(2, 18, 1, 7);
    settings how = usual();
    how.bytes = 200000;
    gw_result result;
    assert_int_equal(run(gw_merge_fast_solve, &board, INT64_MAX, how, &result), GW_OUT_OF_MEMORY);
    test_release(&result);
    assert_int_equal(run(gw_merge_fast_solve, &board, 40, how, &result), GW_OK);
    assert_replays(&board, 40, &result);
    assert_answer(board, 40, result.value);
    test_release(&result);
}

static bool ask_until_zero(void *questions_left) {
    return --*(int *)questions_left < 0;
}

static void time_and_interrupts_stop_every_stage(void **state) {
    (void)state;
    gw_grid board = seeded_board(22, 22, 1, 4);
    static const int64_t move_limits[] = {10, 18, 22};
    for (size_t i = 0; i < sizeof move_limits / sizeof *move_limits; i++) {
        for (int patience = 0; patience < 5 << 2 * i; patience = 4 * patience + 1) {
            int questions_left = patience;
            gw_interrupt interrupt;
            gw_interrupt_init(&interrupt, ask_until_zero, &questions_left);
            settings how = usual();
            how.threads = 2;
            if (patience)
                how.interrupt = &interrupt;
            else
                how.seconds = 0;
            gw_result result;
            assert_int_equal(run(gw_merge_fast_solve, &board, move_limits[i], how, &result),
                             patience ? GW_INTERRUPTED : GW_OUT_OF_TIME);
            assert_true(result.value > naive_largest(&board));
            test_release(&result);
        }
    }
    free(board.cells);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_boards_agree),
        cmocka_unit_test(the_usual_side_agrees),
        cmocka_unit_test(large_boards_agree),
        cmocka_unit_test(boards_that_need_a_proof_agree),
        cmocka_unit_test(foresight_drops_only_what_the_bound_would),
        cmocka_unit_test(boards_without_a_move_limit_agree),
        cmocka_unit_test(layers_alone_agree),
        cmocka_unit_test(shared_dives_agree_on_any_threads),
        cmocka_unit_test(uniform_boards_double_with_every_move),
        cmocka_unit_test(a_long_way_to_the_answer_is_found),
        cmocka_unit_test(a_beam_finds_the_ceiling_of_a_large_board),
        cmocka_unit_test(a_deep_search_gives_one_solution_on_any_threads),
        cmocka_unit_test(short_memory_stops_it_or_changes_nothing),
        cmocka_unit_test(dives_take_over_from_a_full_table),
        cmocka_unit_test(time_and_interrupts_stop_every_stage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
