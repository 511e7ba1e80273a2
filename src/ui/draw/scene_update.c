/* Keeps a scene that has been drawn up with its game, by drawing only what has changed. */
#include "ui/draw/scene_parts.h"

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

/* Where the digest of the cell at x, y is kept; NULL if nowhere. */
static uint16_t *digest_at(scene *self, int32_t x, int32_t y)
{
    const rect cells = self->views[0].cells;
    const int32_t index = (y - cells.y) * cells.width + x - cells.x;
    return rect_holds(cells, x, y) && index < SCENE_MOST_DIGESTS ? &self->digests[index] : NULL;
}

void scene_note_digests(scene *self)
{
    const view *window = &self->views[0];
    const rect cells = window->cells;
    for (int32_t i = 0; i < min_of(cells.width * cells.height, SCENE_MOST_DIGESTS); i++)
        self->digests[i] = scene_cell_digest(self, (cells.y + i / cells.width) * window->width +
                                                       cells.x + i % cells.width);
}

static void draw_cell(scene *self, display *out, snake_cell cell)
{
    if (cell == SNAKE_NO_CELL)
        return;
    uint16_t *known = digest_at(self, cell % self->views[0].width, cell / self->views[0].width);
    if (known)
        *known = scene_cell_digest(self, cell);
    for (int32_t i = 0; i < self->view_count; i++)
        view_paint_cell(&self->views[i], out, scene_sprites(self), cell);
}

/* Any cell may have changed, but few have, and a digest is much quicker to make than a sprite. */
static void draw_differences(scene *self, display *out)
{
    const rect cells = self->views[0].cells;
    for (int32_t y = cells.y; y < cells.y + cells.height; y++)
        for (int32_t x = cells.x; x < cells.x + cells.width; x++) {
            const snake_cell cell = y * self->views[0].width + x;
            const uint16_t *known = digest_at(self, x, y);
            if (!known || *known != scene_cell_digest(self, cell))
                draw_cell(self, out, cell);
        }
    if (self->view_count > 1)
        view_paint(&self->views[1], out, scene_sprites(self));
}

static void draw_area(scene *self, display *out, rect cells)
{
    const view *window = &self->views[0];
    for (int32_t y = max_of(0, cells.y); y < min_of(window->height, cells.y + cells.height); y++)
        for (int32_t x = max_of(0, cells.x); x < min_of(window->width, cells.x + cells.width); x++)
            draw_cell(self, out, y * window->width + x);
}

/* Draws the cells where effects were, and those where they are now. */
static void update_rewards(scene *self, display *out)
{
    rect before[COUNT(self->earned.effects)];
    const int32_t count = self->earned.effect_count;
    for (int32_t i = 0; i < count; i++)
        before[i] = self->earned.effects[i].cells;
    scene_list_effects(self);
    for (int32_t i = 0; i < count; i++)
        draw_area(self, out, before[i]);
    for (int32_t i = 0; i < self->earned.effect_count; i++)
        draw_area(self, out, self->earned.effects[i].cells);
}

void scene_update(scene *self, display *out, const timeline_changes *changes)
{
    if (out->stale || scene_follow_heads(self) || self->detail != scene_choose_detail(self, out)) {
        out->stale = true;
        return;
    }
    update_rewards(self, out);
    const int64_t tally = scene_food_tally(self);
    if (changes->anywhere || tally != self->food_tally) {
        self->food_tally = tally;
        self->far_food = scene_find_far_food(self);
        view_paint_rim(&self->views[0], out, self->far_food);
    }
    if (changes->anywhere)
        draw_differences(self, out);
    for (int32_t i = 0; i < changes->count; i++)
        draw_cell(self, out, changes->cells[i]);
    for (int32_t player = 0; player < scene_players(self); player++)
        draw_cell(self, out, snake_game_player(self->facts.shown, player)->head);
    draw_cell(self, out, snake_game_bonus(self->facts.shown)->cell);

    const uint64_t hash = scene_status_hash(self);
    if (hash != self->status_hash)
        scene_draw_scores(self, out);
    self->status_hash = hash;
}

void scene_show_step(scene *self, display *out, const snake_events *events)
{
    timeline_changes changes = {.count = events->changed_count, .anywhere = events->changed_more};
    for (int32_t i = 0; i < changes.count; i++)
        changes.cells[i] = events->changed[i];
    scene_note_move(self, events);
    scene_update(self, out, &changes);
}
