/* The status line of a game. */
#include "ui/draw/scene_parts.h"

#include <inttypes.h>

enum { GAUGE_WIDTH = 8, GROWTH = 8 };

static const snake_player *viewer(const scene *self)
{
    return snake_game_player(self->facts.settled, max_of(0, self->facts.own));
}

static void add_score(const scene *self, bar *status)
{
    const snake_game *game = self->facts.settled;
    const snake_rules *rules = snake_game_rules(game);
    const snake_player *own = viewer(self);
    if (rules->players != 2 || rules->respawn > 0) {
        if (self->facts.own != NO_SNAKE || !scene_is_crowd(self))
            bar_add(status, "Score %" PRId64, own->score);
        return;
    }
    const snake_player *other = snake_game_player(game, self->facts.own == 1 ? 0 : 1);
    bar_add(status, "Score %" PRId64 " : %" PRId64, own->score, other->score);
    bar_add(status, "Rounds %d : %d", (int)own->rounds, (int)other->rounds);
}

/* 0 unless the viewer's snake waits to come back. */
static int32_t seconds_away(const scene *self)
{
    const int32_t speed = snake_game_speed(self->facts.settled);
    if (self->facts.own == NO_SNAKE || viewer(self)->presence != SNAKE_OFF_BOARD ||
        snake_game_state(self->facts.settled) != SNAKE_PLAYING)
        return 0;
    return (viewer(self)->returns_in + speed - 1) / speed;
}

static void add_bonus(const snake_bonus *bonus, const display *out, bar *status)
{
    const int filled = (bonus->moves_left * GAUGE_WIDTH - 1) / bonus->moves_given + 1;
    if (out->page.width < 2 * LEAST_WIDTH)
        bar_add(status, "Bonus %d", (int)bonus->moves_left);
    else
        bar_add(status, "Bonus [%-*.*s]", GAUGE_WIDTH, filled, "========");
}

static const char *name_of_sign(int32_t number, const char *negative, const char *positive)
{
    if (number == 0)
        return "";
    return number < 0 ? negative : positive;
}

static void add_compass(const scene *self, bar *status)
{
    const int32_t width = self->views[0].width;
    const rect sight = view_cells_in_sight(&self->views[0]);
    const int32_t x = self->far_food % width;
    const int32_t y = self->far_food / width;
    bar_add(status, "Food %s%s",
            name_of_sign(y - clamp(y, sight.y, sight.y + sight.height - 1), "N", "S"),
            name_of_sign(x - clamp(x, sight.x, sight.x + sight.width - 1), "W", "E"));
}

static bool has_passed_best(const scene *self)
{
    return self->facts.best > 0 && viewer(self)->score > self->facts.best;
}

/* The line grows beyond the board if it must, in steps, so that it seldom moves. */
static void draw_line(const bar *status, display *out, rect area)
{
    const int32_t wanted = bar_width(status);
    while (area.width < wanted) {
        area.x -= GROWTH;
        area.width += 2 * GROWTH;
    }
    area.width = min_of(area.width, out->page.width);
    area.x = clamp(area.x, 0, out->page.width - area.width);
    bar_draw(status, out, area);
}

void scene_draw_status(const scene *self, display *out)
{
    const scene_facts *facts = &self->facts;
    const snake_rules *rules = snake_game_rules(facts->settled);
    const snake_player *own = viewer(self);
    bar status = {.right = facts->title};
    add_score(self, &status);
    if (seconds_away(self) > 0)
        bar_add(&status, "Back in %d", (int)seconds_away(self));
    if (snake_game_bonus(facts->shown)->cell != SNAKE_NO_CELL)
        add_bonus(snake_game_bonus(facts->shown), out, &status);
    if (facts->word && self->layout.footer >= out->page.height)
        bar_add(&status, "%s", facts->word);
    if (self->far_food != SNAKE_NO_CELL)
        add_compass(self, &status);
    if (has_passed_best(self)) {
        bar_add(&status, "New best");
        bar_highlight(&status);
    }
    if (rules->goal > 0 && rules->players == 1)
        bar_add(&status, "Goal %d/%d", (int)own->eaten, (int)rules->goal);
    for (int32_t i = 0; i < SCENE_ITEMS; i++)
        if (facts->items[i][0])
            bar_add(&status, "%s", facts->items[i]);
    if (scene_wants_scoreboard(self) && self->scoreboard.width == 0)
        scene_add_places(self, &status);
    const int32_t needed = status.count;
    if (facts->best >= 0 && !has_passed_best(self))
        bar_add(&status, "Best %" PRId64, max_of(facts->best, own->score));
    status.extras = status.count - needed;
    draw_line(&status, out, self->layout.bar);
}
