#include "core/status.h"

#include <stdarg.h>
#include <stdio.h>

gw_status gw_fail(gw_fault *fault, gw_status status, int32_t row, int32_t col, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(fault->message, sizeof fault->message, format, arguments);
    va_end(arguments);
    fault->row = row;
    fault->col = col;
    return status;
}
