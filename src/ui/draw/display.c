#include "ui/draw/display.h"

void display_choose(display *out, const choices *chosen, theme_id usual)
{
    const int32_t id = choices_get(chosen, CHOICE_THEME, (int32_t)usual);
    out->look = theme_resolve(max_of(0, id - THEME_CLASSIC), out->colours > 0, out->has_unicode);
}
