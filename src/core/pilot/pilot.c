/* The autopilot's public face: it owns the memory, and picks the way to play. */
#include "cruise.h"
#include "forage.h"
#include "rival.h"

#include <stdlib.h>

struct snake_pilot {
    board view;
    search work;
    compass guide;
    cruiser cruising;
    forager alone;
    rival against;
};

static bool take_memory(snake_pilot *pilot, const snake_game *game)
{
    const snake_rules *rules = snake_game_rules(game);
    const board *view = &pilot->view;
    if (!snake_pilot_board_init(&pilot->view, game))
        return false;
    pilot->work.slots = snake_pilot_allocate(grid_cells(view->size), sizeof *pilot->work.slots);
    /* Lanes are safe only with no rival, and a tail that moves. */
    return pilot->work.slots && snake_pilot_compass_init(&pilot->guide, view) &&
           (rules->players > 1 || rules->trail || snake_pilot_cruise_init(&pilot->cruising, view));
}

snake_pilot *snake_pilot_new(const snake_game *game, int32_t player, snake_skill skill)
{
    if (player < 0 || player >= snake_game_rules(game)->players || (unsigned)skill > SNAKE_HARD)
        return NULL;
    snake_pilot *pilot = snake_pilot_allocate(1, sizeof *pilot);
    if (!pilot || !take_memory(pilot, game)) {
        snake_pilot_free(pilot);
        return NULL;
    }
    board *view = &pilot->view;
    pilot->alone.lanes = pilot->cruising.net.ways;
    pilot->alone.view = view;
    pilot->alone.work = &pilot->work;
    pilot->alone.guide = &pilot->guide;
    pilot->against = (rival){.view = view,
                             .work = &pilot->work,
                             .guide = &pilot->guide,
                             .dice = {(uint64_t)player},
                             .player = player,
                             .skill = skill};
    return pilot;
}

snake_dir snake_pilot_choose(snake_pilot *pilot, const snake_game *game)
{
    if (snake_game_state(game) != SNAKE_PLAYING)
        return SNAKE_AHEAD;
    snake_pilot_board_look(&pilot->view, game);
    if (snake_game_rules(game)->players > 1)
        return snake_pilot_compete(&pilot->against);
    const snake_dir dir = snake_pilot_cruise(&pilot->cruising, &pilot->view);
    return dir != SNAKE_AHEAD ? dir : snake_pilot_forage(&pilot->alone);
}

void snake_pilot_free(snake_pilot *pilot)
{
    if (!pilot)
        return;
    snake_pilot_board_release(&pilot->view);
    snake_pilot_compass_release(&pilot->guide);
    snake_pilot_cruise_release(&pilot->cruising);
    free(pilot->work.slots);
    free(pilot);
}
