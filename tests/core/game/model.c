#include "model.h"

#include <string.h>

static snake_cell next_to(const model *world, snake_cell cell, snake_dir dir)
{
    static const int32_t across[] = {[SNAKE_RIGHT] = 1, [SNAKE_LEFT] = -1};
    static const int32_t down[] = {[SNAKE_UP] = -1, [SNAKE_DOWN] = 1, [SNAKE_LEFT] = 0};
    const int32_t height = world->cells / world->width;
    const int32_t x = (cell % world->width + across[dir] + world->width) % world->width;
    const int32_t y = (cell / world->width + down[dir] + height) % height;
    return y * world->width + x;
}

snake_cell model_beyond(const model *world, snake_cell cell, snake_dir dir)
{
    cell = next_to(world, cell, dir);
    while (world->portals[cell]) {
        snake_cell twin = 0;
        while (twin == cell || world->portals[twin] != world->portals[cell])
            twin++;
        cell = next_to(world, twin, dir);
    }
    return cell;
}

static bool is_solid(const model *world, snake_cell cell)
{
    return world->tiles[cell] == SNAKE_TILE_WALL || world->tiles[cell] == SNAKE_TILE_ROCK;
}

void model_follow(model *world, const snake_game *game)
{
    for (snake_cell cell = 0; cell < world->cells; cell++) {
        world->tiles[cell] = snake_game_tile(game, cell);
        world->stripes[cell] = snake_game_stripe(game, cell);
    }
    for (int32_t i = 0; i < world->rules.players; i++) {
        const snake_player *player = snake_game_player(game, i);
        if (player->presence != SNAKE_ON_BOARD || player->age > 0)
            continue;
        world->snakes[i] = (model_snake){
            .length = player->length,
            .growth = player->growth,
            .stands_for = world->rules.respawn > 0 ? world->rules.speed : 0,
            .heading = player->heading,
            .last_move = player->heading,
        };
        for (int32_t part = 0; part < player->length; part++)
            world->snakes[i].body[part] = snake_game_segment(game, i, part);
    }
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than MOST_CELLS
static void flood(model *world, snake_cell cell)
{
    if (world->reachable[cell] || is_solid(world, cell))
        return;
    world->reachable[cell] = true;
    for (snake_dir dir = SNAKE_UP; dir <= SNAKE_LEFT; dir++)
        flood(world, model_beyond(world, cell, dir));
}

model model_of(const snake_game *game)
{
    model world = {.rules = *snake_game_rules(game),
                   .width = snake_game_width(game),
                   .cells = snake_game_width(game) * snake_game_height(game)};
    model_follow(&world, game);
    snake_cell in_play = 0;
    for (snake_cell cell = 0; cell < world.cells; cell++) {
        if (world.tiles[cell] == SNAKE_TILE_PORTAL)
            world.portals[cell] = snake_game_portal(game, cell);
        const snake_zone zone = snake_game_zone(game, cell);
        if (zone == SNAKE_ZONE_OPEN || zone == SNAKE_ZONE_DEAD_END)
            in_play = cell;
    }
    /* An arena begins without snakes. */
    flood(&world, world.snakes[0].length > 0 ? world.snakes[0].body[0] : in_play);
    return world;
}

static void move(const model *world, model_snake *snake, snake_dir turn)
{
    snake->moved = snake->ate = snake->crashed = false;
    if (world->rules.respawn > 0 && turn >= SNAKE_JOIN)
        snake->length = 0;
    if (snake->length == 0)
        return;
    if (turn <= SNAKE_LEFT && (turn + 2) % 4 != snake->last_move)
        snake->heading = turn;
    if (snake->stands_for > 0) {
        snake->stands_for--;
        return;
    }
    memmove(snake->body + 1, snake->body, (size_t)snake->length * sizeof *snake->body);
    snake->body[0] = model_beyond(world, snake->body[1], snake->heading);
    snake->last_move = snake->heading;
    snake->moved = true;
    snake->ate = world->tiles[snake->body[0]] == SNAKE_TILE_FOOD;
    if (snake->ate || snake->growth > 0 || world->rules.trail)
        snake->length++;
    if (!snake->ate && snake->growth > 0)
        snake->growth--;
}

static bool has_crashed(const model *world, const model_snake *snake)
{
    for (int32_t i = 0; i < world->rules.players; i++) {
        const model_snake *other = &world->snakes[i];
        for (int32_t part = other == snake ? 1 : 0; part < other->length; part++)
            if (other->body[part] == snake->body[0])
                return true;
        /* body[1] is where a head was, however short the snake. */
        if (other != snake && other->moved && snake->body[0] == other->body[1] &&
            other->body[0] == snake->body[1])
            return true;
    }
    return is_solid(world, snake->body[0]);
}

/* Moves everything, and then looks for overlaps. */
void model_step(model *world, const snake_input *input)
{
    model_snake *snakes = world->snakes;
    for (int32_t i = 0; i < world->rules.players; i++)
        move(world, &snakes[i], input->turn[i]);
    for (int32_t i = 0; i < world->rules.players; i++)
        snakes[i].crashed = snakes[i].moved && has_crashed(world, &snakes[i]);
    int32_t left = 0;
    for (int32_t i = 0; i < world->rules.players; i++) {
        if (snakes[i].crashed)
            snakes[i].length = 0;
        if (snakes[i].length > 0)
            left++;
    }
    const int32_t needed = world->rules.players == 1 ? 1 : 2;
    world->round_over = world->rules.respawn == 0 && left < needed;
}
