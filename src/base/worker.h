/* Does tasks one after the other on a thread of its own, so that a slow disk or a lock never holds
 * up a frame or a key. A task goes there through one pipe and comes back through another, as a
 * pointer, and belongs to whichever thread has last read it. */
#ifndef BASE_WORKER_H
#define BASE_WORKER_H

#include <pthread.h>
#include <stdbool.h>

/* The first member of each kind of task's own struct. */
typedef struct task {
    /* On the worker's thread. Returns true to be handed back, or else frees the task itself. */
    bool (*run)(struct task *self);
    /* On the thread that added the task, once it is handed back. It frees the task. */
    void (*finish)(struct task *self);
    void *owner; /* for `finish` */
} task;

/* Zeroed, it is ready for use. The thread starts with the first task. */
typedef struct {
    bool running;
    pthread_t thread;
    int waiting[2], done[2];
} worker;

/* If there can be no thread, the task is run and finished at once. */
void worker_add(worker *self, task *job);
/* Readable when a task has been handed back; -1 while there is no thread. */
int worker_descriptor(const worker *self);
/* Finishes the tasks that have been handed back, without waiting for others. */
void worker_deliver(worker *self);
/* Returns when every task is finished, and the thread has ended. */
void worker_finish(worker *self);

#endif
