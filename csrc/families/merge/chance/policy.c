#include "families/merge/chance/policy.h"

#include <math.h>

#include "families/merge/chance/census.h"

enum {
    /* A lower limit nearly always binds, so layers by sum are not worth a try. */
    MANY_MOVES = 32,
    /* What an afterstate takes in the memo, at the least, besides a byte for each cell. */
    MEMO_BYTES = 28,
};

void gw_chance_forget(gw_chance_policy *policy) {
    gw_chance_layers_release(&policy->layers);
    gw_chance_memo_release(&policy->memo);
    policy->look_up = NULL;
}

void gw_chance_set_limits(gw_chance_policy *policy, double seconds, size_t bytes, gw_interrupt *interrupt) {
    if (atomic_load(&policy->budget.memory_used) > bytes) gw_chance_forget(policy);
    size_t kept = atomic_load(&policy->budget.memory_used);
    gw_budget_init(&policy->budget, seconds, bytes, interrupt);
    atomic_store(&policy->budget.memory_used, kept);
}

/* False if the store lacks some afterstate, which it then wants. */
static bool read_answer(gw_chance_game *game, gw_chance_question question, gw_chance_answer *answer) {
    game->lacking = false;
    if (gw_chance_is_going(game)) answer->worth = gw_chance_worth(game, question.position, question.due, answer->moves);
    return !game->lacking;
}

/* Fails the game at once, as the search would in the end, if it is far too large for a store that takes so many bytes
 * for each set of so many images. */
static bool may_finish(gw_chance_game *game, gw_chance_question question, size_t bytes, int images) {
    const gw_request *request = game->merge.request;
    uint64_t room = request->budget->memory_limit / bytes;
    bool is_capped = gw_has_too_many_states(request, room);
    double most = (double)(is_capped ? request->max_states : room) * images;
    if (gw_chance_is_too_large(game, question.position, question.due, most))
        gw_chance_note(game, is_capped ? GW_OUT_OF_TIME : GW_OUT_OF_MEMORY);
    return gw_chance_is_going(game);
}

/* False if layers of this kind cannot serve. */
static bool try_layers(gw_chance_policy *policy, gw_chance_game *game, gw_chance_question question, bool by_sum,
                       gw_chance_answer *answer) {
    gw_chance_layers_begin(&policy->layers, game, by_sum);
    if (read_answer(game, question, answer)) return true;
    gw_chance_layers_settle(&policy->layers, game, question.keep);
    if (read_answer(game, question, answer)) return true;
    gw_chance_layers_release(&policy->layers);
    game->merge.result->states = 0;
    return false;
}

static bool search_layers(gw_chance_policy *policy, gw_chance_game *game, gw_chance_question question,
                          gw_chance_answer *answer) {
    int64_t moves_left = question.position.moves_left;
    int images = game->merge.start->rows == game->merge.start->cols ? 8 : 4; /* At the most. */
    return !may_finish(game, question, GW_PACKED_BYTES, images) ||
           (moves_left >= MANY_MOVES && try_layers(policy, game, question, true, answer)) ||
           (moves_left != GW_CHANCE_UNLIMITED && try_layers(policy, game, question, false, answer));
}

static void search_plainly(gw_chance_policy *policy, gw_chance_game *game, gw_chance_question question,
                           gw_chance_answer *answer) {
    if (!may_finish(game, question, MEMO_BYTES + game->merge.cells, 1)) return;
    gw_chance_memo_begin(&policy->memo, game);
    if (read_answer(game, question, answer)) return;
    gw_chance_memo_settle(&policy->memo, game);
    read_answer(game, question, answer);
}

gw_chance_answer gw_chance_ask(gw_chance_policy *policy, gw_chance_game *game, gw_chance_question question) {
    const gw_grid *board = game->merge.start;
    gw_chance_answer answer = {.moves = {NAN, NAN, NAN, NAN}};
    game->look_up = policy->look_up;
    game->store = policy->store;
    bool is_known = policy->look_up && policy->rows == board->rows && policy->cols == board->cols &&
                    read_answer(game, question, &answer);
    if (!is_known) {
        gw_chance_forget(policy);
        if (game->merge.request->plain || !gw_can_pack(board) || !search_layers(policy, game, question, &answer))
            search_plainly(policy, game, question, &answer);
    }
    policy->rows = board->rows, policy->cols = board->cols;
    policy->look_up = game->look_up;
    policy->store = game->store;
    if (!question.keep || !gw_chance_is_going(game)) gw_chance_forget(policy);
    return answer;
}
