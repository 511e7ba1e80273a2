/* Measures the autopilot: prints the tables of docs/autopilot.md. */
#include "core/rng.h"
#include "support/pilots.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { OPENING_MOVES = 4, TIMED_RUNS = 3 };

typedef struct {
    uint64_t games; /* 0 for each table's own number */
    uint64_t seed;
    char *const *paths; /* of maps, up to a NULL */
    bool any_chosen;    /* otherwise every table is printed */
} options;

typedef struct {
    int32_t games, won, floor;
    double moves, seconds, filled, least_filled;
} tally;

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
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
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
    while (snake_game_state(game) == SNAKE_PLAYING)
        snake_game_step(game, &(snake_input){{snake_pilot_choose(pilot, game)}}, NULL);
    const double filled = 100.0 * snake_game_player(game, 0)->length / snake_game_room(game);
    if (sum->games++ == 0 || filled < sum->least_filled)
        sum->least_filled = filled;
    if (snake_game_state(game) == SNAKE_WON)
        sum->won++;
    sum->floor = snake_game_room(game);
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
                      int32_t games, uint64_t seed)
{
    tally sum = {0};
    for (int32_t i = 0; i < games; i++)
        play_alone(map, rules, seed + (uint64_t)i, &sum);
    printf("| %s | %d | %d/%d | %.1f%% | %.1f%% | %.0f | %.3f s |\n", name, (int)sum.floor,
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
                  {"21x21", 21, 0, 100},
                  {"20x20, 20 rocks", 20, 20, 100}};
    print_heading();
    for (size_t i = 0; i < sizeof floors / sizeof *floors; i++) {
        snake_map *map = walled_floor(floors[i].side, floors[i].side);
        snake_rules rules = snake_mode_rules(SNAKE_CLASSIC);
        rules.length = 1;
        rules.rocks = floors[i].rocks;
        print_row(floors[i].name, map, &rules, games_of(given, floors[i].games), given->seed);
        snake_map_free(map);
    }
}

static void report_map(const options *given, const char *path)
{
    snake_map *map = read_map(path);
    snake_rules rules = snake_mode_rules(SNAKE_CLASSIC);
    snake_rules_apply_map(&rules, map);
    rules.goal = 0;
    rules.twist = SNAKE_NO_TWIST;
    const char *slash = strrchr(path, '/');
    print_row(slash ? slash + 1 : path, map, &rules, games_of(given, 10), given->seed);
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

/* Each map as a level of a campaign, with its own goal. */
static void report_twists(const options *given)
{
    puts("| Twist | Cleared | Mean moves |\n|---|--:|--:|");
    for (snake_twist twist = SNAKE_NO_TWIST; twist < SNAKE_TWIST_COUNT && given->paths[0];
         twist++) {
        tally sum = {0};
        for (size_t i = 0; given->paths[i]; i++) {
            snake_map *map = read_map(given->paths[i]);
            snake_rules rules = snake_mode_rules(SNAKE_CAMPAIGN);
            snake_rules_apply_map(&rules, map);
            rules.twist = (int32_t)twist;
            for (int32_t game = 0; game < games_of(given, 20); game++)
                play_alone(map, &rules, given->seed + (uint64_t)game, &sum);
            snake_map_free(map);
        }
        printf("| %s | %d/%d | %.0f |\n", snake_twist_name(twist), (int)sum.won, (int)sum.games,
               sum.moves / sum.games);
    }
}

/* ---- The time that decisions take ---- */

typedef struct {
    snake_mode mode;
    int32_t snakes, length;
    snake_skill skill;
    int32_t moves;
} timed_case;

/* Lowers each of `times` to what the first snake's decision took. Returns the moves made. */
static int32_t time_game(match played, int32_t most, double *times)
{
    int32_t move = 0;
    for (; move < most && snake_game_state(played.game) == SNAKE_PLAYING; move++) {
        snake_input input;
        const double start = cpu_seconds();
        input.turn[0] = match_turn(&played, 0);
        const double taken = cpu_seconds() - start;
        if (times[move] == 0 || taken < times[move])
            times[move] = taken;
        for (int32_t i = 1; i < SNAKE_MAX_PLAYERS; i++)
            input.turn[i] = match_turn(&played, i);
        snake_game_step(played.game, &input, NULL);
        snake_game_next_round(played.game);
    }
    end_match(&played);
    return move;
}

/* Games repeat exactly, so a decision's least time over several runs is free of interruptions. */
static void print_delay(const char *name, const snake_map *map, timed_case timed, uint64_t seed)
{
    double *times = need(calloc((size_t)timed.moves, sizeof *times));
    snake_rules rules = snake_mode_rules(timed.mode);
    rules.length = timed.length;
    int32_t moves = 0;
    for (int32_t run = 0; run < TIMED_RUNS; run++) {
        snake_game *game = new_game(map, &rules, seed);
        moves = time_game(start_match(game, timed.snakes, timed.skill, timed.skill), timed.moves,
                          times);
    }
    double sum = 0;
    double slowest = 0;
    for (int32_t i = 0; i < moves; i++) {
        sum += times[i];
        if (times[i] > slowest)
            slowest = times[i];
    }
    printf("| %s | %s | %s | %d | %.1f | %.0f |\n", name, snake_mode_name(timed.mode),
           timed.snakes > 1 ? skill_names[timed.skill] : "", (int)timed.length, 1e6 * sum / moves,
           1e6 * slowest);
    (void)fflush(stdout);
    free(times);
}

static void report_delays(const options *given)
{
    static const timed_case cases[] = {
        {SNAKE_CLASSIC, 1, 3, SNAKE_HARD, 20000}, {SNAKE_CLASSIC, 1, 5000, SNAKE_HARD, 20000},
        {SNAKE_DUEL, 2, 3, SNAKE_EVEN, 2000},     {SNAKE_DUEL, 2, 3, SNAKE_NORMAL, 2000},
        {SNAKE_DUEL, 2, 3, SNAKE_HARD, 2000},     {SNAKE_ARENA, 4, 3, SNAKE_EVEN, 1800},
        {SNAKE_ARENA, 4, 3, SNAKE_NORMAL, 1800},  {SNAKE_ARENA, 4, 3, SNAKE_HARD, 1800}};
    const char *const names[] = {"30x20", "256x256", "1024x1024", "1024x1024 maze"};
    snake_map *maps[] = {walled_floor(30, 20), walled_floor(254, 254),
                         walled_floor(SNAKE_MAX_SIDE - 2, SNAKE_MAX_SIDE - 2), largest_maze()};
    puts("| Board | Mode | Strength | Length | Mean, us | Slowest, us |\n"
         "|---|---|---|--:|--:|--:|");
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        const int32_t cells = snake_map_width(maps[i]) * snake_map_height(maps[i]);
        for (size_t k = 0; k < sizeof cases / sizeof *cases; k++)
            if (cases[k].length < cells)
                print_delay(names[i], maps[i], cases[k], given->seed);
        snake_map_free(maps[i]);
    }
}

/* ---- Two snakes ---- */

/* Plays one round, and returns its winner or -1. Without food every seed would give the same
 * round, so it opens with random turns. */
static int32_t play_round(const match *played, rng *dice)
{
    while (snake_game_state(played->game) == SNAKE_PLAYING) {
        snake_input input = match_input(played);
        for (int32_t i = 0; i < played->count && snake_game_moves(played->game) < OPENING_MOVES;
             i++) {
            snake_input random = input;
            random.turn[i] = (snake_dir)rng_below(dice, 4);
            if (snake_game_foresee(played->game, &random, i) == SNAKE_HIT_NOTHING)
                input = random;
        }
        snake_game_step(played->game, &input, NULL);
    }
    return snake_game_winner(played->game);
}

static void print_match(const options *given, snake_mode mode, snake_skill first,
                        snake_skill second)
{
    const snake_rules rules = snake_mode_rules(mode);
    const int32_t rounds = games_of(given, 100);
    const snake_skill skills[] = {first, second};
    snake_map *map = walled_floor(30, 20);
    rng dice = {given->seed};
    int32_t won = 0;
    int32_t lost = 0;
    double moves = 0;
    for (int32_t i = 0; i < rounds; i++) {
        const int32_t side = i % 2; /* that `first` plays */
        snake_game *game = new_game(map, &rules, given->seed + (uint64_t)i);
        match played = start_match(game, 2, skills[side], skills[1 - side]);
        const int32_t winner = play_round(&played, &dice);
        if (winner == side)
            won++;
        else if (winner >= 0)
            lost++;
        moves += (double)snake_game_moves(game);
        end_match(&played);
    }
    printf("| %s | %s v %s | %d | %d | %d | %.0f |\n", snake_mode_name(mode), skill_names[first],
           skill_names[second], (int)won, (int)lost, (int)(rounds - won - lost), moves / rounds);
    (void)fflush(stdout);
    snake_map_free(map);
}

static void report_matches(const options *given)
{
    puts("| Mode | Match | Won | Lost | Drawn | Mean moves |\n|---|---|--:|--:|--:|--:|");
    for (snake_mode mode = SNAKE_DUEL; mode <= SNAKE_BLOCKADE; mode++)
        for (snake_skill first = SNAKE_EASY; first <= SNAKE_HARD; first++)
            for (snake_skill second = SNAKE_EASY; second < first; second++)
                print_match(given, mode, first, second);
}

/* ---- The command line ---- */

static const struct {
    const char *flag;
    void (*print)(const options *);
} reports[] = {{"--floors", report_floors},
               {"--maps", report_maps},
               {"--twists", report_twists},
               {"--delays", report_delays},
               {"--matches", report_matches}};

enum { REPORTS = sizeof reports / sizeof *reports };

static bool read_number(const char *argument, const char *prefix, uint64_t *value)
{
    return strncmp(argument, prefix, strlen(prefix)) == 0 &&
           snake_text_number(snake_text_of(argument + strlen(prefix)), INT32_MAX, value);
}

static bool read_option(const char *argument, options *given, bool chosen[REPORTS])
{
    for (unsigned i = 0; i < REPORTS; i++)
        if (strcmp(argument, reports[i].flag) == 0) {
            chosen[i] = true;
            given->any_chosen = true;
            return true;
        }
    return read_number(argument, "--games=", &given->games) ||
           read_number(argument, "--seed=", &given->seed);
}

int main(int argc, char **argv)
{
    options given = {.seed = 1000000, .paths = argc > 0 ? argv + 1 : argv};
    bool chosen[REPORTS] = {false};
    for (; *given.paths && **given.paths == '-'; given.paths++)
        if (!read_option(*given.paths, &given, chosen)) {
            (void)fputs("usage: bench-pilot [--games=N] [--seed=N] [--floors] [--maps] [--twists] "
                        "[--delays] [--matches] [MAP...]\n",
                        stderr);
            return 2;
        }
    for (unsigned i = 0; i < REPORTS; i++)
        if (chosen[i] || !given.any_chosen) {
            reports[i].print(&given);
            puts("");
        }
    return 0;
}
