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

#endif
