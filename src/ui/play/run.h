/* One game from start to finish, with all that is kept of it. What it is (mode, level, player,
 * table) is in its replay's notes, so a run that is continued is the same run. */
#ifndef UI_PLAY_RUN_H
#define UI_PLAY_RUN_H

#include "session/setup.h"
#include "ui/app.h"

typedef enum {
    RUN_PLAYED,
    RUN_AUTOPILOT, /* the computer steers the first snake too */
    RUN_TRIAL      /* from the editor: nothing is kept */
} run_kind;

typedef struct {
    run_kind kind;
    snake_replay *replay;
    snake_game *game;
    snake_pilot *pilots[KEYBOARD_PLAYERS]; /* NULL for a person */
    snake_input piloted;                   /* the pilots' turns for the next move */
    int shelf_lock;                        /* on the file that it was continued from, or -1 */
    int64_t best;                          /* in its table before it began; -1 if unranked */

    /* Once it is saved. */
    bool saved, shelved;
    char date[DATE_SIZE];
    int32_t ranks[KEYBOARD_PLAYERS];
    char trouble[LINE_SIZE];
} run;

/* Each of these three leaves nothing to free if it fails. */
bool run_begin(run *game, app *ui, const level *opened, run_kind kind, problem *why);
/* A new run on the same board and rules. */
bool run_begin_again(run *game, app *ui, const run *before, problem *why);
bool run_continue(run *game, const char *id, problem *why);
void run_free(run *game);

const char *run_note(const run *game, const char *name);
bool run_is_over(const run *game);
/* Whether it may enter a score table: no autopilot has had a hand in it. */
bool run_is_ranked(const run *game);
int32_t run_people(const run *game);
/* The campaign level that it is, or -1. */
int32_t run_stage(const run *game);

/* The people's `turns`, completed with the pilots'. */
snake_input run_input(const run *game, snake_input turns);
void run_step(run *game, snake_input turns, snake_events *events);
void run_next_round(run *game);
/* A person takes the first snake from the autopilot. */
void run_take_over(run *game);

/* Saves score, replays and progress, once. With `for_later`, an unfinished game is kept to be
 * continued. Failures go to `trouble` and to the app. */
void run_save(run *game, app *ui, bool for_later);
/* Changes the name on a saved score. */
void run_rename(run *game, app *ui, const char *name);

#endif
