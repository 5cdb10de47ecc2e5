/* Writes clean judge text, which always reads back as the same grid. */
#ifndef GW_CORE_TEXT_WRITE_H
#define GW_CORE_TEXT_WRITE_H

#include "core/text/format.h"

/* The writer may touch this many bytes after the text. */
enum { GW_WRITE_SLACK = 32 };

/* The most bytes that one row can take. */
size_t gw_row_length_bound(const gw_format *format, const gw_grid *grid);

/* Writes the rows from `first` up to `end`, and sets `length`. GW_INVALID names a cell that the format cannot write. */
gw_status gw_write_rows(const gw_format *format, const gw_grid *grid, int32_t first, int32_t end, char *text,
                        size_t *length, gw_fault *fault);

#endif
