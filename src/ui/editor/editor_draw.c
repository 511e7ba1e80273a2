/* What the editor looks like. */
#include "ui/editor/state.h"

static cell_look look_at(const void *board, const glyph_set *glyphs, snake_cell cell)
{
    const editor *self = board;
    const snake_map *map = self->work.map;
    const snake_mark mark = snake_map_mark(map, cell);
    const uint8_t zone = self->work.survey ? self->work.survey->zones[cell] : SNAKE_ZONE_OPEN;
    cell_look look = view_map_look(map, glyphs, cell);
    if (mark == SNAKE_MARK_FLOOR && zone != SNAKE_ZONE_OPEN)
        look = view_role_look(glyphs, zone == SNAKE_ZONE_SEALED ? ROLE_SEALED : ROLE_DEAD_END);
    if (self->figure.from != SNAKE_NO_CELL && shape_covers(self->figure, map, cell))
        look = (cell_look){L'+', L'+', ROLE_TITLE};
    if (cell != editor_cursor(self))
        return look;
    if (mark == SNAKE_MARK_WALL) /* a solid block would hide the cursor */
        look.left = look.right = L'#';
    else if (look.left == L' ')
        look = (cell_look){L'[', L']', look.part};
    look.part = ROLE_SELECTED;
    return look;
}

static void draw_bar(const editor *self, app *ui, rect area)
{
    static const char *const pens[PEN_KINDS] = {NULL, "Pen draws", "Pen erases"};
    static const char *const mirrors[MIRROR_KINDS] = {NULL, "across", "down", "both"};
    const snake_survey *survey = self->work.survey;
    bar line = {.right = self->name[0] ? self->name : "new level"};
    bar_add(&line, "%dx%d%s", (int)snake_map_width(self->work.map),
            (int)snake_map_height(self->work.map),
            self->work.done == self->work.saved ? "" : " unsaved");
    if (pens[self->stroke])
        bar_add(&line, "%s", pens[self->stroke]);
    if (mirrors[self->figure.mirror])
        bar_add(&line, "Mirror %s", mirrors[self->figure.mirror]);
    if (survey && survey->reachable < survey->floor)
        bar_add(&line, "%d sealed", (int)(survey->floor - survey->reachable));
    if (survey && survey->dead_ends > 0)
        bar_add(&line, "%d dead-end", (int)survey->dead_ends);
    bar_add(&line, "at %d,%d", (int)self->x + 1, (int)self->y + 1);
    bar_draw(&line, &ui->display, area);
}

void editor_draw(screen *base, app *ui)
{
    static const hint usual[] = {
        {'?', "help", NULL},
        {' ', "wall", NULL},
        {'p', "pen", NULL},
        {'g', "start", NULL},
        {'u', "undo", NULL},
        {'t', "test", NULL},
        {K_CONTROL('s'), "save", NULL},
        {'q', "leave", NULL},
    };
    static const hint shaping[] = {
        {' ', "draw", NULL}, {'x', "erase", NULL}, {K_ESCAPE, "cancel", NULL}};
    editor *self = (editor *)base;
    const snake_map *map = self->work.map;
    draft_survey(&self->work);
    self->figure.to = editor_cursor(self);
    view_fit(&self->window, layout_space(&ui->display, 0), snake_map_width(map),
             snake_map_height(map), false);
    /* The map must not slide from under a mouse that is drawing on it. */
    if (!self->dragging)
        view_follow(&self->window, editor_cursor(self));
    view_draw(&self->window, &ui->display, (painter){look_at, self});
    const board_layout layout = layout_around(&ui->display, self->window.area);
    draw_bar(self, ui, layout.bar);
    if (ui->screens.top == base && self->figure.from != SNAKE_NO_CELL)
        chrome_footer(&ui->display, layout.footer, shaping, COUNT(shaping));
    else if (ui->screens.top == base)
        chrome_footer(&ui->display, layout.footer, usual, COUNT(usual));
}
