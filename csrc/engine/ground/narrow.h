/* A quicker way through the sieves of small worlds: states of one word, and moves that cost 1 and are either all plain
 * or all short roams with no condition. It gives the same successors as gw_sift, in the same order. */
#ifndef GW_ENGINE_GROUND_NARROW_H
#define GW_ENGINE_GROUND_NARROW_H

#include "engine/ground/sieve.h"

typedef struct gw_narrow gw_narrow;

/* Sets `narrow` only if the sieve is such a one. It lies in the sieve's arena. */
gw_status gw_narrow_down(gw_sieve *sieve, const gw_narrow **narrow);

/* As a space's `expand`. */
gw_status gw_sift_narrowly(const gw_narrow *narrow, uint64_t state, gw_successors *out);

#endif
