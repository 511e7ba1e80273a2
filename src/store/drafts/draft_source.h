/* The file of the map that the editor works on: finding it, reading it and saving it. */
#ifndef STORE_DRAFT_SOURCE_H
#define STORE_DRAFT_SOURCE_H

#include "store/levels/levels.h"

/* The hash of a file that is missing or empty. */
#define DRAFT_NO_FILE UINT64_C(0)

/* The map that is being edited. */
typedef struct {
    char name[LEVEL_NAME_SIZE]; /* "" for a new map that has none yet */
    char path[PATH_SIZE];       /* "" if it has no file: it is new, or built in */
    uint64_t file_hash;         /* of the file as the editor last read or wrote it */
} draft_source;

typedef struct {
    draft_source source;
    snake_map *map;  /* NULL if the file is still to be made; need not be playable */
    file_text bytes; /* none if the map has no file */
} opened_source;

/* `name` is a level's name or, where `scope` allows, a path that need not exist. Nor need
 * "PACK/NAME", which is then a new level of the user's. The caller frees the map and the bytes. */
bool draft_source_open(opened_source *opened, const char *name, level_scope scope, problem *why);

/* The `file_hash` of what is at that path now. */
uint64_t draft_source_hash_file(const char *path);
bool draft_source_is_builtin(const draft_source *source);
bool draft_source_is_read_only(const draft_source *source);
/* It has a path, and nothing is there. */
bool draft_source_is_missing(const draft_source *source);
/* Whether saving would overwrite something that the editor has not seen. */
bool draft_source_has_changed(const draft_source *source);
/* A name that is free for a copy among the user's levels, such as "my-box". */
void draft_source_suggest_name(const draft_source *source, char name[LEVEL_NAME_SIZE]);

typedef enum {
    SAVE_IN_PLACE,
    SAVE_AS_LEVEL, /* a new one among the user's, as NAME or PACK/NAME */
    SAVE_AS_FILE   /* a new one, by a path as the user has typed it */
} save_place;

/* Whether a name that was typed is a file's. "mypack/one" is a level's, unless there is such a
 * folder here. */
bool draft_source_is_file_name(const char *name);
/* Writes the map's text, and makes `source` that file. Only SAVE_IN_PLACE, for which `name` is not
 * used, overwrites one. A new file is added to its pack's index, if there is one. */
bool draft_source_save(draft_source *source, save_place place, const char *name, snake_text text,
                       problem *why);

#endif
