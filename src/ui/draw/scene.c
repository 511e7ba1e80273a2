#include "ui/draw/scene_parts.h"

#include "base/printable.h"

#include <stdlib.h>

enum { SCOREBOARD_LEAST_WIDTH = 14, SCOREBOARD_MOST_WIDTH = 21, MOST_ADVICE_ROWS = 2 };

void scene_init(scene *self, const snake_game *game)
{
    *self =
        (scene){.facts = {.shown = game, .settled = game, .best = -1}, .far_food = SNAKE_NO_CELL};
    for (int32_t i = 0; i < SNAKE_MAX_PLAYERS; i++) {
        self->facts.next.turn[i] = SNAKE_AHEAD;
        self->facts.players[i].colour = UNSET;
    }
}

/* ---- What the views follow ---- */

/* The head that a view keeps in sight; SNAKE_NO_CELL while that snake is off the board. */
static snake_cell followed_head(const scene *self, int32_t index)
{
    const snake_game *game = self->facts.shown;
    if (self->view_count > 1)
        return snake_game_player(game, index)->head;
    if (self->facts.own != NO_SNAKE)
        return snake_game_player(game, self->facts.own)->head;
    for (int32_t player = 0; player < scene_players(self); player++)
        if (snake_game_player(game, player)->presence == SNAKE_ON_BOARD)
            return snake_game_player(game, player)->head;
    return SNAKE_NO_CELL;
}

/* If no food is in sight, the piece that is nearest to the middle of the first view. */
static snake_cell find_far_food(const scene *self)
{
    const view *window = &self->views[0];
    const int32_t x = window->cells.x + window->cells.width / 2;
    const int32_t y = window->cells.y + window->cells.height / 2;
    snake_cell nearest = SNAKE_NO_CELL;
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < snake_game_food_count(self->facts.shown); i++) {
        const snake_cell food = snake_game_food(self->facts.shown, i);
        const int32_t distance = abs(food % window->width - x) + abs(food / window->width - y);
        if (view_shows(window, food))
            return SNAKE_NO_CELL;
        if (distance < least) {
            least = distance;
            nearest = food;
        }
    }
    return nearest;
}

/* ---- Colours ---- */

static bool is_taken(const scene *self, const bool has_colour[SNAKE_MAX_PLAYERS], colour_id colour)
{
    for (int32_t player = 0; player < scene_players(self); player++)
        if (has_colour[player] && self->colours[player] == colour)
            return true;
    return false;
}

/* Players keep the colours that they were given. Of the rest, the viewer has the colour of their
 * choice, and the others take the free ones in the theme's order. */
static void choose_colours(scene *self, const display *out)
{
    const colour_id *order = out->look->skins;
    const int32_t own = max_of(0, self->facts.own);
    bool has_colour[SNAKE_MAX_PLAYERS] = {false};
    for (int32_t player = 0; player < scene_players(self); player++) {
        int32_t colour = self->facts.players[player].colour;
        if (colour == UNSET && player == own)
            colour = (int32_t)out->own_colour;
        if (out->look->two_tones)
            colour = (int32_t)order[player == own ? 0 : 1];
        has_colour[player] = colour != UNSET;
        if (has_colour[player])
            self->colours[player] = (colour_id)colour;
    }
    for (int32_t player = 0; player < scene_players(self); player++)
        for (int32_t i = 0; i < SNAKE_COLOURS && !has_colour[player]; i++)
            if (!is_taken(self, has_colour, order[i])) {
                self->colours[player] = order[i];
                has_colour[player] = true;
            }
}

const char *scene_describe_snake(const scene *self, const display *out, int32_t player)
{
    if (out->look->painted)
        return theme_skin(out->look, self->colours[player])->name;
    return player == max_of(0, self->facts.own) ? "o=o" : "x-x";
}

/* ---- Lay-out ---- */

static void lay_out_view(scene *self, int32_t index, const display *out, rect space)
{
    view_lay_out(&self->views[index], out, space, snake_game_width(self->facts.shown),
                 snake_game_height(self->facts.shown));
}

/* Puts the scoreboard to the right of the board, and returns the area of both. The board gives up
 * some zoom for it, but neither its square cells nor a part of itself. */
static rect add_scoreboard(scene *self, const display *out, rect space)
{
    view *window = &self->views[0];
    const view alone = *window;
    const int32_t width =
        clamp(space.width - alone.area.width - 1, SCOREBOARD_LEAST_WIDTH, SCOREBOARD_MOST_WIDTH);
    space.width -= width + 1;
    lay_out_view(self, 0, out, space);
    const bool is_cut = alone.cells.width == alone.width && window->cells.width < window->width;
    if (is_cut || space.width < 2 * LEAST_WIDTH || window->area.height <= SNAKE_MAX_PLAYERS ||
        window->cell_width < min_of(2, alone.cell_width)) {
        *window = alone;
        return window->area;
    }
    rect both = window->area;
    self->scoreboard = (rect){both.x + both.width + 1, both.y + 1, width, both.height - 1};
    if (self->scoreboard.x + width == out->page.width)
        self->scoreboard.width--;
    both.width += width + 1;
    return both;
}

/* Returns the area that the views and the scoreboard take. */
static rect lay_out_views(scene *self, const display *out, rect space)
{
    const view before = self->views[0];
    self->view_count = 1;
    self->scoreboard = (rect){0};
    lay_out_view(self, 0, out, space);
    if (self->facts.two_at_keyboard && !view_is_whole(&self->views[0])) {
        const int32_t half = (space.width - 1) / 2;
        self->views[0] = before;
        self->view_count = 2;
        lay_out_view(self, 0, out, (rect){0, space.y, half, space.height});
        lay_out_view(self, 1, out, (rect){space.width - half, space.y, half, space.height});
        return (rect){0, self->views[0].area.y, space.width, self->views[0].area.height};
    }
    if (scene_wants_scoreboard(self))
        return add_scoreboard(self, out, space);
    return self->views[0].area;
}

static int32_t rows_of_advice(const scene *self, const display *out)
{
    int32_t rows = 0;
    snake_text rest = snake_text_of(self->facts.advice ? self->facts.advice : "");
    for (; rest.size > 0 && rows < MOST_ADVICE_ROWS; rows++)
        text_take_line(&rest, out->page.width);
    return rows;
}

void scene_lay_out(scene *self, const display *out)
{
    const int32_t advice_rows = rows_of_advice(self, out);
    const bool needs_footer = self->facts.needs_footer || advice_rows > 0;
    rect space = layout_space(out, needs_footer ? 0 : snake_game_height(self->facts.shown));
    space.height -= max_of(0, advice_rows - 1);
    const rect taken = lay_out_views(self, out, space);
    self->layout = layout_around(out, taken);
    self->advice = (rect){0, taken.y + taken.height, out->page.width, advice_rows};
    if (advice_rows > 0)
        self->layout.footer = self->advice.y + advice_rows;

    for (int32_t i = 0; i < self->view_count; i++)
        view_follow(&self->views[i], followed_head(self, i));
    self->far_food = find_far_food(self);
    self->glide_steps = scene_has_lines(out, &self->views[0]) ? self->views[0].cell_width : 0;
    choose_colours(self, out);
}

int32_t scene_glide_steps(const scene *self)
{
    return self->glide_steps;
}

/* ---- Drawing ---- */

static void draw_view(const scene *self, const view *window, display *out)
{
    scene_draw_board(self, window, out);
    scene_draw_effects(self, window, out);
    view_draw_rim(window, out, window == &self->views[0] ? self->far_food : SNAKE_NO_CELL);
}

void scene_draw(const scene *self, display *out)
{
    for (int32_t i = 0; i < self->view_count; i++)
        draw_view(self, &self->views[i], out);
    scene_draw_status(self, out);
    if (self->scoreboard.width > 0)
        scene_draw_scoreboard(self, out);
    if (self->advice.height > 0)
        canvas_paragraph(&out->page, self->advice, self->facts.advice, ROLE_PRIZE);
}

rect scene_thumbnail(display *out, rect space, const snake_game *game, const snake_map *map)
{
    scene still;
    view *window = &still.views[0];
    scene_init(&still, game);
    still.facts.map = map;
    choose_colours(&still, out);
    if (!view_lay_out_whole(window, out, space, snake_game_width(game), snake_game_height(game)))
        return scene_draw_shrunk_board(&still, out, space);
    scene_draw_board(&still, window, out);
    return window->area;
}

void scene_draw_panel(const scene *self, display *out, const panel *box)
{
    rect keep_clear[4 + 4 * SNAKE_MAX_PLAYERS];
    int32_t count = 0;
    /* A table or a prize needs the space more than a snake that has come to no harm. */
    const bool shows_heads = box->row_count == 0 && !box->won.symbols[0];
    if (panel_padding(out) > 0)
        keep_clear[count++] = (rect){0, self->layout.bar.y, out->page.width, 1};
    if (panel_padding(out) > 0 && (self->facts.needs_footer || out->notice[0]))
        keep_clear[count++] = (rect){0, self->layout.footer, out->page.width, 1};
    if (self->advice.height > 0)
        keep_clear[count++] = self->advice;
    if (self->scoreboard.x >= 3 * LEAST_WIDTH) /* there is space for any panel beside it */
        keep_clear[count++] = self->scoreboard;
    for (int32_t player = 0; player < scene_players(self); player++) {
        const snake_cell crash = scene_crash_site(self, player);
        const snake_cell cells[] = {snake_game_player(self->facts.shown, player)->head, crash};
        if (crash == SNAKE_NO_CELL && !(shows_heads && scene_is_watched(self, player)))
            continue;
        for (int32_t i = 0; i < self->view_count; i++)
            for (int32_t c = 0; c < COUNT(cells); c++)
                if (view_shows(&self->views[i], cells[c]))
                    keep_clear[count++] = view_locate(&self->views[i], cells[c]);
    }
    panel_draw(box, out, keep_clear, count);
}
