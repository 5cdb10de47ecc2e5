/* Turns UTF-8 or UTF-16, cut anywhere, into the one-byte characters that format.h describes. */
#ifndef GW_CORE_TEXT_DECODE_H
#define GW_CORE_TEXT_DECODE_H

#include "core/text/format.h"

typedef enum gw_encoding { GW_UTF8, GW_UTF16_LITTLE, GW_UTF16_BIG } gw_encoding;

enum {
    GW_SNIFF_LENGTH = 4,
    GW_DECODE_SLACK = 32, /* One call writes at most this many more characters than it is given bytes. */
};

typedef struct gw_decoder {
    const gw_format *format;
    gw_encoding encoding;
    uint32_t partial; /* The bits so far of a UTF-8 character or a UTF-16 unit. */
    int missing;      /* The bytes that it lacks. */
    uint32_t least;   /* UTF-8: the lowest code of its length. UTF-16: a waiting high surrogate, or 0. */
    int owed;         /* Invisible characters met inside a word. They become spaces after it, which keeps columns. */
    bool in_word;
} gw_decoder;

/* Where characters go. `codes` runs beside `next`, and takes the code point of each that is not ASCII. */
typedef struct gw_decoded {
    uint8_t *next;
    uint32_t *codes;
} gw_decoded;

/* Finds the encoding from the text's first GW_SNIFF_LENGTH bytes, and returns the length of its byte-order mark. */
size_t gw_decoder_begin(gw_decoder *decoder, const gw_format *format, const uint8_t *bytes, size_t length);

/* Copies the bytes if they are all plain ASCII text, which needs no `codes`. If not, `to` holds nothing of use. */
bool gw_decode_plain(gw_decoder *decoder, const uint8_t *bytes, size_t length, uint8_t *to);

void gw_decode(gw_decoder *decoder, const uint8_t *bytes, size_t length, gw_decoded *to);

/* Writes what an unfinished last character comes to. */
void gw_decode_end(gw_decoder *decoder, gw_decoded *to);

#endif
