/* Levels by name: map files, the user's own, the host's, and those built in. */
#ifndef STORE_LEVELS_H
#define STORE_LEVELS_H

#include "store/files/file.h"

#define LEVEL_DEFAULT "box"
/* A pack's index cannot list a name that has one of these. */
#define LEVEL_UNFIT_FOR_INDEX "=;#"

enum { LEVEL_NAME_SIZE = 256 };

typedef enum {
    LEVEL_BUILTIN,
    LEVEL_OF_USER, /* in the user's maps folder */
    LEVEL_OF_HOST, /* in a maps folder under XDG_DATA_DIRS */
    LEVEL_BY_PATH
} level_origin;

typedef struct {
    level_origin origin;
    char name[LEVEL_NAME_SIZE]; /* without folder or extension */
    char title[96];             /* the map's own name, or else `name` */
    char path[PATH_SIZE];       /* "" for a built-in level */
    snake_map *map;
} level;

/* How far to look for a name. A file wins over the user's level, that over the host's, and that
 * over a built-in one. */
typedef enum {
    LEVELS_BUILTIN, /* only among the built-in levels */
    LEVELS_NAMED,   /* in the maps folders too */
    LEVELS_ANYWHERE /* and as a path */
} level_scope;

/* PROBLEM_MISSING if nothing has that name. "PACK/LEVEL" names a level of a pack that is in a maps
 * folder. */
bool level_open(level *opened, const char *name, level_scope scope, problem *why);
/* Opens that very file, as LEVEL_BY_PATH. */
bool level_open_file(level *opened, const char *path, problem *why);
void level_close(level *opened);
/* Whether level_open() would find a level of that name, be it playable or not. */
bool level_exists(const char *name, level_scope scope);

typedef struct {
    char *name; /* for level_open() or pack_open(), with LEVELS_NAMED unless it is a path */
    level_origin origin;
    bool is_pack;
} level_entry;

typedef struct {
    level_entry *entries;
    int32_t count;
} level_list;

/* Everything that has a name, each name once, without opening any map: the built-in levels (the
 * campaign's first, in its order), then the host's and the user's levels, then their packs, both in
 * natural order. If a folder cannot be read this is false, and the list has the rest. */
bool levels_list(level_list *list, problem *why);
void level_list_free(level_list *list);

/* Notes the absolute path of a pack that lies outside the maps folders, if it can. */
void levels_remember_pack(const char *folder);
bool levels_is_remembered(const char *folder);
/* Adds those packs to the end of a list, as LEVEL_BY_PATH and named by their paths. One whose
 * folder has gone is passed over. */
bool levels_list_remembered(level_list *list, problem *why);

/* The built-in level and the twist of the daily game, `day` days after 1970-01-01. Every pair comes
 * once before any comes again. */
const char *levels_daily(int64_t day);
snake_twist levels_daily_twist(int64_t day);
/* The index of the built-in campaign, as pack.h describes it. */
snake_text levels_campaign_index(void);
/* The built-in levels for the arena. */
int32_t levels_arena_count(void);
const char *levels_arena(int32_t index);

/* Where a new level of the user's, "NAME" or "PACK/NAME", would go. False if the name is unfit or
 * taken. */
bool levels_new_path(char path[PATH_SIZE], const char *name, problem *why);

#endif
