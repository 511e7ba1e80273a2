#include "ui/editor/portals.h"

#include "base/problem.h"

void portals_find(portal_ends *found, const snake_map *map)
{
    for (int32_t letter = 0; letter < COUNT(found->ends); letter++)
        found->ends[letter][0] = found->ends[letter][1] = SNAKE_NO_CELL;
    const int32_t cells = snake_map_width(map) * snake_map_height(map);
    for (snake_cell cell = 0; cell < cells; cell++) {
        const snake_mark mark = snake_map_mark(map, cell);
        if (mark == SNAKE_MARK_FLOOR || mark == SNAKE_MARK_WALL || !snake_mark_is_portal(mark))
            continue;
        snake_cell *ends = found->ends[(unsigned char)snake_mark_char(mark)];
        if (ends[0] == SNAKE_NO_CELL)
            ends[0] = cell;
        else
            ends[1] = cell;
    }
}

char portals_lone_letter(const portal_ends *found)
{
    for (int32_t letter = 'A'; letter <= 'z'; letter++)
        if (found->ends[letter][0] != SNAKE_NO_CELL && found->ends[letter][1] == SNAKE_NO_CELL)
            return (char)letter;
    return '\0';
}

snake_mark portals_next_mark(const portal_ends *found)
{
    const char lone = portals_lone_letter(found);
    if (lone)
        return snake_mark_portal(lone);
    for (int32_t letter = 'A'; letter <= 'z'; letter++) {
        const snake_mark mark = snake_mark_portal((char)letter);
        if (mark != SNAKE_MARK_FLOOR && found->ends[letter][0] == SNAKE_NO_CELL)
            return mark;
    }
    return SNAKE_MARK_FLOOR;
}

snake_cell portals_twin(const portal_ends *found, char letter, snake_cell cell)
{
    const snake_cell *ends = found->ends[(unsigned char)letter];
    return ends[0] == cell ? ends[1] : ends[0];
}
