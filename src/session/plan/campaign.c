#include "session/plan/campaign.h"

#include <string.h>

/* The files may not have it yet: saving takes a moment, can fail, and is not for everyone. */
static void carry_over(campaign *to, const campaign *from)
{
    for (int32_t i = 0; i < from->progress.result_count; i++) {
        level_result result = from->progress.results[i];
        result.index = pack_find(&to->pack, from->pack.levels[result.index].name);
        if (result.index >= 0 && !progress_has(&to->progress, result))
            progress_add(&to->progress, result);
    }
}

void campaign_read_level(campaign *self, int32_t index)
{
    problem ignored; /* the level then counts as broken, and opening it tells why */
    pack_read_level(&self->pack, index, &ignored);
    progress_sum_up(&self->progress, &self->pack);
}

/* Brings the progress up to date, and makes sure that the first level on offer can be played. */
static void read_first_level(campaign *self)
{
    progress_sum_up(&self->progress, &self->pack);
    while (!self->pack.levels[campaign_first_level(self)].is_read)
        campaign_read_level(self, campaign_first_level(self));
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
    if (opened.pack.origin == LEVEL_BY_PATH && who && !who->is_visitor)
        levels_remember_pack(opened.pack.path);
    if (strcmp(opened.pack.path, self->pack.path) == 0)
        carry_over(&opened, self);
    campaign_close(self);
    *self = opened;
    read_first_level(self);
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

campaign_level campaign_trial_level(const snake_map *map, pack_entry entry)
{
    return (campaign_level){.board = snake_map_id(map),
                            .goal = pack_index_goal(entry.goal, map),
                            .earns_stars = true,
                            .par = entry.par};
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
    if (index < 0)
        return 0;
    const pack_level *listed = &self->pack.levels[index];
    if (!listed->is_read) /* a stored par may be that of another board */
        return listed->par;
    const bool is_edited = listed->board != in_pack->board || listed->goal != in_pack->goal;
    return is_edited ? 0 : self->progress.levels[index].par;
}

static level_result result_of(int32_t index, const campaign_level *in_pack, int32_t moves)
{
    return (level_result){index, moves, in_pack->par, in_pack->goal, in_pack->board};
}

void campaign_count(campaign *self, const campaign_level *in_pack, int32_t moves)
{
    const int32_t index = campaign_find(self, in_pack);
    if (index < 0)
        return;
    progress_add(&self->progress, result_of(index, in_pack, moves));
    campaign_read_level(self, index);
    read_first_level(self);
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
        saved = progress_save(who, &levels, result_of(index, in_pack, moves), why);
    pack_close(&levels);
    return saved;
}
