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

/* scene_cells.c */
sprite_source scene_sprites(const scene *self);
detail scene_choose_detail(const scene *self, const display *out);
/* The role of a snake's body, in its plainest shade. */
role scene_snake_role(const scene *self, int32_t player);

/* scene_status.c */
void scene_draw_status(const scene *self, display *out);
/* A hash of all that the status line and the scoreboard show. */
uint64_t scene_status_hash(const scene *self);

/* scoreboard.c */
enum { SCOREBOARD_LEAST_WIDTH = 14, SCOREBOARD_MOST_WIDTH = 24 };
void scoreboard_draw(const scene *self, display *out);
/* For where there is no room for it: adds the viewer's place and the best of the others. */
void scoreboard_add_to_bar(const scene *self, bar *line);

#endif
