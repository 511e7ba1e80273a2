/* The themes, as tables. palette.h turns one into the colours of a given terminal. */
#ifndef UI_DRAW_THEME_H
#define UI_DRAW_THEME_H

#include "ui/draw/role.h"

/* The basic colours: each is one more than the terminal's number for it. */
typedef enum {
    BASIC_DEFAULT = 0,
    BASIC_BLACK = 1,
    BASIC_RED = 2,
    BASIC_GREEN = 3,
    BASIC_YELLOW = 4,
    BASIC_BLUE = 5,
    BASIC_MAGENTA = 6,
    BASIC_CYAN = 7,
    BASIC_WHITE = 8,
    BRIGHT_BLACK = 9,
    BRIGHT_RED = 10,
    BRIGHT_GREEN = 11,
    BRIGHT_YELLOW = 12,
    BRIGHT_BLUE = 13,
    BRIGHT_MAGENTA = 14,
    BRIGHT_CYAN = 15,
    BRIGHT_WHITE = 16
} basic_colour;

typedef enum {
    STYLE_PLAIN,
    STYLE_BOLD,
    STYLE_SOLID,  /* the colour lies behind the character */
    STYLE_STRONG, /* solid, and also bold where there are 256 colours */
    STYLE_PAINTED /* solid where there are 256 colours, and else plain */
} style;

/* The numbers are colours out of 256, or 0 for none. With fewer colours, only `basic` counts. */
typedef struct {
    style kind;
    basic_colour basic;
    uint8_t colour;
    uint8_t ink;         /* of the character on a solid; without one it is cut out */
    uint8_t lit, shaded; /* the sides of a thing */
} role_style;

/* One of the colours that a snake can have. */
typedef struct {
    const char *name;
    basic_colour dark, light;
    basic_colour thin; /* basic colours take fewest bytes, and a room has many snakes to send */
    uint8_t thin_rich; /* if no basic colour is right */
    uint8_t shades[SNAKE_SHADES], head, face, seam;
} skin_style;

typedef struct {
    const char *name;
    const role_style *roles;   /* by role, up to THEME_ROLES */
    const role_style *changes; /* to those, where not plain; may be NULL */
    const colour_id *skins;    /* all of them: the viewer's usual one, then the others' */
    bool coloured;
    bool painted; /* it covers the window with ROLE_PAGE, and its shapes are solid; or it is thin */
    bool blocks;  /* it draws pixels with block characters, not letters */
    bool scenery; /* a map may choose the colour of its walls */
    bool two_tones; /* snakes have no colours: the viewer's is dark and the others are pale */
} theme;

/* That theme, or the nearest that the terminal can show. */
const theme *theme_resolve(theme_id id, bool has_colour, bool has_half_block);
const skin_style *theme_skin(const theme *look, colour_id id);
/* The role of a map's walls. `map` may be NULL. */
role theme_wall(const theme *look, const snake_map *map);

#endif
