#include "core/text/refusal.h"

#include <stdarg.h>
#include <stdio.h>

bool gw_refuse(gw_refusal *refusal, gw_status status, gw_place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(refusal->message, sizeof refusal->message, format, arguments);
    va_end(arguments);
    refusal->status = status;
    refusal->place = place;
    return false;
}
