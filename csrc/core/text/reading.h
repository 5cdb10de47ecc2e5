/* One way to read a text: with a header of one number, of two, or with none.
 *
 * A text cannot be read twice, and only its end may show which way is right. So every reading is given every word,
 * until the text refutes it. All but one are usually gone by the second row. */
#ifndef GW_CORE_TEXT_READING_H
#define GW_CORE_TEXT_READING_H

#include "core/text/sheet.h"
#include "core/text/word.h"

/* A reading's position is the number of words in its header. */
enum { GW_HEADLESS, GW_READINGS = 3 };

typedef struct gw_reading {
    int header_words, words_taken;
    int64_t claims[2];
    bool native;     /* The judge writes such a header. Others are taken only for want of any other reading. */
    bool in_body;    /* The header is complete, and the sheet wants its size. */
    bool own_line;   /* The header has a line to itself, */
    int64_t padding; /* with this many blank cells after it. */
    bool unspaced;   /* This row, or the last, is one word of several cells. */
    bool live;       /* The text has not refuted it. */
    int64_t lasted;  /* The words and rows that it was given. */
    gw_refusal refusal;
    gw_sheet sheet;
} gw_reading;

void gw_reading_open(gw_reading *reading, int header_words, const gw_format *format, gw_budget *budget);

/* Each returns false with the reading's refusal set. */
bool gw_reading_word(gw_reading *reading, const gw_input *input, const gw_word *word);
bool gw_reading_end_row(gw_reading *reading, int64_t blanks, gw_place place);
bool gw_reading_finish(gw_reading *reading, gw_place end);

/* Refuses `found` where the header should be. */
bool gw_reading_lacks_header(gw_reading *reading, const char *found, gw_place place);

#endif
