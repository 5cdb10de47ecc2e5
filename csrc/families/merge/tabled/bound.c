#include "families/merge/tabled/bound.h"

/* Plays one round of the imagined game on the counts of each letter, adding to `gain`. False if nothing merged. */
static bool merge_every_group(gw_merge_alphabet *alphabet, uint16_t *tiles, gw_merge_gain *gain) {
    int group = alphabet->game->rules.group;
    bool merged = false;
    /* From the largest tile down, so that none is merged twice. */
    for (int rank = alphabet->known_count; rank > 0; rank--) {
        int letter = alphabet->known[rank - 1];
        int groups = group == 2 ? tiles[letter] / 2 : tiles[letter] / 3;
        if (!groups) continue;
        int sum = alphabet->recipes[0].made.of[letter];
        tiles[letter] = (uint16_t)(tiles[letter] - groups * group);
        tiles[sum] = (uint16_t)(tiles[sum] + groups);
        int64_t value = alphabet->values[sum];
        if (value > gain->largest) gain->largest = value;
        gain->score = gw_merge_add_scores(gain->score, (uint64_t)value * (uint64_t)groups);
        if (!gw_merge_is_known(alphabet, sum)) gw_merge_alphabet_learn(alphabet, sum);
        merged = true;
    }
    return merged && alphabet->game->status == GW_OK;
}

gw_merge_gain gw_merge_bound_of(gw_merge_alphabet *alphabet, gw_merge_regions regions, const uint8_t *board,
                                int64_t moves) {
    gw_merge_gain gain = {0, 0};
    for (const gw_merge_region *region = regions.list; region < regions.list + regions.count; region++) {
        uint16_t tiles[GW_MERGE_LETTERS] = {0};
        for (int i = 0; i < region->size; i++) tiles[board[region->cells[i]]]++;
        int64_t rounds = alphabet->game->rules.slide == GW_MERGE_CHAIN ? INT64_MAX : moves;
        while (rounds > 0 && merge_every_group(alphabet, tiles, &gain)) rounds--;
    }
    return gain;
}
