#include "lanes.h"

enum { NO_RING = -1 };

/* Blocks can lie in four ways: their top left cells are in even or odd columns, and rows. */
typedef struct {
    const terrain *land;
    int32_t column, row; /* 0 or 1 */
} tiling;

/* Whether snakes can reach a cell. */
static bool is_floor(const terrain *land, snake_cell cell)
{
    return land->zones[cell] == SNAKE_ZONE_OPEN || land->zones[cell] == SNAKE_ZONE_DEAD_END;
}

/* The move round a cell's block. */
static snake_dir round_dir(tiling blocks, snake_cell cell)
{
    static const snake_dir dirs[2][2] = {{SNAKE_RIGHT, SNAKE_DOWN}, {SNAKE_UP, SNAKE_LEFT}};
    const int32_t width = blocks.land->size.width;
    return dirs[(cell / width + blocks.row) % 2][(cell % width + blocks.column) % 2];
}

/* Whether four moves over floor, each a right turn from the last, lead back to the cell. Over the
 * edge of a board with an odd side, or through a portal, they may not. */
static bool is_in_whole_block(tiling blocks, snake_cell first)
{
    snake_cell cell = first;
    for (int32_t i = 0; i < 4; i++) {
        const snake_dir dir = grid_turn(round_dir(blocks, first), i);
        if (round_dir(blocks, cell) != dir || !terrain_has_exit(blocks.land, cell, dir))
            return false;
        cell = terrain_next(blocks.land, cell, dir);
    }
    return cell == first;
}

static bool covers_floor(tiling blocks)
{
    for (snake_cell cell = 0; cell < grid_cells(blocks.land->size); cell++)
        if (is_floor(blocks.land, cell) && !is_in_whole_block(blocks, cell))
            return false;
    return true;
}

static bool find_tiling(const terrain *land, tiling *blocks)
{
    for (int32_t i = 0; i < 4; i++) {
        *blocks = (tiling){.land = land, .column = i % 2, .row = i / 2};
        if (covers_floor(*blocks))
            return true;
    }
    return false;
}

/* Whether the move across from `a` arrives at `c` in a block that lies side to side with a's own,
 * so that a lane leads back from `d` to `b`:
 *
 *     c < d
 *     ^   v
 *     a > b
 */
static bool has_lane_back(tiling blocks, snake_cell a)
{
    const terrain *land = blocks.land;
    const snake_dir round = round_dir(blocks, a);
    const snake_dir across = grid_turn(round, QUARTER_LEFT);
    const snake_cell b = terrain_next(land, a, round);
    const snake_cell c = terrain_next(land, a, across);
    if (round_dir(blocks, c) != across)
        return false;
    const snake_cell d = terrain_next(land, c, round);
    return terrain_next(land, d, snake_dir_reverse(across)) == b;
}

static void number_nodes(lane_network *lanes, const terrain *land)
{
    const int32_t wall = lanes->count;
    int32_t count = 0;
    for (snake_cell cell = 0; cell < grid_cells(land->size); cell++) {
        if (!is_floor(land, cell))
            continue;
        lanes->node_of[cell] = count;
        lanes->nodes[count++] = (lane_node){.cell = cell,
                                            .next = {wall, wall},
                                            .previous = {wall, wall},
                                            .ring = {NO_RING, NO_RING}};
    }
}

static void add_lane(lane_network *lanes, const terrain *land, int32_t from, lane_way way,
                     snake_dir dir)
{
    lane_node *node = &lanes->nodes[from];
    node->dirs[way] = (uint8_t)dir;
    node->next[way] = lanes->node_of[terrain_next(land, node->cell, dir)];
    lanes->nodes[node->next[way]].previous[way] = from;
    lanes->dirs[node->cell] |= dir_bit(dir);
}

static void link_nodes(lane_network *lanes, tiling blocks)
{
    for (int32_t at = 0; at < lanes->count; at++) {
        const snake_cell cell = lanes->nodes[at].cell;
        const snake_dir round = round_dir(blocks, cell);
        const snake_dir across = grid_turn(round, QUARTER_LEFT);
        add_lane(lanes, blocks.land, at, LANE_ROUND, round);
        if (terrain_has_exit(blocks.land, cell, across) && has_lane_back(blocks, cell))
            add_lane(lanes, blocks.land, at, LANE_ACROSS, across);
    }
}

/* The nodes that lanes lead to from the first, by a breadth-first search. */
static int32_t count_connected(const lane_network *lanes, pool *memory)
{
    int32_t *queue = snake_pool_take(memory, lanes->count, sizeof *queue);
    bool *seen = snake_pool_take(memory, lanes->count, sizeof *seen);
    if (memory->ran_out)
        return 0;
    int32_t count = 1;
    seen[0] = true;
    for (int32_t done = 0; done < count; done++) {
        for (lane_way way = LANE_ROUND; way < LANE_WAYS; way++) {
            const int32_t next = lanes->nodes[queue[done]].next[way];
            if (next < lanes->count && !seen[next]) {
                seen[next] = true;
                queue[count++] = next;
            }
        }
    }
    return count;
}

/* The rings that `way` joins are the loops of a snake that takes the other way when it can. */
static void number_rings(lane_network *lanes, lane_way way)
{
    const lane_way along = lane_other_way(way);
    for (int32_t first = 0; first < lanes->count; first++) {
        lane_node *node = &lanes->nodes[first];
        if (node->ring[way] != NO_RING)
            continue;
        while (node->ring[way] == NO_RING) {
            node->ring[way] = lanes->ring_count;
            const bool can_go_along = node->next[along] < lanes->count;
            node = &lanes->nodes[node->next[can_go_along ? along : way]];
        }
        lanes->ring_count++;
    }
}

void snake_lanes_init(lane_network *lanes, const terrain *land, pool *memory)
{
    const int32_t floor_cells = snake_game_room(land->game);
    tiling blocks;
    if (floor_cells > LANES_MOST_CELLS || !find_tiling(land, &blocks))
        return;

    lanes->nodes = snake_pool_take(memory, floor_cells, sizeof *lanes->nodes);
    lanes->node_of = snake_pool_take(memory, grid_cells(land->size), sizeof *lanes->node_of);
    lanes->dirs = snake_pool_take(memory, grid_cells(land->size), sizeof *lanes->dirs);
    if (memory->ran_out)
        return;
    lanes->count = floor_cells;
    number_nodes(lanes, land);
    link_nodes(lanes, blocks);
    number_rings(lanes, LANE_ROUND);
    number_rings(lanes, LANE_ACROSS);

    /* If only a portal without a lane leads to some of the floor, the lanes are of no use. */
    if (count_connected(lanes, memory) < floor_cells)
        lanes->count = 0;
}
