/* The autopilot without a screen. */
#include "cli/commands.h"

#include "cli/output.h"
#include "session/setup.h"

#include <inttypes.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

/* A game is stopped, and is not won, after MOST_MOVES; or sooner on a board that is too large to
 * fill in that many. The limits are not in seconds, so that a result is the same on any machine. */
enum { MOST_MOVES = 20000000, FILLABLE_ROOM = 25000, MOST_MOVES_UNFILLABLE = 200000 };
enum { MOVES_BETWEEN_LOOKS = 4096 };

typedef struct {
    const options *given;
    int32_t played, won;
    int64_t moves;
    bool shows_progress;
    time_t shown_at;
} tally;

static void show_progress(tally *sum, int64_t moves)
{
    if (!sum->shows_progress || time(NULL) == sum->shown_at)
        return;
    sum->shown_at = time(NULL);
    fprintf(stderr, "\rgame %d of %d, %d won, move %-8" PRId64, (int)sum->played + 1,
            (int)sum->given->games, (int)sum->won, moves);
}

static void play_out(tally *sum, snake_game *game, snake_pilot *const *pilots)
{
    const int64_t limit =
        snake_game_room(game) <= FILLABLE_ROOM ? MOST_MOVES : MOST_MOVES_UNFILLABLE;
    while (snake_game_state(game) < SNAKE_OVER && snake_game_moves(game) < limit) {
        snake_input input = {{SNAKE_AHEAD, SNAKE_AHEAD}};
        snake_events events;
        if (snake_game_moves(game) % MOVES_BETWEEN_LOOKS == 0)
            show_progress(sum, snake_game_moves(game));
        snake_game_next_round(game);
        for (int32_t i = 0; i < snake_game_rules(game)->players; i++)
            input.turn[i] = snake_pilot_choose(pilots[i], game);
        snake_game_step(game, &input, &events);
    }
    sum->played++;
    sum->won += snake_game_state(game) >= SNAKE_OVER && snake_game_winner(game) == 0;
    sum->moves += snake_game_moves(game);
}

static bool play_one(tally *sum, const snake_map *map, const snake_rules *rules, uint64_t seed,
                     problem *why)
{
    const int32_t rival = choices_get(&sum->given->chosen, CHOICE_RIVAL, RIVAL_HUMAN);
    snake_error error;
    snake_game *game = snake_game_new(map, rules, seed, &error);
    if (!game)
        return PROBLEM(why, NULL, "%s", error.message);
    snake_pilot *pilots[SNAKE_MAX_PLAYERS] = {0};
    bool ok = true;
    for (int32_t i = 0; i < rules->players; i++) {
        pilots[i] = snake_pilot_new(
            game, i, i == 0 || rival == RIVAL_HUMAN ? SNAKE_HARD : (snake_skill)rival);
        ok = ok && pilots[i];
    }
    if (ok)
        play_out(sum, game, pilots);
    for (int32_t i = 0; i < SNAKE_MAX_PLAYERS; i++)
        snake_pilot_free(pilots[i]);
    snake_game_free(game);
    return ok || PROBLEM_MEMORY(why);
}

int command_simulate(const options *given)
{
    const choices *chosen = &given->chosen;
    const char *name =
        chosen->map[0] ? chosen->map : setup_level_for(setup_mode(chosen), time(NULL), "");
    tally sum = {.given = given, .shows_progress = isatty(STDERR_FILENO)};
    level opened;
    problem why;
    bool ok = level_open(&opened, name, chosen->map[0] ? LEVELS_ANYWHERE : LEVELS_BUILTIN, &why) &&
              setup_wrap(&opened, chosen, NULL, &why);
    const snake_rules rules = ok ? setup_rules(&opened, chosen, NULL) : (snake_rules){0};
    while (ok && sum.played < given->games)
        ok = play_one(&sum, opened.map, &rules, given->seed + (uint64_t)sum.played, &why);
    level_close(&opened);
    if (sum.shown_at)
        fprintf(stderr, "\r%60s\r", "");
    if (!ok) {
        output_problem(&why);
        return EXIT_PROBLEM;
    }
    printf("games=%d won=%d mean_moves=%.1f\n", (int)sum.played, (int)sum.won,
           (double)sum.moves / sum.played);
    return EXIT_SUCCESS;
}
