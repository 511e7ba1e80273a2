/* Names and scores beside a board, the best first. */
#include "ui/draw/scene_parts.h"

#include <inttypes.h>
#include <stdio.h>

enum { NAME_SIZE = 64, SWATCH_WIDTH = 2, NAME_IN_BAR = 12 };

/* Rounds count in a game that has them, and else points. */
static int64_t standing_of(const snake_game *game, int32_t player)
{
    const snake_player *snake = snake_game_player(game, player);
    return snake_game_rules(game)->respawn > 0 ? snake->score : snake->rounds;
}

/* Lists those who play, the best first, and returns how many they are. */
static int32_t rank_players(const scene *self, int32_t ranked[SNAKE_MAX_PLAYERS])
{
    const snake_game *game = self->facts.settled;
    int32_t count = 0;
    for (int32_t player = 0; player < scene_players(self); player++) {
        if (snake_game_player(game, player)->presence == SNAKE_ABSENT)
            continue;
        int32_t place = count++;
        for (; place > 0 && standing_of(game, ranked[place - 1]) < standing_of(game, player);
             place--)
            ranked[place] = ranked[place - 1];
        ranked[place] = player;
    }
    return count;
}

static void name_player(const scene *self, int32_t player, char *name, size_t size)
{
    const char *given = self->facts.players[player].name;
    if (!given)
        given = self->facts.names[player];
    if (given && given[0])
        snake_text_copy(snake_text_of(given), name, size);
    else
        snprintf(name, size, "Snake %d", (int)player + 1);
}

static void draw_row(const scene *self, display *out, int32_t player, rect row)
{
    const bool is_own = player == self->facts.own;
    const role colour = scene_snake_role(self, player);
    char name[NAME_SIZE];
    char points[24];
    name_player(self, player, name, sizeof name);
    const int32_t digits =
        snprintf(points, sizeof points, "%" PRId64, standing_of(self->facts.settled, player));

    /* The viewer's row is a bar. The others' names have their snakes' colour, or a swatch of it. */
    role part = colour;
    if (is_own) {
        part = display_is_solid(out, colour) ? colour : ROLE_SELECTED;
        canvas_fill(&out->page, row, L' ', part);
    } else if (display_is_solid(out, colour)) {
        canvas_put(&out->page, row.x, row.y, L' ', colour);
        part = ROLE_TEXT;
    }
    canvas_print(&out->page, row.x + SWATCH_WIDTH, row.y, row.width - SWATCH_WIDTH - digits - 2,
                 name, part);
    canvas_print(&out->page, row.x + row.width - digits - 1, row.y, digits, points, part);
}

void scoreboard_draw(const scene *self, display *out)
{
    const rect area = self->scoreboard;
    int32_t ranked[SNAKE_MAX_PLAYERS];
    const int32_t count = rank_players(self, ranked);
    const int32_t spacing = area.height >= 2 * SNAKE_MAX_PLAYERS ? 2 : 1;
    canvas_fill(&out->page, area, L' ', ROLE_TEXT);
    for (int32_t place = 0; place < count; place++)
        draw_row(self, out, ranked[place], (rect){area.x, area.y + place * spacing, area.width, 1});
}

void scoreboard_add_to_bar(const scene *self, bar *line)
{
    static const char *const ordinals[SNAKE_MAX_PLAYERS] = {"1st", "2nd", "3rd", "4th",
                                                            "5th", "6th", "7th", "8th"};
    int32_t ranked[SNAKE_MAX_PLAYERS];
    const int32_t count = rank_players(self, ranked);
    for (int32_t place = 0; place < count; place++)
        if (ranked[place] == self->facts.own)
            bar_add(line, "%s of %d", ordinals[place], (int)count);
    for (int32_t place = 0; place < count; place++) {
        char name[NAME_IN_BAR + 1];
        name_player(self, ranked[place], name, sizeof name);
        if (ranked[place] != self->facts.own)
            bar_add(line, "%s %" PRId64, name, standing_of(self->facts.settled, ranked[place]));
    }
}

void scene_add_results(const scene *self, panel *box)
{
    int32_t ranked[SNAKE_MAX_PLAYERS];
    const int32_t count = rank_players(self, ranked);
    for (int32_t place = 0; place < count; place++) {
        char name[NAME_SIZE];
        name_player(self, ranked[place], name, sizeof name);
        panel_add(box, "%s %" PRId64, name, standing_of(self->facts.settled, ranked[place]));
    }
}
