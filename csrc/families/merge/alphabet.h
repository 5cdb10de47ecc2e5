/* The rules as tables. Each tile value that turns up gets the next small number, its letter, and what letters merge
 * into is looked up in a table that is filled as it is needed. Letter 0 is an empty cell. */
#ifndef GW_MERGE_ALPHABET_H
#define GW_MERGE_ALPHABET_H

#include "families/merge/game.h"

typedef uint32_t gw_merge_letter;

/* The table's index is the letters side by side, `bits` bits each, the one nearest the wall highest:
 *
 *   | first | second | third, in groups of three |
 *
 * An entry is 0 until it is known, and then one more than the letter made. Letters that need more bits than the
 * largest table has go by way of their values. A failure is left in the game's status. */
typedef struct gw_merge_alphabet {
    gw_merge_game *game;
    int64_t *values; /* By letter. */
    size_t count, capacity;
    gw_table letters; /* Of the values: each one's number is one less than its letter. */
    gw_merge_letter *table;
    int bits;
} gw_merge_alphabet;

/* Begins with the letters of the game's start. */
void gw_merge_alphabet_begin(gw_merge_alphabet *alphabet, gw_merge_game *game);
void gw_merge_alphabet_end(gw_merge_alphabet *alphabet);

gw_merge_letter gw_merge_letter_of(gw_merge_alphabet *alphabet, int64_t value);

/* The part of gw_merge_letters for what the table does not hold. */
gw_merge_letter gw_merge_learn(gw_merge_alphabet *alphabet, const gw_merge_letter *letters);

/* NULL if the table has no entry for these letters. */
static inline gw_merge_letter *gw_merge_entry_of(const gw_merge_alphabet *alphabet, const gw_merge_letter *letters,
                                                 int group) {
    int bits = alphabet->bits;
    if ((letters[0] | letters[1] | letters[group - 1]) >> bits) return NULL;
    size_t index = (size_t)letters[0] << bits | letters[1];
    return &alphabet->table[group == 2 ? index : index << bits | letters[2]];
}

/* The letter that these make, or 0. `group` is that of the rules, given so that it can be a constant. */
static inline gw_merge_letter gw_merge_letters(gw_merge_alphabet *alphabet, const gw_merge_letter *letters, int group) {
    const gw_merge_letter *entry = gw_merge_entry_of(alphabet, letters, group);
    return __builtin_expect(entry && *entry, 1) ? *entry - 1 : gw_merge_learn(alphabet, letters);
}

/* Boards of letters have `width` bytes to a cell: 1, 2 or 4. */

static inline gw_merge_letter gw_merge_letter_at(const void *board, int cell, int width) {
    if (width == 1) return ((const uint8_t *)board)[cell];
    return width == 2 ? ((const uint16_t *)board)[cell] : ((const uint32_t *)board)[cell];
}

static inline void gw_merge_put_letter(void *board, int cell, int width, gw_merge_letter letter) {
    if (width == 1)
        ((uint8_t *)board)[cell] = (uint8_t)letter;
    else if (width == 2)
        ((uint16_t *)board)[cell] = (uint16_t)letter;
    else
        ((uint32_t *)board)[cell] = letter;
}

/* The narrowest cell that holds every letter so far. */
static inline int gw_merge_letter_width(const gw_merge_alphabet *alphabet) {
    return alphabet->count <= UINT8_MAX + 1 ? 1 : alphabet->count <= UINT16_MAX + 1 ? 2 : 4;
}

#endif
