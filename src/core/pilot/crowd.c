/* One snake in a crowd. With so many others there is no use in searching their moves, so it looks
 * one move ahead: it keeps clear of other heads, keeps room for its body, and goes for food. */
#include "rival.h"

/* What things cost, in points. Dangers far outweigh a step towards food. */
enum {
    SHUT_IN = 1 << 20, /* each cell that it lacks for its body, even if no rival moves */
    RISK = 1 << 21,    /* a move that a rival's next move could make fatal */
    CRAMPED = 1 << 14, /* each cell that it lacks if the rivals take all they can */
    STEP_TO_FOOD = 16, /* each move between it and food */
    TURN = 6,          /* so that it goes in long lines, as a person does */
    NOISE = 8,         /* the range of the random part; more in a stand-off */
};

enum {
    FOOD_NOT_OURS = 6, /* moves added to the distance of food outside its territory */
    SPARE_ROOM = 4     /* cells that it wants beyond its length */
};

typedef struct {
    int32_t sight;       /* cells of its own that it looks for */
    int32_t wary_within; /* it heeds the rivals whose heads are so many moves away */
    /* Moves after a meal for which it heeds only food that is next to it. A snake that never rested
     * would leave a person none. */
    int32_t rest;
} crowd_style;

static const crowd_style styles[] = {
    [SNAKE_EASY] = {.sight = 16, .wary_within = 2, .rest = 30},
    [SNAKE_NORMAL] = {.sight = 48, .wary_within = 8, .rest = 14},
    [SNAKE_HARD] = {.sight = 300, .wary_within = 24, .rest = 0},
};

/* Asks for the territory against the rivals that are near enough to matter. */
static division_request request_for(const rival *self)
{
    const position *here = &self->here;
    const crowd_style *style = &styles[self->skill];
    division_request request = {
        .player = self->player, .sight = 4 * style->sight, .enough = style->sight};
    const snake_cell head = here->snakes[self->player].head;
    for (int32_t other = 0; other < here->players; other++) {
        const snake_cell other_head = here->snakes[other].head;
        if (other != self->player && other_head != SNAKE_NO_CELL &&
            grid_distance(here->land->size, head, other_head) <= style->wary_within)
            request.rivals[request.rival_count++] = other;
    }
    return request;
}

/* Whether any rival has a move that would make this one fatal. */
static bool is_risky(const rival *self, snake_dir dir)
{
    const position *here = &self->here;
    for (int32_t other = 0; other < here->players; other++) {
        if (other == self->player || here->snakes[other].head == SNAKE_NO_CELL)
            continue;
        for (int32_t choice = 0; choice < POSITION_CHOICES; choice++) {
            const snake_dir dirs[] = {dir, position_choice(here, other, choice)};
            snake_hit hits[2];
            snake_position_foresee(here, (int32_t[]){self->player, other}, dirs, hits);
            if (hits[0] != SNAKE_HIT_NOTHING)
                return true;
        }
    }
    return false;
}

/* ---- The position after a move, and its division ---- */

static int32_t moves_to_food(const rival *self)
{
    const position_snake *snake = &self->here.snakes[self->player];
    if (snake->meals > 0)
        return 0;
    if (snake_game_player(self->here.land->game, self->player)->hunger < styles[self->skill].rest)
        return 1;
    if (self->split.food > 0)
        return self->split.food;
    const int32_t distance = rival_food_distance(self, snake->head) + FOOD_NOT_OURS;
    return min_of(distance, FARTHEST_FOOD);
}

static int32_t cells_lacking(const rival *self)
{
    const int32_t span = self->here.snakes[self->player].span;
    const int32_t needed = min_of(span + SPARE_ROOM, styles[self->skill].sight);
    return max_of(needed - self->split.mine.cells, 0);
}

static int32_t cost_of_position(rival *self, division_request request)
{
    snake_division_make(&self->split, &self->here, &request);
    const int32_t cost = STEP_TO_FOOD * moves_to_food(self) + CRAMPED * cells_lacking(self);
    if (cells_lacking(self) > 0 && request.rival_count > 0) {
        request.rival_count = 0;
        snake_division_make(&self->split, &self->here, &request);
    }
    return cost + SHUT_IN * cells_lacking(self);
}

snake_dir snake_crowd_choose(rival *self)
{
    position *here = &self->here;
    const division_request request = request_for(self);
    const snake_dir heading = here->snakes[self->player].heading;
    snake_dir best = heading;
    int32_t least = INT32_MAX;
    for (int32_t choice = 0; choice < POSITION_CHOICES; choice++) {
        const snake_dir dir = position_choice(here, self->player, choice);
        if (!position_is_open(here, self->player, dir))
            continue;
        int32_t cost = rng_below(&self->dice, NOISE + self->unrest);
        if (dir != heading)
            cost += TURN;
        if (is_risky(self, dir))
            cost += RISK;
        const position_undo undo = snake_position_advance(here, self->player, dir);
        cost += cost_of_position(self, request);
        snake_position_take_back(here, self->player, undo);
        if (cost < least) {
            least = cost;
            best = dir;
        }
    }
    return best;
}
