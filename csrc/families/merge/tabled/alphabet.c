#include "families/merge/tabled/alphabet.h"

#include <string.h>

enum {
    /* With more known letters than this, a script would be asked about too many groups of three. */
    MOST_SCRIPTED_IN_THREES = 32,
    /* A script's answer takes about as long as moving so many cells without these tables. */
    CELLS_PER_ANSWER = 100,
    /* Any search repays so many answers, and one of so many moves repays them all. */
    FEW_ANSWERS = 144,
    MANY_MOVES = 12,
    /* A merge that needs more recipes than this is likely to fill the alphabet too. */
    FEW_RECIPES = 4,
    /* With more recipes times letters, looking them all up is slower than moving one board at a time. */
    MOST_LOOKED_UP = 256,
};

static void outgrow(gw_merge_alphabet *alphabet) {
    if (alphabet->game->status != GW_OK) return;
    alphabet->outgrown = true;
    alphabet->game->status = GW_OUT_OF_MEMORY;
}

/* Whether it pays to ask a script about every group of so many letters, and not just about those that meet. */
static bool is_affordable(const gw_merge_game *game, int letters) {
    const gw_merge_rules *rules = &game->rules;
    if (!rules->scripted) return true;
    if (rules->group == 3 && letters > MOST_SCRIPTED_IN_THREES) return false;
    int64_t answers = (int64_t)letters * letters * (rules->group == 3 ? letters : 1);
    return answers <= FEW_ANSWERS || rules->max_moves >= MANY_MOVES ||
           answers * CELLS_PER_ANSWER <= (int64_t)game->cells << 2 * rules->max_moves;
}

static bool has_too_many_recipes(const gw_merge_alphabet *alphabet, int recipes) {
    return recipes > FEW_RECIPES && (recipes > GW_MERGE_RECIPES || recipes * alphabet->count > MOST_LOOKED_UP ||
                                     !is_affordable(alphabet->game, GW_MERGE_LETTERS));
}

static uint8_t letter_of(gw_merge_alphabet *alphabet, int64_t value) {
    for (int letter = 0; letter < alphabet->count; letter++)
        if (alphabet->values[letter] == value) return (uint8_t)letter;
    if (alphabet->count == GW_MERGE_LETTERS) {
        outgrow(alphabet);
        return 0;
    }
    int letter = alphabet->count++;
    alphabet->values[letter] = value;
    alphabet->ranks.of[letter] = (uint8_t)(GW_MERGE_UNKNOWN + letter);
    for (int byte = 0; value; byte++, value >>= 8) {
        if (byte == alphabet->value_byte_count)
            alphabet->value_bytes[alphabet->value_byte_count++] = (gw_merge_by_letter){0};
        alphabet->value_bytes[byte].of[letter] = (uint8_t)value;
    }
    return (uint8_t)letter;
}

/* Asks the rules about one group. In a pair, `middle` is the last tile again. */
static void try_group(gw_merge_alphabet *alphabet, uint8_t first, uint8_t middle, uint8_t last) {
    const int64_t *values = alphabet->values;
    int64_t value = gw_merge_tiles(alphabet->game, (const int64_t[]){values[first], values[middle], values[last]});
    if (!value) return;
    int index = 0;
    while (index < alphabet->recipe_count && alphabet->recipes[index].made.of[last]) index++;
    if (has_too_many_recipes(alphabet, index + 1)) {
        outgrow(alphabet);
        return;
    }
    gw_merge_recipes *recipes = &alphabet->recipes[index];
    if (index == alphabet->recipe_count) memset(&alphabet->recipes[alphabet->recipe_count++], 0, sizeof *recipes);
    recipes->ahead[0].of[last] = first;
    recipes->ahead[1].of[last] = middle;
    recipes->made.of[last] = letter_of(alphabet, value);
    alphabet->equal_tiles_only &= first == middle && middle == last;
}

/* Every group of known letters that holds this one. */
static void try_groups(gw_merge_alphabet *alphabet, uint8_t letter) {
    const uint8_t *known = alphabet->known, *end = known + alphabet->known_count;
    bool pairs = alphabet->game->rules.group == 2;
    if (!is_affordable(alphabet->game, alphabet->known_count)) outgrow(alphabet);
    for (const uint8_t *first = known; first < end && alphabet->game->status == GW_OK; first++) {
        for (const uint8_t *last = known; last < end; last++) {
            if (*first != letter && *last != letter) {
                if (!pairs) try_group(alphabet, *first, letter, *last);
            } else if (pairs) {
                try_group(alphabet, *first, *last, *last);
            } else {
                for (const uint8_t *middle = known; middle < end; middle++) try_group(alphabet, *first, *middle, *last);
            }
        }
    }
}

void gw_merge_alphabet_learn(gw_merge_alphabet *alphabet, int letter) {
    if (gw_merge_is_known(alphabet, letter)) return;
    int place = alphabet->known_count++;
    for (; place > 0 && gw_merge_value_of_rank(alphabet, place) > alphabet->values[letter]; place--) {
        alphabet->known[place] = alphabet->known[place - 1];
        alphabet->ranks.of[alphabet->known[place]]++;
    }
    alphabet->known[place] = (uint8_t)letter;
    alphabet->ranks.of[letter] = (uint8_t)(place + 1);
    if (alphabet->game->rules.scripted)
        try_groups(alphabet, (uint8_t)letter);
    else if (alphabet->values[letter] <= INT64_MAX / GW_MERGE_MAX_GROUP) /* No board sums to two larger tiles. */
        try_group(alphabet, (uint8_t)letter, (uint8_t)letter, (uint8_t)letter);
}

void gw_merge_alphabet_begin(gw_merge_alphabet *alphabet, gw_merge_game *game, uint8_t *start) {
    memset(alphabet, 0, offsetof(gw_merge_alphabet, recipes[1]));
    alphabet->game = game;
    alphabet->count = alphabet->recipe_count = 1;
    alphabet->equal_tiles_only = true;
    for (size_t cell = 0; cell < game->cells; cell++)
        start[cell] = letter_of(alphabet, gw_merge_start_tile(game, cell));
    if (!is_affordable(game, alphabet->count - 1)) outgrow(alphabet);
    for (int letter = 1, given = alphabet->count; letter < given && game->status == GW_OK; letter++)
        gw_merge_alphabet_learn(alphabet, letter);
}
