/* Does tasks one after the other on a thread of its own, so that a slow disk or a lock never holds
 * up a frame or a key. */
#ifndef BASE_WORKER_H
#define BASE_WORKER_H

#include <pthread.h>
#include <stdbool.h>

/* The first member of each kind of task's own struct. */
typedef struct task {
    /* Returns true to be handed back by worker_collect(), or else frees the task itself. */
    bool (*run)(struct task *self);
    /* Called by worker_deliver(), on the thread that added the task. It frees the task. */
    void (*finish)(struct task *self);
    void *owner; /* for `finish` */
    struct task *next;
} task;

typedef struct {
    task *first, *last;
} task_queue;

/* Zeroed, it is ready for use. The thread starts with the first task. */
typedef struct {
    bool running, stopping;
    pthread_t thread;
    pthread_mutex_t lock; /* for `stopping` and the two queues */
    pthread_cond_t changed;
    task_queue waiting, done;
    int bell[2]; /* a pipe, which gets a byte for each task that is handed back */
} worker;

void worker_add(worker *self, task *job);
/* Readable when there is a task to collect; -1 while there is no thread. */
int worker_descriptor(const worker *self);
/* The oldest task that has been handed back. Call it until it is NULL. */
task *worker_collect(worker *self);
/* Finishes the tasks that have been handed back, without waiting for others. */
void worker_deliver(worker *self);
/* Returns when every task is done, and the thread has ended. */
void worker_finish(worker *self);

#endif
