#include "base/worker.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

enum { READ_END, WRITE_END };
enum { STACK_BYTES = 1 << 20 }; /* some systems would give too little for a few paths */

/* So few bytes go through a pipe whole or not at all. */
static void send_task(const int ends[2], task *job)
{
    while (write(ends[WRITE_END], &job, sizeof(task *)) < 0 && errno == EINTR)
        continue;
}

static task *receive_task(const int ends[2])
{
    task *job = NULL;
    while (read(ends[READ_END], &job, sizeof(task *)) < 0 && errno == EINTR)
        continue;
    return job;
}

/* NULL in place of a task ends the thread. */
static void *work(void *context)
{
    const worker *self = context;
    for (task *job; (job = receive_task(self->waiting));)
        if (job->run(job))
            send_task(self->done, job);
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

static bool open_pipe(int ends[2])
{
    if (pipe(ends) != 0)
        return false;
    fcntl(ends[READ_END], F_SETFD, FD_CLOEXEC);
    fcntl(ends[WRITE_END], F_SETFD, FD_CLOEXEC);
    return true;
}

static void close_pipe(const int ends[2])
{
    close(ends[READ_END]);
    close(ends[WRITE_END]);
}

static bool start(worker *self)
{
    if (!open_pipe(self->waiting))
        return false;
    if (open_pipe(self->done)) {
        fcntl(self->done[READ_END], F_SETFL, O_NONBLOCK);
        if (create_thread(self))
            return true;
        close_pipe(self->done);
    }
    close_pipe(self->waiting);
    return false;
}

void worker_add(worker *self, task *job)
{
    if (!self->running)
        self->running = start(self);
    if (self->running)
        send_task(self->waiting, job);
    else if (job->run(job))
        job->finish(job);
}

int worker_descriptor(const worker *self)
{
    return self->running ? self->done[READ_END] : -1;
}

void worker_deliver(worker *self)
{
    for (task *job; self->running && (job = receive_task(self->done));)
        job->finish(job);
}

void worker_finish(worker *self)
{
    /* A task's `finish` may add another, which starts a new thread. */
    while (self->running) {
        send_task(self->waiting, NULL);
        pthread_join(self->thread, NULL);
        const worker ended = *self;
        self->running = false;
        for (task *job; (job = receive_task(ended.done));)
            job->finish(job);
        close_pipe(ended.waiting);
        close_pipe(ended.done);
    }
}
