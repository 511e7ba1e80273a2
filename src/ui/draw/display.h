/* Where screens draw: the canvas, and the look that the user and the terminal agree on. */
#ifndef UI_DRAW_DISPLAY_H
#define UI_DRAW_DISPLAY_H

#include "base/problem.h"
#include "session/plan/choices.h"
#include "ui/draw/palette.h"

enum { LEAST_WIDTH = 20, LEAST_HEIGHT = 8, LINE_SIZE = 256 };

typedef struct {
    canvas page;
    const theme *look;
    palette paints;
    colour_id own_colour;   /* of the viewer's snake, unless a room gives it another */
    int32_t zoom;           /* from 1 to MOST_ZOOM, or AUTOMATIC */
    int32_t colours;        /* that the terminal has: 0, 8, 16 or 256 */
    bool has_half_block;    /* the terminal can show the half block */
    bool repaint;           /* trust nothing that is on the terminal */
    char notice[LINE_SIZE]; /* stands in for the hints until the next key */
} display;

/* Takes the theme, zoom and colour from `chosen`; `usual` is the theme if it names none. */
void display_choose(display *out, const choices *chosen, theme_id usual);
/* Whether this terminal shows that theme itself, and not another in its place. */
bool display_can_draw(const display *out, theme_id id);
/* The theme after the one that shows, or with a `way` of -1 the one before. Those that this
 * terminal cannot draw are passed over, so without colours it is the same theme again. */
theme_id display_next_theme(const display *out, int32_t way);

/* Whether a role's colour lies behind its characters. */
static inline bool display_is_solid(const display *out, role part)
{
    return out->paints.roles[part].solid;
}

#endif
