/* The modes. Everything in which they differ is a column of one table, in modes.c. */
#ifndef SESSION_MODES_H
#define SESSION_MODES_H

#include "core/snakecore.h"

typedef enum {
    PLAYS_CHOSEN_LEVEL,
    PLAYS_PACK, /* level after level */
    PLAYS_LEVEL_OF_DAY,
    PLAYS_ARENA_LEVELS
} level_source;

typedef enum { SEED_AT_RANDOM, SEED_FROM_LEVEL, SEED_FROM_DAY } seed_source;

/* How far the user has a say in the rules. */
typedef enum {
    RULES_OPEN,
    RULES_OF_LEVEL, /* the settings and the menu change only the speed; options change any */
    RULES_FIXED     /* the same for everyone */
} rules_freedom;

typedef struct {
    const char *name;
    const char *about;
    snake_mode preset;                  /* the library's rules to begin from */
    void (*adjust)(snake_rules *rules); /* has the last word on them; may be NULL */
    rules_freedom freedom;
    level_source level;
    seed_source seed;
    bool ranks_by_moves; /* the fewest first, and only games that are won */
    bool one_row_a_name;
    bool needs_room; /* it is played from several terminals */
} game_mode;

/* From 0, which is the usual mode; NULL past the last. The index is the value of CHOICE_MODE. */
const game_mode *mode_at(int32_t index);
/* -1 if no mode has that name. */
int32_t mode_find(const char *name);
/* The first mode that takes its levels from there. */
int32_t mode_that_plays(level_source source);
int32_t mode_players(const game_mode *mode);

#endif
