/* Drawing names roles; a theme gives each its characters and colours. */
#ifndef UI_DRAW_THEME_H
#define UI_DRAW_THEME_H

#include <stdbool.h>
#include <stdint.h>
#include <wchar.h>

typedef enum {
    ROLE_TEXT, /* also empty floor */
    ROLE_FAINT,
    ROLE_KEY,
    ROLE_TITLE,
    ROLE_BAR,
    ROLE_SELECTED,
    ROLE_WARNING,
    ROLE_EDGE,
    ROLE_WALL,
    ROLE_ROCK,
    ROLE_FOOD,
    ROLE_BONUS,
    ROLE_BODY,
    ROLE_HEAD,
    ROLE_BODY_2,
    ROLE_HEAD_2,
    ROLE_CRASH,
    ROLE_POINTER,
    ROLE_DEAD_END,
    ROLE_SEALED,
    ROLE_COUNT
} role;

typedef enum {
    INK_DEFAULT,
    INK_BLACK,
    INK_RED,
    INK_GREEN,
    INK_YELLOW,
    INK_BLUE,
    INK_MAGENTA,
    INK_CYAN,
    INK_WHITE
} ink;

typedef struct {
    ink basic;
    uint8_t rich; /* a better one where there are 256; 0 if `basic` will do */
} colour;

enum { STYLE_BOLD = 1, STYLE_REVERSE = 2 };

typedef struct {
    colour pen;
    uint8_t style;
} role_look;

typedef struct {
    const wchar_t *cells[ROLE_COUNT]; /* the two columns of a cell; for a body, with its link */
    const wchar_t *heads;             /* by snake_dir */
    const wchar_t *frame;             /* four corners, then the level and the upright side */
    bool blocks;                      /* two cells can share a character, one above the other */
} glyph_set;

typedef struct {
    const char *name;
    const glyph_set *glyphs;
    const role_look *looks; /* by role */
    colour paper;
    bool coloured;
} theme;

/* That theme, or the nearest that the terminal can show. */
const theme *theme_resolve(int32_t index, bool has_colour, bool has_unicode);

#endif
