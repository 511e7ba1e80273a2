/* A position as a bot reads it: one line of JSON, in the shape of a move request of Battlesnake.
 * snake-bot(7) describes the fields. */
#ifndef BOT_REQUEST_H
#define BOT_REQUEST_H

#include "base/problem.h"

/* The largest board, not counting a wall that rings it. */
enum { BOT_MOST_SIDE = 128 };
/* No cell takes more than this: it is listed twice at most, or once as a portal. */
enum { REQUEST_SIZE = 40 * BOT_MOST_SIDE * BOT_MOST_SIDE + 8192 };

typedef struct {
    int64_t move; /* the one that it asks for, from 1 */
    size_t size;
    char bytes[REQUEST_SIZE];
} bot_request;

typedef struct {
    const snake_game *game;
    int32_t player; /* whose snake must be on the board */
    int32_t game_id, timeout_ms;
} bot_position;

/* PROBLEM_TOO_LARGE past BOT_MOST_SIDE. */
bool request_fits(const snake_game *game, problem *why);
/* The game must fit. */
void request_write(bot_request *out, bot_position position);
/* "up", "right", "down" or "left". */
const char *request_direction(snake_dir direction);

#endif
