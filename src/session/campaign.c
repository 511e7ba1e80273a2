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

bool campaign_open(campaign *self, const char *name, level_scope scope, const profile *who,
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
    if (strcmp(opened.pack.path, self->pack.path) == 0)
        carry_over(&opened, self);
    campaign_close(self);
    *self = opened;
    return true;
}

void campaign_close(campaign *self)
{
    progress_free(&self->progress);
    pack_close(&self->pack);
    *self = (campaign){0};
}

int32_t campaign_first_level(const campaign *self)
{
    const int32_t next = progress_next(&self->progress, -1);
    if (next >= 0)
        return next;
    int32_t last = self->pack.count - 1;
    while (last > 0 && self->pack.levels[last].broken)
        last--;
    return last;
}

int32_t campaign_level_after(const campaign *self, int32_t index)
{
    for (int32_t step = 1; step < self->pack.count; step++) {
        const int32_t next = (index + step) % self->pack.count;
        if (!self->pack.levels[next].broken)
            return next;
    }
    return index;
}

int32_t campaign_find(const campaign *self, const campaign_level *in_pack)
{
    if (!in_pack->name[0] || strcmp(self->pack.path, in_pack->pack_path) != 0)
        return -1;
    return pack_find(&self->pack, in_pack->name);
}

int32_t campaign_par(const campaign *self, const campaign_level *in_pack)
{
    const int32_t index = campaign_find(self, in_pack);
    if (index < 0 || !is_as_listed(&self->pack.levels[index], in_pack->board, in_pack->goal))
        return 0;
    return self->progress.levels[index].par;
}

/* A level that has been edited since the game began is cleared, but the moves and the par are
 * those of another board. */
static level_result result_of(const pack *levels, int32_t index, const campaign_level *in_pack,
                              int32_t moves)
{
    if (!is_as_listed(&levels->levels[index], in_pack->board, in_pack->goal))
        return (level_result){.index = index};
    return (level_result){index, moves, in_pack->par};
}

void campaign_count(campaign *self, const campaign_level *in_pack, int32_t moves)
{
    const int32_t index = campaign_find(self, in_pack);
    if (index >= 0)
        progress_add(&self->progress, &self->pack, result_of(&self->pack, index, in_pack, moves));
}

bool campaign_save(const profile *who, const campaign_level *in_pack, int32_t moves, problem *why)
{
    pack levels;
    if (!pack_open(&levels, in_pack->pack_path, LEVELS_ANYWHERE, why)) {
        if (why->code == PROBLEM_MISSING)
            problem_set(why, in_pack->pack_path, "its folder has been moved or removed");
        return false;
    }
    const int32_t index = pack_find(&levels, in_pack->name);
    bool saved = true; /* a level that has left the pack has no progress */
    if (index >= 0)
        saved = progress_save(who, &levels, result_of(&levels, index, in_pack, moves), why);
    pack_close(&levels);
    return saved;
}
