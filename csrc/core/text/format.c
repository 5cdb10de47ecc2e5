#include "core/text/format.h"

#include <string.h>

static int put_decimal(int64_t value, char *bytes) {
    uint64_t rest = value < 0 ? -(uint64_t)value : (uint64_t)value;
    int length = value < 0 ? 2 : 1;
    for (uint64_t higher = rest / 10; higher; higher /= 10) length++;
    bytes[0] = '-';
    for (int i = length - 1; i >= (value < 0); i--, rest /= 10) bytes[i] = (char)('0' + rest % 10);
    return length;
}

const gw_character *gw_symbol_for(const gw_format *format, int64_t value) {
    for (int i = 0; i < format->character_count; i++)
        if (format->characters[i].value == value && format->characters[i].written) return &format->characters[i];
    return NULL;
}

int gw_format_spell(const gw_format *format, int64_t value, char bytes[GW_SPELLING_LENGTH]) {
    const gw_character *symbol = gw_symbol_for(format, value);
    if (symbol) {
        memcpy(bytes, symbol->spelling.bytes, GW_UTF8_LENGTH);
        return symbol->spelling.length;
    }
    bool reads_back = value >= 0 && value <= 9 ? format->plain['0' + value] == value : !format->narrow;
    return format->numbers && reads_back ? put_decimal(value, bytes) : 0;
}

void gw_format_finish(gw_format *format) {
    memset(format->ascii, -1, sizeof format->ascii);
    memset(format->plain, GW_NOT_PLAIN, sizeof format->plain);
    for (int i = 0; i < format->character_count; i++) {
        const gw_character *character = &format->characters[i];
        if (character->spelling.length > 1) continue;
        uint8_t byte = (uint8_t)character->spelling.bytes[0];
        format->ascii[byte] = (int16_t)i;
        if (gw_width_of(character->value) == 1) format->plain[byte] = (int8_t)character->value;
    }
    for (int value = INT8_MIN; value <= INT8_MAX; value++) {
        char bytes[GW_SPELLING_LENGTH] = {0};
        gw_spelling *spelling = &format->spellings[(uint8_t)value];
        spelling->length = (uint8_t)gw_format_spell(format, value, bytes);
        memcpy(spelling->bytes, bytes, sizeof spelling->bytes);
    }
}
