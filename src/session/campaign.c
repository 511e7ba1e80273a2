#include "session/campaign.h"

#include <string.h>

/* The files may not have it yet: saving takes a moment, can fail, and is not for everyone. */
static void carry_over(campaign *to, const campaign *from)
{
    for (int32_t i = 0; i < from->progress.count; i++) {
        const level_progress *made = &from->progress.levels[i];
        const int32_t index = pack_find(&to->pack, from->pack.levels[i].name);
        if (made->cleared && index >= 0 &&
            to->pack.levels[index].board == from->pack.levels[i].board)
            campaign_count(to, from->pack.path, from->pack.levels[i].name, made->moves, made->par);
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
    return next >= 0 ? next : tour->pack.count - 1;
}

void campaign_count(campaign *tour, const char *pack_path, const char *stage, int32_t moves,
                    int32_t par)
{
    if (tour->pack.count == 0 || strcmp(tour->pack.path, pack_path) != 0)
        return;
    const int32_t index = pack_find(&tour->pack, stage);
    if (index >= 0)
        progress_add(&tour->progress, &tour->pack, (level_result){index, moves, par});
}
