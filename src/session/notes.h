/* A plan as the notes of a replay, and back. snake-replay(5) lists them. */
#ifndef SESSION_NOTES_H
#define SESSION_NOTES_H

#include "session/plan.h"

void notes_write(snake_replay *replay, const game_plan *plan, const char *player, const char *date);
/* Adds what is needed only to continue the game. It names a folder, and so is left out of the
 * replays that people pass on. */
void notes_write_pack(snake_replay *replay, const pack_stage *stage);
void notes_erase_pack(snake_replay *replay);
/* The plan of an unfinished game. */
bool notes_read(game_plan *plan, const snake_replay *replay, const snake_game *game, problem *why);

#endif
