/* What the tests of maps share. */
#ifndef TESTS_CORE_MAP_SAMPLES_H
#define TESTS_CORE_MAP_SAMPLES_H

#include "support/boards.h"

#define PLAIN "#####\n# > #\n#   #\n#####\n"

/* That board in all the ways that people save it. */
extern const char *const spellings[];
extern const int32_t spelling_count;

snake_map *draft_of(const char *text);
/* The rows, separated by '/'. These three are valid for a few more calls. */
const char *cells_of(const snake_map *map);
const char *key_of(const snake_map *map, const char *key);
const char *file_of(const snake_map *map);

#endif
