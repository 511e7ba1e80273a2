/* One snake in a crowd. With so many others there is no use in searching their moves, so it looks
 * one move ahead: it keeps clear of other heads, keeps space for its body, takes space from the
 * nearest rival, and goes for food. */
#include "rival.h"

/* What things cost, in points. Dangers far outweigh a step towards food. */
enum {
    RISK = 1 << 21,    /* a move that a rival's next move could make fatal */
    SHUT_IN = 1 << 20, /* each cell that it lacks for its body, even if no rival moves */
    CRAMPED = 64,      /* each cell that it lacks if the rivals take all they can */
    STEP_TO_FOOD = 16, /* each move between it and food */
    PREY_CELL = 16,    /* each cell that is left to its prey, up to PREY_SPACE */
    TURN = 6,          /* so that it goes in long lines, as a person does */
    NOISE = 8,         /* the range of the random part; more in a stand-off */
};

enum {
    FOOD_NOT_OURS = 10, /* moves added to the distance of food outside its territory */
    SPARE_SPACE = 12,   /* cells that it wants beyond its length */
    PREY_SPACE = 48,    /* cells with which a rival is out of danger */
    NO_PREY = -1
};

/* What holds for all three moves of a decision. */
typedef struct {
    rival *self;
    const crowd_style *style;
    division_request space; /* against the rivals that are near enough to matter */
    int32_t prey;
    bool resting;
} crowd;

static void look_round(crowd *outlook)
{
    const position *here = &outlook->self->here;
    const int32_t player = outlook->self->player;
    int32_t nearest = outlook->style->hunts_within + 1;
    for (int32_t other = 0; other < here->players; other++) {
        const snake_cell head = here->snakes[other].head;
        if (other == player || head == SNAKE_NO_CELL)
            continue;
        const int32_t distance = grid_distance(here->land->size, here->snakes[player].head, head);
        if (distance <= outlook->style->wary_within)
            outlook->space.rivals[outlook->space.rival_count++] = other;
        if (distance < nearest) {
            nearest = distance;
            outlook->prey = other;
        }
    }
}

/* Whether any rival has a move that would make this one fatal. */
static bool is_risky(const rival *self, snake_dir dir)
{
    const position *here = &self->here;
    for (int32_t other = 0; other < here->players; other++) {
        if (other == self->player || here->snakes[other].head == SNAKE_NO_CELL)
            continue;
        for (int32_t choice = 0; choice < POSITION_CHOICES; choice++) {
            const position_move theirs = {other, position_choice(here, other, choice)};
            if (snake_position_crashes(here, (position_move){self->player, dir}, theirs))
                return true;
        }
    }
    return false;
}

/* ---- The position after a move ---- */

/* These two read the latest division. */
static int32_t cells_lacking(const crowd *outlook)
{
    return max_of(outlook->space.enough - outlook->self->split.mine.cells, 0);
}

static int32_t moves_to_food(const crowd *outlook)
{
    rival *self = outlook->self;
    const position_snake *snake = &self->here.snakes[self->player];
    if (snake->meals > 0)
        return 0;
    if (outlook->resting)
        return 1;
    if (self->split.food > 0)
        return self->split.food;
    return snake_rival_food_distance(self, snake->head) + FOOD_NOT_OURS;
}

static int32_t cost_of_space_and_food(const crowd *outlook)
{
    rival *self = outlook->self;
    division_request request = outlook->space;
    snake_division_make(&self->split, &self->here, &request);
    const int32_t cost = STEP_TO_FOOD * moves_to_food(outlook) + CRAMPED * cells_lacking(outlook);
    if (cells_lacking(outlook) > 0 && request.rival_count > 0) {
        request.rival_count = 0;
        snake_division_make(&self->split, &self->here, &request);
    }
    return cost + SHUT_IN * cells_lacking(outlook);
}

/* The move that leaves the prey least is the one that gets in front of it, or to its way out. */
static int32_t cost_of_prey(const crowd *outlook)
{
    rival *self = outlook->self;
    if (outlook->prey == NO_PREY)
        return 0;
    const division_request request = {.player = self->player,
                                      .rivals = {outlook->prey},
                                      .rival_count = 1,
                                      .sight = 3 * PREY_SPACE,
                                      .enough = FOREVER};
    snake_division_make(&self->split, &self->here, &request);
    return PREY_CELL * min_of(self->split.theirs.cells, PREY_SPACE);
}

snake_dir snake_crowd_choose(rival *self, const crowd_style *style)
{
    position *here = &self->here;
    const position_snake snake = here->snakes[self->player];
    const int32_t hunger = snake_game_player(here->land->game, self->player)->hunger;
    const bool resting = hunger < style->rest;
    crowd outlook = {.self = self,
                     .style = style,
                     .space = {.player = self->player,
                               .sight = 4 * style->sight,
                               .enough = min_of(snake.span + SPARE_SPACE, style->sight),
                               .wants_food = !resting},
                     .prey = NO_PREY,
                     .resting = resting};
    look_round(&outlook);
    /* By its own hunger, since a stand-off can go on while the rest eat. */
    const int32_t noise = NOISE + snake_rival_unrest(self, hunger - style->patience);
    snake_dir best = snake.heading;
    int32_t least = INT32_MAX;
    for (int32_t choice = 0; choice < POSITION_CHOICES; choice++) {
        const snake_dir dir = position_choice(here, self->player, choice);
        int32_t cost = rng_below(&self->dice, noise) + style->extra_costs[choice];
        if (dir != snake.heading)
            cost += TURN;
        if (is_risky(self, dir))
            cost += RISK;
        if (cost >= least || !position_is_open(here, self->player, dir))
            continue;
        const position_undo undo = snake_position_advance(here, self->player, dir);
        cost += cost_of_space_and_food(&outlook);
        cost += cost_of_prey(&outlook);
        snake_position_take_back(here, self->player, undo);
        if (cost < least) {
            least = cost;
            best = dir;
        }
    }
    return best;
}
