/* Hands what has changed on the canvas to curses. */
#ifndef TERM_RENDER_H
#define TERM_RENDER_H

#include "ui/draw/display.h"

enum { RENDER_MOST_PAIRS = 1024 };

typedef struct {
    int16_t pen, paper;
} colour_pair;

typedef struct {
    bool colour_started, has_default_colours;
    colour_pair pairs[RENDER_MOST_PAIRS]; /* pair n of curses is at n - 1 */
    int16_t pair_count;
    int16_t last_pair; /* where the search for the next begins */
    bool ran_out;      /* of pairs, in this frame */
} renderer;

/* At most one write to the terminal. False, and no write, if nothing has changed. */
bool render_frame(renderer *out, display *shown);

#endif
