/* The autopilot and bots, without a screen. */
#include "cli/commands.h"

#include "cli/bots.h"
#include "cli/output.h"
#include "cli/request.h"

#include <inttypes.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

/* A game is stopped, and is not won, after MOST_MOVES; or sooner on a board that is too large to
 * fill in that many. The limits are not in seconds, so that a result is the same on any machine. */
enum { MOST_MOVES = 20000000, FILLABLE_ROOM = 25000, MOST_MOVES_UNFILLABLE = 200000 };
enum { MOVES_BETWEEN_LOOKS = 4000 };
/* Bots may circle for ever. Their game is stopped when nobody has eaten for so many moves a cell.
 */
enum { MOST_HUNGER_A_CELL = 10 };

typedef struct {
    const options *given;
    bot_list bots;
    int32_t played;
    int64_t moves;
    int32_t wins[SNAKE_MAX_PLAYERS];
    int64_t scores[SNAKE_MAX_PLAYERS];
    bool shows_progress;
    time_t shown_at;
} tally;

static void show_progress(tally *sum, int64_t moves)
{
    if (!sum->shows_progress || time(NULL) == sum->shown_at)
        return;
    sum->shown_at = time(NULL);
    fprintf(stderr, "\rgame %d of %d, %d won, move %-8" PRId64, (int)sum->played + 1,
            (int)sum->given->games, (int)sum->wins[0], moves);
}

static bool is_cut_short(const tally *sum)
{
    return bots_ending() || bot_in_trouble(&sum->bots);
}

static bool is_stuck(const snake_game *board)
{
    const snake_rules *rules = snake_game_rules(board);
    for (int32_t player = 0; player < rules->players; player++)
        if (snake_game_player(board, player)->hunger <= MOST_HUNGER_A_CELL * snake_game_room(board))
            return false;
    return rules->limit == 0;
}

static void run(tally *sum, session *game)
{
    const snake_game *board = game->timeline.settled;
    const bool has_bots = sum->bots.count > 0;
    const int64_t limit =
        snake_game_room(board) <= FILLABLE_ROOM ? MOST_MOVES : MOST_MOVES_UNFILLABLE;
    int32_t rounds = 0; /* two bots may draw every one */
    while (!session_is_over(game) && snake_game_moves(board) < limit) {
        show_progress(sum, snake_game_moves(board));
        session_run(game, snake_game_moves(board) + (has_bots ? 1 : MOVES_BETWEEN_LOOKS));
        rounds += snake_game_state(board) == SNAKE_ROUND_OVER;
        if (has_bots && (is_cut_short(sum) || is_stuck(board) || rounds == SNAKE_MAX_ROUNDS))
            return;
    }
}

static bool play_one(tally *sum, const game_plan *first, problem *why)
{
    const char *record = sum->played + 1 == sum->given->games ? sum->given->record : NULL;
    game_plan plan;
    session game;
    if (!plan_copy(&plan, first, why))
        return false;
    plan.seed += (uint64_t)sum->played;
    if (record ? !session_start(&game, &plan, "", why)
               : !session_start_unrecorded(&game, &plan, why))
        return false;
    run(sum, &game);

    const snake_game *board = game.timeline.settled;
    sum->played++;
    sum->moves += snake_game_moves(board);
    if (session_is_over(&game) && snake_game_winner(board) >= 0)
        sum->wins[snake_game_winner(board)]++;
    for (int32_t player = 0; player < first->rules.players; player++)
        sum->scores[player] += snake_game_player(board, player)->score;
    const bool saved = !record || bots_record(&game, record, why);
    session_close(&game);
    return saved;
}

static bool make_plan(game_plan *plan, const tally *sum, problem *why)
{
    const options *given = sum->given;
    game_request request = {
        .chosen = given->chosen, .scope = LEVELS_ANYWHERE, .autopilot = true, .bots = &sum->bots};
    campaign levels = {0};
    const bool made = request_level(&request, &given->chosen, &levels, NULL, why) &&
                      plan_make(plan, &request, (moment){.wall_time = time(NULL)}, why);
    campaign_close(&levels);
    plan->seed = given->seed;
    return made;
}

static void print_wins(const tally *sum, const game_plan *plan)
{
    printf("%5s%7s%12s%7s  %s\n", "snake", "wins", "mean score", "late", "player");
    for (int32_t player = 0; player < plan->rules.players; player++) {
        const seat_plan *taken = &plan->seats[player];
        if (taken->kind == SEAT_EMPTY)
            continue;
        printf("%5d%7d%12.1f%7" PRId64 "  ", (int)player + 1, (int)sum->wins[player],
               (double)sum->scores[player] / sum->played,
               taken->program ? taken->program->late : 0);
        if (taken->program)
            output_line(stdout, "%s", taken->program->command);
        else
            printf("the computer, %s\n", choice_value_name(CHOICE_RIVAL, (int32_t)plan->rival));
    }
}

static void print_result(const tally *sum, const game_plan *plan)
{
    /* Scripts read the result, so the explanation goes to the other stream. */
    if (plan->rules.players > 1 && sum->bots.count == 0)
        fprintf(stderr, "won counts the wins of the first snake, which plays hard against %s\n",
                choice_value_name(CHOICE_RIVAL, (int32_t)plan->rival));
    printf("games=%d won=%d mean_moves=%.1f\n", (int)sum->played, (int)sum->wins[0],
           (double)sum->moves / sum->played);
    if (sum->bots.count > 0)
        print_wins(sum, plan);
    fflush(stdout);
}

int command_simulate(const options *given)
{
    tally sum = {.given = given, .shows_progress = isatty(STDERR_FILENO)};
    game_plan plan = {0};
    problem why;
    bool ok = bots_start_unseen(&sum.bots, given, &why) && make_plan(&plan, &sum, &why);
    while (ok && sum.played < given->games && !is_cut_short(&sum))
        ok = play_one(&sum, &plan, &why);
    if (sum.shown_at)
        fprintf(stderr, "\r%60s\r", "");
    if (ok && !is_cut_short(&sum))
        print_result(&sum, &plan);
    plan_free(&plan);
    return bots_finish_unseen(&sum.bots, ok, &why);
}
