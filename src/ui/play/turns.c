#include "ui/play/turns.h"

void turns_push(turns *queue, snake_dir heading, snake_dir turn)
{
    const snake_dir last = queue->count > 0 ? queue->waiting[queue->count - 1] : heading;
    if (queue->count < TURNS_WAITING && turn != last && turn != snake_dir_reverse(last))
        queue->waiting[queue->count++] = turn;
}

snake_dir turns_next(const turns *queue)
{
    return queue->count > 0 ? queue->waiting[0] : SNAKE_AHEAD;
}

void turns_pop(turns *queue)
{
    for (int32_t i = 1; i < queue->count; i++)
        queue->waiting[i - 1] = queue->waiting[i];
    queue->count -= queue->count > 0;
}
