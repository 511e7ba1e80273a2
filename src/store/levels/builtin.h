/* The folder `maps` of the sources, as it is compiled into the program. */
#ifndef STORE_BUILTIN_H
#define STORE_BUILTIN_H

#include "core/snakecore.h"

/* The levels are numbered: the campaign's first, in its order, and then the others by name. */
int32_t builtin_count(void);
const char *builtin_name(int32_t number);
snake_text builtin_text(int32_t number);
/* In any letter case. -1 if no level has that name. */
int32_t builtin_find(snake_text name);

snake_text builtin_campaign_index(void);

#endif
