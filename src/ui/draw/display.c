#include "ui/draw/display.h"

void display_choose(display *out, const choices *chosen, theme_id usual)
{
    const theme_id id = (theme_id)choices_get(chosen, CHOICE_THEME, (int32_t)usual);
    out->look = theme_resolve(id, out->colours > 0, out->has_unicode);
    out->zoom = choices_get(chosen, CHOICE_ZOOM, AUTOMATIC);

    out->own_colour = (colour_id)choices_get(chosen, CHOICE_COLOUR, (int32_t)out->look->skins[0]);
    if (out->paints.source != out->look || out->paints.colours != out->colours) {
        palette_make(&out->paints, out->look, out->colours);
        out->repaint = true;
    }
}
