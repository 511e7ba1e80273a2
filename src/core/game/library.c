/* The two calls that concern the library as a whole. */
#include "../snakecore.h"

#include <stdlib.h>

int32_t snake_version(void)
{
    return SNAKE_VERSION;
}

void snake_free(void *text)
{
    free(text);
}
