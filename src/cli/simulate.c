/* The autopilot and bots, without a screen: a series of games, or a tournament. */
#include "cli/commands.h"

#include "base/printable.h"
#include "cli/bots.h"
#include "cli/output.h"
#include "cli/record.h"
#include "cli/request.h"
#include "cli/standings.h"

#include <inttypes.h>
#include <time.h>
#include <unistd.h>

/* A game is stopped, and is not won, after MOST_MOVES; or sooner on a board that is too large to
 * fill in that many. The limits are not in seconds, so that a result is the same on any machine. */
enum { MOST_MOVES = 20000000, FILLABLE_FLOOR = 25000, MOST_MOVES_UNFILLABLE = 200000 };
enum { MOVES_BETWEEN_LOOKS = 4000 };
/* Bots may circle for ever, so a game is stopped when nobody eats for so many moves a cell. */
enum { MOST_HUNGER_A_CELL = 10 };

typedef struct {
    const options *given;
    bot_list bots;
    bot_list seated; /* those of the next game */
    game_plan plan;  /* of that game, but for its seed */
    bool is_tournament;

    int64_t games, played, moves;
    int32_t wins[SNAKE_MAX_PLAYERS];
    int64_t scores[SNAKE_MAX_PLAYERS];
    standings table;

    bool shows_progress;
    time_t shown_at;
} simulation;

/* ---- One game ---- */

static void show_progress(simulation *self, int64_t moves)
{
    if (!self->shows_progress || time(NULL) == self->shown_at)
        return;
    self->shown_at = time(NULL);
    fprintf(stderr, "\rgame %" PRId64 " of %" PRId64, self->played + 1, self->games);
    if (!self->is_tournament)
        fprintf(stderr, ", %d won", (int)self->wins[0]);
    fprintf(stderr, ", move %-8" PRId64, moves);
}

static bool is_stuck(const snake_game *board)
{
    const snake_rules *rules = snake_game_rules(board);
    for (int32_t player = 0; player < rules->players; player++)
        if (snake_game_player(board, player)->hunger <= MOST_HUNGER_A_CELL * snake_game_room(board))
            return false;
    return rules->limit == 0;
}

/* Among several snakes, the rules let a bot that has failed give up. Alone, it has to be stopped.
 */
static bool has_failed_alone(const simulation *self)
{
    return self->plan.rules.players == 1 && bot_in_trouble(&self->seated);
}

static void run(simulation *self, session *game)
{
    const snake_game *board = game->timeline.settled;
    const bool has_bots = self->bots.count > 0;
    const int64_t limit =
        snake_game_room(board) <= FILLABLE_FLOOR ? MOST_MOVES : MOST_MOVES_UNFILLABLE;
    while (!session_is_over(game) && snake_game_moves(board) < limit && !bots_ending()) {
        show_progress(self, snake_game_moves(board));
        session_run(game, snake_game_moves(board) + (has_bots ? 1 : MOVES_BETWEEN_LOOKS));
        if (has_bots && (has_failed_alone(self) || is_stuck(board)))
            return;
    }
}

static void count_game(simulation *self, const session *game)
{
    const snake_game *board = game->timeline.settled;
    self->played++;
    self->moves += snake_game_moves(board);
    if (session_is_over(game) && snake_game_winner(board) >= 0 && !has_failed_alone(self))
        self->wins[snake_game_winner(board)]++;
    for (int32_t player = 0; player < self->plan.rules.players; player++)
        self->scores[player] += snake_game_player(board, player)->score;
    if (self->is_tournament)
        standings_add(&self->table, &self->seated, board);
}

/* For the logs and the faults of the bots that are about to play. */
static void give_title(const bot_list *seated, uint64_t seed)
{
    for (int32_t i = 0; i < seated->count; i++) {
        char *title = seated->each[i]->game_title;
        if (seated->count == 2)
            snprintf(title, BOT_TITLE_SIZE, "%s vs %s, seed %" PRIu64, seated->each[0]->name,
                     seated->each[1]->name, seed);
        else
            snprintf(title, BOT_TITLE_SIZE, "seed %" PRIu64, seed);
    }
}

static bool play_one(simulation *self, uint64_t seed, problem *why)
{
    const options *given = self->given;
    const bool is_kept = given->record && (given->records_all || self->played + 1 == self->games);
    game_plan plan;
    session game;
    if (bots_ending())
        return true;
    if (!plan_copy(&plan, &self->plan, why))
        return false;
    plan.seed = seed;
    give_title(&self->seated, seed);
    if (is_kept ? !session_start(&game, &plan, "", why)
                : !session_start_unrecorded(&game, &plan, why))
        return false;
    run(self, &game);

    bool ok = true;
    if (!bots_ending()) { /* a game that was interrupted is no result */
        count_game(self, &game);
        ok = !is_kept || record_simulated(&game, given, why);
    }
    session_close(&game);
    return ok;
}

/* ---- All of them ---- */

static bool make_plan(simulation *self, problem *why)
{
    const options *given = self->given;
    self->seated = self->bots;
    if (self->is_tournament)
        self->seated.count = 2;
    game_request request = {.chosen = given->chosen,
                            .scope = LEVELS_ANYWHERE,
                            .autopilot = true,
                            .bots = &self->seated};
    campaign levels = {0};
    const bool made = request_level(&request, &given->chosen, &levels, NULL, why) &&
                      plan_make(&self->plan, &request, (moment){.wall_time = time(NULL)}, why);
    campaign_close(&levels);
    return made;
}

static bool play_series(simulation *self, problem *why)
{
    bool ok = true;
    while (ok && self->played < self->games && !bots_ending())
        ok = play_one(self, self->given->seed + (uint64_t)self->played, why);
    return ok;
}

static void take_seat(simulation *self, int32_t player, int32_t index)
{
    self->seated.each[player] = self->bots.each[index];
    self->plan.seats[player].program = self->bots.each[index];
}

/* Every pair plays its first duel before any plays its second, so that the standings are fair at
 * any time. Each seed serves for two duels, with the sides changed. */
static bool play_tournament(simulation *self, problem *why)
{
    for (int32_t duel = 0; duel < self->given->games && !bots_ending(); duel++)
        for (int32_t first = 0; first < self->bots.count; first++)
            for (int32_t second = first + 1; second < self->bots.count; second++) {
                /* With an odd number of duels, too, each bot has each side about as often. */
                const int32_t side = (duel + first + second + 1) % 2;
                take_seat(self, side, first);
                take_seat(self, 1 - side, second);
                if (!play_one(self, self->given->seed + (uint64_t)duel / 2, why))
                    return false;
            }
    return true;
}

static void print_snakes(const simulation *self)
{
    const int32_t width = bots_name_width(&self->bots);
    printf("%5s%7s%12s%7s%8s  %-*s  %s\n", "snake", "wins", "mean score", "late", "faults",
           (int)width, "name", "player");
    for (int32_t player = 0; player < self->plan.rules.players; player++) {
        const bot *program = self->plan.seats[player].program;
        if (self->plan.seats[player].kind == SEAT_EMPTY)
            continue;
        printf("%5d%7d%12.1f%7" PRId64 "%8d  ", (int)player + 1, (int)self->wins[player],
               (double)self->scores[player] / (double)max_of(1, self->played),
               program ? program->late : 0, program ? (int)program->faults : 0);
        output_text(stdout, snake_text_of(program ? program->name : "-"), width);
        if (program)
            output_line(stdout, "  %s", program->command);
        else
            printf("  the computer, %s\n",
                   choice_value_name(CHOICE_RIVAL, (int32_t)self->plan.rival));
    }
}

static void print_series(const simulation *self)
{
    /* Scripts read the result, so the explanation goes to the other stream. */
    if (self->plan.rules.players > 1 && self->bots.count == 0)
        fprintf(stderr, "won counts the wins of the first snake, which plays hard against %s\n",
                choice_value_name(CHOICE_RIVAL, (int32_t)self->plan.rival));
    printf("games=%" PRId64 " won=%d mean_moves=%.1f\n", self->played, (int)self->wins[0],
           (double)self->moves / (double)max_of(1, self->played));
    if (self->bots.count > 0)
        print_snakes(self);
}

static void print_result(const simulation *self)
{
    if (self->is_tournament)
        standings_print(&self->table, &self->bots);
    else
        print_series(self);
    fflush(stdout);
    if (self->played < self->games)
        fprintf(stderr, "snake: stopped after %" PRId64 " of %" PRId64 " game%s\n", self->played,
                self->games, plural(self->games));
}

int command_simulate(const options *given)
{
    simulation self = {.given = given,
                       .is_tournament = options_ask_for_tournament(given),
                       .games = given->games,
                       .shows_progress = isatty(STDERR_FILENO)};
    if (self.is_tournament)
        self.games *= given->bot_count * (given->bot_count - 1) / 2;
    problem why;
    const bool ok = bots_create_unseen(&self.bots, given, &why) && make_plan(&self, &why) &&
                    record_prepare(given, &why) &&
                    (self.is_tournament ? play_tournament(&self, &why) : play_series(&self, &why));
    if (self.shown_at)
        fprintf(stderr, "\r%60s\r", "");
    if (ok || self.played > 0)
        print_result(&self);
    plan_free(&self.plan);
    return bots_finish_unseen(&self.bots, ok, &why);
}
