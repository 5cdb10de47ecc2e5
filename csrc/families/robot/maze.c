/* Mazes and suites of rooms, by a depth-first walk that opens a door into each room it has not seen. */
#include "families/robot/build.h"

enum { SIDES = 4, UNSEEN = 0, FIRST_ROOM = SIDES + 1 };

/* Opposite sides differ in their lowest bit. */
static const gw_robot_cell sides[SIDES] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

typedef struct maze {
    const gw_grid *board;
    gw_robot_lattice lattice;
    gw_random *random;
    gw_grid ways_back; /* For each room: UNSEEN, FIRST_ROOM, or one more than the side it was entered by. */
} maze;

void gw_robot_fill(const gw_grid *board, gw_robot_box box, int64_t value) {
    for (int32_t row = box.row; row < box.row + box.rows; row++)
        for (int32_t col = box.col; col < box.col + box.cols; col++)
            gw_grid_put(board, gw_grid_index(board, row, col), value);
}

static int32_t smaller(int32_t first, int32_t second) {
    return first < second ? first : second;
}

static int32_t room_count(int32_t side, gw_robot_lattice lattice) {
    return side < lattice.room ? 1 : (side + 1) / (lattice.room + 1);
}

static uint8_t *way_back(const maze *self, gw_robot_cell room) {
    return (uint8_t *)self->ways_back.cells + gw_grid_index(&self->ways_back, room.row, room.col);
}

static gw_robot_cell beside(gw_robot_cell room, int side) {
    return (gw_robot_cell){room.row + sides[side].row, room.col + sides[side].col};
}

static void open_door(const maze *self, gw_robot_cell room, int side) {
    int32_t pitch = self->lattice.room + 1;
    bool upright = sides[side].col != 0;
    int32_t span = smaller(self->lattice.room, upright ? self->board->rows : self->board->cols);
    int32_t width = smaller(self->lattice.door, span);
    int32_t along = (upright ? room.row : room.col) * pitch;
    along += (int32_t)gw_random_below(self->random, (uint64_t)(span - width) + 1);
    int32_t wall = ((upright ? room.col : room.row) + side % 2) * pitch - 1;
    gw_robot_box door = upright ? (gw_robot_box){along, wall, width, 1} : (gw_robot_box){wall, along, 1, width};
    gw_robot_fill(self->board, door, GW_ROBOT_FREE);
}

static bool has_room(const maze *self, gw_robot_cell room) {
    return gw_robot_inside(&self->ways_back, (gw_robot_box){room.row, room.col, 1, 1});
}

/* Lists the sides of a room that have an unseen room beyond them. */
static int unseen_sides(const maze *self, gw_robot_cell room, int *choices) {
    int count = 0;
    for (int side = 0; side < SIDES; side++)
        if (has_room(self, beside(room, side)) && *way_back(self, beside(room, side)) == UNSEEN)
            choices[count++] = side;
    return count;
}

static void add_extra_door(const maze *self, gw_robot_cell room) {
    if (gw_random_fraction(self->random) >= self->lattice.extra_doors) return;
    int side = (int)gw_random_below(self->random, SIDES);
    if (has_room(self, beside(room, side))) open_door(self, room, side);
}

static gw_status connect_rooms(const maze *self, gw_budget *budget) {
    gw_robot_cell room = {0, 0};
    *way_back(self, room) = FIRST_ROOM;
    gw_status status = GW_OK;
    for (uint64_t unpolled = 0; status == GW_OK;) {
        int choices[SIDES];
        int count = unseen_sides(self, room, choices);
        if (count > 0) {
            int side = choices[gw_random_below(self->random, (uint64_t)count)];
            open_door(self, room, side);
            room = beside(room, side);
            *way_back(self, room) = (uint8_t)((side ^ 1) + 1);
            add_extra_door(self, room);
        } else if (*way_back(self, room) == FIRST_ROOM) {
            break;
        } else {
            room = beside(room, *way_back(self, room) - 1);
        }
        status = gw_spend(budget, &unpolled, SIDES);
    }
    return status;
}

static gw_status raise_walls(const maze *self, gw_budget *budget) {
    const gw_grid *board = self->board;
    int32_t pitch = self->lattice.room + 1;
    gw_status status = GW_OK;
    for (int32_t row = 0; status == GW_OK && row < board->rows; row++) {
        if ((row + 1) % pitch == 0 && (row + 1) / pitch < self->ways_back.rows)
            gw_robot_fill(board, (gw_robot_box){row, 0, 1, board->cols}, GW_ROBOT_WALL);
        for (int32_t room = 1; room < self->ways_back.cols; room++)
            gw_grid_put(board, gw_grid_index(board, row, room * pitch - 1), GW_ROBOT_WALL);
        status = gw_budget_poll(budget);
    }
    return status;
}

gw_status gw_robot_lay_maze(const gw_grid *board, gw_robot_lattice lattice, gw_random *random, gw_budget *budget) {
    maze self = {board, lattice, random, {room_count(board->rows, lattice), room_count(board->cols, lattice), 1, NULL}};
    self.ways_back.cells = gw_allocate_zeroed(budget, gw_grid_count(&self.ways_back), 1);
    if (!self.ways_back.cells) return GW_OUT_OF_MEMORY;
    gw_status status = raise_walls(&self, budget);
    if (status == GW_OK) status = connect_rooms(&self, budget);
    gw_release(budget, self.ways_back.cells);
    return status;
}
