/* A pack of levels, and how far the player has come in it. */
#ifndef SESSION_CAMPAIGN_H
#define SESSION_CAMPAIGN_H

#include "store/player/progress.h"

/* Zeroed, none is open. */
typedef struct {
    pack pack;
    progress progress;
} campaign;

/* A level of a pack, as it was when a game on it began. */
typedef struct {
    char name[LEVEL_NAME_SIZE]; /* "" for a game that belongs to no pack */
    char pack_path[PATH_SIZE];
    uint64_t board;
    int32_t goal;
    bool earns_stars; /* no option has changed the level */
    int32_t par;      /* 0 if it is not known yet */
} campaign_level;

/* Opens a pack by the name that pack_open() takes, in place of any other. With `who` NULL nothing
 * is read, and what has been cleared lasts for as long as the same pack stays open. A folder
 * that the account's owner opens by its path is remembered for the menu. */
bool campaign_open(campaign *self, const char *name, level_scope scope, const profile *who,
                   problem *why);
void campaign_close(campaign *self);
/* Reads a level of a large pack, which pack_open() has left for when it is needed. */
void campaign_read_level(campaign *self, int32_t index);
/* The level to offer first: the next that is not cleared, or else the last. */
int32_t campaign_first_level(const campaign *self);
/* The level after `index`, going round. Neither of these two gives a broken one. */
int32_t campaign_level_after(const campaign *self, int32_t index);

/* The level that a map makes with what its pack's index says, for a game that counts for nothing.
 */
campaign_level campaign_trial_level(const snake_map *map, pack_entry entry);

/* The index of a level; -1 if it is not one of this pack's. */
int32_t campaign_find(const campaign *self, const campaign_level *in_pack);
/* Its par; 0 if that is not known, or if its file has been edited since. */
int32_t campaign_par(const campaign *self, const campaign_level *in_pack);
/* Counts a cleared level, if it is one of this pack's. It saves nothing. */
void campaign_count(campaign *self, const campaign_level *in_pack, int32_t moves);
/* The same in the player's file. */
bool campaign_save(const profile *who, const campaign_level *in_pack, int32_t moves, problem *why);

#endif
