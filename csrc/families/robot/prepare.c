/* Works out, once, what the solvers need to know of a table of poses and moves. */
#include <stdlib.h>

#include "families/robot/rules.h"

static bool index_moves(gw_robot_rules *rules) {
    int32_t next = 0;
    for (int32_t pose = 0; pose < rules->pose_count; pose++) {
        rules->poses[pose].first_move = next;
        while (next < rules->move_count && rules->moves[next].from == pose) next++;
        rules->poses[pose].end_move = next;
    }
    return next == rules->move_count;
}

static bool rank_costs(gw_robot_rules *rules) {
    int64_t costs[GW_ROBOT_MAX_COSTS];
    int32_t count = 0;
    for (int32_t i = 0; i < rules->move_count; i++) {
        int32_t known = 0;
        while (known < count && costs[known] != rules->moves[i].cost) known++;
        if (known == GW_ROBOT_MAX_COSTS) return false;
        if (known == count) costs[count++] = rules->moves[i].cost;
    }
    for (int32_t i = 0; i < rules->move_count; i++) {
        rules->moves[i].cost_rank = 0;
        for (int32_t other = 0; other < count; other++)
            rules->moves[i].cost_rank += costs[other] < rules->moves[i].cost;
    }
    rules->cost_count = count;
    return true;
}

static uint64_t work_of(const gw_robot_rules *rules, const gw_robot_move *move) {
    uint64_t work = (uint64_t)rules->poses[move->to].cell_count;
    for (int32_t i = 0; i < move->box_count; i++) work += (uint64_t)move->boxes[i].rows * (uint64_t)move->boxes[i].cols;
    return work;
}

/* Which of a two-cell pose's eight standard moves this is, as one bit; or 0 if it is none of them. */
static unsigned standard_bit(const gw_robot_rules *rules, const gw_robot_move *move) {
    int32_t down = move->shift.row, across = move->shift.col;
    if (move->to == move->from) {
        bool one_cell = abs(down) + abs(across) == 1 && move->box_count == 0;
        return one_cell ? 1U << ((down != 0) * 2 + (down + across > 0)) : 0;
    }
    bool flat = rules->poses[move->from].rows == 1;
    int32_t aside = flat ? down : across, along = flat ? across : down;
    if (aside < -1 || aside > 0 || along < 0 || along > 1 || move->box_count != 1) return 0;
    gw_robot_box box = move->boxes[0];
    bool square = box.rows == 2 && box.cols == 2 && box.row == (flat ? aside : 0) && box.col == (flat ? 0 : aside);
    return square ? 1U << (4 - aside * 2 + along) : 0;
}

static bool is_standard_pose(const gw_robot_rules *rules, const gw_robot_pose *pose) {
    if (pose->cell_count != 2 || pose->rows + pose->cols != 3 || !pose->may_end) return false;
    unsigned found = 0;
    for (int32_t i = pose->first_move; i < pose->end_move; i++) found |= standard_bit(rules, &rules->moves[i]);
    return found == 0xff && pose->end_move - pose->first_move == 8;
}

static bool is_standard(const gw_robot_rules *rules) {
    return rules->pose_count == 2 && rules->cost_count == 1 && rules->start_mark == GW_ROBOT_NO_MARK &&
           rules->goal_mark == GW_ROBOT_NO_MARK && rules->poses[0].rows != rules->poses[1].rows &&
           is_standard_pose(rules, &rules->poses[0]) && is_standard_pose(rules, &rules->poses[1]);
}

bool gw_robot_prepare(gw_robot_rules *rules) {
    if (!index_moves(rules) || !rank_costs(rules)) return false;
    for (int32_t i = 0; i < rules->move_count; i++) rules->moves[i].work = work_of(rules, &rules->moves[i]);
    rules->standard = is_standard(rules);
    return true;
}
