/* What the files of the scene share. scene.c lays everything out, and calls the others to draw. */
#ifndef UI_DRAW_SCENE_PARTS_H
#define UI_DRAW_SCENE_PARTS_H

#include "ui/draw/scene.h"

static inline int32_t scene_players(const scene *self)
{
    return snake_game_rules(self->facts.shown)->players;
}

/* Whether the viewer's snake must be told from others: in a room, or among more than two. */
static inline bool scene_is_crowd(const scene *self)
{
    return self->facts.in_room || scene_players(self) > 2;
}

static inline bool scene_wants_scoreboard(const scene *self)
{
    return scene_is_crowd(self) || self->facts.shows_names;
}

/* Whether someone at this terminal plays or follows that snake. */
static inline bool scene_is_watched(const scene *self, int32_t player)
{
    if (self->facts.own == NO_SNAKE)
        return !scene_is_crowd(self);
    return player == self->facts.own || (self->facts.two_at_keyboard && player < 2);
}

/* The cell that a snake has run into, if it lies on the board where it crashed. */
static inline snake_cell scene_crash_site(const scene *self, int32_t player)
{
    const snake_player *snake = snake_game_player(self->facts.settled, player);
    if (snake->hit == SNAKE_HIT_NOTHING || snake->presence != SNAKE_ON_BOARD)
        return SNAKE_NO_CELL;
    return snake_game_neighbour(self->facts.settled, snake->head, snake->heading);
}

/* Whether snakes are drawn as lines of pixels, and so can glide. */
static inline bool scene_has_lines(const display *out, const view *window)
{
    return out->look->blocks && window->cell_width > 1;
}

/* scene_board.c */
void scene_draw_board(const scene *self, const view *window, display *out);
rect scene_draw_shrunk_board(const scene *self, display *out, rect space);

/* scene_effects.c */
void scene_draw_effects(const scene *self, const view *window, display *out);

/* scene_status.c */
void scene_draw_status(const scene *self, display *out);

/* scene_scores.c */
void scene_draw_scoreboard(const scene *self, display *out);
/* For where there is no space for that: adds the viewer's place and the best of the others. */
void scene_add_places(const scene *self, bar *line);

#endif
