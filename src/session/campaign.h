/* A pack of levels, and how far the player has come in it. */
#ifndef SESSION_CAMPAIGN_H
#define SESSION_CAMPAIGN_H

#include "store/progress.h"

/* Zeroed, none is open. */
typedef struct {
    pack pack;
    progress progress;
} campaign;

/* Opens a pack by the name that pack_open() takes, in place of any other. With `who` NULL nothing
 * is read, and what has been cleared lasts for as long as the same pack stays open. */
bool campaign_open(campaign *tour, const char *name, level_scope scope, const profile *who,
                   problem *why);
void campaign_close(campaign *tour);
/* The level to offer first: the next that is not cleared, or else the last. */
int32_t campaign_first_stage(const campaign *tour);
/* Counts a cleared level, if it is one of this pack's. It saves nothing. */
void campaign_count(campaign *tour, const char *pack_path, const char *stage, int32_t moves,
                    int32_t par);

#endif
