#include "ui/draw/scene.h"

#include <inttypes.h>

void scene_init(scene *self, const snake_game *game)
{
    *self = (scene){.facts = {.shown = game, .settled = game, .best = -1}};
    for (int32_t i = 0; i < SNAKE_MAX_PLAYERS; i++)
        self->facts.next.turn[i] = SNAKE_AHEAD;
}

static snake_cell followed(const scene *self)
{
    return max_of(0, snake_game_player(self->facts.shown, max_of(0, self->facts.own))->head);
}

void scene_lay_out(scene *self, const display *out)
{
    const int32_t height = snake_game_height(self->facts.shown);
    view_lay_out(&self->window, out, layout_space(out, self->facts.needs_footer ? 0 : height),
                 snake_game_width(self->facts.shown), height);
    view_follow(&self->window, followed(self));
    self->layout = layout_around(out, self->window.area);
}

static cell_look look_at(const void *context, const glyph_set *glyphs, snake_cell cell)
{
    const scene_facts *facts = context;
    const snake_tile tile = snake_game_tile(facts->shown, cell);
    if (tile == SNAKE_TILE_FLOOR)
        return view_role_look(glyphs, ROLE_TEXT);
    if (tile == SNAKE_TILE_FOOD || tile == SNAKE_TILE_BONUS)
        return view_role_look(glyphs, tile == SNAKE_TILE_FOOD ? ROLE_FOOD : ROLE_BONUS);
    if (tile < SNAKE_TILE_BODY)
        return view_role_look(glyphs, ROLE_WALL);
    const int32_t index = (int32_t)tile - SNAKE_TILE_BODY;
    const snake_player *player = snake_game_player(facts->shown, index);
    const snake_dir turn = facts->next.turn[index];
    if (cell != player->head)
        return view_role_look(glyphs, index == facts->own ? ROLE_BODY : ROLE_BODY_2);
    if (facts->in_room && index != facts->own)
        return (cell_look){L'X', L' ', ROLE_HEAD_2};
    return (cell_look){glyphs->heads[turn >= SNAKE_AHEAD ? player->heading : turn], L' ',
                       ROLE_HEAD};
}

void scene_draw(const scene *self, display *out)
{
    const scene_facts *facts = &self->facts;
    bar line = {.right = facts->title};
    bar_add(&line, "Score %" PRId64,
            snake_game_player(facts->settled, max_of(0, facts->own))->score);
    for (int32_t i = 0; i < SCENE_ITEMS; i++)
        if (facts->items[i][0])
            bar_add(&line, "%s", facts->items[i]);
    bar_draw(&line, out, self->layout.bar);
    view_draw(&self->window, out, (painter){look_at, facts});
}

void scene_draw_panel(const scene *self, display *out, const panel *box)
{
    panel_draw(box, out, view_locate(&self->window, followed(self)));
}

void scene_note_move(scene *self, const snake_events *events)
{
    (void)self;
    (void)events;
}

void scene_update(scene *self, display *out, const timeline_changes *changes)
{
    (void)changes;
    if (out->stale || view_follow(&self->window, followed(self)))
        out->stale = true;
    else
        scene_draw(self, out);
}

void scene_show_step(scene *self, display *out, const snake_events *events)
{
    scene_note_move(self, events);
    scene_update(self, out, &(timeline_changes){.anywhere = true});
}

const char *scene_describe_snake(const scene *self, const display *out, int32_t player)
{
    (void)out;
    return player == max_of(0, self->facts.own) ? "o=o" : "x-x";
}
