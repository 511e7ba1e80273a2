/* Small files of `key = value` lines that the game writes for itself. The first line names the
 * kind and its version, as in "snake-menu = 1". */
#ifndef STORE_RECORD_H
#define STORE_RECORD_H

#include "store/file.h"
#include "store/xdg.h"

enum { RECORD_MAX_BYTES = 1 << 20 };

/* Calls `take` for each pair. A missing file has none; one of a newer version is a problem. */
bool record_read(xdg_home home, const char *kind, void (*take)(snake_text, snake_text, void *),
                 void *context, problem *why);
/* Saves `lines` under the version line, unless the file there is of a newer version. */
bool record_write(xdg_home home, const char *kind, const char *lines, problem *why);

#endif
