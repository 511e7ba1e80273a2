#include "ui/screens/stars.h"

int32_t stars_most(const campaign *levels)
{
    int32_t most = 0;
    for (int32_t i = 0; i < levels->pack.count; i++)
        most +=
            levels->pack.levels[i].broken ? levels->progress.levels[i].stars : PROGRESS_MAX_STARS;
    return most;
}

int64_t stars_total_moves(const progress *made)
{
    int64_t moves = 0;
    for (int32_t i = 0; i < made->count; i++)
        moves += made->levels[i].moves;
    return moves;
}
