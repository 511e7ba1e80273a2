/* usage: bench-arena [MATCHES]
 * What the arena's stakes reward: modelled players of four styles, in seeded matches on the arena's
 * levels. docs/levels.md has the result. */
#include "store/levels/levels.h"
#include "support/pilots.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    PLAYERS = 4,
    LAST_MINUTE = 600, /* moves */
    CLEAR_LEAD = 100,  /* points */
    ATTACK_REACH = 4   /* cells ahead of a rival that an attacker tries to get to first */
};

typedef struct {
    const modelled_player *who;
    bool attacks;
} style;

typedef struct {
    int64_t score[PLAYERS], wins[PLAYERS], crashes[PLAYERS], cutoffs[PLAYERS];
    int32_t clear_leads, leads_lost; /* as the last minute began */
} tally;

static const modelled_player decent = {"decent player", INT32_MAX, 2, 2, 15, 2};
/* Both heed neither pockets nor rivals, and slip fatally twice as often as the decent player. The
 * first is otherwise the same; the second is also quicker to the food. */
static const modelled_player reckless = {"reckless", 0, 2, 2, 15, 4};
static const modelled_player hasty = {"reckless, quick", 0, 2, 0, 5, 4};

static bool is_clear(const snake_game *game, snake_cell cell)
{
    return snake_game_tile(game, cell) <= SNAKE_TILE_BONUS;
}

/* Whether going straight on from `cell` crosses a rival's way just before the rival gets there. */
static bool cuts_off(const snake_game *game, snake_cell cell, snake_dir dir,
                     const snake_player *rival)
{
    for (int32_t mine = 1; mine < ATTACK_REACH && is_clear(game, cell); mine++) {
        const snake_cell beyond = snake_game_neighbour(game, cell, dir);
        snake_cell way = rival->head;
        for (int32_t theirs = 1; theirs <= mine + 2; theirs++) {
            way = snake_game_neighbour(game, way, rival->heading);
            if (!is_clear(game, way))
                break;
            if (way == cell && theirs > mine && dir != snake_dir_reverse(rival->heading))
                return is_clear(game, beyond);
        }
        cell = beyond;
    }
    return false;
}

static snake_dir choose(style how, const snake_game *game, int32_t player, rng *dice)
{
    const snake_player *snake = snake_game_player(game, player);
    for (int32_t i = 0; how.attacks && snake->presence == SNAKE_ON_BOARD && i < PLAYERS; i++) {
        const snake_player *rival = snake_game_player(game, i);
        if (i == player || rival->presence != SNAKE_ON_BOARD || rival->starts_in > 0)
            continue;
        for (snake_dir dir = SNAKE_UP; dir <= SNAKE_LEFT; dir++)
            if (cuts_off(game, snake_game_neighbour(game, snake->head, dir), dir, rival))
                return dir;
    }
    return modelled_turn(how.who, game, player, dice);
}

/* The player who is CLEAR_LEAD ahead of all the others, or -1. */
static int32_t find_clear_leader(const snake_game *game)
{
    for (int32_t i = 0; i < PLAYERS; i++) {
        int32_t behind = 0;
        for (int32_t other = 0; other < PLAYERS; other++)
            if (snake_game_player(game, other)->score + CLEAR_LEAD <=
                snake_game_player(game, i)->score)
                behind++;
        if (behind == PLAYERS - 1)
            return i;
    }
    return -1;
}

static snake_game *new_match(int32_t stakes, int32_t number)
{
    level opened;
    problem why;
    if (!level_open(&opened, levels_arena(number % levels_arena_count()), LEVELS_BUILTIN, &why))
        abort();
    snake_rules rules = snake_mode_rules(SNAKE_ARENA);
    snake_rules_apply_map(&rules, opened.map);
    rules.stakes = stakes;
    snake_game *game = snake_game_new(opened.map, &rules, (uint64_t)number, NULL);
    snake_map_free(opened.map);
    if (!game)
        abort();
    return game;
}

static void play(const style styles[PLAYERS], int32_t stakes, int32_t number, tally *sum)
{
    snake_game *game = new_match(stakes, number);
    rng dice = {(uint64_t)number};
    int32_t leader = -1;
    while (snake_game_state(game) == SNAKE_PLAYING) {
        snake_input input;
        for (int32_t i = 0; i < SNAKE_MAX_PLAYERS; i++)
            input.turn[i] = i < PLAYERS ? choose(styles[i], game, i, &dice) : SNAKE_AHEAD;
        snake_game_step(game, &input, NULL);
        if (snake_game_moves(game) == snake_game_rules(game)->limit - LAST_MINUTE)
            leader = find_clear_leader(game);
    }
    for (int32_t i = 0; i < PLAYERS; i++) {
        const snake_player *player = snake_game_player(game, i);
        sum->score[i] += player->score;
        sum->crashes[i] += player->crashes;
        sum->cutoffs[i] += player->cutoffs;
        sum->wins[i] += snake_game_winner(game) == i;
    }
    sum->clear_leads += leader >= 0;
    sum->leads_lost += leader >= 0 && snake_game_winner(game) != leader;
    snake_game_free(game);
}

static void report(int32_t stakes, int32_t matches)
{
    const style careful = {&decent, false};
    const style mixed[PLAYERS] = {careful, {&decent, true}, {&reckless, false}, {&hasty, false}};
    const style equals[PLAYERS] = {careful, careful, careful, careful};
    tally of_mixed = {0};
    tally of_equals = {0};
    for (int32_t number = 0; number < matches; number++) {
        play(mixed, stakes, number, &of_mixed);
        play(equals, stakes, number, &of_equals);
    }
    printf("\nStakes %-10d%8s%9s%9s%10s\n", (int)stakes, "points", "wins, %", "crashes",
           "cut-offs");
    for (int32_t i = 0; i < PLAYERS; i++)
        printf("%-17s%8.0f%9.0f%9.1f%10.1f\n", mixed[i].attacks ? "attacker" : mixed[i].who->name,
               (double)of_mixed.score[i] / matches, 100.0 * (double)of_mixed.wins[i] / matches,
               (double)of_mixed.crashes[i] / matches, (double)of_mixed.cutoffs[i] / matches);
    printf("Among four decent players, %d of %d leads of %d points were lost in the last minute\n",
           (int)of_equals.leads_lost, (int)of_equals.clear_leads, CLEAR_LEAD);
}

int main(int argc, char **argv)
{
    const int32_t matches = argc > 1 ? (int32_t)strtol(argv[1], NULL, 10) : 200;
    if (matches < 1) {
        fputs("usage: bench-arena [MATCHES]\n", stderr);
        return EXIT_FAILURE;
    }
    report(0, matches);
    report(snake_mode_rules(SNAKE_ARENA).stakes, matches);
    return EXIT_SUCCESS;
}
