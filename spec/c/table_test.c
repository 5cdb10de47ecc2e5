#include "core/heap.h"
#include "core/random.h"
#include "core/table.h"
#include "support.h"

#include <math.h>

enum { KEYS = 200000, BATCH = 700, MOST_WORDS = 3 };

static uint32_t add(gw_table *table, const uint64_t *key, size_t words) {
    uint32_t number = GW_ABSENT;
    assert_int_equal(gw_table_add(table, key, words, gw_table_hash(key, words), &number), GW_OK);
    return number;
}

static void keys_of_different_lengths_differ(void **state) {
    (void)state;
    gw_budget budget;
    gw_budget_init(&budget, INFINITY, GW_DEFAULT_MEMORY, NULL);
    gw_table table = {.budget = &budget, .value_size = sizeof(uint32_t)};
    for (int round = 0; round < 2; round++)
        for (uint32_t number = 0; number < 3000; number++) {
            uint64_t key[MOST_WORDS] = {number % 1000};
            size_t words = 1 + number / 1000;
            assert_int_equal(gw_table_find(&table, key, words, gw_table_hash(key, words)), round ? number : GW_ABSENT);
            assert_int_equal(add(&table, key, words), number);
            assert_int_equal(gw_table_key_words(&table, number), words);
            uint32_t *value = gw_table_value(&table, number);
            if (round) assert_int_equal(*value, ~number);
            *value = ~number;
        }
    gw_table_release(&table);
    assert_int_equal(budget.memory_used, 0);
}

static void a_batch_numbers_keys_as_single_adds_do(void **state) {
    (void)state;
    gw_budget budget;
    gw_budget_init(&budget, INFINITY, GW_DEFAULT_MEMORY, NULL);
    gw_random random;
    gw_random_seed(&random, 1, 0);
    for (size_t words = 1; words <= MOST_WORDS; words++) {
        gw_table single = {.budget = &budget}, batched = {.budget = &budget};
        for (size_t done = 0; done < KEYS; done += BATCH) {
            uint64_t keys[BATCH * MOST_WORDS] = {0};
            uint32_t numbers[BATCH];
            for (size_t i = 1; i <= BATCH; i++) keys[i * words - 1] = gw_random_below(&random, done + BATCH) << 40;
            if (words == 1) gw_table_find_all(&batched, keys, BATCH, numbers);
            for (size_t i = 0; words == 1 && i < BATCH; i++)
                assert_int_equal(numbers[i], gw_table_find(&single, keys + i, 1, gw_table_hash(keys + i, 1)));
            assert_int_equal(gw_table_add_all(&batched, keys, words, BATCH, numbers), GW_OK);
            for (size_t i = 0; i < BATCH; i++) assert_int_equal(numbers[i], add(&single, keys + i * words, words));
        }
        gw_table_release(&single);
        gw_table_release(&batched);
    }
}

static void the_heap_sorts_by_priority_and_then_tiebreak(void **state) {
    (void)state;
    gw_budget budget;
    gw_budget_init(&budget, INFINITY, GW_DEFAULT_MEMORY, NULL);
    gw_heap heap = {0};
    for (uint64_t i = 0; i < 1000; i++) {
        uint64_t item = i * 337 % 1000;
        assert_true(gw_heap_push(&heap, &budget, (gw_heap_entry){item / 10, item % 10, item}));
    }
    for (uint64_t item = 0; item < 1000; item++) assert_int_equal(gw_heap_pop(&heap).item, item);
    gw_release(&budget, heap.entries);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_of_different_lengths_differ),
        cmocka_unit_test(a_batch_numbers_keys_as_single_adds_do),
        cmocka_unit_test(the_heap_sorts_by_priority_and_then_tiebreak),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
