#include "ui/draw/display.h"

void display_choose(display *out, const choices *chosen, theme_id usual)
{
    const theme_id id = (theme_id)choices_get(chosen, CHOICE_THEME, (int32_t)usual);
    out->look = theme_resolve(id, out->colours > 0, out->has_half_block);
    out->zoom = choices_get(chosen, CHOICE_ZOOM, AUTOMATIC);

    out->own_colour = (colour_id)choices_get(chosen, CHOICE_COLOUR, (int32_t)out->look->skins[0]);
    if (out->paints.source != out->look || out->paints.colours != out->colours) {
        palette_make(&out->paints, out->look, out->colours);
        out->repaint = true;
    }
}

bool display_can_draw(const display *out, theme_id id)
{
    return theme_resolve(id, out->colours > 0, out->has_half_block) ==
           theme_resolve(id, true, true);
}

theme_id display_next_theme(const display *out, int32_t way)
{
    int32_t id = choice_value_find(CHOICE_THEME, snake_text_of(out->look->name));
    int32_t count = 1;
    while (choice_value_name(CHOICE_THEME, count))
        count++;
    do
        id = (id + way + count) % count;
    while (!display_can_draw(out, (theme_id)id));
    return (theme_id)id;
}
