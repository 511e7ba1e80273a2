/* Hands what has changed on the canvas to curses. */
#ifndef TERM_RENDER_H
#define TERM_RENDER_H

#include "ui/draw/display.h"

enum { RENDER_MOST_PAIRS = 512 };

typedef struct {
    int16_t pen, paper;
} colour_pair;

typedef struct {
    bool colour_started, has_default_colours;
    colour_pair pairs[RENDER_MOST_PAIRS]; /* pair n of curses is at n - 1 */
    int16_t pair_count;
} renderer;

/* At most one write to the terminal. False, and no write, if nothing has changed. */
bool render_frame(renderer *out, display *shown);

#endif
