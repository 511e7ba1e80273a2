/* Which files are maps, and where a name leads in the user's and the host's maps folders. */
#ifndef STORE_MAP_FILES_H
#define STORE_MAP_FILES_H

#include "store/levels/levels.h"

/* What a file's name says of it. */
typedef enum {
    NAMED_AS_MAP,
    NAMED_VAGUELY, /* only its contents can tell */
    NAMED_AS_OTHER /* a README, a licence or a backup */
} map_naming;

map_naming map_files_naming(const char *file);
/* A file's name without an extension that the name of a level may leave out. */
snake_text map_files_stem(const char *file);
/* Whether it is named as a zip or a tar file is. */
bool map_files_is_archive(const char *file);
/* Finds the regular file that a level's name stands for in one folder. */
bool map_files_find_in(char path[PATH_SIZE], const char *folder, const char *name);

/* The maps folders are numbered as the places of xdg.h. */
enum { MAP_FILES_NOWHERE = -1 };
bool map_files_folder(char path[PATH_SIZE], int32_t place);
level_origin map_files_origin(int32_t place);
/* These return the first place that has a level, or a pack, of that name. No name leads out of a
 * maps folder. */
int32_t map_files_find_level(char path[PATH_SIZE], const char *name);
int32_t map_files_find_pack(char path[PATH_SIZE], const char *name);

/* Whether a name in a folder is that of a regular file that may be a map. */
bool map_files_may_be_map(char path[PATH_SIZE], const char *folder, const char *file);

#endif
