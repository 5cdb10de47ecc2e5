#include "core/tally.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "core/array.h"

#define BASE UINT64_C(1000000000000000000)

enum { LIMB_DIGITS = 18 };

static bool add_spare(gw_tally_pool *pool) {
    gw_long_number *numbers = gw_reserve(pool->budget, pool->numbers, &pool->room, pool->count + 1, sizeof *numbers);
    if (!numbers) return false;
    pool->numbers = numbers;
    pool->numbers[pool->count] = (gw_long_number){0};
    pool->spare = GW_TALLY_LONG + pool->count++;
    return true;
}

/* Limbs are most of a count's memory, so they get less to spare than gw_reserve gives. */
static bool make_room(gw_budget *budget, gw_long_number *number, uint32_t limbs) {
    if (limbs <= number->room) return true;
    uint32_t room = limbs + limbs / 8 + 1;
    uint64_t *grown = gw_resize(budget, number->limbs, room, sizeof *grown);
    if (!grown) return false;
    number->limbs = grown;
    number->room = room;
    return true;
}

/* Turns a short tally into a long one of the same value. */
static bool lengthen(gw_tally_pool *pool, gw_tally *tally) {
    if (!pool->spare && !add_spare(pool)) return false;
    gw_long_number *number = &pool->numbers[pool->spare - GW_TALLY_LONG];
    if (!make_room(pool->budget, number, 1)) return false;
    number->limbs[0] = *tally;
    number->length = 1;
    *tally = pool->spare;
    pool->spare = number->next_spare;
    return true;
}

/* The sum has room for one limb more than the longer of the two. */
static void add_limbs(gw_long_number *sum, const uint64_t *term, uint32_t length) {
    uint64_t *limbs = sum->limbs, carry = 0;
    uint32_t shared = length < sum->length ? length : sum->length;
    for (uint32_t i = 0; i < shared; i++) {
        uint64_t total = limbs[i] + term[i] + carry;
        carry = total >= BASE;
        limbs[i] = total - (BASE & (0 - carry));
    }
    if (length > shared) {
        memcpy(limbs + shared, term + shared, (length - shared) * sizeof *limbs);
        sum->length = length;
    }
    for (uint32_t i = shared; carry; i++) {
        if (i == sum->length) limbs[sum->length++] = 0;
        carry = ++limbs[i] == BASE;
        if (carry) limbs[i] = 0;
    }
}

bool gw_tally_add_long(gw_tally_pool *pool, gw_tally *sum, gw_tally term) {
    if (*sum < GW_TALLY_LONG && !lengthen(pool, sum)) return false;
    gw_long_number *number = &pool->numbers[*sum - GW_TALLY_LONG];
    uint64_t only_limb = term;
    const uint64_t *limbs = term < GW_TALLY_LONG ? &only_limb : pool->numbers[term - GW_TALLY_LONG].limbs;
    uint32_t length = (uint32_t)gw_tally_limbs(pool, term);
    if (!make_room(pool->budget, number, (length > number->length ? length : number->length) + 1)) return false;
    add_limbs(number, limbs, length);
    return true;
}

static gw_status write_digits(gw_budget *budget, const gw_long_number *number, gw_result *result) {
    char *end = result->digits = gw_allocate(budget, (size_t)number->length + 1, LIMB_DIGITS);
    if (!end) return GW_OUT_OF_MEMORY;
    for (uint32_t i = number->length; i > 0; i--)
        end +=
            snprintf(end, LIMB_DIGITS + 1, "%0*" PRIu64, i == number->length ? 1 : LIMB_DIGITS, number->limbs[i - 1]);
    return GW_OK;
}

gw_status gw_tally_report(const gw_tally_pool *pool, gw_tally tally, gw_result *result) {
    uint64_t value = tally;
    if (tally >= GW_TALLY_LONG) {
        const gw_long_number *number = &pool->numbers[tally - GW_TALLY_LONG];
        uint64_t high = number->length > 1 ? number->limbs[1] : 0;
        value = high * BASE + number->limbs[0];
        if (number->length > 2 || high > INT64_MAX / BASE || value > INT64_MAX)
            return write_digits(pool->budget, number, result);
    }
    result->has_value = true;
    result->value = (int64_t)value;
    return GW_OK;
}

void gw_tally_pool_release(gw_tally_pool *pool) {
    for (uint32_t i = 0; i < pool->count; i++) gw_release(pool->budget, pool->numbers[i].limbs);
    gw_release(pool->budget, pool->numbers);
}
