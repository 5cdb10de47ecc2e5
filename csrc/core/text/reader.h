/* What the reader's own files share. A function that returns false has refuted every reading, or set `syntax`. */
#ifndef GW_CORE_TEXT_READER_H
#define GW_CORE_TEXT_READER_H

#include "core/text/read.h"

/* readings.c: gives each live reading what was found. */

bool gw_take_word(gw_reader *reader, const gw_word *word);
bool gw_take_row_end(gw_reader *reader, int64_t blanks, gw_place place);
bool gw_take_blank_row(gw_reader *reader, int64_t width, uint8_t separator, gw_place place);
/* A quoted string that holds a whole row, or several with \n between them. */
bool gw_take_row_string(gw_reader *reader, const gw_word *string);
/* Ends a reading whose refusal is set. */
void gw_refute(gw_reader *reader, gw_reading *reading);
/* Whether no more than a header has been read. */
bool gw_before_body(const gw_reader *reader);
/* Whether a header such as the judge writes had the first line to itself. */
bool gw_starts_like_header(const gw_reader *reader);

/* lines.c */

/* Reads one line of cells, up to its end. */
bool gw_read_line(gw_reader *reader);

/* list.c */

/* Reads the lists that start at the input's position, and the rest of the text. */
bool gw_read_lists(gw_reader *reader);

/* lane.c */

/* At the start of a text: takes a clean header and the clean rows under it, unless they can be read another way. */
void gw_lane_begin(gw_reader *reader);
/* At the start of a line: takes as many clean rows as follow. */
void gw_lane_continue(gw_reader *reader);

/* verdict.c */

/* Finishes the readings and fills in what gw_read found. */
gw_status gw_give_verdict(gw_reader *reader);

#endif
