#include "ui/list.h"

bool list_press(list *items, const app *ui, key pressed, int32_t count)
{
    const snake_dir dir = keymap_direction(&ui->user.set.keys, pressed.code);
    int32_t wanted = items->selected;
    if (dir == SNAKE_UP || dir == SNAKE_DOWN)
        wanted = (wanted + (dir == SNAKE_UP ? count - 1 : 1)) % max_of(count, 1);
    else if (pressed.code == K_PAGE_UP || pressed.code == K_PAGE_DOWN)
        wanted += pressed.code == K_PAGE_UP ? -items->rows : items->rows;
    else if (pressed.code == K_HOME || pressed.code == K_END)
        wanted = pressed.code == K_HOME ? 0 : count - 1;
    else
        return false;
    items->selected = clamp(wanted, 0, count - 1);
    return true;
}

void list_scroll(list *items, int32_t rows, int32_t count)
{
    items->rows = rows;
    items->selected = clamp(items->selected, 0, count - 1);
    items->first = clamp(items->first, items->selected - rows + 1, items->selected);
    items->first = clamp(items->first, 0, count - rows);
}
