/* Paths along the lanes from the head to food: the shortest, and variations of one. */
#include "lanes.h"

#include <assert.h>
#include <string.h>

enum { UNSEEN = -1 };

static void fill(int32_t *array, int32_t count, int32_t value)
{
    for (int32_t i = 0; i < count; i++)
        array[i] = value;
}

void snake_lane_observe(lane_planner *planner, const body_map *body)
{
    const lane_network *lanes = planner->lanes;
    planner->head = lanes->node_of[body->snake.head];
    planner->length = body->snake.span;
    planner->walk_number = 1; /* no node bears this number yet */
    fill(planner->visits, lanes->count, 0);
    fill(planner->ring_visits, lanes->ring_count, 0);
    fill(planner->ring_vacant_at, lanes->ring_count, 0);
    for (int32_t at = 0; at < lanes->count; at++) {
        const lane_node *node = &lanes->nodes[at];
        const int32_t vacant_at = body_vacant_at(body, node->cell);
        planner->vacant_at[at] = vacant_at;
        for (lane_way way = LANE_ROUND; way < LANE_WAYS; way++)
            if (vacant_at > planner->ring_vacant_at[node->ring[way]])
                planner->ring_vacant_at[node->ring[way]] = vacant_at;
    }
    planner->vacant_at[lanes->count] = FOREVER;
    fill(planner->distances, lanes->count + 1, FOREVER);
    for (int32_t i = 0; i < snake_game_food_count(body->land->game); i++)
        planner->distances[lanes->node_of[snake_game_food(body->land->game, i)]] = 0;
}

static bool is_goal(const lane_planner *planner, int32_t node)
{
    return planner->distances[node] == 0;
}

/* A breadth-first search. It gets to the tail, and from there to every cell of the body as that is
 * vacated. So it gets to every cell, and the queue cannot run dry before a goal is found. */
void snake_lane_shortest(lane_planner *planner, lane_path *path)
{
    const lane_node *nodes = planner->lanes->nodes;
    int32_t *arrivals = planner->scratch;
    int32_t at = planner->head;
    int32_t done = 0;
    int32_t count = 0;
    fill(arrivals, planner->lanes->count + 1, UNSEEN);
    arrivals[at] = 0;
    while (!is_goal(planner, at)) {
        for (lane_way way = LANE_ROUND; way < LANE_WAYS; way++) {
            const int32_t next = nodes[at].next[way];
            if (arrivals[next] == UNSEEN && planner->vacant_at[next] <= arrivals[at] + 1) {
                arrivals[next] = arrivals[at] + 1;
                planner->queue[count++] = next;
            }
        }
        assert(done < count);
        at = planner->queue[done++];
    }
    path->moves = arrivals[at];
    for (int32_t move = path->moves; move >= 0; move--) {
        const int32_t *previous = nodes[at].previous;
        path->nodes[move] = at;
        at = arrivals[previous[LANE_ROUND]] == move - 1 ? previous[LANE_ROUND]
                                                        : previous[LANE_ACROSS];
    }
}

/* A head that chooses to join a ring that its body is already on closes a loop round some cells.
 * They stay cut off until the tail leaves that ring. */
static bool cuts(const lane_planner *planner, const lane_node *from, lane_way way, int32_t horizon)
{
    const int32_t ring = planner->lanes->nodes[from->next[way]].ring[way];
    return planner->ring_vacant_at[ring] > horizon ||
           planner->ring_visits[ring] == planner->walk_number;
}

/* A breadth-first search backwards from the goals. */
void snake_lane_measure(lane_planner *planner, int32_t arrival, int32_t horizon)
{
    const lane_node *nodes = planner->lanes->nodes;
    int32_t count = 0;
    for (int32_t at = 0; at < planner->lanes->count; at++)
        if (is_goal(planner, at))
            planner->queue[count++] = at;
    for (int32_t done = 0; done < count; done++) {
        const int32_t at = planner->queue[done];
        const int32_t distance = planner->distances[at] + 1;
        for (lane_way way = LANE_ROUND; way < LANE_WAYS; way++) {
            const int32_t from = nodes[at].previous[way];
            const bool still_occupied = planner->vacant_at[from] > max_of(arrival - distance, 0);
            if (planner->distances[from] != FOREVER || still_occupied)
                continue;
            const bool forced = planner->vacant_at[nodes[from].next[lane_other_way(way)]] > horizon;
            if (forced || !cuts(planner, &nodes[from], way, horizon)) {
                planner->distances[from] = distance;
                planner->queue[count++] = from;
            }
        }
    }
}

static bool is_open(const lane_planner *planner, int32_t node, int32_t move)
{
    return planner->vacant_at[node] <= move && planner->visits[node] != planner->walk_number;
}

/* Notes that the walk is at a node after so many moves. Its rings count as touched only if the body
 * will still be there at the horizon. */
static void visit(lane_planner *planner, int32_t at, int32_t moves, int32_t horizon)
{
    planner->visits[at] = planner->walk_number;
    if (moves + planner->length > horizon) {
        const lane_node *node = &planner->lanes->nodes[at];
        planner->ring_visits[node->ring[LANE_ROUND]] = planner->walk_number;
        planner->ring_visits[node->ring[LANE_ACROSS]] = planner->walk_number;
    }
}

/* The node for the move with this number, which may turn out not to be open. */
static int32_t choose_next(const lane_planner *planner, const lane_node *from, int32_t move,
                           lane_walk *walk)
{
    const int32_t round = from->next[LANE_ROUND];
    const int32_t across = from->next[LANE_ACROSS];
    if (!is_open(planner, round, move))
        return across;
    if (!is_open(planner, across, move))
        return round;
    const bool round_cuts = cuts(planner, from, LANE_ROUND, walk->horizon);
    if (round_cuts != cuts(planner, from, LANE_ACROSS, walk->horizon))
        return round_cuts ? across : round;
    if (walk->detour > 0) {
        walk->detour--;
        return from->next[walk->favourite];
    }
    if (planner->distances[round] == planner->distances[across])
        return from->next[walk->favourite];
    return planner->distances[round] < planner->distances[across] ? round : across;
}

bool snake_lane_walk(lane_planner *planner, const lane_path *model, lane_walk walk, lane_path *path)
{
    planner->walk_number++;
    memcpy(path->nodes, model->nodes, (size_t)(walk.fork + 1) * sizeof *path->nodes);
    for (int32_t move = 0; move < walk.fork; move++)
        visit(planner, path->nodes[move], move, walk.horizon);
    path->moves = walk.fork;
    int32_t at = path->nodes[walk.fork];
    while (!is_goal(planner, at)) {
        visit(planner, at, path->moves, walk.horizon);
        if (walk.deviates && path->moves == walk.fork)
            at = lane_not_taken(planner->lanes, model, walk.fork);
        else
            at = choose_next(planner, &planner->lanes->nodes[at], path->moves + 1, &walk);
        path->moves++;
        if (path->moves > walk.most_moves || !is_open(planner, at, path->moves))
            return false;
        path->nodes[path->moves] = at;
    }
    return true;
}
