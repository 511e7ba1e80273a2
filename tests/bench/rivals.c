/* usage: bench-rivals [MATCHES]
 * How modelled players fare against the computer, in seeded matches on each mode's own levels.
 * docs/autopilot.md has the result. */
#include "store/levels/levels.h"
#include "support/pilots.h"

#include <stdio.h>
#include <stdlib.h>

enum { SNAKES_IN_ARENA = 4, FIRST_SEED = 1000000 };

static snake_game *new_game(snake_mode mode, int32_t number)
{
    const char *name = mode == SNAKE_ARENA ? levels_arena(number) : LEVEL_DEFAULT;
    level opened;
    problem why;
    if (!level_open(&opened, name, LEVELS_BUILTIN, &why))
        abort();
    snake_rules rules = snake_mode_rules(mode);
    snake_rules_apply_map(&rules, opened.map);
    snake_game *game = snake_game_new(opened.map, &rules, FIRST_SEED + (uint64_t)number, NULL);
    snake_map_free(opened.map);
    if (!game)
        abort();
    return game;
}

static void print_row(snake_mode mode, snake_skill skill, int32_t people, int32_t matches)
{
    const modelled_player players[] = {modelled_beginner, modelled_casual, modelled_skilled};
    const int32_t snakes = mode == SNAKE_ARENA ? SNAKES_IN_ARENA : 2;
    printf("%-9s%-8s%6d", snake_mode_name(mode), skill_names[skill], (int)people);
    for (int32_t i = 0; i < COUNT(players); i++) {
        modelled_record sum = {0};
        for (int32_t number = 0; number < matches; number++)
            play_modelled(start_match(new_game(mode, number), snakes, skill, skill), &players[i],
                          people, (uint64_t)number, &sum);
        printf("%8.0f%%%8.1f", 100.0 * sum.won / matches, (double)sum.unseen_crashes / matches);
    }
    putchar('\n');
    (void)fflush(stdout);
}

int main(int argc, char **argv)
{
    static const snake_mode modes[] = {SNAKE_ARENA, SNAKE_DUEL, SNAKE_BLOCKADE};
    static const snake_skill skills[] = {SNAKE_EASY, SNAKE_EVEN, SNAKE_NORMAL};
    const int32_t matches = argc > 1 ? (int32_t)strtol(argv[1], NULL, 10) : 40;
    if (matches < 1) {
        (void)fputs("usage: bench-rivals [MATCHES]\n", stderr);
        return EXIT_FAILURE;
    }
    printf(
        "Matches won out of %d, and crashes a match into a snake that could not be seen in time.\n"
        "The players are modelled, and were not measured on anyone.\n\n",
        (int)matches);
    printf("%23s%17s%17s%17s\n%-9s%-8s%6s", "", "beginner", "casual", "skilled", "mode", "rival",
           "people");
    puts("      won  unseen      won  unseen      won  unseen");
    for (int32_t i = 0; i < COUNT(modes); i++)
        for (int32_t k = 0; k < COUNT(skills); k++)
            print_row(modes[i], skills[k], 1, matches);
    print_row(SNAKE_ARENA, SNAKE_EVEN, 2, matches);
    return EXIT_SUCCESS;
}
