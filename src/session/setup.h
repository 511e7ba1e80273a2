#include "session/plan.h"

static inline bool setup_wrap(level *opened, const choices *chosen, const choices *defaults,
                              problem *why)
{
    (void)defaults;
    if (!choices_get(chosen, CHOICE_WRAP, false))
        return true;
    snake_map *open = snake_map_unring(opened->map);
    if (!open)
        return PROBLEM_MEMORY(why);
    snake_map_free(opened->map);
    opened->map = open;
    return true;
}
