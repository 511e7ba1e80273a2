#include "base/worker.h"

#include "base/problem.h"

#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

enum { STACK_BYTES = 1 << 20 }; /* some systems would give too little for a few paths */

static void push(task_queue *queue, task *job)
{
    job->next = NULL;
    if (queue->first)
        queue->last->next = job;
    else
        queue->first = job;
    queue->last = job;
}

static task *pop(task_queue *queue)
{
    task *job = queue->first;
    if (job)
        queue->first = job->next;
    return job;
}

/* With the lock held. */
static void hand_back(worker *self, task *job)
{
    push(&self->done, job);
    if (self->running && write(self->bell[1], "", 1) < 0)
        return; /* the pipe is full, and so readable anyway */
}

static void *work(void *context)
{
    worker *self = context;
    pthread_mutex_lock(&self->lock);
    while (self->waiting.first || !self->stopping) {
        task *job = pop(&self->waiting);
        if (!job) {
            pthread_cond_wait(&self->changed, &self->lock);
            continue;
        }
        pthread_mutex_unlock(&self->lock);
        const bool has_result = job->run(job);
        pthread_mutex_lock(&self->lock);
        if (has_result)
            hand_back(self, job);
    }
    pthread_mutex_unlock(&self->lock);
    return NULL;
}

/* The thread begins with every signal blocked, so that they all go to the terminal's loop. */
static bool create_thread(worker *self)
{
    sigset_t all;
    sigset_t before;
    pthread_attr_t attributes;
    sigfillset(&all);
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    const bool created = pthread_create(&self->thread, &attributes, work, self) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return created;
}

static void clean_up(worker *self)
{
    pthread_mutex_destroy(&self->lock);
    pthread_cond_destroy(&self->changed);
    close(self->bell[0]);
    close(self->bell[1]);
    self->running = false;
    self->stopping = false;
}

static void start(worker *self)
{
    if (pipe(self->bell) != 0)
        return;
    for (int32_t i = 0; i < COUNT(self->bell); i++) {
        fcntl(self->bell[i], F_SETFL, O_NONBLOCK);
        fcntl(self->bell[i], F_SETFD, FD_CLOEXEC);
    }
    pthread_mutex_init(&self->lock, NULL);
    pthread_cond_init(&self->changed, NULL);
    self->running = true;
    if (!create_thread(self))
        clean_up(self);
}

void worker_add(worker *self, task *job)
{
    if (!self->running)
        start(self);
    if (!self->running) { /* better to wait for it than to lose it */
        if (job->run(job))
            hand_back(self, job);
        return;
    }
    pthread_mutex_lock(&self->lock);
    push(&self->waiting, job);
    pthread_cond_signal(&self->changed);
    pthread_mutex_unlock(&self->lock);
}

int worker_descriptor(const worker *self)
{
    return self->running ? self->bell[0] : -1;
}

task *worker_collect(worker *self)
{
    if (!self->running)
        return pop(&self->done);
    char bytes[16];
    pthread_mutex_lock(&self->lock);
    task *job = pop(&self->done);
    while (!job && read(self->bell[0], bytes, sizeof bytes) > 0)
        continue;
    pthread_mutex_unlock(&self->lock);
    return job;
}

void worker_deliver(worker *self)
{
    for (task *job = worker_collect(self); job; job = worker_collect(self))
        job->finish(job);
}

static void stop(worker *self)
{
    pthread_mutex_lock(&self->lock);
    self->stopping = true;
    pthread_cond_signal(&self->changed);
    pthread_mutex_unlock(&self->lock);
    pthread_join(self->thread, NULL);
    clean_up(self);
}

void worker_finish(worker *self)
{
    if (self->running)
        stop(self);
    if (self->done.first && self->done.first->finish)
        worker_deliver(self);
}
