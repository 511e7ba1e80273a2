/* Measures the autopilot: prints the tables of docs/autopilot.md. */
#include "core/rng.h"
#include "core/snakecore.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { OPENING_MOVES = 4, TIMED_MOVES = 20000, TIMED_RIVAL_MOVES = 2000, TIMED_RUNS = 3 };

typedef struct {
    uint64_t games; /* 0 for each table's own number */
    uint64_t seed;
    char *const *paths; /* of maps, up to a NULL */
} options;

typedef struct {
    int32_t games, won, room;
    double moves, seconds, filled, least_filled;
} tally;

static const char *const skill_names[] = {"easy", "normal", "hard"};

static void *need(void *handle)
{
    if (!handle) {
        (void)fputs("pilot: out of memory, or no room for the snakes\n", stderr);
        exit(1);
    }
    return handle;
}

static double cpu_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static int32_t games_of(const options *given, int32_t usual)
{
    return given->games ? (int32_t)given->games : usual;
}

static snake_game *new_game(const snake_map *map, const snake_rules *rules, uint64_t seed)
{
    snake_error error;
    return need(snake_game_new(map, rules, seed, &error));
}

static snake_map *walled_floor(int32_t width, int32_t height)
{
    snake_map *map = need(snake_map_new(width + 2, height + 2));
    for (int32_t y = 0; y < height + 2; y++)
        for (int32_t x = 0; x < width + 2; x++)
            if (x == 0 || y == 0 || x > width || y > height)
                snake_map_set_mark(map, y * (width + 2) + x, SNAKE_MARK_WALL);
    return map;
}

/* Corridors one cell wide: each pillar has a wall on one of its sides. */
static snake_map *largest_maze(void)
{
    const int32_t side = SNAKE_MAX_SIDE;
    const int32_t steps[] = {-side, 1, side, -1};
    snake_map *map = walled_floor(side - 2, side - 2);
    rng dice = {1};
    for (int32_t y = 2; y < side - 1; y += 2)
        for (int32_t x = 2; x < side - 1; x += 2) {
            snake_map_set_mark(map, y * side + x, SNAKE_MARK_WALL);
            snake_map_set_mark(map, y * side + x + steps[rng_below(&dice, 4)], SNAKE_MARK_WALL);
        }
    return map;
}

static snake_map *read_map(const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file) {
        perror(path);
        exit(1);
    }
    char *text = need(malloc(SNAKE_MAX_MAP_BYTES));
    snake_error error;
    snake_map *map = snake_map_parse(text, fread(text, 1, SNAKE_MAX_MAP_BYTES, file), &error);
    free(text);
    (void)fclose(file);
    if (!map) {
        (void)fprintf(stderr, "%s:%d: %s\n", path, (int)error.line, error.message);
        exit(1);
    }
    return map;
}

/* ---- One snake ---- */

static void play_alone(const snake_map *map, const snake_rules *rules, uint64_t seed, tally *sum)
{
    const double start = cpu_seconds();
    snake_game *game = new_game(map, rules, seed);
    snake_pilot *pilot = need(snake_pilot_new(game, 0, SNAKE_HARD));
    while (snake_game_state(game) == SNAKE_PLAYING) {
        snake_events events;
        snake_game_step(game, &(snake_input){{snake_pilot_choose(pilot, game)}}, &events);
    }
    const double filled = 100.0 * snake_game_player(game, 0)->length / snake_game_room(game);
    if (sum->games++ == 0 || filled < sum->least_filled)
        sum->least_filled = filled;
    sum->won += snake_game_state(game) == SNAKE_WON;
    sum->room = snake_game_room(game);
    sum->moves += (double)snake_game_moves(game);
    sum->filled += filled;
    snake_pilot_free(pilot);
    snake_game_free(game);
    sum->seconds += cpu_seconds() - start;
}

static void print_heading(void)
{
    puts("| Board | Floor | Won | Mean filled | Least filled | Mean moves | CPU a game |\n"
         "|---|--:|--:|--:|--:|--:|--:|");
}

static void print_row(const char *name, const snake_map *map, const snake_rules *rules,
                      options given)
{
    tally sum = {0};
    for (uint64_t i = 0; i < given.games; i++)
        play_alone(map, rules, given.seed + i, &sum);
    printf("| %s | %d | %d/%d | %.1f%% | %.1f%% | %.0f | %.3f s |\n", name, (int)sum.room,
           (int)sum.won, (int)sum.games, sum.filled / sum.games, sum.least_filled,
           sum.moves / sum.games, sum.seconds / sum.games);
    (void)fflush(stdout);
}

static void report_floors(const options *given)
{
    static const struct {
        const char *name;
        int32_t side, rocks, games;
    } floors[] = {{"10x10", 10, 0, 1000},
                  {"30x30", 30, 0, 200},
                  {"11x11", 11, 0, 100},
                  {"21x21", 21, 0, 20},
                  {"20x20, 20 rocks", 20, 20, 20}};
    print_heading();
    for (size_t i = 0; i < sizeof floors / sizeof *floors; i++) {
        snake_map *map = walled_floor(floors[i].side, floors[i].side);
        snake_rules rules = snake_mode_rules(SNAKE_CLASSIC);
        rules.length = 1;
        rules.rocks = floors[i].rocks;
        print_row(floors[i].name, map, &rules,
                  (options){(uint64_t)games_of(given, floors[i].games), given->seed, NULL});
        snake_map_free(map);
    }
}

static void report_map(const options *given, const char *path)
{
    snake_map *map = read_map(path);
    snake_rules rules = snake_mode_rules(SNAKE_CLASSIC);
    snake_rules_apply_map(&rules, map);
    rules.goal = 0;
    const char *slash = strrchr(path, '/');
    print_row(slash ? slash + 1 : path, map, &rules,
              (options){(uint64_t)games_of(given, 20), given->seed, NULL});
    snake_map_free(map);
}

static void report_maps(const options *given)
{
    for (size_t i = 0; given->paths[i]; i++) {
        if (i == 0)
            print_heading();
        report_map(given, given->paths[i]);
    }
}

/* ---- The slowest decision ---- */

/* Lowers each of `times` to what that move's slowest decision took. Returns the moves made. */
static int32_t time_game(snake_game *game, int32_t most, double *times)
{
    const int32_t players = snake_game_rules(game)->players;
    snake_pilot *pilots[SNAKE_MAX_PLAYERS] = {NULL};
    for (int32_t i = 0; i < players; i++)
        pilots[i] = need(snake_pilot_new(game, i, SNAKE_HARD));
    int32_t move = 0;
    for (; move < most && snake_game_state(game) == SNAKE_PLAYING; move++) {
        snake_input input = {{SNAKE_AHEAD, SNAKE_AHEAD}};
        snake_events events;
        double slowest = 0;
        for (int32_t i = 0; i < players; i++) {
            const double start = cpu_seconds();
            input.turn[i] = snake_pilot_choose(pilots[i], game);
            const double taken = cpu_seconds() - start;
            slowest = taken > slowest ? taken : slowest;
        }
        if (times[move] == 0 || slowest < times[move])
            times[move] = slowest;
        snake_game_step(game, &input, &events);
        snake_game_next_round(game);
    }
    for (int32_t i = 0; i < players; i++)
        snake_pilot_free(pilots[i]);
    return move;
}

/* Games repeat exactly, so a decision's least time over several runs is free of interruptions. */
static void print_delay(const char *name, const snake_map *map, const snake_rules *rules,
                        uint64_t seed)
{
    double *times = need(calloc(TIMED_MOVES, sizeof *times));
    int32_t moves = 0;
    int32_t eaten = 0;
    for (int32_t run = 0; run < TIMED_RUNS; run++) {
        snake_game *game = new_game(map, rules, seed);
        moves = time_game(game, rules->players > 1 ? TIMED_RIVAL_MOVES : TIMED_MOVES, times);
        eaten = snake_game_player(game, 0)->eaten;
        snake_game_free(game);
    }
    double slowest = 0;
    for (int32_t i = 0; i < moves; i++)
        slowest = times[i] > slowest ? times[i] : slowest;
    printf("| %s | %d | %d | %d | %d | %.2f ms |\n", name, (int)rules->players, (int)rules->length,
           (int)moves, (int)eaten, 1000 * slowest);
    free(times);
}

static void report_delays(const options *given)
{
    const char *const names[] = {"1024x1024 open", "1024x1024 maze", "256x256 open"};
    snake_map *maps[] = {walled_floor(SNAKE_MAX_SIDE - 2, SNAKE_MAX_SIDE - 2), largest_maze(),
                         walled_floor(254, 254)};
    puts("| Board | Players | Length | Moves | Eaten | Slowest decision |\n"
         "|---|--:|--:|--:|--:|--:|");
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        snake_rules rules = snake_mode_rules(SNAKE_CLASSIC);
        print_delay(names[i], maps[i], &rules, given->seed);
        rules.length = 5000;
        print_delay(names[i], maps[i], &rules, given->seed);
        rules = snake_mode_rules(SNAKE_DUEL);
        print_delay(names[i], maps[i], &rules, given->seed);
        snake_map_free(maps[i]);
    }
}

/* ---- Two snakes ---- */

/* Plays one round, and returns its winner or -1. Without food every seed would give the same
 * round, so it opens with random turns. */
static int32_t play_round(snake_game *game, const snake_skill *skills, rng *dice)
{
    snake_pilot *pilots[] = {need(snake_pilot_new(game, 0, skills[0])),
                             need(snake_pilot_new(game, 1, skills[1]))};
    while (snake_game_state(game) == SNAKE_PLAYING) {
        snake_input input = {{SNAKE_AHEAD, SNAKE_AHEAD}};
        snake_events events;
        for (int32_t i = 0; i < SNAKE_MAX_PLAYERS; i++) {
            input.turn[i] = (snake_dir)rng_below(dice, 4);
            if (snake_game_moves(game) >= OPENING_MOVES || snake_game_foresee(game, &input, i))
                input.turn[i] = snake_pilot_choose(pilots[i], game);
        }
        snake_game_step(game, &input, &events);
    }
    snake_pilot_free(pilots[0]);
    snake_pilot_free(pilots[1]);
    return snake_game_winner(game);
}

static void print_match(const options *given, snake_mode mode, snake_skill first,
                        snake_skill second)
{
    const snake_rules rules = snake_mode_rules(mode);
    const int32_t rounds = games_of(given, 60);
    snake_map *map = walled_floor(30, 20);
    rng dice = {given->seed};
    int32_t wins[SNAKE_MAX_PLAYERS] = {0};
    double moves = 0;
    for (int32_t i = 0; i < rounds; i++) {
        const snake_skill skills[] = {i % 2 ? second : first, i % 2 ? first : second};
        snake_game *game = new_game(map, &rules, given->seed + (uint64_t)i);
        const int32_t winner = play_round(game, skills, &dice);
        if (winner >= 0)
            wins[(winner + i) % 2]++;
        moves += (double)snake_game_moves(game);
        snake_game_free(game);
    }
    printf("| %s | %s v %s | %d | %d | %d | %.0f |\n", snake_mode_name(mode), skill_names[first],
           skill_names[second], (int)wins[0], (int)wins[1], (int)(rounds - wins[0] - wins[1]),
           moves / rounds);
    (void)fflush(stdout);
    snake_map_free(map);
}

static void report_matches(const options *given)
{
    puts("| Mode | Match | Won | Lost | Drawn | Mean moves |\n|---|---|--:|--:|--:|--:|");
    for (snake_mode mode = SNAKE_DUEL; mode <= SNAKE_BLOCKADE; mode++)
        for (snake_skill first = SNAKE_EASY; first <= SNAKE_HARD; first++)
            for (snake_skill second = SNAKE_EASY; second <= first; second++)
                print_match(given, mode, first, second);
}

/* ---- The command line ---- */

static const struct {
    const char *flag;
    void (*print)(const options *);
} reports[] = {{"--floors", report_floors},
               {"--maps", report_maps},
               {"--delays", report_delays},
               {"--matches", report_matches}};

enum { REPORTS = sizeof reports / sizeof *reports };

static bool read_number(const char *argument, const char *prefix, uint64_t *value)
{
    return strncmp(argument, prefix, strlen(prefix)) == 0 &&
           snake_text_number(snake_text_of(argument + strlen(prefix)), INT32_MAX, value);
}

/* `chosen` has a bit for each report. */
static bool read_option(const char *argument, options *given, unsigned *chosen)
{
    for (unsigned i = 0; i < REPORTS; i++)
        if (strcmp(argument, reports[i].flag) == 0) {
            *chosen |= 1U << i;
            return true;
        }
    return read_number(argument, "--games=", &given->games) ||
           read_number(argument, "--seed=", &given->seed);
}

int main(int argc, char **argv)
{
    options given = {0, 1000000, argv + (argc > 0)};
    unsigned chosen = 0;
    for (; *given.paths && **given.paths == '-'; given.paths++)
        if (!read_option(*given.paths, &given, &chosen)) {
            (void)fputs("usage: bench-pilot [--games=N] [--seed=N] [--floors] [--maps] [--delays] "
                        "[--matches] [MAP...]\n",
                        stderr);
            return 2;
        }
    for (unsigned i = 0; i < REPORTS; i++)
        if (chosen == 0 || (chosen >> i & 1U) != 0) {
            reports[i].print(&given);
            puts("");
        }
    return 0;
}
