/* Steps a second of the core alone, on boards from empty to nearly full. */
#include "base/problem.h"
#include "core/snakecore.h"
#include "term/clock.h"

#include <stdio.h>
#include <stdlib.h>

enum { STEPS = 20000000, ROUNDS = 5 };

/* On a square board that wraps, a row's worth of steps and then one down visits every cell. */
static void follow_helix(snake_game *game, int32_t side, int64_t steps, int32_t *column)
{
    for (int64_t i = 0; i < steps; i++) {
        snake_events events;
        *column = *column + 1 == side ? 0 : *column + 1;
        snake_game_step(game, &(snake_input){{*column ? SNAKE_RIGHT : SNAKE_DOWN, SNAKE_AHEAD}},
                        &events);
    }
}

/* Without food, which would change the fill while it is being measured. */
static double million_steps_a_second(int32_t side, int32_t percent)
{
    snake_map *map = snake_map_new(side, side);
    snake_rules rules = snake_mode_rules(SNAKE_CLASSIC);
    rules.food = 0;
    rules.length = 3 + side * side / 100 * percent;
    snake_map_set_mark(map, 0, SNAKE_MARK_START + SNAKE_RIGHT);
    snake_game *game = snake_game_new(map, &rules, 1, NULL);
    int32_t column = side - 1;
    nanos best = NEVER;
    follow_helix(game, side, rules.length, &column);
    for (int32_t round = 0; round < ROUNDS; round++) {
        const nanos began = clock_now();
        follow_helix(game, side, STEPS, &column);
        best = clock_now() - began < best ? clock_now() - began : best;
    }
    if (snake_game_state(game) != SNAKE_PLAYING)
        abort();
    snake_game_free(game);
    snake_map_free(map);
    return 1000.0 * STEPS / (double)best;
}

int main(void)
{
    static const int32_t sides[] = {30, 1000};
    static const int32_t percents[] = {0, 50, 99};
    printf("\nMillion steps a second, at a fill of\n%-10s %7s %7s %7s\n", "", "0%", "50%", "99%");
    for (int32_t i = 0; i < COUNT(sides); i++) {
        printf("%4dx%-5d", (int)sides[i], (int)sides[i]);
        for (int32_t j = 0; j < COUNT(percents); j++)
            printf(" %7.1f", million_steps_a_second(sides[i], percents[j]));
        putchar('\n');
    }
    return EXIT_SUCCESS;
}
