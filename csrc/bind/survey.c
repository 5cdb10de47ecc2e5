/* core.survey.run: the survey of any space. */
#include "engine/survey.h"

#include "bind/search_space.h"

static gw_status work(void *survey, const gw_space *space, gw_state start, gw_budget *budget) {
    return gw_survey_run(survey, space, start, budget);
}

/* Pushes the survey, and whether its answer is past 2^63 - 1. */
static int push(lua_State *L, void *self, gw_status status) {
    const gw_survey *survey = self;
    luaL_argcheck(L, status != GW_INVALID, GW_LUA_SPACE, "the rules refuse its board");
    gw_lua_push_outcome(L, status == GW_OK ? survey->outcome : status, &(gw_result){.states = survey->states}, NULL);
    lua_getfield(L, -1, "stats");
    gw_lua_set_integer(L, "moves", (int64_t)survey->moves);
    lua_pop(L, 1);
    if (survey->counted) {
        if (survey->outcome != GW_UNSOLVABLE) gw_lua_set_integer(L, "answer", survey->answer);
        if (survey->solutions.has_value)
            lua_pushinteger(L, survey->solutions.value);
        else
            lua_pushstring(L, survey->outcome == GW_ENDLESS ? "endless" : survey->solutions.digits);
        lua_setfield(L, -2, "solutions");
    }
    if (status == GW_OK && !survey->plan.only_counts) {
        gw_lua_set_integer(L, "states", (int64_t)survey->states);
        gw_lua_set_integer(L, "dead_ends", (int64_t)survey->dead_ends);
    }
    lua_pushboolean(L, status == GW_OVERSIZED);
    return 2;
}

static void release(void *self) {
    gw_release(NULL, ((gw_survey *)self)->solutions.digits);
}

static int run(lua_State *L) {
    luaL_checktype(L, GW_LUA_SETTINGS, LUA_TTABLE);
    gw_survey survey = {.plan = {gw_lua_integer_field(L, GW_LUA_SETTINGS, "max_cost", 0, INT64_MAX),
                                 gw_lua_boolean_field(L, GW_LUA_SETTINGS, "only_counts"),
                                 (uint64_t)gw_lua_integer_field(L, GW_LUA_SETTINGS, "max_moves", 0, INT64_MAX)}};
    return gw_lua_explore(L, (gw_lua_task){&survey, work, push, release});
}

int gw_open_survey(lua_State *L) {
    static const luaL_Reg functions[] = {{"run", run}, {NULL, NULL}};
    luaL_newlib(L, functions);
    return 1;
}
