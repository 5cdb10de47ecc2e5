#include "support.h"

#include "core/threads.h"

static void a_budget_refuses_what_passes_its_limit(void **state) {
    (void)state;
    gw_budget budget;
    gw_budget_init(&budget, INFINITY, 1000, NULL);
    void *block = gw_allocate(&budget, 100, 6);
    assert_non_null(block);
    assert_null(gw_allocate(&budget, 401, 1));
    assert_null(gw_allocate(&budget, SIZE_MAX / 2, 4));
    assert_null(gw_resize(&budget, block, 1001, 1));
    block = gw_resize(&budget, block, 1000, 1);
    assert_int_equal(atomic_load(&budget.memory_used), 1000);
    block = gw_resize(&budget, block, 10, 1);
    assert_int_equal(atomic_load(&budget.memory_used), 10);
    gw_release(&budget, block);
    assert_int_equal(atomic_load(&budget.memory_used), 0);
}

static bool flag_is_set(void *flag) {
    return atomic_load((atomic_bool *)flag);
}

static void polling_reports_the_deadline_and_interrupts(void **state) {
    (void)state;
    atomic_bool flag = false;
    gw_interrupt interrupt;
    gw_interrupt_init(&interrupt, flag_is_set, &flag);
    gw_budget budget;
    gw_budget_init(&budget, INFINITY, 0, &interrupt);
    assert_int_equal(gw_budget_poll(&budget), GW_OK);
    gw_budget_init(&budget, 0, 0, &interrupt);
    assert_int_equal(gw_budget_poll(&budget), GW_OUT_OF_TIME);
    atomic_store(&flag, true);
    assert_int_equal(gw_budget_poll(&budget), GW_INTERRUPTED);
}

typedef struct waiting {
    gw_interrupt interrupt;
    atomic_bool flag;
    atomic_int workers;
} waiting;

static void wait_for_interrupt(void *shared, int worker) {
    waiting *wait = shared;
    atomic_fetch_or(&wait->workers, 1 << worker);
    if (worker == 0) atomic_store(&wait->flag, true);
    while (worker > 0 && !gw_interrupted(&wait->interrupt)) continue;
}

static void the_caller_passes_an_interrupt_on_while_it_waits(void **state) {
    (void)state;
    waiting wait = {.flag = false, .workers = 0};
    gw_interrupt_init(&wait.interrupt, flag_is_set, &wait.flag);
    gw_run_threads(3, wait_for_interrupt, &wait, &wait.interrupt);
    assert_int_equal(atomic_load(&wait.workers), 7);
}

static void the_generator_follows_its_published_algorithm(void **state) {
    (void)state;
    gw_random random = {{1, 2, 3, 4}};
    assert_int_equal(gw_random_next(&random), 11520);
    assert_int_equal(gw_random_next(&random), 0);
    assert_int_equal(gw_random_next(&random), 1509978240);
    assert_int_equal(gw_random_next(&random), 1215971899390074240);
    gw_random_seed(&random, 0, 0);
    assert_int_equal(random.state[0], 0xe220a8397b1dcdafU);
}

static void bounded_draws_cover_their_range_and_no_more(void **state) {
    (void)state;
    gw_random random;
    gw_random_seed(&random, 5, 0);
    for (uint64_t bound = 1; bound <= 9; bound++) {
        uint64_t seen = 0;
        for (int i = 0; i < 500; i++) seen |= (uint64_t)1 << gw_random_below(&random, bound);
        assert_int_equal(seen, ((uint64_t)1 << bound) - 1);
    }
}

static void grids_compare_by_value_at_any_width(void **state) {
    (void)state;
    gw_grid narrow = test_grid(2, 3, 1);
    gw_grid wide = test_grid(2, 3, 8);
    gw_grid_put(&narrow, 4, GW_HOLE);
    assert_false(gw_grid_equal(&narrow, &wide));
    gw_grid_copy(&narrow, &wide);
    assert_true(gw_grid_equal(&narrow, &wide));
    assert_int_equal(gw_grid_narrowest(&wide), 1);
    gw_grid_put(&wide, 0, 40000);
    assert_int_equal(gw_grid_narrowest(&wide), 4);
    free(narrow.cells);
    free(wide.cells);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_budget_refuses_what_passes_its_limit),
        cmocka_unit_test(polling_reports_the_deadline_and_interrupts),
        cmocka_unit_test(the_caller_passes_an_interrupt_on_while_it_waits),
        cmocka_unit_test(the_generator_follows_its_published_algorithm),
        cmocka_unit_test(bounded_draws_cover_their_range_and_no_more),
        cmocka_unit_test(grids_compare_by_value_at_any_width),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
