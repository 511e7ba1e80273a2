#include "ui/draw/display.h"

void display_choose(display *out, const choices *chosen, theme_id usual)
{
    const theme_id id = (theme_id)choices_get(chosen, CHOICE_THEME, (int32_t)usual);
    out->look = theme_resolve(id, out->colours > 0, out->has_unicode);
    out->zoom = choices_get(chosen, CHOICE_ZOOM, AUTOMATIC);

    const colour_id own =
        (colour_id)choices_get(chosen, CHOICE_COLOUR, (int32_t)out->look->skins[0]);
    out->own_colour = own;
    palette *paints = &out->paints;
    if (paints->source != out->look || paints->colours != out->colours || paints->skins[0] != own) {
        palette_make(paints, out->look, out->colours, own);
        out->repaint = true;
    }
}
