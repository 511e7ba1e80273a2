/* What the title screen looks like. */
#include "ui/menu/state.h"

#include "base/printable.h"
#include "ui/draw/logo.h"

#include <stdio.h>
#include <string.h>

enum { LOGO_ROWS = 5, ROW_WIDTH = 30, LABEL_WIDTH = 9 };

static const struct {
    const char *label, *about;
} items[ITEM_COUNT] = {
    [ITEM_CONTINUE] = {"Continue", ""},
    [ITEM_PLAY] = {"Play", ""},
    [ITEM_MODE] = {"Mode", ""},
    [ITEM_RIVAL] = {"Rival", "The computer at three strengths, or a friend on this keyboard"},
    [ITEM_LEVEL] = {"Level", "Enter shows them all"},
    [ITEM_SPEED] = {"Speed", "Moves a second; auto leaves it to the level"},
    [ITEM_THEME] = {"Theme", "Characters and colours"},
    [ITEM_SOUND] = {"Sound", "The bell works over SSH; synth needs a speaker on this host"},
    [ITEM_SCORES] = {"Scores", "The best ten for each level and rules, with replays"},
    [ITEM_EDITOR] = {"Editor", "Draw your own level"},
    [ITEM_AUTOPILOT] = {"Autopilot", "Watch the computer play the chosen level"},
    [ITEM_HELP] = {"Help", "Keys and rules"},
    [ITEM_QUIT] = {"Quit", ""},
};

static void name_value(const menu *self, const app *ui, menu_item item, char value[LINE_SIZE])
{
    const choice which = menu_choice_of(item);
    const char *map = menu_level(self, ui);
    value[0] = '\0';
    if (item == ITEM_CONTINUE && self->unfinished.count > 1)
        text_append(value, LINE_SIZE, "%d of %d", (int)self->offered + 1,
                    (int)self->unfinished.count);
    else if (which == CHOICE_MAP && setup_mode(&ui->user.chosen) == SNAKE_CAMPAIGN)
        text_append(value, LINE_SIZE, "%d. %s", (int)self->stage + 1, map);
    else if (which == CHOICE_MAP)
        text_append(value, LINE_SIZE, "%s", file_name_of(map));
    else if (which == CHOICE_SPEED && ui->user.chosen.value[which] == UNSET)
        text_append(value, LINE_SIZE, "auto");
    else if (which == CHOICE_SPEED)
        text_append(value, LINE_SIZE, "%d", (int)ui->user.chosen.value[which]);
    else if (which == CHOICE_THEME && ui->user.chosen.value[which] == UNSET)
        text_append(value, LINE_SIZE, "%s", ui->display.look->name);
    else if (which != CHOICE_NONE)
        text_append(value, LINE_SIZE, "%s",
                    choice_value_name(which, choices_get(&ui->user.chosen, which, 0)));
}

static void draw_item(const menu *self, app *ui, int32_t index, int32_t y)
{
    canvas *page = &ui->display.page;
    const menu_item item = self->items[index];
    const bool selected = index == self->cursor.selected;
    const int32_t width = min_of(ROW_WIDTH, page->width);
    const rect row = {(page->width - width) / 2, y, width, 1};
    const int32_t indent = width == ROW_WIDTH ? 2 : 0;
    const int32_t value_x = row.x + (indent ? LABEL_WIDTH + 4 : LABEL_WIDTH - 1);
    const int32_t end = row.x + width - 1 - indent / 2;
    const role part = selected ? ROLE_SELECTED : ROLE_TEXT;
    char value[LINE_SIZE];
    name_value(self, ui, item, value);
    canvas_fill(page, row, L' ', part);
    canvas_print(page, row.x + indent, y, width, items[item].label, part);
    canvas_print(page, value_x, y, end - value_x, value, selected ? part : ROLE_KEY);
    canvas_hotspot(page, row, (key){.code = K_ITEM, .x = index});
    if (!selected || !value[0] ||
        (item == ITEM_LEVEL && setup_mode(&ui->user.chosen) == SNAKE_DAILY))
        return;
    if (item != ITEM_CONTINUE || indent)
        canvas_put(page, value_x - 2, y, L'<', part);
    canvas_put(page, end, y, L'>', part);
    canvas_hotspot(page, (rect){value_x - 3, y, 3, 1}, (key){.code = K_LEFT});
    canvas_hotspot(page, (rect){end - 1, y, 3, 1}, (key){.code = K_RIGHT});
}

static void draw_about(const menu *self, app *ui, int32_t y)
{
    const menu_item item = self->items[self->cursor.selected];
    const snake_mode mode = setup_mode(&ui->user.chosen);
    char about[LINE_SIZE];
    snprintf(about, sizeof about, "%s", item == ITEM_CONTINUE ? self->offer : items[item].about);
    if (item == ITEM_MODE || item == ITEM_PLAY || (item == ITEM_LEVEL && mode == SNAKE_DAILY))
        snprintf(about, sizeof about, "%s", plan_chosen_mode(&ui->user.chosen)->about);
    else if (item == ITEM_LEVEL && mode == SNAKE_CAMPAIGN)
        snprintf(about, sizeof about, "%d of %d levels cleared", (int)self->cleared,
                 (int)levels_builtin_count());
    else if (item == ITEM_THEME && ui->user.chosen.value[CHOICE_THEME] != UNSET &&
             strcmp(ui->display.look->name,
                    choice_value_name(CHOICE_THEME, ui->user.chosen.value[CHOICE_THEME])) != 0)
        snprintf(about, sizeof about, "This terminal cannot show it, so you see %s",
                 ui->display.look->name);
    canvas_paragraph(&ui->display.page, (rect){0, y, ui->display.page.width, 1}, about, ROLE_FAINT);
}

void menu_draw(screen *base, app *ui)
{
    menu *self = (menu *)base;
    const int32_t height = ui->display.page.height;
    if (!self->loaded)
        return;
    /* The layout allows for every item, so that nothing jumps when one comes or goes. */
    const bool grand = height >= ITEM_COUNT + LOGO_ROWS + 5 && ui->display.page.width >= 58;
    const bool roomy = height >= LEAST_HEIGHT + 4;
    const int32_t above = grand ? LOGO_ROWS + 2 : 1 + roomy;
    const int32_t below = 1 + roomy;
    const int32_t rows = min_of(ITEM_COUNT, height - above - below);
    const int32_t top = (height - above - rows - below) / 2;
    if (grand)
        logo_draw(&ui->display, (rect){0, top, ui->display.page.width, LOGO_ROWS});
    canvas_paragraph(
        &ui->display.page, (rect){0, grand ? top + LOGO_ROWS : top, ui->display.page.width, 1},
        grand ? "Snake for any terminal" : "S N A K E", grand ? ROLE_FAINT : ROLE_TITLE);
    list_scroll(&self->cursor, rows, self->item_count);
    for (int32_t i = 0; i < rows && self->cursor.first + i < self->item_count; i++)
        draw_item(self, ui, self->cursor.first + i, top + above + i);
    if (ui->screens.top != base)
        return;
    if (roomy)
        draw_about(self, ui, top + above + rows);

    const menu_item item = self->items[self->cursor.selected];
    const hint hints[] = {
        {K_ENTER, item == ITEM_PLAY ? "play" : "choose", NULL},
        {0, "move and change", roomy ? "arrows" : NULL},
        {item == ITEM_CONTINUE ? 'x' : 0, "discard", NULL},
        {app_key_for(ui, ACTION_QUIT), "quit", NULL},
    };
    chrome_footer(&ui->display, min_of(top + above + rows + below, height - 1), hints,
                  COUNT(hints));
}
