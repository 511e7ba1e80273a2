/* Which portals a map has, for the editor to pair them up. */
#ifndef UI_EDITOR_PORTALS_H
#define UI_EDITOR_PORTALS_H

#include "core/snakecore.h"

#include <limits.h>

/* The cells with each letter, or SNAKE_NO_CELL. A lone end is the first. */
typedef struct {
    snake_cell ends[SCHAR_MAX + 1][2];
} portal_ends;

void portals_find(portal_ends *found, const snake_map *map);
/* The letter of a portal that has only one end; NUL if there is none. */
char portals_lone_letter(const portal_ends *found);
/* The mark to place next: a lone end's, or else a free one; SNAKE_MARK_FLOOR if all are in use. */
snake_mark portals_next_mark(const portal_ends *found);
/* The other end of the portal in `cell`, or SNAKE_NO_CELL. */
snake_cell portals_twin(const portal_ends *found, char letter, snake_cell cell);

#endif
