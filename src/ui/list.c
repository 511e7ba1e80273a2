#include "ui/list.h"

#include "base/printable.h"

#include <stdio.h>

bool list_press(list *items, const app *ui, key pressed, int32_t count)
{
    const snake_dir dir = keymap_direction(&ui->user.set.keys, pressed.code);
    const int32_t last = count - 1;
    int32_t wanted = items->selected;
    if (dir == SNAKE_UP)
        wanted = wanted == 0 ? last : wanted - 1;
    else if (dir == SNAKE_DOWN)
        wanted = wanted == last ? 0 : wanted + 1;
    else if (pressed.code == K_PAGE_UP)
        wanted -= items->rows;
    else if (pressed.code == K_PAGE_DOWN)
        wanted += items->rows;
    else if (pressed.code == K_HOME)
        wanted = 0;
    else if (pressed.code == K_END)
        wanted = last;
    else
        return false;
    items->selected = clamp(wanted, 0, last);
    return true;
}

void list_scroll(list *items, int32_t rows, int32_t count)
{
    items->rows = rows;
    items->selected = clamp(items->selected, 0, count - 1);
    items->first = clamp(items->first, items->selected - rows + 1, items->selected);
    items->first = clamp(items->first, 0, count - rows);
}

int32_t list_end(const list *items, int32_t count)
{
    return min_of(items->first + items->rows, count);
}

bool list_chooses(list *items, key pressed)
{
    if (pressed.code != K_ITEM)
        return pressed.code == K_ENTER;
    const bool was_selected = items->selected == pressed.x;
    items->selected = pressed.x;
    return was_selected;
}

void list_leave_for(app *ui, key pressed)
{
    if (pressed.code == K_ESCAPE)
        app_pop(ui);
    else if (app_action(ui, pressed) == ACTION_QUIT)
        app_quit(ui);
}

rect list_draw_row(const list *items, display *out, rect area, int32_t index)
{
    const rect row = {area.x, area.y + index - items->first, area.width, 1};
    canvas_fill(&out->page, row, L' ', list_role(items, index, ROLE_TEXT));
    canvas_hotspot(&out->page, row, (key){.code = K_ITEM, .x = index});
    return row;
}

role list_role(const list *items, int32_t index, role usual)
{
    return index == items->selected ? ROLE_SELECTED : usual;
}

void list_print_right(display *out, rect place, const char *text, role part)
{
    const int32_t width = min_of(text_width(snake_text_of(text)), place.width);
    canvas_print(&out->page, place.x + place.width - width, place.y, width, text, part);
}

void list_name_place(const list *items, int32_t count, char place[LIST_PLACE_SIZE])
{
    snprintf(place, LIST_PLACE_SIZE, "%d of %d", (int)items->selected + 1, (int)count);
}
