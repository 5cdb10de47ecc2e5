/* What a designer asks of a space: how many best solutions it has, how many states, and how many of those lead to no
 * goal. A solution ends at the first goal that it meets, but the states beyond a goal are counted. */
#ifndef GW_ENGINE_SURVEY_H
#define GW_ENGINE_SURVEY_H

#include "core/solver.h"
#include "engine/space.h"

typedef struct gw_survey_plan {
    int64_t max_cost;   /* A dearer way is no solution. */
    bool only_counts;   /* Leave out whatever no solution passes through, and so the states and dead ends. */
    uint64_t max_moves; /* Past this many it stops, as if out of time. */
} gw_survey_plan;

/* Zero all but the plan beforehand, and release `solutions.digits` afterwards whatever the status. */
typedef struct gw_survey {
    gw_survey_plan plan;
    bool counted;        /* The next three are known. That can be so even if the survey was stopped. */
    gw_status outcome;   /* GW_OK, GW_UNSOLVABLE, or GW_ENDLESS if a best solution can loop at no cost. */
    int64_t answer;      /* Unless unsolvable. */
    gw_result solutions; /* Its value or digits, unless endless. */
    uint64_t states, dead_ends, moves;
} gw_survey;

/* GW_OK if it finished. GW_OVERSIZED if every solution costs more than INT64_MAX, and `max_cost` is no less. */
gw_status gw_survey_run(gw_survey *survey, const gw_space *space, gw_state start, gw_budget *budget);

#endif
