/* The autopilot's public face: it owns the memory, and picks the way to play. */
#include "alone.h"
#include "pool.h"
#include "rival.h"

#include <stdlib.h>

enum { NO_OPPONENT = -1 };

/* Moves without a meal, besides one for each cell, after which rivals give up. */
enum { HOPELESS = 2000 };

static const crowd_style crowd_styles[] = {
    [SNAKE_NORMAL] = {.sight = 48, .wary_within = 7, .hunts_within = 4, .rest = 12},
    [SNAKE_HARD] = {.sight = 150, .wary_within = 14, .hunts_within = 6, .rest = 0},
};

struct snake_pilot {
    pool memory;
    terrain land;
    /* Among several snakes: */
    rival among_others;
    /* Alone: */
    body_map body;
    cruiser *cruising;
    forager *foraging;
};

/* Where a crashed snake comes back, it comes and goes even if it is the only one. */
static bool plays_alone(const snake_game *game)
{
    return snake_game_rules(game)->players == 1 && snake_game_rules(game)->respawn == 0;
}

static void prepare_to_play_alone(snake_pilot *pilot)
{
    snake_body_map_init(&pilot->body, &pilot->land, &pilot->memory);
    search_tree *tree = snake_pool_take(&pilot->memory, 1, sizeof *tree);
    if (pilot->memory.ran_out)
        return;
    snake_search_init(tree, &pilot->body, &pilot->memory);
    pilot->cruising = snake_cruiser_new(tree, &pilot->memory);
    pilot->foraging = snake_forager_new(tree, &pilot->memory);
}

snake_pilot *snake_pilot_new(const snake_game *game, int32_t player, snake_skill skill)
{
    if (player < 0 || player >= snake_game_rules(game)->players)
        return NULL;
    if ((uint32_t)skill >= SNAKE_SKILL_COUNT)
        return NULL;
    snake_pilot *pilot = calloc(1, sizeof *pilot);
    if (!pilot)
        return NULL;
    pilot->among_others.player = player;
    pilot->among_others.skill = skill;
    snake_terrain_init(&pilot->land, game, &pilot->memory);
    if (plays_alone(game))
        prepare_to_play_alone(pilot);
    else
        snake_rival_init(&pilot->among_others, &pilot->land, &pilot->memory);
    if (pilot->memory.ran_out) {
        snake_pilot_free(pilot);
        return NULL;
    }
    return pilot;
}

void snake_pilot_set_computer(snake_pilot *pilot, int32_t player, bool is_computer)
{
    if (player >= 0 && player < SNAKE_MAX_PLAYERS)
        pilot->among_others.is_computer[player] = is_computer;
}

static snake_dir choose_alone(snake_pilot *pilot)
{
    if (snake_game_player(pilot->land.game, 0)->starts_in > 0)
        return SNAKE_AHEAD;
    snake_body_map_update(&pilot->body);
    const snake_dir dir = snake_cruiser_choose(pilot->cruising);
    if (dir != SNAKE_AHEAD)
        return dir;
    return snake_forager_choose(pilot->foraging, snake_cruiser_lanes(pilot->cruising));
}

static bool is_on_board(const snake_game *game, int32_t player)
{
    return snake_game_player(game, player)->presence == SNAKE_ON_BOARD;
}

static int32_t find_only_opponent(const snake_game *game, int32_t player)
{
    int32_t opponent = NO_OPPONENT;
    for (int32_t other = 0; other < snake_game_rules(game)->players; other++) {
        if (other == player || !is_on_board(game, other))
            continue;
        if (opponent != NO_OPPONENT)
            return NO_OPPONENT;
        opponent = other;
    }
    return opponent;
}

static snake_dir choose_among_others(rival *self, const snake_game *game)
{
    if (!is_on_board(game, self->player))
        return SNAKE_AHEAD;
    snake_rival_observe(self);
    const bool has_rounds = snake_game_rules(game)->respawn == 0;
    if (has_rounds && self->since_meal > HOPELESS + snake_game_room(game))
        return (snake_dir)rng_below(&self->dice, 4); /* moving blindly ends the round */
    if (self->skill == SNAKE_EASY || self->skill == SNAKE_EVEN)
        return snake_gentle_choose(self);
    const int32_t opponent = find_only_opponent(game, self->player);
    if (has_rounds && opponent != NO_OPPONENT)
        return snake_duel_choose(self, opponent);
    return snake_crowd_choose(self, &crowd_styles[self->skill]);
}

snake_dir snake_pilot_choose(snake_pilot *pilot, const snake_game *game)
{
    if (snake_game_state(game) != SNAKE_PLAYING)
        return SNAKE_AHEAD;
    snake_terrain_use_game(&pilot->land, game);
    return plays_alone(game) ? choose_alone(pilot)
                             : choose_among_others(&pilot->among_others, game);
}

void snake_pilot_free(snake_pilot *pilot)
{
    if (pilot)
        snake_pool_free(&pilot->memory);
    free(pilot);
}
