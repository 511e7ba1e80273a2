/* The core alone, in processor time: steps a second on boards from empty to nearly full, a step of
 * the arena, and what it costs to take moves back. */
#include "base/problem.h"
#include "core/snakecore.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { STEPS = 5000000, ROUNDS = 7 };

static double seconds_since(clock_t began)
{
    return (double)(clock() - began) / CLOCKS_PER_SEC;
}

/* On a square board that wraps, a row's worth of steps and then one down visits every cell. */
static void follow_helix(snake_game *game, int32_t side, int64_t steps, int32_t *column)
{
    for (int64_t i = 0; i < steps; i++) {
        snake_events events;
        *column = *column + 1 == side ? 0 : *column + 1;
        snake_game_step(game, &(snake_input){{*column > 0 ? SNAKE_RIGHT : SNAKE_DOWN}}, &events);
    }
}

/* Without food, which would change the fill while it is being measured. */
static snake_game *filled_game(int32_t side, int32_t percent, int32_t *column)
{
    snake_map *map = snake_map_new(side, side);
    snake_rules rules = snake_mode_rules(SNAKE_CLASSIC);
    rules.food = 0;
    rules.length = 3 + side * side / 100 * percent;
    snake_map_set_mark(map, 0, SNAKE_MARK_START + SNAKE_RIGHT);
    snake_game *game = snake_game_new(map, &rules, 1, NULL);
    snake_map_free(map);
    *column = side - 1;
    follow_helix(game, side, rules.length, column);
    return game;
}

static double million_steps_a_second(int32_t side, int32_t percent)
{
    int32_t column = 0;
    snake_game *game = filled_game(side, percent, &column);
    double best = 0;
    for (int32_t round = 0; round < ROUNDS; round++) {
        const clock_t began = clock();
        follow_helix(game, side, STEPS, &column);
        const double rate = STEPS / seconds_since(began) / 1e6;
        if (rate > best)
            best = rate;
    }
    if (snake_game_state(game) != SNAKE_PLAYING)
        abort();
    snake_game_free(game);
    return best;
}

static double microseconds_to_assign(int32_t side, int32_t percent)
{
    int32_t column = 0;
    snake_game *game = filled_game(side, percent, &column);
    snake_game *copy = snake_game_copy(game);
    const int32_t times = 100000000 / (side * side);
    const clock_t began = clock();
    for (int32_t i = 0; i < times; i++)
        snake_game_assign(copy, game);
    const double each = 1e6 * seconds_since(began) / times;
    snake_game_free(copy);
    snake_game_free(game);
    return each;
}

/* Each snake turns at its own interval and heeds nothing, so they crash and come back often. */
static double microseconds_for_arena_step(int32_t side)
{
    snake_map *map = snake_map_new(side, side);
    snake_rules rules = snake_mode_rules(SNAKE_ARENA);
    rules.limit = STEPS / 10;
    snake_game *game = snake_game_new(map, &rules, 1, NULL);
    const clock_t began = clock();
    for (int32_t move = 0; move < rules.limit; move++) {
        snake_input input;
        for (int32_t i = 0; i < rules.players; i++)
            input.turn[i] = move == 0 ? SNAKE_JOIN : (snake_dir)(move / (5 + i) % 4);
        snake_game_step(game, &input, NULL);
    }
    const double each = 1e6 * seconds_since(began) / rules.limit;
    snake_game_free(game);
    snake_map_free(map);
    return each;
}

static const int32_t sides[] = {30, 1000};

static void print_by_fill(const char *title, double (*measure)(int32_t side, int32_t percent))
{
    static const int32_t percents[] = {0, 50, 99};
    printf("\n%s, at a fill of\n%-10s %7s %7s %7s\n", title, "", "0%", "50%", "99%");
    for (int32_t i = 0; i < COUNT(sides); i++) {
        printf("%4dx%-5d", (int)sides[i], (int)sides[i]);
        for (int32_t j = 0; j < COUNT(percents); j++)
            printf(" %7.1f", measure(sides[i], percents[j]));
        putchar('\n');
    }
}

int main(void)
{
    print_by_fill("Million steps a second", million_steps_a_second);
    print_by_fill("Microseconds for snake_game_assign()", microseconds_to_assign);
    printf("\nMicroseconds for a step of eight snakes in the arena\n");
    for (int32_t i = 0; i < COUNT(sides); i++)
        printf("%4dx%-5d %7.2f\n", (int)sides[i], (int)sides[i],
               microseconds_for_arena_step(sides[i]));
    return EXIT_SUCCESS;
}
