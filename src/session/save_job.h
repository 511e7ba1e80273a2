/* All that is to be written for one game at one moment. A job shares nothing with the game that
 * goes on, so another thread can do it. */
#ifndef SESSION_SAVE_JOB_H
#define SESSION_SAVE_JOB_H

#include "base/dates.h"
#include "base/worker.h"
#include "session/plan.h"
#include "store/player/unfinished.h"

enum { PEOPLE_AT_KEYBOARD = 2, SUMMARY_SIZE = 320 };

typedef struct {
    int64_t points;
    int32_t length;
} final_score;

/* A daily game that a person has scored in. Its summary is a line to send to a friend. */
typedef struct {
    int64_t day;
    int64_t points; /* 0 for any other game */
} daily_score;

/* What came of a job. */
typedef struct {
    char id[SCORE_ID_SIZE];
    bool is_final; /* and not a copy made during the game */
    bool has_moved;
    int32_t ranks[PEOPLE_AT_KEYBOARD];      /* from 1; 0 for a score outside its table */
    int32_t name_ranks[PEOPLE_AT_KEYBOARD]; /* of that name's best */
    bool one_row_a_name;                    /* in that table */
    int32_t streak;                         /* days in a row, for the daily game */
    daily_score daily;
    campaign_level cleared;     /* with its par; no name if none was */
    int32_t cleared_in;         /* moves; 0 if they do not count */
    char summary[SUMMARY_SIZE]; /* for the shell */
    const char *unsaved;        /* the first thing that failed, or NULL */
    problem trouble;            /* why it did */
    bool record_failed;         /* the user asked for that file by name */
} save_result;

/* The row that a score has pushed out of a table in which a name takes one. It comes back if the
 * score is then given another name. */
typedef struct {
    char by_id[SCORE_ID_SIZE];
    scores table;
    const score *entry; /* in `table`; NULL if there is none */
    file_text replay;
} displaced_row;

typedef struct {
    task base;
    game_plan plan; /* its map is there only if a par is to be found */
    snake_replay *replay;
    int64_t moves;
    profile who;
    char player[PLAYER_NAME_SIZE];
    char date[DATE_SIZE];

    final_score scores[PEOPLE_AT_KEYBOARD]; /* none without points */
    bool renames;             /* the scores are in their table already, under another name */
    displaced_row *displaced; /* lasts from job to job, and is the worker's alone */

    file_claim *claim;     /* a final job releases and frees it */
    bool keeps_unfinished; /* or else any such file is removed */
    bool keeps_progress, counts_for_streak, is_last_replay;
    const char *record_path;

    save_result result;
} save_job;

/* Writes everything, and fills in the result. It is the `run` of a job's task. */
bool save_job_run(task *base);
void save_job_free(save_job *job);
void displaced_row_free(displaced_row *displaced);

#endif
