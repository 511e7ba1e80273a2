/* Decides what is kept of a session, and hands that to the worker. Only the settled game counts. */
#ifndef SESSION_SAVING_H
#define SESSION_SAVING_H

#include "session/saving/permissions.h"
#include "session/saving/save_job.h"

typedef enum {
    SAVE_COPY,      /* the game goes on; keep it in case the program is killed */
    SAVE_FOR_LATER, /* the player leaves it, and may continue it another time */
    SAVE_FOR_GOOD,  /* it is over, or given up */
    SAVE_RENAMED    /* it has been saved for good, and its player's name has changed */
} save_reason;

typedef struct {
    permissions may;
    profile who;
    const char *record_path; /* or NULL */
    int64_t wall_time;
    /* The `finish` and `owner` of the task, which is a save_job. */
    void (*finish)(task *done);
    void *owner;
} save_context;

/* Returns at once; the result comes later, under the plan's id. A session is saved for later or for
 * good only once. False if there is no memory for the job. */
bool session_save(session *game, save_reason reason, const save_context *context,
                  worker *background);

#endif
