/* Replay files: the user's, and those kept for the score tables. */
#ifndef STORE_REPLAYS_H
#define STORE_REPLAYS_H

#include "store/files/file.h"
#include "store/scores/entry.h"

#define REPLAY_EXTENSION ".replay"

/* Reads and verifies. If `end` is not NULL it gets the game after the last move. */
snake_replay *replays_load(const char *path, snake_game **end, problem *why);

enum { REPLAY_DATE_SIZE = 32 };
/* When it was played, as "YYYY-MM-DD HH:MM:SS"; "" if it does not say. */
void replays_date(const snake_replay *replay, char date[REPLAY_DATE_SIZE]);
/* Whose replay it is: the snake that the note "seat" names by a letter, or else the first. */
int32_t replays_seat(const snake_replay *replay, const snake_game *game);
void replays_set_seat(snake_replay *replay, int32_t player);
/* Who had a snake in a room or among bots, by the notes "namea", "nameb" and so on; "" if it does
 * not say. */
const char *replays_name(const snake_replay *replay, int32_t player);
void replays_set_name(snake_replay *replay, int32_t player, const char *name);
/* Likewise how its bot failed, such as "exited"; "" if it did not. */
const char *replays_fault(const snake_replay *replay, int32_t player);
void replays_set_fault(snake_replay *replay, int32_t player, const char *fault);

/* Whether a replay can be saved at `path` without destroying anything but an older replay. */
bool replays_check_target(const char *path, problem *why);

/* Saves the text of a replay of `moves` moves for --record. One without moves never takes the
 * place of a replay that is there, and nothing takes the place of a file that is no replay. */
bool replays_record(const char *path, snake_text replay, int64_t moves, problem *why);
/* Saves the replay of the game that was played last. */
bool replays_save_last(snake_text replay, problem *why);
/* The key of that game's score table, or "". It does not play the replay, so it is quick. */
void replays_last_table(char *table, size_t size);

/* For scores_add(), which keeps a replay for as long as its entry lasts. */
bool replays_save_entry(const score *entry, snake_text replay, problem *why);
bool replays_remove_entry(const score *entry, problem *why);
/* The replay of a score entry, as a text or verified. PROBLEM_MISSING if none was kept. */
bool replays_read_entry(const score *entry, file_text *file, problem *why);
snake_replay *replays_load_entry(const score *entry, snake_game **end, problem *why);
/* A file name such as "ada-box-classic-120-2026-03-01.replay" that is free in the current folder.
 */
void replays_suggest_name(const score *entry, char *name, size_t size);
/* Copies an entry's replay to a new file. `name` is a path, which may begin with "~/" and leave out
 * ".replay"; `saved` gets the full path. PROBLEM_EXISTS, and no change, if that is taken. */
bool replays_export(const score *entry, const char *name, char saved[PATH_SIZE], problem *why);

#endif
