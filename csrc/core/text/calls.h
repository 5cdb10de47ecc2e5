/* Nothing is run, so a list may stand only in calls that are known to leave it as it is, and beside no operator. */
#ifndef GW_CORE_TEXT_CALLS_H
#define GW_CORE_TEXT_CALLS_H

#include "core/text/input.h"

/* Both look at the text from the input's position up to an opening bracket on that line. */

/* That text is what makes a list inside another, as gw_skip_maker found it. */
bool gw_check_maker(const gw_input *input, const uint8_t *bracket, gw_refusal *refusal);

/* That text is all that the line holds before the outermost list: a label, a declaration, an assignment, calls. */
bool gw_check_lead(const gw_input *input, const uint8_t *bracket, gw_refusal *refusal);

#endif
