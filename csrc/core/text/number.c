#include "core/text/number.h"

#include <string.h>

#include "core/text/format.h"

/* The number is `digits`, then `zeros` zeros, times ten to the `exponent`. */
typedef struct decimal {
    const uint8_t *at, *end;
    uint64_t digits;
    int64_t zeros, exponent;
    bool overflowed;
} decimal;

static bool take(decimal *number, const char *choices) {
    bool found = number->at < number->end && strchr(choices, *number->at);
    number->at += found;
    return found;
}

static bool take_sign(decimal *number) {
    return !take(number, "+") && take(number, "-");
}

static void scale(decimal *number, int64_t power) {
    for (; power > 0 && number->digits && !number->overflowed; power--)
        number->overflowed = __builtin_mul_overflow(number->digits, 10, &number->digits);
}

/* Zeros wait until another digit follows them, so that 2.000000000000000000000 does not overflow. */
static int64_t take_digits(decimal *number) {
    const uint8_t *first = number->at;
    for (; number->at < number->end && gw_is_digit(*number->at); number->at++) {
        number->zeros++;
        if (*number->at == '0') continue;
        scale(number, number->zeros);
        number->zeros = 0;
        number->overflowed |= __builtin_add_overflow(number->digits, *number->at - '0', &number->digits);
    }
    return number->at - first;
}

static bool take_thousands(decimal *number, int64_t leading) {
    while (take(number, ","))
        if (leading < 1 || leading > 3 || take_digits(number) != 3) return false;
    return true;
}

static bool take_exponent(decimal *number) {
    enum { BEYOND_ANY = 1000000 };
    if (!take(number, "eE")) return true;
    bool negative = take_sign(number);
    const uint8_t *first = number->at;
    int64_t power = 0;
    for (; number->at < number->end && gw_is_digit(*number->at); number->at++)
        if (power < BEYOND_ANY) power = power * 10 + (*number->at - '0');
    number->exponent += negative ? -power : power;
    return number->at > first;
}

gw_number gw_read_number(const uint8_t *text, size_t length, int extras, int64_t *value) {
    decimal number = {.at = text, .end = text + length};
    bool negative = take_sign(&number);
    const uint8_t *first = number.at;
    int64_t whole = take_digits(&number);
    if (extras & GW_WITH_THOUSANDS && !take_thousands(&number, whole)) return GW_NOT_A_NUMBER;
    int64_t decimals = take(&number, ".") ? take_digits(&number) : 0;
    number.exponent = -decimals;
    if (whole + decimals == 0 || !take_exponent(&number)) return GW_NOT_A_NUMBER;
    while (extras & GW_WITH_SUFFIX && take(&number, "LlUuf")) continue;
    if (number.at < number.end) return GW_NOT_A_NUMBER;

    if (whole > 1 && *first == '0') return GW_ZERO_LED;
    if (number.digits && number.zeros + number.exponent < 0) return GW_FRACTION;
    scale(&number, number.zeros + number.exponent);
    if (number.overflowed || number.digits > (uint64_t)INT64_MAX + negative) return GW_TOO_LARGE;
    if (number.digits && decimals && number.exponent > 0) return GW_ROUNDED;
    *value = (int64_t)(negative ? -number.digits : number.digits);
    return GW_WHOLE;
}
