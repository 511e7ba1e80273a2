#include "session/campaign.h"

#include <string.h>

static bool is_as_listed(const pack_level *listed, uint64_t board, int32_t goal)
{
    return listed->board == board && listed->goal == goal;
}

/* The files may not have it yet: saving takes a moment, can fail, and is not for everyone. */
static void carry_over(campaign *to, const campaign *from)
{
    for (int32_t i = 0; i < from->progress.count; i++) {
        const level_progress *made = &from->progress.levels[i];
        const pack_level *was = &from->pack.levels[i];
        const int32_t index = pack_find(&to->pack, was->name);
        if (made->cleared && index >= 0 &&
            is_as_listed(&to->pack.levels[index], was->board, was->goal))
            progress_add(&to->progress, &to->pack, (level_result){index, made->moves, made->par});
    }
}

bool campaign_open(campaign *tour, const char *name, level_scope scope, const profile *who,
                   problem *why)
{
    campaign opened = {0};
    if (!pack_open(&opened.pack, name, scope, why))
        return false;
    /* Progress that cannot be read is no reason not to play. Saving will tell of it. */
    if (!progress_load(&opened.progress, who, &opened.pack, why) &&
        why->code == PROBLEM_NO_MEMORY) {
        pack_close(&opened.pack);
        return false;
    }
    if (strcmp(opened.pack.path, tour->pack.path) == 0)
        carry_over(&opened, tour);
    campaign_close(tour);
    *tour = opened;
    return true;
}

void campaign_close(campaign *tour)
{
    progress_free(&tour->progress);
    pack_close(&tour->pack);
    *tour = (campaign){0};
}

int32_t campaign_first_stage(const campaign *tour)
{
    const int32_t next = progress_next(&tour->progress, -1);
    if (next >= 0)
        return next;
    int32_t last = tour->pack.count - 1;
    while (last > 0 && tour->pack.levels[last].broken)
        last--;
    return last;
}

int32_t campaign_stage_after(const campaign *tour, int32_t index)
{
    for (int32_t step = 1; step < tour->pack.count; step++) {
        const int32_t next = (index + step) % tour->pack.count;
        if (!tour->pack.levels[next].broken)
            return next;
    }
    return index;
}

int32_t campaign_find(const campaign *tour, const pack_stage *stage)
{
    if (!stage->name[0] || strcmp(tour->pack.path, stage->pack_path) != 0)
        return -1;
    return pack_find(&tour->pack, stage->name);
}

int32_t campaign_par(const campaign *tour, const pack_stage *stage)
{
    const int32_t index = campaign_find(tour, stage);
    if (index < 0 || !is_as_listed(&tour->pack.levels[index], stage->board, stage->goal))
        return 0;
    return tour->progress.levels[index].par;
}

/* A level that has been edited since the game began is cleared, but the moves and the par are
 * those of another board. */
static level_result result_of(const pack *levels, int32_t index, const pack_stage *stage,
                              int32_t moves)
{
    if (!is_as_listed(&levels->levels[index], stage->board, stage->goal))
        return (level_result){.index = index};
    return (level_result){index, moves, stage->par};
}

void campaign_count(campaign *tour, const pack_stage *stage, int32_t moves)
{
    const int32_t index = campaign_find(tour, stage);
    if (index >= 0)
        progress_add(&tour->progress, &tour->pack, result_of(&tour->pack, index, stage, moves));
}

bool campaign_save(const profile *who, const pack_stage *stage, int32_t moves, problem *why)
{
    pack levels;
    if (!pack_open(&levels, stage->pack_path, LEVELS_ANYWHERE, why)) {
        if (why->code == PROBLEM_MISSING)
            problem_set(why, stage->pack_path, "its folder has been moved or removed");
        return false;
    }
    const int32_t index = pack_find(&levels, stage->name);
    bool saved = true; /* a level that has left the pack has no progress */
    if (index >= 0)
        saved = progress_save(who, &levels, result_of(&levels, index, stage, moves), why);
    pack_close(&levels);
    return saved;
}
