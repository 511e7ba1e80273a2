/* Random games on random maps, beside a model that is too plain to be wrong in the same way. */
#include "suites.h"
#include "support/boards.h"

#include <string.h>

enum { MOST_CELLS = 81, GAMES = 1500, MOST_MOVES = 300 };

typedef struct {
    snake_cell body[MOST_CELLS + 1]; /* the head first */
    int32_t length, growth;
    snake_dir heading;
    bool dead;
} model_snake;

typedef struct {
    int32_t width, height, players;
    bool trail;
    uint8_t tiles[MOST_CELLS]; /* as the game had them before the step */
    bool reachable[MOST_CELLS];
    model_snake snakes[SNAKE_MAX_PLAYERS];
} model;

static snake_cell next_to(const model *world, snake_cell cell, snake_dir dir)
{
    const int32_t x = cell % world->width + (dir == SNAKE_RIGHT) - (dir == SNAKE_LEFT);
    const int32_t y = cell / world->width + (dir == SNAKE_DOWN) - (dir == SNAKE_UP);
    return (y + world->height) % world->height * world->width + (x + world->width) % world->width;
}

static bool is_solid(const model *world, snake_cell cell)
{
    return world->tiles[cell] == SNAKE_TILE_WALL || world->tiles[cell] == SNAKE_TILE_ROCK;
}

static void copy_tiles(model *world, const snake_game *game)
{
    for (snake_cell cell = 0; cell < world->width * world->height; cell++)
        world->tiles[cell] = (uint8_t)snake_game_tile(game, cell);
}

static model model_of(const snake_game *game)
{
    model world = {.width = snake_game_width(game),
                   .height = snake_game_height(game),
                   .players = snake_game_rules(game)->players,
                   .trail = snake_game_rules(game)->trail};
    copy_tiles(&world, game);
    for (int32_t i = 0; i < world.players; i++) {
        const snake_player *player = snake_game_player(game, i);
        world.snakes[i] = (model_snake){
            .length = player->length, .growth = player->growth, .heading = player->heading};
        for (int32_t part = 0; part < player->length; part++)
            world.snakes[i].body[part] = snake_game_segment(game, i, part);
        world.reachable[player->head] = true;
    }
    for (int32_t pass = 0; pass < MOST_CELLS; pass++)
        for (snake_cell cell = 0; cell < world.width * world.height; cell++)
            for (snake_dir dir = 0; dir < SNAKE_AHEAD; dir++)
                world.reachable[cell] |=
                    !is_solid(&world, cell) && world.reachable[next_to(&world, cell, dir)];
    return world;
}

/* Moves everything, and then looks for overlaps. */
static void model_step(model *world, const snake_input *input)
{
    const model before = *world;
    for (int32_t i = 0; i < world->players; i++) {
        model_snake *snake = &world->snakes[i];
        if (input->turn[i] != SNAKE_AHEAD && (input->turn[i] + 2) % 4 != snake->heading)
            snake->heading = input->turn[i];
        memmove(snake->body + 1, snake->body, (size_t)snake->length * sizeof *snake->body);
        snake->body[0] = next_to(world, snake->body[1], snake->heading);
        const bool eats = world->tiles[snake->body[0]] == SNAKE_TILE_FOOD;
        snake->length += eats || snake->growth > 0 || world->trail;
        snake->growth -= !eats && snake->growth > 0;
    }
    for (int32_t i = 0; i < world->players; i++) {
        model_snake *snake = &world->snakes[i];
        snake->dead = is_solid(world, snake->body[0]);
        for (int32_t j = 0; j < world->players; j++) {
            for (int32_t part = i == j; part < world->snakes[j].length; part++)
                snake->dead |= world->snakes[j].body[part] == snake->body[0];
            snake->dead |= i != j && snake->body[0] == before.snakes[j].body[0] &&
                           world->snakes[j].body[0] == before.snakes[i].body[0];
        }
    }
}

/* The rule that the game breaks, or NULL. */
static const char *compare_board(const model *world, const snake_game *game,
                                 const snake_events *events)
{
    int32_t food = 0;
    int32_t vacant = 0;
    int32_t bodies = 0;
    for (snake_cell cell = 0; cell < world->width * world->height; cell++) {
        const snake_tile tile = snake_game_tile(game, cell);
        bool reported = tile == world->tiles[cell];
        for (int32_t i = 0; i < events->changed_count; i++)
            reported |= events->changed[i] == cell;
        if (!reported)
            return "every change is reported";
        if ((tile == SNAKE_TILE_FOOD || tile == SNAKE_TILE_BONUS) && !world->reachable[cell])
            return "food is within reach";
        food += tile == SNAKE_TILE_FOOD;
        vacant += tile == SNAKE_TILE_FLOOR && world->reachable[cell];
        bodies += tile >= SNAKE_TILE_BODY;
    }
    if (bodies != world->snakes[0].length + world->snakes[1].length)
        return "bodies leave nothing behind";
    if (food != snake_game_food_count(game) || (food != snake_game_rules(game)->food && vacant > 0))
        return "there is as much food as fits";
    const bool full = food + vacant == 0 && snake_game_bonus(game)->cell == SNAKE_NO_CELL;
    return world->players == 1 && full != (snake_game_state(game) == SNAKE_WON)
               ? "a full board wins"
               : NULL;
}

static const char *compare(const model *world, const snake_game *game, const snake_events *events)
{
    const bool crashed = world->snakes[0].dead || world->snakes[1].dead;
    for (int32_t i = 0; i < world->players; i++) {
        const model_snake *snake = &world->snakes[i];
        if (snake->dead != (snake_game_player(game, i)->hit != SNAKE_HIT_NOTHING))
            return "the same snakes die";
        for (int32_t part = 0; !crashed && part < snake->length; part++) {
            const snake_cell cell = snake->body[part];
            if (snake_game_segment(game, i, part) != cell ||
                (int32_t)snake_game_tile(game, cell) != SNAKE_TILE_BODY + i ||
                (part > 0 &&
                 next_to(world, cell, snake_game_link(game, cell)) != snake->body[part - 1]))
                return "the bodies are the same";
        }
    }
    return crashed ? NULL : compare_board(world, game, events);
}

static int64_t play_beside_model(snake_game *game, uint64_t *dice, int32_t number)
{
    model world = model_of(game);
    while (snake_game_state(game) == SNAKE_PLAYING && snake_game_moves(game) < MOST_MOVES) {
        snake_input input = {{SNAKE_AHEAD, SNAKE_AHEAD}};
        snake_events events;
        for (int32_t i = 0; i < world.players; i++)
            input.turn[i] = roll(dice, 40) ? wander(game, i, dice) : (snake_dir)roll(dice, 5);
        model_step(&world, &input);
        snake_game_step(game, &input, &events);
        const char *broken = compare(&world, game, &events);
        if (broken)
            ck_abort_msg("game %d, move %d: %s: %s", number, (int)snake_game_moves(game), broken,
                         picture_of(game));
        copy_tiles(&world, game);
        if (snake_game_state(game) == SNAKE_ROUND_OVER) {
            snake_game_next_round(game);
            world = model_of(game);
        }
    }
    return snake_game_moves(game);
}

static const snake_mode modes[] = {SNAKE_CLASSIC, SNAKE_ARCADE, SNAKE_DUEL, SNAKE_BLOCKADE};

START_TEST(the_game_agrees_with_a_naive_model)
{
    uint64_t dice = modes[_i];
    int64_t moves = 0;
    for (int32_t number = 0; number < GAMES; number++) {
        snake_map *map = random_map(&dice);
        snake_rules rules = snake_mode_rules(modes[_i]);
        rules.length = 1 + roll(&dice, 6);
        rules.food = roll(&dice, 5);
        rules.rocks = roll(&dice, 3);
        snake_game *game = snake_game_new(map, &rules, (uint64_t)number, NULL);
        ck_assert_ptr_nonnull(game);
        moves += play_beside_model(game, &dice, number);
        snake_game_free(game);
        snake_map_free(map);
    }
    ck_assert_int_gt(moves, 10L * GAMES);
}
END_TEST

void add_model_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_game_agrees_with_a_naive_model, 0, COUNT(modes));
}
