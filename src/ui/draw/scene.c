#include "ui/draw/scene_parts.h"

#include <stdlib.h>

void scene_init(scene *self, const snake_game *game)
{
    *self =
        (scene){.facts = {.shown = game, .settled = game, .best = -1}, .far_food = SNAKE_NO_CELL};
    self->facts.glide = GLIDE_DONE;
    for (int32_t i = 0; i < SNAKE_MAX_PLAYERS; i++) {
        self->facts.next.turn[i] = SNAKE_AHEAD;
        self->facts.players[i].colour = UNSET;
    }
}

void scene_note_move(scene *self, const snake_events *events)
{
    for (int32_t player = 0; player < scene_players(self); player++) {
        const snake_player_events *happened = &events->player[player];
        const int64_t score = snake_game_player(self->facts.settled, player)->score;
        const int64_t best = self->facts.best;
        const bool passed_best = best > 0 && score > best && score - happened->points <= best;
        rewards_note(&self->earned, player, happened, passed_best);
    }
}

int32_t scene_glide_steps(const scene *self)
{
    (void)self;
    return 0;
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

bool scene_follow_heads(scene *self)
{
    bool jumped = false;
    for (int32_t i = 0; i < self->view_count; i++)
        if (view_follow(&self->views[i], followed_head(self, i)))
            jumped = true;
    return jumped;
}

snake_cell scene_find_far_food(const scene *self)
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

/* Whether someone at this terminal plays or follows that snake. */
static bool is_watched(const scene *self, int32_t player)
{
    if (self->facts.own == NO_SNAKE)
        return !scene_is_crowd(self);
    return player == self->facts.own || (self->facts.two_at_keyboard && player < 2);
}

void scene_list_effects(scene *self)
{
    self->earned.effect_count = 0;
    for (int32_t player = 0; player < scene_players(self); player++)
        rewards_list_effects(&self->earned, self->facts.shown, self->facts.settled,
                             &self->views[min_of(player, self->view_count - 1)], player,
                             is_watched(self, player));
}

/* ---- Lay-out ---- */

static void lay_out_view(scene *self, int32_t index, const display *out, rect space)
{
    view_lay_out(&self->views[index], out, space, snake_game_width(self->facts.shown),
                 snake_game_height(self->facts.shown));
}

/* Puts the scoreboard to the right of the board, if that costs none of its width, and returns the
 * area of both. */
static rect make_room_for_scoreboard(scene *self, const display *out, rect space)
{
    view *window = &self->views[0];
    const int32_t spare = space.width - window->area.width - 1;
    if (spare < SCOREBOARD_LEAST_WIDTH || window->area.height <= SNAKE_MAX_PLAYERS)
        return window->area;
    const int32_t width = min_of(spare, SCOREBOARD_MOST_WIDTH);
    space.width -= width + 1;
    lay_out_view(self, 0, out, space);
    rect both = window->area;
    self->scoreboard = (rect){both.x + both.width + 1, both.y + 1, width, both.height - 1};
    both.width += width + 1;
    return both;
}

void scene_lay_out(scene *self, const display *out)
{
    const int32_t rows = self->facts.needs_footer ? 0 : snake_game_height(self->facts.shown);
    const rect space = layout_space(out, rows);
    const view before = self->views[0];
    self->view_count = 1;
    self->scoreboard = (rect){0};
    lay_out_view(self, 0, out, space);
    rect taken = self->views[0].area;
    if (self->facts.two_at_keyboard && !view_is_whole(&self->views[0])) {
        const int32_t half = (space.width - 1) / 2;
        self->views[0] = before;
        self->view_count = 2;
        lay_out_view(self, 0, out, (rect){0, space.y, half, space.height});
        lay_out_view(self, 1, out, (rect){space.width - half, space.y, half, space.height});
        taken = (rect){0, self->views[0].area.y, space.width, self->views[0].area.height};
    } else if (scene_is_crowd(self)) {
        taken = make_room_for_scoreboard(self, out, space);
    }
    self->layout = layout_around(out, taken);
    self->detail = scene_choose_detail(self, out);
    scene_follow_heads(self);
    self->far_food = scene_find_far_food(self);
    scene_list_effects(self);
}

/* ---- Drawing ---- */

void scene_draw_scores(const scene *self, display *out)
{
    scene_draw_status(self, out);
    if (self->scoreboard.width > 0)
        scoreboard_draw(self, out);
}

void scene_draw(const scene *self, display *out)
{
    for (int32_t i = 0; i < self->view_count; i++)
        view_paint(&self->views[i], out, scene_sprites(self));
    view_paint_rim(&self->views[0], out, self->far_food);
    scene_draw_scores(self, out);
}

void scene_draw_panel(const scene *self, display *out, const panel *box)
{
    rect keep_clear[1 + 4 * SNAKE_MAX_PLAYERS];
    int32_t count = 0;
    if (panel_air(out) > 0)
        keep_clear[count++] = (rect){0, self->layout.bar.y, out->page.width, 1};
    for (int32_t player = 0; player < scene_players(self); player++) {
        const snake_cell crash = rewards_crash_site(self->facts.settled, player);
        const snake_cell cells[] = {snake_game_player(self->facts.shown, player)->head, crash};
        if (crash == SNAKE_NO_CELL && !is_watched(self, player))
            continue;
        for (int32_t i = 0; i < self->view_count; i++)
            for (int32_t c = 0; c < COUNT(cells); c++)
                if (view_shows(&self->views[i], cells[c]))
                    keep_clear[count++] = view_locate(&self->views[i], cells[c]);
    }
    panel_draw(box, out, keep_clear, count);
}
