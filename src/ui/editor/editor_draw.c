#include "ui/editor/state.h"

#include "ui/draw/map_view.h"

void editor_lay_out(editor *self, const display *out)
{
    const rect space = layout_space(out, 0);
    map_view_lay_out(&self->window, out, space, editor_map(self));
    if (view_is_whole(&self->window))
        self->shows_overview = false;
    /* The map must not slide from under a mouse that is drawing on it. */
    if (!self->tools.dragging)
        view_follow(&self->window, editor_cursor(self));
    self->layout = layout_around(out, self->shows_overview ? space : self->window.area);
}

static bool is_in_figure(const void *context, snake_cell cell)
{
    const editor *self = context;
    return shape_covers(editor_figure(self), editor_map(self), cell);
}

static void draw_map(const editor *self, display *out)
{
    const marked_map shown = {.map = editor_map(self),
                              .zones = self->found.survey ? self->found.survey->zones : NULL,
                              .cursor = editor_cursor(self),
                              .is_marked = self->tools.has_figure ? is_in_figure : NULL,
                              .context = self};
    map_view_draw(&self->window, out, &shown);
}

static void mark_in_overview(const snake_map *map, display *out, rect area, point place,
                             const char *text)
{
    const int32_t x =
        min_of(place.x * area.width / snake_map_width(map), max_of(0, area.width - 2));
    const int32_t y = place.y * area.height / snake_map_height(map);
    canvas_print(&out->page, area.x + x, area.y + y, 2, text, ROLE_SELECTED);
}

static void draw_overview(const editor *self, display *out)
{
    const snake_map *map = editor_map(self);
    const rect area = map_view_preview(out, layout_space(out, 0), map);
    if (self->tools.has_figure)
        mark_in_overview(map, out, area, self->tools.figure_from, "++");
    mark_in_overview(map, out, area, self->tools.cursor, "[]");
}

static void tell_of_tools(const toolbox *tools, bar *line)
{
    if (tools->stroke == PEN_DRAWS)
        bar_add(line, "Pen draws");
    else if (tools->stroke == PEN_ERASES)
        bar_add(line, "Pen erases");

    if (tools->images.across && tools->images.down)
        bar_add(line, "Mirror both");
    else if (tools->images.across)
        bar_add(line, "Mirror across");
    else if (tools->images.down)
        bar_add(line, "Mirror down");
}

static void tell_of_portals(const editor *self, bar *line)
{
    const snake_map *map = editor_map(self);
    const snake_mark mark = snake_map_mark(map, editor_cursor(self));
    const snake_mark next = tools_next_portal(map);
    if (snake_map_portal(map, next, 0) != SNAKE_NO_CELL) {
        bar_add(line, "%c needs its other end", snake_mark_char(next));
    } else if (snake_map_portal(map, mark, 1) != SNAKE_NO_CELL) {
        const int32_t other = snake_map_portal(map, mark, 0) == editor_cursor(self) ? 1 : 0;
        const point twin = cell_point(snake_map_portal(map, mark, other), map);
        bar_add(line, "Portal to %d,%d", (int)twin.x + 1, (int)twin.y + 1);
    }
}

static const char *file_state(const document *work)
{
    if (document_is_edited(work))
        return " unsaved";
    return work->is_read_only ? " read-only" : "";
}

static void draw_bar(const editor *self, display *out)
{
    const snake_map *map = editor_map(self);
    const snake_survey *survey = self->found.survey;
    bar line = {.right = document_title(&self->work.source)};
    bar_add(&line, "%dx%d%s", (int)snake_map_width(map), (int)snake_map_height(map),
            file_state(&self->work));
    tell_of_tools(&self->tools, &line);
    tell_of_portals(self, &line);
    if (survey && survey->reachable < survey->floor)
        bar_add(&line, "%d sealed", (int)(survey->floor - survey->reachable));
    if (survey && survey->dead_ends > 0)
        bar_add(&line, "%d dead-end", (int)survey->dead_ends);
    bar_add(&line, "at %d,%d", (int)self->tools.cursor.x + 1, (int)self->tools.cursor.y + 1);
    bar_draw(&line, out, self->layout.bar);
}

/* The most important come first, since a narrow window drops the last. */
static const hint usual_hints[] = {
    {'?', "help", NULL},   {' ', "wall", NULL}, {'g', "start", NULL},     {'u', "undo", NULL},
    {'t', "test", NULL},   {'v', "save", NULL}, {'e', "rules", NULL},     {'q', "leave", NULL},
    {'o', "portal", NULL}, {'p', "pen", NULL},  {'r', "rectangle", NULL}, {'z', "size", NULL}};
static const hint figure_hints[] = {
    {' ', "draw", NULL}, {'x', "erase", NULL}, {K_ESCAPE, "cancel", NULL}};
static const hint overview_hints[] = {
    {'+', "zoom in", NULL}, {0, "move", "arrows"}, {'?', "help", NULL}};

void editor_draw(const screen *base, const app *ui, display *out)
{
    const editor *self = (const editor *)base;
    if (self->shows_overview)
        draw_overview(self, out);
    else
        draw_map(self, out);
    draw_bar(self, out);
    if (ui->screens.top != base)
        return;
    if (self->tools.has_figure)
        chrome_footer(out, self->layout.footer, figure_hints, COUNT(figure_hints));
    else if (self->shows_overview)
        chrome_footer(out, self->layout.footer, overview_hints, COUNT(overview_hints));
    else
        chrome_footer(out, self->layout.footer, usual_hints, COUNT(usual_hints));
}
