/* The kinds of cell that a map can have. */
#include "map.h"

#include <assert.h>
#include <string.h>

typedef enum { KIND_FLOOR, KIND_WALL, KIND_START, KIND_PORTAL } mark_kind;

typedef struct {
    const char *characters; /* one for each mark of the kind, from the first on */
    snake_mark first;
    mark_kind kind;
    snake_dir heading;
} mark_row;

/* Map ids are hashes of the marks' numbers, and score tables store them: never renumber a mark.
 * The portals lack o, v, x and X, which are snakes on the screen. */
static const mark_row mark_table[] = {
    {".", SNAKE_MARK_FLOOR, KIND_FLOOR, SNAKE_AHEAD},
    {"#", SNAKE_MARK_WALL, KIND_WALL, SNAKE_AHEAD},
    {"^", SNAKE_MARK_START + SNAKE_UP, KIND_START, SNAKE_UP},
    {">", SNAKE_MARK_START + SNAKE_RIGHT, KIND_START, SNAKE_RIGHT},
    {"v", SNAKE_MARK_START + SNAKE_DOWN, KIND_START, SNAKE_DOWN},
    {"<", SNAKE_MARK_START + SNAKE_LEFT, KIND_START, SNAKE_LEFT},
    {"@", SNAKE_MARK_START_ANY, KIND_START, SNAKE_AHEAD},
    {MAP_PORTAL_LETTERS, SNAKE_MARK_PORTAL, KIND_PORTAL, SNAKE_AHEAD},
};

static const mark_row *row_of(snake_mark mark)
{
    assert((int)mark < MAP_MARK_COUNT);
    /* Every mark has a row to itself, but for the portals, which share the last. */
    return &mark_table[mark < SNAKE_MARK_PORTAL ? mark : SNAKE_MARK_PORTAL];
}

char snake_mark_char(snake_mark mark)
{
    const mark_row *row = row_of(mark);
    return row->characters[mark - row->first];
}

bool snake_mark_from_char(char c, snake_mark *mark)
{
    for (size_t i = 0; i < COUNT(mark_table) && c != '\0'; i++) {
        const mark_row *row = &mark_table[i];
        const char *found = strchr(row->characters, c);
        if (found) {
            *mark = (snake_mark)(row->first + (found - row->characters));
            return true;
        }
    }
    return false;
}

bool snake_mark_is_start(snake_mark mark)
{
    return row_of(mark)->kind == KIND_START;
}

bool snake_mark_is_portal(snake_mark mark)
{
    return row_of(mark)->kind == KIND_PORTAL;
}

snake_dir snake_mark_heading(snake_mark mark)
{
    return row_of(mark)->heading;
}

snake_mark snake_mark_portal(char letter)
{
    snake_mark mark = SNAKE_MARK_FLOOR;
    if (snake_mark_from_char(letter, &mark) && snake_mark_is_portal(mark))
        return mark;
    return SNAKE_MARK_FLOOR;
}
