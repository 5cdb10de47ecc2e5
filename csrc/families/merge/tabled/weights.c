#include "families/merge/tabled/weights.h"

#include <math.h>

/* Shares the weight of what a group makes among its tiles, by their values. Any shares would do that add up to the
 * whole, as these do, since they are rounded up. True if that made some letter heavier. */
static bool share_weight(const gw_merge_alphabet *alphabet, const uint8_t *letters, int weight,
                         gw_merge_by_letter *weights) {
    int group = alphabet->game->rules.group == 2 ? 2 : GW_MERGE_MAX_GROUP;
    double total = 0;
    for (int i = 0; i < group; i++) total += (double)alphabet->values[letters[i]];
    bool raised = false;
    for (int i = 0; i < group; i++) {
        uint8_t share = (uint8_t)ceil((double)alphabet->values[letters[i]] / total * weight);
        if (share <= weights->of[letters[i]]) continue;
        weights->of[letters[i]] = share;
        raised = true;
    }
    return raised;
}

/* Makes every group weigh `before` a merge what its tile does `after`. True if that changed anything. */
static bool undo_merges(const gw_merge_alphabet *alphabet, const gw_merge_by_letter *after,
                        gw_merge_by_letter *before) {
    bool raised = false;
    for (const gw_merge_recipes *recipes = alphabet->recipes; recipes < alphabet->recipes + alphabet->recipe_count;
         recipes++) {
        for (int last = 1; last < alphabet->count; last++) {
            const uint8_t letters[] = {recipes->ahead[0].of[last], recipes->ahead[1].of[last], (uint8_t)last};
            int weight = after->of[recipes->made.of[last]];
            if (weight) raised |= share_weight(alphabet, letters, weight, before);
        }
    }
    return raised;
}

void gw_merge_weigh_letters(const gw_merge_alphabet *alphabet, int64_t value, gw_merge_by_letter *weights, int count) {
    weights[0] = (gw_merge_by_letter){0};
    for (int letter = 1; letter < alphabet->count; letter++)
        weights[0].of[letter] = alphabet->values[letter] > value ? GW_MERGE_ENOUGH : 0;
    for (int moves = 1; moves < count; moves++) {
        gw_merge_by_letter *before = &weights[moves];
        *before = weights[moves - 1];
        for (int letter = 1; letter < alphabet->count; letter++)
            if (!gw_merge_is_known(alphabet, letter)) before->of[letter] = GW_MERGE_ENOUGH;
        if (alphabet->game->rules.slide != GW_MERGE_CHAIN)
            undo_merges(alphabet, &weights[moves - 1], before);
        else /* One move may hold any number of merges, one upon another. */
            while (undo_merges(alphabet, before, before)) continue;
    }
}
