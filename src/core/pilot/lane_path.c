#include "lane_path.h"

#include <string.h>

enum { UNSEEN = -1 };

static void fill(int32_t *array, int32_t count, int32_t value)
{
    for (int32_t i = 0; i < count; i++)
        array[i] = value;
}

static int32_t food_spot(const lane_scene *scene, const board *view, int32_t index)
{
    return scene->net->spot_of[snake_game_food(view->game, index)];
}

void snake_pilot_lane_observe(lane_scene *scene, const board *view)
{
    const lanes *net = scene->net;
    scene->head = net->spot_of[view->snakes[0].head];
    scene->length = view->snakes[0].span;
    scene->walk = 1; /* no spot bears this number yet */
    fill(scene->visits, net->count, 0);
    fill(scene->ring_visits, net->rings, 0);
    fill(scene->ring_waits, net->rings, 0);
    for (int32_t at = 0; at < net->count; at++) {
        const lane_spot *spot = &net->spots[at];
        const int32_t wait = board_wait(view, spot->cell);
        scene->waits[at] = wait;
        for (lane_way way = LANE_ROUND; way < LANE_WAYS; way++)
            if (wait > scene->ring_waits[spot->ring[way]])
                scene->ring_waits[spot->ring[way]] = wait;
    }
    scene->waits[net->count] = LANE_NEVER;
    fill(scene->distances, net->count + 1, LANE_NEVER);
    for (int32_t i = 0; i < snake_game_food_count(view->game); i++)
        scene->distances[food_spot(scene, view, i)] = 0;
}

/* The search gets to the tail, and from there to every cell of the body as it is vacated. So it
 * gets to every cell, and the queue cannot run dry before food is found. */
void snake_pilot_lane_shortest(lane_scene *scene, lane_path *path)
{
    const lane_spot *spots = scene->net->spots;
    int32_t *arrivals = scene->scratch;
    int32_t at = scene->head;
    int32_t count = 0;
    fill(arrivals, scene->net->count + 1, UNSEEN);
    arrivals[at] = 0;
    for (int32_t done = 0; scene->distances[at] != 0; at = scene->queue[done++]) {
        for (lane_way way = LANE_ROUND; way < LANE_WAYS; way++) {
            const int32_t next = spots[at].next[way];
            if (arrivals[next] == UNSEEN && scene->waits[next] <= arrivals[at] + 1) {
                arrivals[next] = arrivals[at] + 1;
                scene->queue[count++] = next;
            }
        }
    }
    path->moves = arrivals[at];
    for (int32_t move = path->moves; move >= 0; move--) {
        const int32_t *previous = spots[at].previous;
        path->spots[move] = at;
        at = previous[arrivals[previous[LANE_ROUND]] == move - 1 ? LANE_ROUND : LANE_ACROSS];
    }
}

/* A head that chooses to join a ring that its body is already on closes a loop round some cells.
 * They stay cut off until the tail leaves that ring. */
static bool cuts(const lane_scene *scene, const lane_spot *from, lane_way way, int32_t horizon)
{
    const int32_t ring = scene->net->spots[from->next[way]].ring[way];
    return scene->ring_waits[ring] > horizon || scene->ring_visits[ring] == scene->walk;
}

void snake_pilot_lane_chart(lane_scene *scene, const board *view, int32_t arrival, int32_t horizon)
{
    const lane_spot *spots = scene->net->spots;
    int32_t count = 0;
    for (; count < snake_game_food_count(view->game); count++)
        scene->queue[count] = food_spot(scene, view, count);
    for (int32_t done = 0; done < count; done++) {
        const int32_t at = scene->queue[done];
        const int32_t distance = scene->distances[at] + 1;
        for (lane_way way = LANE_ROUND; way < LANE_WAYS; way++) {
            const int32_t from = spots[at].previous[way];
            const int32_t wait = scene->waits[from];
            if (scene->distances[from] != LANE_NEVER || (wait > 0 && wait > arrival - distance))
                continue;
            const bool forced = scene->waits[spots[from].next[1 - way]] > horizon;
            if (forced || !cuts(scene, &spots[from], way, horizon)) {
                scene->distances[from] = distance;
                scene->queue[count++] = from;
            }
        }
    }
}

static bool is_open(const lane_scene *scene, int32_t spot, int32_t move)
{
    return scene->waits[spot] <= move && scene->visits[spot] != scene->walk;
}

static void tread(lane_scene *scene, int32_t at, int32_t move, int32_t horizon)
{
    scene->visits[at] = scene->walk;
    if (move + scene->length > horizon) {
        const lane_spot *spot = &scene->net->spots[at];
        scene->ring_visits[spot->ring[LANE_ROUND]] = scene->walk;
        scene->ring_visits[spot->ring[LANE_ACROSS]] = scene->walk;
    }
}

/* The spot for the move with this number, which may turn out not to be open. */
static int32_t steer(const lane_scene *scene, const lane_spot *from, int32_t move,
                     lane_style *style)
{
    const int32_t round = from->next[LANE_ROUND];
    const int32_t across = from->next[LANE_ACROSS];
    if (!is_open(scene, round, move))
        return across;
    if (!is_open(scene, across, move))
        return round;
    const bool round_cuts = cuts(scene, from, LANE_ROUND, style->horizon);
    if (round_cuts != cuts(scene, from, LANE_ACROSS, style->horizon))
        return round_cuts ? across : round;
    if (style->detour-- > 0 || scene->distances[round] == scene->distances[across])
        return from->next[style->favourite];
    return scene->distances[round] < scene->distances[across] ? round : across;
}

bool snake_pilot_lane_walk(lane_scene *scene, const lane_path *model, const lane_style *style,
                           lane_path *path)
{
    lane_style rest = *style;
    scene->walk++;
    memcpy(path->spots, model->spots, (size_t)(style->fork + 1) * sizeof *path->spots);
    for (int32_t move = 0; move < style->fork; move++)
        tread(scene, path->spots[move], move, style->horizon);
    path->moves = style->fork;
    for (int32_t at = path->spots[style->fork]; scene->distances[at] != 0;) {
        tread(scene, at, path->moves++, style->horizon);
        at = rest.deviates ? lane_alternative(scene->net, model, style->fork)
                           : steer(scene, &scene->net->spots[at], path->moves, &rest);
        rest.deviates = false;
        if (path->moves > style->limit || !is_open(scene, at, path->moves))
            return false;
        path->spots[path->moves] = at;
    }
    return true;
}
