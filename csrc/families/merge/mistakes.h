/* Wrong programs that slide a line in some other way than GW_MERGE_FAR. */
#ifndef GW_MERGE_MISTAKES_H
#define GW_MERGE_MISTAKES_H

#include "families/merge/line.h"

/* These two lists are in the same order, and the names end with NULL. */
extern const char *const gw_merge_mistake_names[];
extern gw_merge_line_rule *const gw_merge_mistaken_slides[];

typedef struct gw_merge_mistake {
    gw_merge_rules rules;
    gw_merge_line_rule *slide;
} gw_merge_mistake;

/* Its rules are a gw_merge_mistake. */
extern const gw_solver gw_merge_mistaken_solver;

#endif
