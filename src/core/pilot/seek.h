/* A lone snake's shortest path to food or to the bonus. */
#ifndef SNAKE_PILOT_SEEK_H
#define SNAKE_PILOT_SEEK_H

#include "compass.h"
#include "search.h"

/* A body that touches both sides of a passage shuts it. One that keeps off the walls on one side
 * leaves itself a way back. */
typedef enum { CLEAR_NEITHER_SIDE, CLEAR_RIGHT_SIDE, CLEAR_LEFT_SIDE } clear_side;

typedef struct {
    bool for_bonus;         /* in the time that it has left, and not for food */
    int32_t pieces_to_skip; /* of the nearest food */
    clear_side keep_clear;
    snake_dir first_dir;  /* decides between paths of the same length */
    const uint8_t *lanes; /* for each cell, dir_bit() of each move that it may make; NULL for all */
} seek_request;

/* The memory for searches. The tree holds the latest. */
typedef struct {
    search_tree tree;
    compass guide;
} seeker;

/* `self` must be zeroed. False if memory runs out; release it in either case. */
bool snake_seeker_init(seeker *self, const terrain *land);
void snake_seeker_release(seeker *self);

/* Searches through cells that the tail will have left in time. Returns the node of
 * the goal, or if that is beyond SEARCH_REACH, of a cell on the way to it. 0 if there is neither.
 */
int32_t snake_seek(seeker *self, const body_map *body, seek_request request);

#endif
