/* The rules as tables that a vector can look up. Each tile value that turns up gets the next small number, its letter.
 * Letter 0 is an empty cell.
 *
 * A letter is *known* once the rules have been asked about every group that it forms with the other known letters.
 * What those groups make gets a letter too, but becomes known only if it appears on a board. So a script is asked only
 * about tiles that the game really has, and the tables stay small under rules that could go on for ever. */
#ifndef GW_MERGE_TABLED_ALPHABET_H
#define GW_MERGE_TABLED_ALPHABET_H

#include "families/merge/game.h"

enum {
    GW_MERGE_LETTERS = 128,
    GW_MERGE_RECIPES = 16, /* How many groups that merge may end in the same letter. */
    GW_MERGE_UNKNOWN = 0x80,
};

typedef struct gw_merge_by_letter {
    _Alignas(16) uint8_t of[GW_MERGE_LETTERS];
} gw_merge_by_letter;

/* One group that merges for each letter, which is its last tile, the one farthest from the wall. */
typedef struct gw_merge_recipes {
    gw_merge_by_letter ahead[GW_MERGE_MAX_GROUP - 1]; /* Its other tiles, nearest the wall first. */
    gw_merge_by_letter made;                          /* 0 where there is no group. */
} gw_merge_recipes;

/* A failure is left in the game's status. */
typedef struct gw_merge_alphabet {
    /* For a known letter, its place in `known`, from 1. For another, GW_MERGE_UNKNOWN plus the letter. */
    gw_merge_by_letter ranks;
    gw_merge_by_letter value_bytes[sizeof(int64_t)]; /* The lowest first. */
    int64_t values[GW_MERGE_LETTERS];
    uint8_t known[GW_MERGE_LETTERS]; /* The known letters, by rising value. */
    gw_merge_game *game;
    int count, known_count, value_byte_count, recipe_count;
    /* The rules do not fit these tables, or the search is too short to repay them. That fails the game too, as if it
     * were out of memory. */
    bool outgrown;
    bool equal_tiles_only; /* True of every group that has been found to merge. */
    gw_merge_recipes recipes[GW_MERGE_RECIPES];
} gw_merge_alphabet;

/* Begins with the tiles of the game's start known, and writes that board in letters. */
void gw_merge_alphabet_begin(gw_merge_alphabet *alphabet, gw_merge_game *game, uint8_t *start);

/* Makes a letter known. */
void gw_merge_alphabet_learn(gw_merge_alphabet *alphabet, int letter);

static inline bool gw_merge_is_known(const gw_merge_alphabet *alphabet, int letter) {
    return alphabet->ranks.of[letter] < GW_MERGE_UNKNOWN;
}

/* 0 for the rank of an empty cell. */
static inline int64_t gw_merge_value_of_rank(const gw_merge_alphabet *alphabet, int rank) {
    return rank ? alphabet->values[alphabet->known[rank - 1]] : 0;
}

#endif
