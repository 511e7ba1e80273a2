#include "store/campaign.h"

#include "store/levels.h"
#include "store/record.h"

#include <stdio.h>

/* The level is kept by name, which still means the same if others are added before it. */
static void take(snake_text key, snake_text value, void *cleared)
{
    char name[LEVEL_NAME_SIZE];
    snake_text_copy(value, name, sizeof name);
    if (snake_text_is(key, "cleared"))
        *(int32_t *)cleared = levels_builtin_find(name) + 1;
}

int32_t campaign_cleared(void)
{
    int32_t cleared = 0;
    problem ignored;
    record_read(XDG_DATA, "campaign", take, &cleared, &ignored);
    return cleared;
}

bool campaign_clear(int32_t index, problem *why)
{
    char line[LEVEL_NAME_SIZE + 16];
    snprintf(line, sizeof line, "cleared = %s\n", levels_builtin(index)->name);
    return index < campaign_cleared() || record_write(XDG_DATA, "campaign", line, why);
}
