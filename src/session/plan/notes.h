/* A plan as the notes of a replay, and back. snake-replay(5) lists them. */
#ifndef SESSION_NOTES_H
#define SESSION_NOTES_H

#include "session/plan/plan.h"

void notes_write(snake_replay *replay, const game_plan *plan, const char *player, const char *date);
/* The names and faults of a game with bots, if it is one. Only the thread that serves the bots may
 * call this. */
void notes_write_bots(snake_replay *replay, const game_plan *plan, const char *person);
/* The plan of a replay's game, but for its seats and the path of its pack. */
bool notes_read(game_plan *plan, const snake_replay *replay, const snake_game *game, problem *why);

#endif
