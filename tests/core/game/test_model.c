/* Random games on random maps, beside the model. Each function that compares returns the rule that
 * the game breaks, or NULL. */
#include "model.h"
#include "suites.h"
#include "support/boards.h"

#include <string.h>

enum { GAMES = 400, MOST_MOVES = 200 };

static bool is_reported(const snake_events *events, snake_cell cell)
{
    for (int32_t i = 0; i < events->changed_count; i++)
        if (events->changed[i] == cell)
            return true;
    return events->changed_more;
}

static const char *compare_board(const model *world, const snake_game *game,
                                 const snake_events *events)
{
    int32_t within_reach[SNAKE_TILE_BODY + SNAKE_MAX_PLAYERS] = {0};
    for (snake_cell cell = 0; cell < world->cells; cell++) {
        const snake_tile tile = snake_game_tile(game, cell);
        if (tile != world->tiles[cell] && !is_reported(events, cell))
            return "every change is reported";
        if (world->reachable[cell])
            within_reach[tile]++;
    }
    for (int32_t i = 0; i < world->rules.players; i++)
        if (within_reach[SNAKE_TILE_BODY + i] != snake_game_player(game, i)->length)
            return "bodies leave nothing behind";
    const int32_t food = within_reach[SNAKE_TILE_FOOD];
    const int32_t vacant = within_reach[SNAKE_TILE_FLOOR];
    if (food != snake_game_food_count(game))
        return "food is within reach";
    if (food < world->rules.food && vacant > 0)
        return "there is as much food as fits";
    if (food > world->rules.food + (world->rules.respawn > 0 ? MOST_CELLS / 20 : 0))
        return "there is not too much food";
    const bool full = food + vacant + within_reach[SNAKE_TILE_BONUS] == 0;
    const bool can_win = world->rules.players == 1 && world->rules.respawn == 0;
    if ((full && can_win) != (snake_game_state(game) == SNAKE_WON))
        return "a full board wins";
    return NULL;
}

static const char *compare_body(const model *world, const snake_game *game, int32_t index)
{
    const model_snake *snake = &world->snakes[index];
    if (snake_game_player(game, index)->length != snake->length)
        return "the lengths are the same";
    for (int32_t part = 0; part < snake->length; part++) {
        const snake_cell cell = snake->body[part];
        if (snake_game_segment(game, index, part) != cell ||
            snake_tile_owner(snake_game_tile(game, cell)) != index)
            return "the bodies are the same";
        if (part == 0)
            continue;
        const snake_cell nearer = snake->body[part - 1];
        if (model_beyond(world, cell, snake_game_link(game, cell)) != nearer)
            return "links lead to the head";
        if (snake_game_stripe(game, cell) != world->stripes[cell] ||
            snake_game_stripe(game, nearer) != (world->stripes[cell] + 1) % 32)
            return "stripes count up and lie still";
    }
    return NULL;
}

static const char *compare(const model *world, const snake_game *game, const snake_events *events)
{
    const snake_state state = snake_game_state(game);
    if (world->round_over != (state == SNAKE_ROUND_OVER || state == SNAKE_OVER))
        return "the round ends when too few are left";
    for (int32_t i = 0; i < world->rules.players; i++) {
        const model_snake *snake = &world->snakes[i];
        if (snake_game_player(game, i)->score < 0)
            return "nobody owes points";
        if (snake->crashed != events->player[i].crashed)
            return "the same snakes crash";
        if (world->round_over || events->player[i].appeared)
            continue;
        if ((snake->ate && !snake->crashed) != events->player[i].ate)
            return "the same snakes eat";
        const char *broken = compare_body(world, game, i);
        if (broken)
            return broken;
    }
    return world->round_over ? NULL : compare_board(world, game, events);
}

static bool look_alike(const snake_game *one, const snake_game *other)
{
    for (snake_cell cell = 0; cell < snake_game_width(one) * snake_game_height(one); cell++)
        if (snake_game_tile(one, cell) != snake_game_tile(other, cell))
            return false;
    for (int32_t i = 0; i < snake_game_rules(one)->players; i++) {
        const snake_player *a = snake_game_player(one, i);
        const snake_player *b = snake_game_player(other, i);
        if (a->head != b->head || a->tail != b->tail || a->heading != b->heading ||
            a->score != b->score || a->presence != b->presence)
            return false;
    }
    return snake_game_moves(one) == snake_game_moves(other) &&
           snake_game_bonus(one)->worth == snake_game_bonus(other)->worth;
}

/* Makes the step in `game`, and on trial in `trial`, whatever state that was left in. */
static const char *step_both(snake_game *game, snake_game *trial, const snake_input *input,
                             snake_events *events)
{
    snake_events tried;
    snake_game_assign(trial, game);
    const bool stepped = snake_game_try_step(trial, input, &tried);
    if (!stepped && !look_alike(trial, game))
        return "a refused trial changes nothing";
    snake_game_step(game, input, events);
    if (stepped != (snake_game_state(game) == SNAKE_PLAYING))
        return "a trial is refused just when the step is final";
    bool any_crash = false;
    for (int32_t i = 0; stepped && i < snake_game_rules(game)->players; i++) {
        if (tried.player[i].crashed || (events->player[i].crashed && !tried.player[i].waited))
            return "on trial a snake waits in place of a crash";
        for (int32_t part = 0; part < snake_game_player(trial, i)->length; part++)
            if (snake_tile_owner(snake_game_tile(trial, snake_game_segment(trial, i, part))) != i)
                return "on trial no snakes overlap";
        any_crash = any_crash || events->player[i].crashed;
    }
    if (stepped && !any_crash && !look_alike(trial, game))
        return "without a crash, a trial is the step";
    return NULL;
}

static void play_beside_model(snake_game *game, uint64_t *dice, int32_t number)
{
    model world = model_of(game);
    snake_game *trial = snake_game_copy(game);
    while (snake_game_state(game) == SNAKE_PLAYING && snake_game_moves(game) < MOST_MOVES) {
        const snake_input input = wander_all(game, dice);
        snake_events events;
        model_step(&world, &input);
        const char *broken = step_both(game, trial, &input, &events);
        if (!broken)
            broken = compare(&world, game, &events);
        if (broken)
            ck_abort_msg("game %d, move %d: %s: %s", number, (int)snake_game_moves(game), broken,
                         picture_of(game));
        model_follow(&world, game);
        if (snake_game_state(game) == SNAKE_ROUND_OVER) {
            snake_game_next_round(game);
            world = model_of(game);
        }
        const snake_input astray = wander_all(trial, dice);
        snake_game_step(trial, &astray, NULL);
    }
    snake_game_free(trial);
}

static const snake_mode modes[] = {SNAKE_CLASSIC, SNAKE_ARCADE, SNAKE_DUEL, SNAKE_BLOCKADE,
                                   SNAKE_ARENA};

START_TEST(the_game_agrees_with_a_naive_model)
{
    uint64_t dice = modes[_i];
    int64_t moves = 0;
    for (int32_t number = 0; number < GAMES; number++) {
        snake_map *map = random_map(&dice);
        add_random_portals(map, roll(&dice, 3), &dice);
        snake_rules rules = snake_mode_rules(modes[_i]);
        if (rules.players > 1)
            rules.players = 1 + number % SNAKE_MAX_PLAYERS;
        if (rules.respawn > 0)
            rules.respawn = 1 + roll(&dice, 4);
        rules.speed = 1 + roll(&dice, 3);
        rules.length = 1 + roll(&dice, 6);
        rules.food = roll(&dice, 5);
        rules.rocks = roll(&dice, 3);
        rules.bonus = roll(&dice, 3);
        rules.fixed_food = roll(&dice, 2);
        rules.stakes = 50 * roll(&dice, 3);
        snake_game *game = snake_game_new(map, &rules, (uint64_t)number, NULL);
        if (game) {
            play_beside_model(game, &dice, number);
            moves += snake_game_moves(game);
        }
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
