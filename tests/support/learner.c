#include "learner.h"

#include "core/rng.h"
#include "session/plan/plan.h"

#include <stdlib.h>

enum {
    MOST_MOVES = 5000,
    UNREACHED = INT32_MAX,
    /* Chances in 10,000, at 8 moves a second. Those of a slip grow with the speed's square. */
    LATE_IN_THE_OPEN = 400,
    LATE_AT_A_WALL = 60,
    EARLY = 60,
    LOOKS_AHEAD = 8500
};

typedef struct {
    snake_game *game;
    rng dice;
    int32_t cells;
    int32_t *distances; /* of each cell from where the last search began */
    snake_cell *queue;
    int32_t reached; /* how many cells the queue has */
    int32_t since_turn;
} learner;

static bool is_free(const snake_game *game, snake_cell cell)
{
    const snake_tile tile = snake_game_tile(game, cell);
    return tile == SNAKE_TILE_FLOOR || tile == SNAKE_TILE_FOOD;
}

static void begin_search(learner *self)
{
    while (self->reached > 0)
        self->distances[self->queue[--self->reached]] = UNREACHED;
}

static void reach(learner *self, snake_cell cell, int32_t distance)
{
    if (self->distances[cell] == UNREACHED && is_free(self->game, cell)) {
        self->distances[cell] = distance;
        self->queue[self->reached++] = cell;
    }
}

/* A breadth-first search from the cells reached so far. It stops at `most` cells, or when it has
 * passed `goal`. */
static void search(learner *self, int32_t most, snake_cell goal)
{
    int32_t far_enough = UNREACHED;
    for (int32_t next = 0; next < self->reached && self->reached < most; next++) {
        const int32_t distance = self->distances[self->queue[next]];
        for (snake_dir dir = SNAKE_UP; dir <= SNAKE_LEFT && distance < far_enough; dir++) {
            const snake_cell cell = snake_game_neighbour(self->game, self->queue[next], dir);
            reach(self, cell, distance + 1);
            if (cell == goal && far_enough == UNREACHED)
                far_enough = distance + 4;
        }
    }
}

static bool happens(learner *self, int32_t chance)
{
    return rng_below(&self->dice, 10000) < chance;
}

/* The way toward the nearest food from `from`, straight on if that is as good. */
static snake_dir best_way(const learner *self, snake_cell from, snake_dir heading,
                          const bool *cramped)
{
    snake_dir best = heading;
    int64_t least = INT64_MAX;
    for (int32_t quarters = 0; quarters < 4; quarters++) {
        const snake_dir dir = (snake_dir)(((int32_t)heading + quarters) % 4);
        const snake_cell cell = snake_game_neighbour(self->game, from, dir);
        const int64_t cost = (int64_t)self->distances[cell] + (cramped[dir] ? UNREACHED : 0);
        if (dir != snake_dir_reverse(heading) && is_free(self->game, cell) && cost < least) {
            least = cost;
            best = dir;
        }
    }
    return best;
}

static snake_dir choose(learner *self)
{
    static const bool roomy[4] = {false};
    const snake_player *snake = snake_game_player(self->game, 0);
    const bool careful = happens(self, LOOKS_AHEAD);
    bool cramped[4] = {false};
    for (snake_dir dir = SNAKE_UP; careful && dir <= SNAKE_LEFT; dir++) {
        begin_search(self);
        reach(self, snake_game_neighbour(self->game, snake->head, dir), 0);
        search(self, snake->length, SNAKE_NO_CELL);
        cramped[dir] = self->reached < snake->length;
    }
    begin_search(self);
    for (int32_t i = 0; i < snake_game_food_count(self->game); i++)
        reach(self, snake_game_food(self->game, i), 0);
    search(self, self->cells, snake->head);

    const snake_dir meant = best_way(self, snake->head, snake->heading, cramped);
    const snake_cell ahead = snake_game_neighbour(self->game, snake->head, snake->heading);
    const int32_t speed = snake_game_speed(self->game);
    const int32_t haste = speed * speed * (self->since_turn < 2 ? 2 : 1);
    if (meant == snake->heading)
        return happens(self, EARLY * haste / 64) ? best_way(self, ahead, meant, roomy) : meant;
    const int32_t late = is_free(self->game, ahead) ? LATE_IN_THE_OPEN : LATE_AT_A_WALL;
    return happens(self, late * haste / 64) ? snake->heading : meant;
}

static bool clears(learner *self)
{
    const snake_player *snake = snake_game_player(self->game, 0);
    while (snake_game_state(self->game) == SNAKE_PLAYING &&
           snake_game_moves(self->game) < MOST_MOVES) {
        const snake_dir turn = choose(self);
        self->since_turn = turn == snake->heading ? self->since_turn + 1 : 0;
        snake_game_step(self->game, &(snake_input){{turn}}, NULL);
    }
    return snake_game_state(self->game) == SNAKE_WON;
}

snake_game *learner_game(const campaign *levels, int32_t level_index)
{
    game_request request = {.campaign = levels, .level_index = level_index};
    game_plan plan;
    problem why;
    choices_init(&request.chosen);
    request.chosen.value[CHOICE_MODE] = mode_that_plays(PLAYS_PACK);
    if (!plan_make(&plan, &request, (moment){0}, &why))
        abort();
    snake_game *game = snake_game_new(plan.map, &plan.rules, plan.seed, NULL);
    plan_free(&plan);
    if (!game)
        abort();
    return game;
}

learner_record learner_try(const snake_game *start, int32_t tries)
{
    learner self = {.game = snake_game_copy(start)};
    self.cells = snake_game_width(start) * snake_game_height(start);
    self.distances = calloc((size_t)self.cells, sizeof *self.distances);
    self.queue = calloc((size_t)self.cells, sizeof *self.queue);
    if (!self.game || !self.distances || !self.queue)
        abort();
    for (snake_cell cell = 0; cell < self.cells; cell++)
        self.distances[cell] = UNREACHED;
    learner_record record = {.fewest_moves = MOST_MOVES};
    for (int32_t i = 0; i < tries; i++) {
        snake_game_assign(self.game, start);
        self.dice = (rng){(uint64_t)i};
        if (!clears(&self))
            record.failures++;
        else if (snake_game_moves(self.game) < record.fewest_moves)
            record.fewest_moves = (int32_t)snake_game_moves(self.game);
    }
    free(self.distances);
    free(self.queue);
    snake_game_free(self.game);
    return record;
}

int32_t autopilot_moves(const snake_game *start)
{
    snake_game *game = snake_game_copy(start);
    snake_pilot *pilot = game ? snake_pilot_new(game, 0, SNAKE_HARD) : NULL;
    if (!pilot)
        abort();
    while (snake_game_state(game) == SNAKE_PLAYING && snake_game_moves(game) < MOST_MOVES)
        snake_game_step(game, &(snake_input){{snake_pilot_choose(pilot, game)}}, NULL);
    const bool won = snake_game_state(game) == SNAKE_WON;
    const int32_t moves = won ? (int32_t)snake_game_moves(game) : 0;
    snake_pilot_free(pilot);
    snake_game_free(game);
    return moves;
}
