/* Who has won a round or a game, and how it ended, in words. */
#ifndef SESSION_OUTCOME_H
#define SESSION_OUTCOME_H

#include "session/plan/plan.h"

/* Who has each snake of a game. */
typedef struct {
    char names[SNAKE_MAX_PLAYERS][PLAYER_NAME_SIZE];
    const char *faults[SNAKE_MAX_PLAYERS]; /* of a bot, such as "exited"; or NULL */
} lineup;

/* `person` is the name of whoever has the first keys, or "". */
lineup lineup_of_plan(const game_plan *plan, const char *person);
/* The replay must outlive the result. */
lineup lineup_of_replay(const snake_replay *replay, const snake_game *game);

/* Neither ends in a full stop. */
typedef struct {
    /* "Ada wins, 3 : 1", "Bob takes the round, 0 : 1", "Ada wins by forfeit", "A draw, 2 : 2" */
    char winner[2 * PLAYER_NAME_SIZE];
    /* "Bob hit a wall", "Bob exited", "The board is full", "Time ran out" */
    char cause[SNAKE_MAX_PLAYERS * 2 * PLAYER_NAME_SIZE];
} game_outcome;

/* A game that is still SNAKE_PLAYING is taken to have been stopped there. */
game_outcome outcome_describe(const snake_game *game, const lineup *who);

#endif
