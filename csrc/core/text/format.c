#include "core/text/format.h"

#include <string.h>

int gw_put_utf8(uint32_t code, char *bytes) {
    static const uint8_t leads[] = {0, 0, 0xC0, 0xE0, 0xF0};
    int length = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    for (int i = length - 1; i > 0; i--, code >>= 6) bytes[i] = (char)(0x80 | (code & 0x3F));
    bytes[0] = (char)(leads[length] | code);
    return length;
}

int gw_put_decimal(int64_t value, char *bytes) {
    uint64_t rest = value < 0 ? -(uint64_t)value : (uint64_t)value;
    int length = value < 0 ? 2 : 1;
    for (uint64_t higher = rest / 10; higher; higher /= 10) length++;
    bytes[0] = '-';
    for (int i = length - 1; i >= (value < 0); i--, rest /= 10) bytes[i] = (char)('0' + rest % 10);
    return length;
}

static int find_symbol(const gw_format *format, uint32_t code) {
    if (code < GW_ASCII) return format->ascii_symbols[code];
    for (int i = 0; i < format->symbol_count; i++)
        if (format->symbols[i].code == code) return i;
    return -1;
}

bool gw_format_cell(const gw_format *format, uint32_t code, int64_t *value) {
    int position = find_symbol(format, code);
    *value = position >= 0 ? format->symbols[position].value : (int64_t)code - '0';
    return position >= 0 || (format->numbers && gw_is_digit(code));
}

int gw_format_spell(const gw_format *format, int64_t value, char bytes[GW_SPELLING_LENGTH]) {
    for (int i = 0; i < format->symbol_count; i++)
        if (format->symbols[i].value == value) return gw_put_utf8(format->symbols[i].code, bytes);
    bool digit = value >= 0 && value <= 9;
    if (!format->numbers || (digit ? find_symbol(format, (uint32_t)value + '0') >= 0 : format->narrow)) return 0;
    return gw_put_decimal(value, bytes);
}

/* Lower case stands in for upper only in a format that has no lower-case symbol: elsewhere case carries meaning, and
 * a key that the format lacks must not be read as its door. */
static void index_symbols(gw_format *format) {
    bool case_matters = false;
    memset(format->ascii_symbols, -1, sizeof format->ascii_symbols);
    for (int i = 0; i < format->symbol_count; i++) {
        gw_symbol symbol = format->symbols[i];
        if (symbol.code < GW_ASCII) format->ascii_symbols[symbol.code] = (int16_t)i;
        if (gw_is_letter(symbol.code) && symbol.code >= 'a') case_matters = true;
        if (gw_is_digit(symbol.code) && symbol.value != symbol.code - '0') format->digit_symbols = true;
    }
    if (!case_matters) memcpy(&format->ascii_symbols['a'], &format->ascii_symbols['A'], 26 * sizeof(int16_t));
}

void gw_format_finish(gw_format *format) {
    index_symbols(format);
    memset(format->plain, GW_NOT_PLAIN, sizeof format->plain);
    for (int value = INT8_MIN; value <= INT8_MAX; value++) {
        char bytes[GW_SPELLING_LENGTH] = {0};
        gw_spelling *spelling = &format->spellings[(uint8_t)value];
        spelling->length = (uint8_t)gw_format_spell(format, value, bytes);
        memcpy(spelling->bytes, bytes, sizeof spelling->bytes);
        if (spelling->length == 1) format->plain[(uint8_t)bytes[0]] = (int8_t)value;
    }
}
