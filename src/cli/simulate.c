/* The autopilot without a screen. */
#include "cli/commands.h"

#include "cli/output.h"
#include "cli/request.h"
#include "session/session.h"

#include <inttypes.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

/* A game is stopped, and is not won, after MOST_MOVES; or sooner on a board that is too large to
 * fill in that many. The limits are not in seconds, so that a result is the same on any machine. */
enum { MOST_MOVES = 20000000, FILLABLE_ROOM = 25000, MOST_MOVES_UNFILLABLE = 200000 };
enum { MOVES_BETWEEN_LOOKS = 4000 };

typedef struct {
    int32_t games, played, won;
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
            (int)sum->games, (int)sum->won, moves);
}

static bool play_one(tally *sum, const game_plan *first, problem *why)
{
    game_plan plan;
    session game;
    if (!plan_copy(&plan, first, why))
        return false;
    plan.seed += (uint64_t)sum->played;
    if (!session_start_unrecorded(&game, &plan, why))
        return false;

    const snake_game *board = game.line.settled;
    const int64_t limit =
        snake_game_room(board) <= FILLABLE_ROOM ? MOST_MOVES : MOST_MOVES_UNFILLABLE;
    while (!session_is_over(&game) && snake_game_moves(board) < limit) {
        show_progress(sum, snake_game_moves(board));
        session_run(&game, snake_game_moves(board) + MOVES_BETWEEN_LOOKS);
    }
    sum->played++;
    sum->moves += snake_game_moves(board);
    if (session_is_over(&game) && snake_game_winner(board) == 0)
        sum->won++;
    session_close(&game);
    return true;
}

static bool make_plan(game_plan *plan, const options *given, problem *why)
{
    game_request request = {.chosen = given->chosen, .scope = LEVELS_ANYWHERE, .autopilot = true};
    campaign levels = {0};
    const bool made = request_level(&request, &given->chosen, &levels, NULL, why) &&
                      plan_make(plan, &request, (moment){.wall_time = time(NULL)}, why);
    campaign_close(&levels);
    plan->seed = given->seed;
    return made;
}

int command_simulate(const options *given)
{
    tally sum = {.games = given->games, .shows_progress = isatty(STDERR_FILENO)};
    game_plan plan = {0};
    problem why;
    bool ok = make_plan(&plan, given, &why);
    while (ok && sum.played < sum.games)
        ok = play_one(&sum, &plan, &why);
    plan_free(&plan);
    if (sum.shown_at)
        fprintf(stderr, "\r%60s\r", "");
    if (!ok) {
        output_problem(&why);
        return EXIT_PROBLEM;
    }
    /* Scripts read the result, so the explanation goes to the other stream. */
    if (plan.rules.players > 1)
        fprintf(stderr, "won counts the wins of the first snake, which plays hard against %s\n",
                choice_value_name(CHOICE_RIVAL, (int32_t)plan.rival));
    printf("games=%d won=%d mean_moves=%.1f\n", (int)sum.played, (int)sum.won,
           (double)sum.moves / sum.played);
    return EXIT_SUCCESS;
}
