/* What a result says large, in gold: the stars of a level, a cup, or a number. */
#ifndef UI_DRAW_PRIZE_H
#define UI_DRAW_PRIZE_H

#include "ui/draw/display.h"

#define PRIZE_STAR "*"
#define PRIZE_CUP "U"
#define PRIZE_FLAME "^"

/* Zeroed, there is none. */
typedef struct {
    char symbols[24]; /* digits, and those above */
    int32_t lit;      /* so many of them are gold, from the left; the rest are grey */
} prize;

/* The columns and rows that it takes. At zoom 0 stars are a row of text, and the rest take none. */
rect prize_size(const prize *won, int32_t zoom);
/* In the middle of the top rows of `area`, which is in a panel. */
void prize_draw(const prize *won, display *out, rect area, int32_t zoom);
/* A star that is won or not, as text. */
const char *prize_star_text(const display *out, bool is_won);

#endif
