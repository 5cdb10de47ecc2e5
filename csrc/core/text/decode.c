#include "core/text/decode.h"

enum {
    INVISIBLE = 0, /* In place of a byte. */
    MOST_OWED = GW_DECODE_SLACK / 2,
    DELETE = 0x7F,
    NO_BREAK_SPACE = 0xA0,
    HIGH_SURROGATE = 0xD800,
    LOW_SURROGATE = 0xDC00,
    SURROGATE_SPAN = 0x400,
    FULL_WIDTH_SHIFT = 0xFEE0,
    REPLACEMENT = 0xFFFD,
    LAST_CODE = 0x10FFFF,
};

static const struct lookalike {
    uint32_t first, last;
    uint8_t byte;
} lookalikes[] = {
    {0x000B, 0x000C, ' '},       {0x001A, 0x001A, ' '}, /* DOS ends a file with it. */
    {0x0085, 0x0085, '\n'},      {0x00A0, 0x00A0, ' '},       {0x00AD, 0x00AD, INVISIBLE}, {0x1680, 0x1680, ' '},
    {0x180E, 0x180E, INVISIBLE}, {0x2000, 0x200A, ' '},       {0x200B, 0x200F, INVISIBLE}, {0x2018, 0x2019, '\''},
    {0x201C, 0x201E, '"'},       {0x2028, 0x2029, '\n'},      {0x202A, 0x202E, INVISIBLE}, {0x202F, 0x202F, ' '},
    {0x205F, 0x205F, ' '},       {0x2060, 0x2069, INVISIBLE}, {0x2212, 0x2212, '-'},       {0x3000, 0x3000, ' '},
    {0xFE0E, 0xFE0F, INVISIBLE}, {0xFEFF, 0xFEFF, INVISIBLE},
};

static inline bool is_plain(uint8_t byte) {
    return ((uint8_t)(byte - ' ') < DELETE - ' ') | (byte == '\n') | (byte == '\r') | (byte == '\t');
}

static uint8_t byte_for(const gw_format *format, uint32_t code) {
    if (code < GW_ASCII && is_plain((uint8_t)code)) return (uint8_t)code;
    for (int i = 0; i < format->symbol_count; i++)
        if (format->symbols[i].code == code) return (uint8_t)(GW_ASCII + i);
    if (code >= '!' + FULL_WIDTH_SHIFT && code <= '~' + FULL_WIDTH_SHIFT) return (uint8_t)(code - FULL_WIDTH_SHIFT);
    for (size_t i = 0; i < sizeof lookalikes / sizeof *lookalikes && code >= lookalikes[i].first; i++)
        if (code <= lookalikes[i].last) return lookalikes[i].byte;
    return code < NO_BREAK_SPACE ? GW_BINARY : GW_FOREIGN;
}

static void put(gw_decoded *to, uint8_t byte, uint32_t code) {
    *to->next++ = byte;
    *to->codes++ = code;
}

static void emit(gw_decoder *decoder, uint32_t code, gw_decoded *to) {
    uint8_t byte = byte_for(decoder->format, code);
    if (byte == INVISIBLE && decoder->in_word) {
        decoder->owed += decoder->owed < MOST_OWED;
        return;
    }
    decoder->in_word = decoder->format->classes[byte] == GW_WORD;
    for (; decoder->owed && !decoder->in_word; decoder->owed--) put(to, ' ', ' ');
    put(to, byte == INVISIBLE ? ' ' : byte, code);
}

static bool is_surrogate(uint32_t code, uint32_t kind) {
    return code - kind < SURROGATE_SPAN;
}

/* A byte that is not UTF-8 is most likely a title in an older encoding, or Latin-1's no-break space. */
static void take_utf8(gw_decoder *decoder, uint8_t byte, gw_decoded *to) {
    static const uint32_t least_of_length[] = {0, 0x80, 0x800, 0x10000};
    if (decoder->missing && (byte & 0xC0) == 0x80) {
        uint32_t code = decoder->partial = decoder->partial << 6 | (byte & 0x3F);
        bool valid = code >= decoder->least && code <= LAST_CODE && !is_surrogate(code, HIGH_SURROGATE) &&
                     !is_surrogate(code, LOW_SURROGATE);
        if (--decoder->missing == 0) emit(decoder, valid ? code : REPLACEMENT, to);
        return;
    }
    if (decoder->missing) emit(decoder, REPLACEMENT, to);
    decoder->missing = byte < 0xC2 || byte > 0xF4 ? 0 : byte < 0xE0 ? 1 : byte < 0xF0 ? 2 : 3;
    decoder->partial = byte & (0x3FU >> decoder->missing);
    decoder->least = least_of_length[decoder->missing];
    if (!decoder->missing) emit(decoder, byte < GW_ASCII || byte == NO_BREAK_SPACE ? byte : REPLACEMENT, to);
}

static void take_utf16(gw_decoder *decoder, uint8_t byte, gw_decoded *to) {
    decoder->missing = !decoder->missing;
    if (decoder->missing) {
        decoder->partial = byte;
        return;
    }
    uint32_t unit = decoder->encoding == GW_UTF16_BIG ? decoder->partial << 8 | byte : decoder->partial | byte << 8;
    uint32_t high = decoder->least;
    decoder->least = is_surrogate(unit, HIGH_SURROGATE) ? unit : 0;
    if (is_surrogate(unit, LOW_SURROGATE)) {
        emit(decoder, high ? 0x10000 + (high - HIGH_SURROGATE) * SURROGATE_SPAN + unit - LOW_SURROGATE : REPLACEMENT,
             to);
        return;
    }
    if (high) emit(decoder, REPLACEMENT, to);
    if (!decoder->least) emit(decoder, unit, to);
}

size_t gw_decoder_begin(gw_decoder *decoder, const gw_format *format, const uint8_t *bytes, size_t length) {
    *decoder = (gw_decoder){.format = format};
    if (length < 2) return 0;
    if (length >= 3 && bytes[0] == 0xEF && bytes[1] == 0xBB && bytes[2] == 0xBF) return 3;
    if ((bytes[0] == 0xFF && bytes[1] == 0xFE) || (bytes[0] == 0xFE && bytes[1] == 0xFF)) {
        decoder->encoding = bytes[0] == 0xFF ? GW_UTF16_LITTLE : GW_UTF16_BIG;
        return 2;
    }
    if (length < GW_SNIFF_LENGTH) return 0;
    if (is_plain(bytes[0]) && !bytes[1] && is_plain(bytes[2]) && !bytes[3]) decoder->encoding = GW_UTF16_LITTLE;
    if (!bytes[0] && is_plain(bytes[1]) && !bytes[2] && is_plain(bytes[3])) decoder->encoding = GW_UTF16_BIG;
    return 0;
}

bool gw_decode_plain(gw_decoder *decoder, const uint8_t *restrict bytes, size_t length, uint8_t *restrict to) {
    if (decoder->encoding != GW_UTF8 || decoder->missing || decoder->owed) return false;
    uint8_t plain = 1;
    for (size_t i = 0; i < length; i++) {
        plain &= is_plain(bytes[i]);
        to[i] = bytes[i];
    }
    if (plain && length) decoder->in_word = decoder->format->classes[bytes[length - 1]] == GW_WORD;
    return plain;
}

void gw_decode(gw_decoder *decoder, const uint8_t *bytes, size_t length, gw_decoded *to) {
    for (size_t i = 0; i < length; i++) {
        if (decoder->encoding == GW_UTF8)
            take_utf8(decoder, bytes[i], to);
        else
            take_utf16(decoder, bytes[i], to);
    }
}

void gw_decode_end(gw_decoder *decoder, gw_decoded *to) {
    if (decoder->missing || (decoder->encoding != GW_UTF8 && decoder->least)) emit(decoder, REPLACEMENT, to);
}
