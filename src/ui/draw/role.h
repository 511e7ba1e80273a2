/* Drawing names roles, and the theme gives each its colours. */
#ifndef UI_DRAW_ROLE_H
#define UI_DRAW_ROLE_H

#include "session/plan/choices.h"

enum { WALL_COLOURS = 6, PORTAL_COLOURS = 6, SNAKE_COLOURS = COLOUR_WHITE + 1, SNAKE_SHADES = 5 };

/* Each colour of snake has a role for each of these. */
typedef enum {
    PART_BODY, /* the first of its shades, which go from dark to light */
    PART_HEAD = PART_BODY + SNAKE_SHADES,
    PART_FACE, /* a head that has white eyes */
    PART_SEAM, /* between coils that touch */
    PART_TEXT, /* its player's name, and in a thin theme all of it */
    SNAKE_PARTS
} snake_part;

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

    ROLE_PAGE, /* the colour behind everything, as a pixel */
    ROLE_FLOOR,
    ROLE_OTHER_FLOOR, /* every other cell */
    ROLE_FLOOR_DOT,
    ROLE_EDGE, /* floor that leads to the opposite side */
    ROLE_RIM,  /* beyond which a board is out of sight */
    ROLE_POINTER,
    ROLE_LEAF,
    ROLE_EYE,
    ROLE_PUPIL,
    ROLE_TONGUE,
    ROLE_OWN_HEAD, /* the viewer's, among many */
    ROLE_GHOST,
    ROLE_GHOST_HEAD,
    ROLE_SPARK,
    ROLE_HALO,
    ROLE_POINTS,
    ROLE_DEAD_END,
    ROLE_SEALED,
    ROLE_STARTLED, /* a head that is about to crash */
    ROLE_CURSOR,

    /* Things, each of which has a lit and a shaded side as well. */
    ROLE_FIRST_THING,
    ROLE_FOOD = ROLE_FIRST_THING,
    ROLE_BONUS,
    ROLE_LATE_BONUS,
    ROLE_POISON,
    ROLE_ROCK,
    ROLE_CRASH,
    ROLE_FIRST_WALL,
    ROLE_FIRST_PORTAL = ROLE_FIRST_WALL + WALL_COLOURS,
    THEME_ROLES = ROLE_FIRST_PORTAL + PORTAL_COLOURS,

    /* A theme's table has no rows for the rest: the palette works them out. */
    ROLE_FIRST_LIT = THEME_ROLES,
    ROLE_FIRST_SHADED = ROLE_FIRST_LIT + THEME_ROLES - ROLE_FIRST_THING,
    ROLE_FIRST_SNAKE = ROLE_FIRST_SHADED + THEME_ROLES - ROLE_FIRST_THING,
    ROLE_COUNT = ROLE_FIRST_SNAKE + SNAKE_COLOURS * SNAKE_PARTS
} role;

static inline role role_lit(role thing)
{
    return (role)(ROLE_FIRST_LIT + thing - ROLE_FIRST_THING);
}

static inline role role_shaded(role thing)
{
    return (role)(ROLE_FIRST_SHADED + thing - ROLE_FIRST_THING);
}

/* The floor is chequered. */
static inline role role_of_floor(int32_t x, int32_t y)
{
    return (x + y) % 2 == 0 ? ROLE_FLOOR : ROLE_OTHER_FLOOR;
}

/* Both ends of a portal have its letter, and so its colour. */
static inline role role_of_portal(char letter)
{
    return (role)(ROLE_FIRST_PORTAL + (unsigned char)letter % PORTAL_COLOURS);
}

static inline role role_of_snake(colour_id colour, snake_part part)
{
    return (role)(ROLE_FIRST_SNAKE + colour * SNAKE_PARTS + part);
}

static inline role role_of_shade(colour_id colour, int32_t shade)
{
    return role_of_snake(colour, (snake_part)(PART_BODY + shade));
}

/* Bands run along a snake from its darkest shade to its lightest, and back. `stripe` is as from
 * snake_game_stripe(), so the bands lie still and only the ends of a snake change in a move. */
static inline role role_of_stripe(colour_id colour, int32_t stripe)
{
    static const uint8_t wave[] = {2, 2, 3, 3, 4, 4, 3, 3, 2, 2, 1, 1, 0, 0, 1, 1};
    return role_of_shade(colour, wave[(uint32_t)stripe % sizeof wave]);
}

#endif
