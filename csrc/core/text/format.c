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

const gw_symbol *gw_symbol_for(const gw_format *format, int64_t value) {
    for (int i = 0; i < format->symbol_count; i++)
        if (format->symbols[i].value == value) return &format->symbols[i];
    return NULL;
}

int gw_format_spell(const gw_format *format, int64_t value, char bytes[GW_SPELLING_LENGTH]) {
    const gw_symbol *symbol = gw_symbol_for(format, value);
    if (symbol) return gw_put_utf8(symbol->code, bytes);
    bool digit = value >= 0 && value <= 9;
    if (!format->numbers || (digit ? gw_is_symbol(format, (uint8_t)(value + '0')) : format->narrow)) return 0;
    return gw_put_decimal(value, bytes);
}

/* Lower case stands in for upper only in a format that has no lower-case symbol: elsewhere case carries meaning, and
 * a key that the format lacks must not be read as its door. */
static void index_symbols(gw_format *format) {
    bool case_matters = false;
    memset(format->symbol_at, -1, sizeof format->symbol_at);
    for (int i = 0; i < format->symbol_count; i++) {
        uint32_t code = format->symbols[i].code;
        format->symbol_at[code < GW_ASCII ? code : GW_ASCII + (uint32_t)i] = (int8_t)i;
        if (gw_is_letter(code) && code >= 'a') case_matters = true;
    }
    if (!case_matters) memcpy(&format->symbol_at['a'], &format->symbol_at['A'], 'Z' - 'A' + 1);
}

static uint8_t class_of(int byte) {
    switch (byte) {
    case 0: return 0;
    case ' ':
    case '`': return GW_SPACE; /* Markdown's code spans then need no rule of their own. */
    case '\t': return GW_TAB;
    case '\n':
    case '\r': return GW_BREAK;
    case ',':
    case ';':
    case '|': return GW_MARK;
    case '"':
    case '\'': return GW_QUOTE;
    case '[':
    case '{':
    case '(': return GW_OPEN;
    case ']':
    case '}':
    case ')': return GW_CLOSE;
    default: return GW_WORD;
    }
}

void gw_format_finish(gw_format *format) {
    index_symbols(format);
    for (int index = 0; index <= UINT8_MAX; index++) {
        uint8_t byte = (uint8_t)index;
        int64_t value = gw_cell_value(format, byte);
        format->classes[byte] = gw_is_symbol(format, byte) ? GW_WORD : class_of(byte);
        format->plain[byte] = (int8_t)(gw_is_cell(format, byte) && gw_width_of(value) == 1 ? value : GW_NOT_PLAIN);

        char bytes[GW_SPELLING_LENGTH] = {0};
        gw_spelling *spelling = &format->spellings[byte];
        spelling->length = (uint8_t)gw_format_spell(format, (int8_t)byte, bytes);
        memcpy(spelling->bytes, bytes, sizeof spelling->bytes);
    }
}
