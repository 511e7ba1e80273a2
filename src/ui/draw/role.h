/* Drawing names roles, and the theme gives each its colours. */
#ifndef UI_DRAW_ROLE_H
#define UI_DRAW_ROLE_H

#include "core/snakecore.h"

/* Each snake has a role for each of these. The first are its body's shades, from dark to light. */
enum {
    SNAKE_SHADES = 4,
    PART_HEAD = SNAKE_SHADES,
    PART_SMALL_HEAD, /* at zoom 1 */
    PART_PLAIN_BODY, /* without bands, in a basic colour */
    PART_THIN,       /* the same, and never solid */
    SNAKE_PARTS
};
enum { PORTAL_COLOURS = 6 };

typedef enum {
    ROLE_TEXT,
    ROLE_FAINT,
    ROLE_KEY,
    ROLE_TITLE,
    ROLE_SELECTED,
    ROLE_SELECTED_NOTE, /* what is less important in a selected row */
    ROLE_WARNING,
    ROLE_PRIZE, /* a best score, the first place */

    ROLE_BAR,
    ROLE_BAR_LABEL,
    ROLE_BAR_VALUE,
    ROLE_BAR_PRIZE,
    ROLE_CARD, /* behind the text of a panel */
    ROLE_FRAME,
    ROLE_HEADING, /* the top of a panel */
    ROLE_BAD_HEADING,

    ROLE_PAGE, /* as what lies under half a block: nothing but the page */
    ROLE_FLOOR,
    ROLE_OTHER_FLOOR, /* every other cell */
    ROLE_PLAIN_FLOOR, /* in a basic colour */
    ROLE_FLOOR_DOT,
    ROLE_EDGE, /* floor that leads to the opposite side */
    ROLE_RIM,  /* beyond which a board is out of sight */
    ROLE_WALL,
    ROLE_ROCK,
    ROLE_FOOD,
    ROLE_PLAIN_FOOD, /* without ink */
    ROLE_THIN_FOOD,  /* in a basic colour, and not solid */
    ROLE_LEAF,
    ROLE_BONUS,
    ROLE_LATE_BONUS,
    ROLE_CRASH,
    ROLE_SPARK,
    ROLE_HALO,
    ROLE_POINTS,
    ROLE_POINTER,
    ROLE_DEAD_END,
    ROLE_SEALED,
    ROLE_CURSOR,

    ROLE_FIRST_PORTAL,
    ROLE_FIRST_SNAKE = ROLE_FIRST_PORTAL + PORTAL_COLOURS,
    ROLE_COUNT = ROLE_FIRST_SNAKE + SNAKE_MAX_PLAYERS * SNAKE_PARTS
} role;

/* Both ends of a portal have its letter, and so its colour. */
static inline role role_of_portal(char letter)
{
    return (role)(ROLE_FIRST_PORTAL + (unsigned char)letter % PORTAL_COLOURS);
}

/* A theme has a skin for each snake. Skin 0 is the viewer's own. */
static inline role role_of_snake(int32_t skin, int32_t part)
{
    return (role)(ROLE_FIRST_SNAKE + skin * SNAKE_PARTS + part);
}

#endif
