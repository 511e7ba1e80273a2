/* A pack is a row of levels that is played as a campaign: the built-in one, or a folder of maps.
 * A file named "campaign" in the folder may give the order, goals and pars. Without it, the pack is
 * all the folder's maps in natural order. */
#ifndef STORE_PACK_H
#define STORE_PACK_H

#include "store/levels/levels.h"
#include "store/levels/pack_index.h"

enum { PACK_MAX_LEVELS = 1000, PACK_BYTES_READ_AT_ONCE = 1 << 20 };

typedef struct {
    char name[LEVEL_NAME_SIZE]; /* as `level.name`; no two of a pack have the same */
    char file[LEVEL_NAME_SIZE];
    int32_t par; /* moves; 0 if the index gives none */

    /* What the map says. Until it is read the title is the name, and the level counts as good. */
    bool is_read;
    bool broken; /* pack_open_level() says why */
    char title[96];
    int32_t goal; /* pack_index_goal() */
    snake_twist twist;
    uint64_t board; /* snake_map_id() */
} pack_level;

typedef struct {
    level_origin origin;
    char name[LEVEL_NAME_SIZE]; /* the folder's own name, or "campaign" */
    char path[PATH_SIZE];       /* absolute, and fit for pack_open(); "" for the built-in one */
    pack_level *levels;
    int32_t count; /* at least 1 */
} pack;

/* Opens a folder by path or by name in a maps folder, as far as `scope` allows. The name "" is the
 * built-in campaign. PROBLEM_MISSING if there is no such folder. It reads as many maps as
 * fit in PACK_BYTES_READ_AT_ONCE, which for any usual pack is all. */
bool pack_open(pack *opened, const char *name, level_scope scope, problem *why);
void pack_close(pack *opened);
/* Whether the name that was given to -m means a pack and not a level. */
bool pack_is_named(const char *name, level_scope scope);
/* Whether a folder is among the menu's packs: it is in a maps folder, or is remembered. */
bool pack_is_known(const char *folder);

/* The index of the level with that name, or -1. */
int32_t pack_find(const pack *levels, const char *name);
/* Reads a level's map into its entry, unless that has been done. False if memory runs out. */
bool pack_read_level(pack *levels, int32_t index, problem *why);
bool pack_open_level(const pack *levels, int32_t index, level *opened, problem *why);

#endif
