#include "ui/editor/keeper.h"

#include <stdlib.h>

typedef struct {
    task base;
    file_claim *claim;
    uint64_t id;
    draft_source source;
    snake_map *map;
    bool written;
    problem why;
} draft_task;

static bool run(task *base)
{
    draft_task *job = (draft_task *)base;
    job->written = drafts_write(job->claim, job->id, &job->source, job->map, &job->why);
    return true;
}

void keeper_write(keeper *self, const draft_source *source, const snake_map *map)
{
    draft_task *job = malloc(sizeof *job);
    snake_map *copy = snake_map_copy(map);
    if (!job || !copy) {
        free(job);
        snake_map_free(copy);
        /* Without memory for a copy, the map itself can be written while nobody changes it. */
        keeper_finish(self);
        self->has_failed = !drafts_write(&self->claim, self->id++, source, map, &self->failure);
        return;
    }
    *job = (draft_task){
        .base.run = run, .claim = &self->claim, .id = self->id++, .source = *source, .map = copy};
    self->pending++;
    worker_add(&self->writer, &job->base);
}

void keeper_collect(keeper *self)
{
    for (task *done = worker_collect(&self->writer); done; done = worker_collect(&self->writer)) {
        draft_task *job = (draft_task *)done;
        self->pending--;
        self->has_failed = !job->written;
        self->failure = job->why;
        snake_map_free(job->map);
        free(job);
    }
}

void keeper_finish(keeper *self)
{
    worker_finish(&self->writer);
    keeper_collect(self);
}
