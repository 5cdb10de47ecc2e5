/* The 2048 family's search on tables against its textbook search, and both under failures. */
#include "support.h"

#include "families/merge/move.h"

enum { MAX_CELLS = GW_MERGE_MAX_SIDE * GW_MERGE_MAX_SIDE };

enum { DIFFERENCES, SOME_NEW_VALUES, ALL_NEW_VALUES, NEIGHBOURS, ONE_MORE, HAPHAZARD };

typedef struct script {
    int kind;
    int answers_left; /* It fails when these run out. */
} script;

/* A different table for each kind, in which one group in six makes a tile that is a little larger, or any smaller. */
static int64_t haphazard(int kind, const int64_t *tiles, int length) {
    uint64_t hash = (uint64_t)kind;
    for (int i = 0; i < length; i++) hash = gw_scramble(hash + (uint64_t)tiles[i]);
    return hash % 6 ? 0 : 1 + (int64_t)((hash >> 8) % (uint64_t)(tiles[0] + 4));
}

static gw_status ask(void *context, const int64_t *tiles, int length, int64_t *answer) {
    script *self = context;
    assert_true(self->answers_left >= 0);
    if (self->answers_left-- == 0) return GW_RAISED;
    if (length == 1)
        *answer = 0;
    else if (self->kind == DIFFERENCES)
        *answer = tiles[0] > tiles[length - 1] ? tiles[0] - tiles[length - 1] : 0;
    else if (self->kind == NEIGHBOURS)
        *answer = tiles[0] <= 2 * tiles[1] && tiles[1] <= 2 * tiles[0] && (tiles[0] != tiles[1] || tiles[0] == 1)
                      ? tiles[0] + tiles[length - 1]
                      : 0;
    else if (self->kind == ONE_MORE)
        *answer = tiles[0] == tiles[1] && tiles[0] == tiles[length - 1] ? tiles[0] + 1 : 0;
    else if (self->kind >= HAPHAZARD)
        *answer = haphazard(self->kind, tiles, length);
    else if (self->kind == SOME_NEW_VALUES)
        *answer = (tiles[0] + tiles[1]) % 3 ? (tiles[0] * 31 + tiles[length - 1] * 17) % 1009 + 1 : 0;
    else
        *answer = (int64_t)(gw_scramble(gw_scramble((uint64_t)tiles[0]) + (uint64_t)tiles[1]) >> 24) + 1;
    return GW_OK;
}

typedef struct problem {
    gw_merge_rules rules;
    gw_grid board;
    int script_kind;
} problem;

static problem random_problem(gw_random *random) {
    bool deep = test_below(random, 4) == 0;
    problem made = {0};
    made.rules.max_moves = !deep ? test_below(random, 6) : test_below(random, 2) ? INT64_MAX : 15;
    made.rules.target = 8 << test_below(random, 4);
    made.rules.directions = test_below(random, 2) ? 15U : (unsigned)test_below(random, 16);
    made.rules.group = test_below(random, 3) ? 2 : 3;
    made.rules.slide = (gw_merge_slide)test_below(random, 3);
    made.rules.goal = (gw_merge_goal)test_below(random, 3);
    made.rules.scripted = test_below(random, 3) == 0;
    made.script_kind = test_below(random, 2) ? DIFFERENCES : SOME_NEW_VALUES;
    int rows = 1 + test_below(random, deep ? 3 : 8);
    int cols = 1 + test_below(random, deep ? 3 : 8);
    made.board = test_grid(rows, cols, 1 << test_below(random, 4));
    const int64_t values[] = {2, 2, 2, 4, made.rules.group == 2 ? 8 : 6, 0, 0, GW_WALL};
    int kinds = 3 + test_below(random, 6);
    for (size_t cell = 0; cell < gw_grid_count(&made.board); cell++)
        gw_grid_put(&made.board, cell, values[test_below(random, kinds)]);
    return made;
}

/* What the result's moves achieve by the plain rules. */
static int64_t replay(const problem *given, const gw_request *request, const gw_result *result) {
    static int64_t board[MAX_CELLS];
    int64_t largest = 0;
    uint64_t score = 0;
    gw_result unused;
    gw_merge_game game;
    gw_merge_game_begin(&game, &given->rules, &given->board, request, &unused);
    for (size_t cell = 0; cell < game.cells; cell++) {
        board[cell] = gw_merge_start_tile(&game, cell);
        if (board[cell] > largest) largest = board[cell];
    }
    for (size_t i = 0; i < result->move_count; i++) {
        assert_true(gw_merge_allows(&given->rules, result->moves[i].kind));
        gw_merge_gain gain = gw_merge_move(&game, board, result->moves[i].kind, board, NULL);
        largest = gain.largest;
        score += gain.score;
    }
    gw_merge_game_end(&game);
    assert_true(result->move_count <= (uint64_t)given->rules.max_moves);
    if (given->rules.goal == GW_MERGE_REACH) return largest >= given->rules.target ? (int64_t)result->move_count : -1;
    return given->rules.goal == GW_MERGE_SCORE ? (int64_t)score : largest;
}

/* Checks that a solution proves its answer, and that nothing else is left allocated. */
static gw_status solve(const problem *given, gw_request request, size_t memory, int answers, int64_t *value) {
    script source = {given->script_kind, answers};
    const gw_oracle oracle = {ask, &source};
    gw_budget budget;
    gw_budget_init(&budget, INFINITY, memory, NULL);
    request.solution = true;
    request.threads = 1;
    request.budget = &budget;
    request.oracle = &oracle;
    gw_result result = {0};
    gw_status status = gw_merge_solver.solve(&given->rules, &given->board, &request, &result);
    budget.memory_limit = GW_DEFAULT_MEMORY;
    source.answers_left = INT32_MAX;
    if (status == GW_OK) assert_int_equal(replay(given, &request, &result), result.value);
    gw_release(&budget, result.moves);
    assert_int_equal(atomic_load(&budget.memory_used), 0);
    *value = status == GW_OK ? result.value : -1;
    return status;
}

static int64_t answer_of(const problem *given, gw_request request) {
    int64_t value = 0;
    assert_in_range(solve(given, request, GW_DEFAULT_MEMORY, INT32_MAX, &value), GW_OK, GW_UNSOLVABLE);
    return value;
}

static void fast_agrees_with_plain(void **state) {
    (void)state;
    gw_random random;
    gw_random_seed(&random, 1, 0);
    for (int round = 0; round < 1500; round++) {
        problem given = random_problem(&random);
        int64_t expected = answer_of(&given, (gw_request){.plain = true});
        for (int cpu = 0; cpu <= (int)gw_cpu_best(); cpu++)
            assert_int_equal(answer_of(&given, (gw_request){.cpu = (gw_cpu)cpu}), expected);
        free(given.board.cells);
    }
}

/* Large enough for a dive, which begins once a layer has 32 boards. */
static problem diving_problem(gw_random *random) {
    static const int64_t ladders[][6] = {{2, 4, 8, 16, 32, 64}, {1, 2, 3, 5, 8, 13}, {1, 3, 9, 27, 2, 6}};
    problem made = random_problem(random);
    free(made.board.cells);
    made.rules.max_moves = 5 + test_below(random, 5);
    made.rules.directions = test_below(random, 4) ? 15U : 15U ^ 1U << test_below(random, 4);
    made.rules.scripted = test_below(random, 2);
    made.script_kind = NEIGHBOURS + test_below(random, 3);
    if (made.script_kind == HAPHAZARD) made.script_kind += test_below(random, 1000);
    int shift = !made.rules.scripted && test_below(random, 4) == 0 ? test_below(random, 44) : 0;
    made.rules.target = (int64_t)(8 + test_below(random, 100)) << shift;
    made.board = test_grid(3 + test_below(random, 5), 3 + test_below(random, 5), 8);
    const int64_t *ladder = ladders[made.rules.scripted ? 1 : made.rules.group == 2 ? 0 : 2];
    int kinds = 2 + test_below(random, 5), gaps = test_below(random, 8), walls = test_below(random, 2);
    for (size_t cell = 0; cell < gw_grid_count(&made.board); cell++) {
        int draw = test_below(random, 16);
        gw_grid_put(&made.board, cell,
                    draw < walls          ? GW_WALL
                    : draw < walls + gaps ? 0
                                          : ladder[test_below(random, kinds)] << shift);
    }
    return made;
}

/* Past six moves the textbook search is slow, so the walk stands in for it: under `max_states` it makes no dive. */
static void dives_miss_nothing(void **state) {
    (void)state;
    gw_random random;
    gw_random_seed(&random, 3, 0);
    for (int round = 0; round < 300; round++) {
        problem given = diving_problem(&random);
        int64_t expected = answer_of(
            &given, (gw_request){.plain = given.rules.max_moves <= 6, .cpu = gw_cpu_best(), .max_states = UINT64_MAX});
        for (int cpu = 0; cpu <= (int)gw_cpu_best(); cpu++)
            assert_int_equal(answer_of(&given, (gw_request){.cpu = (gw_cpu)cpu}), expected);
        free(given.board.cells);
    }
}

/* Every answer is a new value, and the first solve shows that there are more than 65,535 of them. */
static void letters_run_out(void **state) {
    (void)state;
    problem given = {
        .rules = {.max_moves = 4, .target = 1, .directions = 15, .group = 2, .goal = GW_MERGE_SCORE, .scripted = true},
        .board = test_grid(GW_MERGE_MAX_SIDE, GW_MERGE_MAX_SIDE, 2),
        .script_kind = ALL_NEW_VALUES,
    };
    for (size_t cell = 0; cell < MAX_CELLS; cell++) gw_grid_put(&given.board, cell, (int64_t)cell + 1);
    int64_t value = 0;
    assert_int_equal(solve(&given, (gw_request){.plain = true}, GW_DEFAULT_MEMORY, UINT16_MAX, &value), GW_RAISED);
    assert_int_equal(answer_of(&given, (gw_request){0}), answer_of(&given, (gw_request){.plain = true}));
    free(given.board.cells);
}

static void failures_end_the_search_cleanly(void **state) {
    (void)state;
    gw_random random;
    gw_random_seed(&random, 2, 0);
    int failures[GW_RAISED + 1] = {0};
    for (int round = 0; round < 1000; round++) {
        problem given = round % 8 == 1 ? diving_problem(&random) : random_problem(&random);
        const gw_request request = {.cpu = gw_cpu_best(), .plain = round % 4 == 0};
        size_t memory = (size_t)test_below(&random, 1 << (8 + test_below(&random, 11)));
        int64_t value = 0;
        gw_status status = solve(&given, request, memory, test_below(&random, 100), &value);
        if (status <= GW_UNSOLVABLE) assert_int_equal(value, answer_of(&given, request));
        failures[status]++;
        free(given.board.cells);
    }
    assert_true(failures[GW_OK] && failures[GW_OUT_OF_MEMORY] && failures[GW_RAISED]);
    assert_int_equal(failures[GW_OK] + failures[GW_UNSOLVABLE] + failures[GW_OUT_OF_MEMORY] + failures[GW_RAISED],
                     1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fast_agrees_with_plain),
        cmocka_unit_test(dives_miss_nothing),
        cmocka_unit_test(letters_run_out),
        cmocka_unit_test(failures_end_the_search_cleanly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
