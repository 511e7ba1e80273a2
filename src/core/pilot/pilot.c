/* The autopilot's public face: it owns the memory, and picks the way to play. */
#include "cruise.h"
#include "forage.h"
#include "rival.h"

#include <stdlib.h>

struct snake_pilot {
    terrain land;
    /* Among several snakes: */
    rival among_others;
    /* Alone: */
    body_map body;
    seeker paths;
    cruiser cruising;
    forager foraging;
};

/* Where a crashed snake comes back, it comes and goes even if it is the only one. */
static bool plays_alone(const snake_game *game)
{
    return snake_game_rules(game)->players == 1 && snake_game_rules(game)->respawn == 0;
}

static bool prepare(snake_pilot *pilot, const snake_game *game, int32_t player, snake_skill skill)
{
    if (!snake_terrain_init(&pilot->land, game))
        return false;
    if (!plays_alone(game))
        return snake_rival_init(&pilot->among_others, &pilot->land, player, skill);
    pilot->foraging.body = &pilot->body;
    pilot->foraging.paths = &pilot->paths;
    return snake_body_map_init(&pilot->body, &pilot->land) &&
           snake_seeker_init(&pilot->paths, &pilot->land) &&
           snake_cruiser_init(&pilot->cruising, &pilot->body, &pilot->paths);
}

snake_pilot *snake_pilot_new(const snake_game *game, int32_t player, snake_skill skill)
{
    if (player < 0 || player >= snake_game_rules(game)->players)
        return NULL;
    if (skill != SNAKE_EASY && skill != SNAKE_NORMAL && skill != SNAKE_HARD)
        return NULL;
    snake_pilot *pilot = snake_pilot_allocate(1, sizeof *pilot);
    if (!pilot || !prepare(pilot, game, player, skill)) {
        snake_pilot_free(pilot);
        return NULL;
    }
    return pilot;
}

snake_dir snake_pilot_choose(snake_pilot *pilot, const snake_game *game)
{
    if (snake_game_state(game) != SNAKE_PLAYING)
        return SNAKE_AHEAD;
    snake_terrain_use_game(&pilot->land, game);
    if (!plays_alone(game))
        return snake_rival_choose(&pilot->among_others);

    snake_body_map_update(&pilot->body);
    const snake_dir dir = snake_cruiser_choose(&pilot->cruising);
    if (dir != SNAKE_AHEAD)
        return dir;
    return snake_forager_choose(&pilot->foraging, snake_cruiser_lanes(&pilot->cruising));
}

void snake_pilot_free(snake_pilot *pilot)
{
    if (!pilot)
        return;
    snake_terrain_release(&pilot->land);
    snake_rival_release(&pilot->among_others);
    snake_body_map_release(&pilot->body);
    snake_cruiser_release(&pilot->cruising);
    snake_seeker_release(&pilot->paths);
    free(pilot);
}
