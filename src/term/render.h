/* Hands what has changed on the canvas to curses. */
#ifndef TERM_RENDER_H
#define TERM_RENDER_H

#include "ui/draw/display.h"

typedef struct {
    const theme *look;
    bool colour_started, has_default_colours;
    int16_t pair_count;
    /* For each role over each other: 0 until first used, then 1 + the curses pair. */
    int16_t pairs[ROLE_COUNT][ROLE_COUNT];
} renderer;

/* At most one write to the terminal, and none if nothing has changed. */
void render_frame(renderer *out, display *shown);

#endif
