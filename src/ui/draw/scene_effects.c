/* The small things that a game shows besides its cells: points that rise from a meal, sparks round
 * a crash, a halo round a snake that has just appeared or flipped. They age by moves, not by time,
 * so they cost no wake-up. They take the place of empty floor, and only recolour anything else. */
#include "ui/draw/scene_parts.h"

#include "ui/draw/board.h"

#include <stdio.h>
#include <string.h>

enum { MEAL_MOVES = 6, MOVES_A_ROW = 2, CRASH_MOVES = 8, HALO_INSIDE = 2, HALO_OUTSIDE = 3 };

static void start_meal(scene_effect *meal, snake_cell place, int32_t points, bool passed_best)
{
    *meal = (scene_effect){place, MEAL_MOVES, .colour = points < 0 ? ROLE_WARNING : ROLE_POINTS};
    snprintf(meal->text, sizeof meal->text, "%+d%s", (int)points, passed_best ? "!!" : "");
}

void scene_label_meal(scene *self, int32_t player, const char *text, role colour)
{
    scene_effect *meal = &self->meals[player];
    snprintf(meal->text, sizeof meal->text, "%s", text);
    meal->colour = colour;
}

void scene_note_move(scene *self, const snake_events *events)
{
    const int64_t best = self->facts.best;
    for (int32_t player = 0; player < scene_players(self); player++) {
        const snake_player_events *happened = &events->player[player];
        const int64_t score = snake_game_player(self->facts.settled, player)->score;
        const bool passed_best = best > 0 && score > best && score - happened->points <= best;
        scene_effect *meal = &self->meals[player];
        scene_effect *crash = &self->crashes[player];
        meal->moves_left = max_of(0, meal->moves_left - 1);
        crash->moves_left = max_of(0, crash->moves_left - 1);
        if (happened->points > 0 && (happened->ate || happened->caught_bonus))
            start_meal(meal, happened->place, happened->points, passed_best);
        if (happened->poisoned && happened->lost > 0)
            start_meal(meal, happened->place, -happened->lost, false);
        if (happened->crashed)
            *crash = (scene_effect){.place = happened->place, .moves_left = CRASH_MOVES};
    }
}

static bool is_being_entered(const scene *self, snake_cell cell)
{
    for (int32_t player = 0; player < scene_players(self); player++) {
        const glide *slide = &self->facts.glides[player];
        const snake_cell head = snake_game_player(self->facts.shown, player)->head;
        if (slide->along > 0 && snake_game_neighbour(self->facts.shown, head, slide->way) == cell)
            return true;
    }
    return false;
}

/* Whether these cells of one row are all empty floor, and in sight. */
static bool is_clear(const scene *self, const view *window, rect cells)
{
    const rect sight = view_cells_in_sight(window);
    for (int32_t x = cells.x; x < cells.x + cells.width; x++) {
        const snake_cell cell = cells.y * window->width + x;
        if (!rect_holds(sight, x, cells.y) ||
            snake_game_tile(self->facts.shown, cell) != SNAKE_TILE_FLOOR ||
            is_being_entered(self, cell))
            return false;
    }
    return true;
}

/* Writes on the floor, from the cell at x, y to the right. */
static void write_on_floor(const view *window, display *out, int32_t x, int32_t y, const char *text,
                           role part)
{
    /* Of the rows that a cell of an odd size touches, one is shared with its neighbour. */
    const rect place = view_place_of(window, x, y);
    const bool shares_top = (y - window->cells.y) * window->cell_height % 2 == 1;
    const int32_t row = place.y + (place.height - (shares_top ? 0 : 1)) / 2;
    for (int32_t i = 0; text[i]; i++) {
        const role floor =
            window->cell_width > 1 ? role_of_floor(x + i / place.width, y) : ROLE_FLOOR;
        canvas_set(&out->page, place.x + i, row,
                   (canvas_cell){text[i], .role = (uint8_t)part, .under = (uint8_t)floor});
    }
}

/* Points show whole or not at all, since a part would be another number. They rise, or sink where
 * there is no space above, and step aside from whatever is in their way. */
static void draw_points(const scene *self, const view *window, display *out, scene_effect meal)
{
    const int32_t length = (int32_t)strlen(meal.text);
    const int32_t width = (length + window->cell_width - 1) / window->cell_width;
    const int32_t x = meal.place % window->width;
    const int32_t y = meal.place / window->width;
    const int32_t rise = 1 + (MEAL_MOVES - meal.moves_left) / MOVES_A_ROW;
    const int32_t rows[] = {y > MEAL_MOVES / MOVES_A_ROW ? y - rise : y + rise, y - 1, y + 1};
    const int32_t lefts[] = {x, x + 1, x - width};
    for (int32_t row = 0; row < COUNT(rows); row++)
        for (int32_t left = 0; left < COUNT(lefts); left++) {
            if (!is_clear(self, window, (rect){lefts[left], rows[row], width, 1}))
                continue;
            write_on_floor(window, out, lefts[left], rows[row], meal.text, meal.colour);
            return;
        }
}

/* Strokes on the floor that point to a cell, from `radius` cells away. */
static void draw_rays(const scene *self, const view *window, display *out, snake_cell middle,
                      int32_t radius, role part)
{
    static const char strokes[3][4] = {"\\|/", "- -", "/|\\"};
    for (int32_t dy = -1; dy <= 1; dy++)
        for (int32_t dx = -1; dx <= 1; dx++) {
            const int32_t x = middle % window->width + dx * radius;
            const int32_t y = middle / window->width + dy * radius;
            const sprite ray = {SHAPE_MARK, part, .glyph = strokes[dy + 1][dx + 1]};
            if (ray.glyph != ' ' && is_clear(self, window, (rect){x, y, 1, 1}))
                board_draw_sprite(window, out, y * window->width + x, ray);
        }
}

/* Recolours the cell, which keeps its character. A snake that has left the board marks only floor,
 * for whatever is there now had no part in its crash. */
static void draw_burst(const scene *self, const view *window, display *out, snake_cell cell,
                       bool has_left)
{
    const snake_game *game = self->facts.shown;
    const snake_tile tile = snake_game_tile(game, cell);
    if (!view_shows(window, cell) || (has_left && tile != SNAKE_TILE_FLOOR))
        return;
    if (tile == SNAKE_TILE_FLOOR || out->look->blocks) {
        if (snake_tile_owner(tile) < 0 || snake_game_link(game, cell) != SNAKE_AHEAD)
            board_draw_sprite(window, out, cell, (sprite){SHAPE_BURST, ROLE_CRASH, .glyph = '!'});
        return;
    }
    const rect place = view_locate(window, cell);
    for (int32_t y = place.y; y < place.y + place.height; y++)
        for (int32_t x = place.x; x < place.x + place.width; x++)
            canvas_put(&out->page, x, y, canvas_at(&out->page, x, y)->glyph, ROLE_CRASH);
}

/* The crashes of snakes that nobody here follows get no sparks, and their meals no points. */
static void draw_effects_of(const scene *self, const view *window, display *out, int32_t player)
{
    const snake_player *snake = snake_game_player(self->facts.shown, player);
    const bool playing = snake_game_state(self->facts.settled) == SNAKE_PLAYING;
    const bool watched = scene_is_watched(self, player);
    const bool has_left =
        snake_game_player(self->facts.settled, player)->presence != SNAKE_ON_BOARD;
    snake_cell crash = scene_crash_site(self, player);
    if (has_left && self->crashes[player].moves_left > 0)
        crash = self->crashes[player].place;
    if (crash != SNAKE_NO_CELL) {
        draw_burst(self, window, out, crash, has_left);
        /* In cells of three pixels a head reaches into the cells beside it. */
        if (watched || !playing)
            draw_rays(self, window, out, crash, window->cell_width == 3 ? 2 : 1, ROLE_SPARK);
    }
    if (!watched || !playing)
        return;
    if (snake->presence == SNAKE_ON_BOARD && snake->starts_in > 0) {
        for (int32_t radius = HALO_INSIDE; radius <= HALO_OUTSIDE; radius++)
            draw_rays(self, window, out, snake->head, radius, ROLE_HALO);
    } else if (self->meals[player].moves_left > 0 && window->cell_height > 1) {
        draw_points(self, window, out, self->meals[player]);
    }
}

void scene_draw_effects(const scene *self, const view *window, display *out)
{
    for (int32_t player = 0; player < scene_players(self); player++)
        draw_effects_of(self, window, out, player);
}
