#include "families/merge/alphabet.h"

enum { FIRST_BITS = 4, MAX_INDEX_BITS = 18 };

/* Doubles the room for letters. While the table may grow too it starts afresh: the game remembers the answers. */
static gw_status grow(gw_merge_alphabet *alphabet) {
    gw_budget *budget = alphabet->game->request->budget;
    size_t capacity = alphabet->capacity ? alphabet->capacity * 2 : 1 << FIRST_BITS;
    int64_t *values = capacity <= INT32_MAX ? gw_resize(budget, alphabet->values, capacity, sizeof *values) : NULL;
    if (!values) return GW_OUT_OF_MEMORY;
    alphabet->values = values;
    alphabet->capacity = capacity;
    int bits = __builtin_ctzll(capacity);
    int index_bits = bits * alphabet->game->rules.group;
    if (index_bits > MAX_INDEX_BITS) return GW_OK;
    gw_merge_letter *table = gw_allocate_zeroed(budget, (size_t)1 << index_bits, sizeof *table);
    if (!table) return GW_OUT_OF_MEMORY;
    gw_release(budget, alphabet->table);
    alphabet->table = table;
    alphabet->bits = bits;
    return GW_OK;
}

void gw_merge_alphabet_begin(gw_merge_alphabet *alphabet, gw_merge_game *game) {
    *alphabet = (gw_merge_alphabet){.game = game, .letters = {.budget = game->request->budget}};
    game->status = grow(alphabet);
    if (game->status != GW_OK) return;
    alphabet->values[alphabet->count++] = 0;
    for (size_t cell = 0; cell < game->cells; cell++) gw_merge_letter_of(alphabet, gw_merge_start_tile(game, cell));
}

void gw_merge_alphabet_end(gw_merge_alphabet *alphabet) {
    gw_budget *budget = alphabet->game->request->budget;
    gw_release(budget, alphabet->values);
    gw_table_release(&alphabet->letters);
    gw_release(budget, alphabet->table);
}

gw_merge_letter gw_merge_letter_of(gw_merge_alphabet *alphabet, int64_t value) {
    gw_merge_game *game = alphabet->game;
    if (!value || game->status != GW_OK) return 0;
    const uint64_t key = (uint64_t)value;
    uint32_t number = 0;
    game->status = gw_table_add(&alphabet->letters, &key, 1, gw_table_hash(&key, 1), &number);
    if (game->status == GW_OK && number + 1 < alphabet->count) return number + 1;
    if (game->status == GW_OK && alphabet->count == alphabet->capacity) game->status = grow(alphabet);
    if (game->status != GW_OK) return 0;
    alphabet->values[alphabet->count] = value;
    return (gw_merge_letter)alphabet->count++;
}

gw_merge_letter gw_merge_learn(gw_merge_alphabet *alphabet, const gw_merge_letter *letters) {
    int group = alphabet->game->rules.group;
    const int64_t *values = alphabet->values;
    const int64_t tiles[GW_MERGE_MAX_GROUP] = {values[letters[0]], values[letters[1]], values[letters[group - 1]]};
    gw_merge_letter made = gw_merge_letter_of(alphabet, gw_merge_tiles(alphabet->game, tiles));
    gw_merge_letter *entry = gw_merge_entry_of(alphabet, letters, group);
    if (entry) *entry = made + 1;
    return made;
}
