/* All that is to be written for one game at one moment. A job shares nothing with the game that
 * goes on, so another thread can do it. */
#ifndef SESSION_SAVE_JOB_H
#define SESSION_SAVE_JOB_H

#include "base/dates.h"
#include "base/worker.h"
#include "session/session.h"

enum { SUMMARY_SIZE = 320 };

typedef struct {
    char id[SCORE_ID_SIZE], name[PLAYER_NAME_SIZE + 8];
    int64_t points;
    int32_t length;
} final_score;

/* The player's best at a daily game. The summary is then a line about it, to send to a friend. */
typedef struct {
    int64_t day;
    int64_t points; /* 0 for any other game */
} daily_score;

/* What came of a job. */
typedef struct {
    char id[SCORE_ID_SIZE];
    bool is_final; /* and not a copy made during the game */
    bool has_moved;
    int32_t ranks[MOST_PEOPLE];      /* from 1; 0 for a score outside its table */
    int32_t name_ranks[MOST_PEOPLE]; /* of that name's best */
    bool one_row_a_name;             /* in that table */
    int32_t streak;                  /* days in a row, for the daily game */
    bool streak_grew;                /* with this game, which is the first of its day */
    daily_score daily;
    campaign_level cleared;     /* with its par; no name if none was */
    int32_t cleared_in;         /* moves; 0 if they do not count */
    char summary[SUMMARY_SIZE]; /* for the shell */
    const char *unsaved;        /* the first thing that failed, or NULL */
    problem trouble;            /* why it did */
    bool record_failed;         /* the user asked for that file by name */
} save_result;

typedef struct {
    task base;
    game_plan plan; /* without its map */
    snake_replay *replay;
    int64_t moves;
    profile who;
    char player[PLAYER_NAME_SIZE];
    char date[DATE_SIZE];

    /* First those of the people at this keyboard, which the job saves. Then those of others in the
     * room, who save theirs to the same file. They count for the ranks. */
    final_score scores[SNAKE_MAX_PLAYERS];
    int32_t own_scores, all_scores;

    file_claim *claim;     /* a final job releases and frees it */
    bool keeps_unfinished; /* or else any such file is removed */
    bool keeps_progress;   /* stars, streak and best run */
    bool is_daily, tells_a_friend, is_last_replay;
    const char *record_path;

    save_result result;
} save_job;

/* Writes everything, and fills in the result. It is the `run` of a job's task. */
bool save_job_run(task *base);
void save_job_free(save_job *job);

#endif
