/* The game's name, spelt by snakes. */
#ifndef UI_DRAW_LOGO_H
#define UI_DRAW_LOGO_H

#include "ui/draw/display.h"

/* The rows that the largest logo takes that fits in so many columns and rows: 10, 5 or 1. */
int32_t logo_height(int32_t width, int32_t height);
/* Draws that logo at the top of `space`, in the middle of its width. */
void logo_draw(display *out, rect space);

/* The same for the cup that a campaign ends with. Its height is 0 where it does not fit. */
int32_t logo_cup_height(int32_t width, int32_t height);
void logo_draw_cup(display *out, rect space);

#endif
