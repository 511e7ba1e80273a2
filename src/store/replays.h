/* Replay files: the user's, those kept for the score tables, and unfinished games. */
#ifndef STORE_REPLAYS_H
#define STORE_REPLAYS_H

#include "store/file.h"

/* Reads and verifies. If `end` is not NULL it gets the game after the last move. */
snake_replay *replays_load(const char *path, snake_game **end, problem *why);
/* Whether a replay can be saved at `path` without destroying anything but an older replay. */
bool replays_check_target(const char *path, problem *why);

bool replays_last_path(char path[PATH_SIZE], problem *why);
/* For the score entry, or the unfinished game, with that id. */
bool replays_entry_path(char path[PATH_SIZE], snake_text id, problem *why);
bool replays_unfinished_path(char path[PATH_SIZE], snake_text id, problem *why);
/* The ids of the unfinished games, the one left last first. */
bool replays_list_unfinished(file_list *list, problem *why);

#endif
