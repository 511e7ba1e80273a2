/* Where the game's files live, by the XDG Base Directory rules. */
#ifndef STORE_XDG_H
#define STORE_XDG_H

#include "base/problem.h"

typedef enum { XDG_DATA, XDG_STATE, XDG_CONFIG } xdg_home;

/* The path of a file, whose name is formatted as by printf, in the game's folder under `home`. */
PRINTF_LIKE(4)
bool xdg_path(char path[PATH_SIZE], problem *why, xdg_home home, const char *format, ...);
/* Creates the folders that lead to `path`, for the user alone. */
bool xdg_make_folders(const char *path, problem *why);

/* Files that are only read may also come from the host. The places to look are numbered in order of
 * preference: the user's own, and then those in XDG_DATA_DIRS or XDG_CONFIG_DIRS. */
enum { XDG_USERS_PLACE = 0 };
int32_t xdg_place_count(xdg_home home);
/* The path of `name` in the game's folder there. False for a place that is not an absolute path. */
bool xdg_place_path(char path[PATH_SIZE], xdg_home home, int32_t place, const char *name);

#endif
