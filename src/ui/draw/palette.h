/* A theme as one terminal shows it: the colours of each role, in the terminal's own numbers. */
#ifndef UI_DRAW_PALETTE_H
#define UI_DRAW_PALETTE_H

#include "ui/draw/canvas.h"
#include "ui/draw/theme.h"

/* The terminal's own colour, as in curses. */
enum { NO_COLOUR = -1 };

typedef struct {
    int16_t colour, ink;
    bool bold, solid;
} role_look;

typedef struct {
    const theme *source;
    int32_t colours; /* 0, 8, 16 or 256 */
    role_look roles[ROLE_COUNT];
} palette;

/* How the terminal is to show one character. */
typedef struct {
    int16_t pen, paper;
    bool bold, reverse;
} appearance;

void palette_make(palette *made, const theme *source, int32_t colours);
appearance palette_appearance(const palette *paints, canvas_cell cell);

#endif
