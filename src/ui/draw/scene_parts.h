/* What the files of the scene share. */
#ifndef UI_DRAW_SCENE_PARTS_H
#define UI_DRAW_SCENE_PARTS_H

#include "ui/draw/scene.h"

static inline int32_t scene_players(const scene *self)
{
    return snake_game_rules(self->facts.shown)->players;
}

/* Whether snakes have names and a scoreboard, and all but the viewer's look alike. */
static inline bool scene_is_crowd(const scene *self)
{
    return self->facts.in_room || scene_players(self) > 2;
}

/* scene.c */
/* True if a view had to jump. */
bool scene_follow_heads(scene *self);
/* If no food is in sight, the piece that is nearest to the middle of the first view. */
snake_cell scene_find_far_food(const scene *self);
void scene_list_effects(scene *self);
void scene_draw_scores(const scene *self, display *out);

/* scene_cells.c */
sprite_source scene_sprites(const scene *self);
board_detail scene_choose_detail(const scene *self, const display *out);
/* The role of a snake's body, in its plainest shade. */
role scene_snake_role(const scene *self, int32_t player);

/* scene_status.c */
void scene_draw_status(const scene *self, display *out);

/* scoreboard.c */
enum { SCOREBOARD_LEAST_WIDTH = 14, SCOREBOARD_MOST_WIDTH = 24 };
void scoreboard_draw(const scene *self, display *out);
/* For where there is no room for it: adds the viewer's place and the best of the others. */
void scoreboard_add_to_bar(const scene *self, bar *line);

#endif
