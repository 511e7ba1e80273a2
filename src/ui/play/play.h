/* The ways into the screen on which a game is played. If one fails, no screen has opened. */
#ifndef UI_PLAY_PLAY_H
#define UI_PLAY_PLAY_H

#include "ui/app.h"

bool play_open(app *ui, const game_request *request, problem *why);
/* The editor's test of a map, of which nothing is kept. For a level of a pack, `cleared_in` comes
 * to hold the fewest moves that have cleared it; it starts as 0. Otherwise both are NULL. */
bool play_open_trial(app *ui, const snake_map *map, const campaign_level *in_pack,
                     int64_t *cleared_in, problem *why);
/* An unfinished game, paused. */
bool play_continue(app *ui, const char *id, problem *why);
/* A replay, which it takes over even if it fails. `title` is shown if the replay names neither a
 * player nor a level. */
bool play_open_replay(app *ui, snake_replay *replay, const char *title, problem *why);

#endif
