/* The searches that serve any rules. Each improves on the game's result, or leaves a failure in its status. */
#ifndef GW_MERGE_SEARCH_H
#define GW_MERGE_SEARCH_H

#include "families/merge/line.h"

/* The textbook search, on the plain rules: every sequence of moves, with no pruning. Where there are too many
 * sequences for that ever to end, it leaves out those that come to a board already seen. */
void gw_merge_search_plainly(gw_merge_game *game);

/* Starts the result afresh, and tries every board that can be reached, with `slide` as the rule for each line.
 * `ignores_gaps` is as in gw_merge_space. */
void gw_merge_search_boards(gw_merge_game *game, gw_merge_line_rule *slide, bool ignores_gaps);

/* The search on tables of the rules, with the prunings that they make sound. False if the rules turn out not to fit
 * the tables, which leaves the game failed. */
bool gw_merge_search_by_table(gw_merge_game *game);

/* Starts the result afresh, and tries every board that can be reached, one at a time. False if the rules make over
 * 65,535 different tiles, which leaves the game failed. */
bool gw_merge_search_widely(gw_merge_game *game);

#endif
