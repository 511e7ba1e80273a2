/* Levels by name: map files, the user's own, and those built in. */
#ifndef STORE_LEVELS_H
#define STORE_LEVELS_H

#include "store/file.h"

#define LEVEL_DEFAULT "box"

enum { LEVEL_NAME_SIZE = 256 };

typedef struct {
    const char *name;
    int32_t goal; /* in the campaign */
    const unsigned char *text;
    size_t size;
} builtin_level;

/* Built-in levels are in the campaign's order. */
int32_t levels_builtin_count(void);
const builtin_level *levels_builtin(int32_t index);
/* -1 if no built-in level has that name. */
int32_t levels_builtin_find(const char *name);

typedef struct {
    char name[LEVEL_NAME_SIZE]; /* without folder or extension */
    char title[96];             /* the map's own name, or else `name` */
    char path[PATH_SIZE];       /* "" for a built-in level */
    snake_map *map;
} level;

/* How far level_open() looks. Each takes in the ones before, and wins over them. */
typedef enum { LEVELS_BUILTIN, LEVELS_NAMED, LEVELS_ANYWHERE } level_scope;

/* False with errno ENOENT if nothing has that name. */
bool level_open(level *opened, const char *name, level_scope scope, problem *why);
void level_close(level *opened);

/* The names that open the user's levels. */
bool levels_list_own(file_list *list, problem *why);
/* Where a new level of the user's would go. False if the name is unfit or taken. */
bool levels_new_path(char path[PATH_SIZE], const char *name, problem *why);

#endif
