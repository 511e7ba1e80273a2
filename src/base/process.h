/* The one way to start another process. It inherits its three standard descriptors and the
 * environment, but no other descriptor and no setting of a signal: a stray descriptor would keep a
 * file locked, or a room open, after the game has closed it. */
#ifndef BASE_PROCESS_H
#define BASE_PROCESS_H

#include "base/problem.h"
#include "base/time.h"

#include <sys/types.h>

typedef enum {
    /* It stays in the caller's process group, and so shares its terminal and its signals. */
    PROCESS_FOREGROUND,
    /* It leads a group that its own children belong to, and can be lent the game's terminal. */
    PROCESS_JOB,
    /* It leads such a group too, but cannot reach that terminal. */
    PROCESS_BACKGROUND,
    /* The same, and it outlives the game. It is nobody's child, and is never waited for. */
    PROCESS_DAEMON
} process_kind;

enum { PROCESS_NOWHERE = -1 }; /* in place of a descriptor: /dev/null */

typedef struct {
    process_kind kind;
    int input, output, errors; /* they stay open in the caller */
} process_setup;

/* Runs the program words[0], which is looked for in PATH; the words end with NULL. Returns its id,
 * which for a daemon is only some positive number, or 0 if it could not be started. */
pid_t process_start(const char *const words[], process_setup setup, problem *why);
/* The same, and a PROCESS_BACKGROUND has that pseudo-terminal as its /dev/tty, unless it is -1. */
pid_t process_start_on(int terminal, const char *const words[], process_setup setup, problem *why);
/* The file of this program, to start it again with an option for its own use. The variable
 * SNAKE_PROGRAM overrides it, for a program such as a test that has the game linked in. */
void process_own_file(char path[PATH_SIZE]);

/* Gives the process so long to exit, and then kills whatever is left of it and of its group.
 * Returns its exit status as a shell gives it, with PROCESS_SIGNALLED added to the number of a
 * fatal signal, or PROCESS_KILLED if it had not exited. Call it once for each process that is no
 * daemon. */
int process_end(pid_t child, nanos patience);
/* In its place: this leaves the group alone if the process exits by itself. */
int process_end_if_stuck(pid_t child, nanos patience);
enum { PROCESS_KILLED = -1, PROCESS_SIGNALLED = 128 };
/* The signal that has stopped the process since the last call, or 0. */
int process_stopped_by(pid_t child);

/* A game that is killed cannot end its children. So a guard, another process, waits for the end of
 * a pipe that only the game can write to, and then kills a child's group. */
typedef struct {
    pid_t process; /* 0 for none */
    int pipe;
} process_guard;

bool process_guard_start(process_guard *guard, pid_t child, problem *why);
/* Ends the guard, and leaves the child alone. Accepts one that is zeroed. */
void process_guard_end(process_guard *guard);

#endif
