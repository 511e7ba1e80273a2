/* From choices to a game: which level, which rules, and which score table. */
#ifndef SESSION_SETUP_H
#define SESSION_SETUP_H

#include "session/choices.h"
#include "store/levels.h"

enum { TABLE_KEY_SIZE = 160, DATE_SIZE = 20 };

snake_mode setup_mode(const choices *chosen);
/* Whether the chosen mode has a built-in level of its own to play. */
bool setup_mode_sets_level(const choices *chosen);
/* The level that a mode plays when none is named: the day's, the campaign's next, or `usual`. */
const char *setup_level_for(snake_mode mode, int64_t wall_time, const char *usual);
uint64_t setup_daily_seed(int64_t wall_time);

/* Crops the level if the edges are to wrap. Here and below, `defaults` may be NULL. */
bool setup_wrap(level *opened, const choices *chosen, const choices *defaults, problem *why);
/* The mode's preset, under the settings' `defaults`, under the map's keys, under `chosen`. */
snake_rules setup_rules(const level *opened, const choices *chosen, const choices *defaults);

/* What all tables of a mode on a board begin with. */
void setup_table_prefix(char table[TABLE_KEY_SIZE], snake_mode mode, const snake_map *map);
void setup_table(char table[TABLE_KEY_SIZE], snake_mode mode, const snake_map *map,
                 const snake_rules *rules, int32_t rival, int64_t wall_time);
/* "YYYY-MM-DD HH:MM:SS". */
void setup_date(char date[DATE_SIZE], int64_t wall_time, bool utc);

#endif
