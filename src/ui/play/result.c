/* What is said of a round or a game that has ended. */
#include "ui/play/state.h"

#include "base/printable.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define BETWEEN_LIGHTS (300 * MILLISECOND)

const save_result *play_result(const play *self, const app *ui)
{
    const bool known = self->game.saved && strcmp(ui->last_save.id, self->game.plan.id) == 0;
    return known ? &ui->last_save : NULL;
}

bool play_awaits_rank(const play *self, const app *ui)
{
    return play_has_ended(self) && self->game.plan.ranked && !play_result(self, ui) &&
           ui->clock.now < self->ended_at + WAIT_FOR_RANK;
}

bool play_may_rename(const play *self, const app *ui)
{
    const save_result *result = play_result(self, ui);
    if (!result || !ui->user.may.change_name)
        return false;
    /* A score that its name's best has kept out of the table may get in under another. */
    const bool kept_out = result->name_ranks[0] > 0 && result->one_row_a_name;
    return result->ranks[0] > 0 || result->ranks[1] > 0 || kept_out;
}

int32_t play_level_index(const play *self, const app *ui)
{
    return campaign_find(&ui->campaign, &self->game.plan.in_pack);
}

int32_t play_next_level(const play *self, const app *ui)
{
    const int32_t level_index = play_level_index(self, ui);
    if (level_index < 0 || !session_is_won(&self->game))
        return -1;
    const int32_t next = progress_next(&ui->campaign.progress, level_index);
    if (next >= 0 && self->game.plan.ranked)
        return next;
    return campaign_level_after(&ui->campaign, level_index);
}

/* ---- The headline ---- */

/* The one thing that a result has to say. */
typedef enum {
    HEADLINE_SCORE,
    HEADLINE_BEST,
    HEADLINE_STREAK,
    HEADLINE_LEVEL,
    HEADLINE_PAR,
    HEADLINE_MATCH
} result_headline;

static bool is_new_best(const play *self, const save_result *result)
{
    return result && result->ranks[0] == 1 &&
           session_best_since(&self->game, self->best) != self->best;
}

static result_headline headline_of(const play *self, const app *ui)
{
    const save_result *result = play_result(self, ui);
    if (self->game.plan.rules.players > 1)
        return HEADLINE_MATCH;
    if (play_offers_par(self))
        return HEADLINE_PAR;
    if (session_has_cleared_level(&self->game))
        return HEADLINE_LEVEL;
    if (result && result->streak_grew && result->streak > 1)
        return HEADLINE_STREAK;
    return is_new_best(self, result) && !self->game.plan.ranks_by_moves ? HEADLINE_BEST
                                                                        : HEADLINE_SCORE;
}

/* Those that this game has earned; 0 if that is not known. */
static int32_t count_stars(const play *self, const app *ui)
{
    const int32_t moves = session_moves_for_stars(&self->game);
    const int32_t par = campaign_par(&ui->campaign, &self->game.plan.in_pack);
    const int32_t level_index = play_level_index(self, ui);
    if (moves == 0)
        return 1;
    /* A level without a par gets one as it is saved, unless the autopilot cannot clear it. If it
     * has been edited meanwhile, these moves do not count. */
    const bool is_counted = play_result(self, ui) && level_index >= 0 &&
                            ui->campaign.progress.levels[level_index].moves > 0;
    return par > 0 || is_counted ? progress_stars(moves, par) : 0;
}

/* Nobody at this terminal has lost it. */
static bool match_is_good_news(const play *self)
{
    const int32_t winner = snake_game_winner(self->game.timeline.settled);
    return winner >= 0 && (play_is_watched(self) || play_is_ours(self, winner));
}

/* With all of it lit that will be. */
static prize prize_of(const play *self, const app *ui)
{
    const result_headline headline = headline_of(self, ui);
    prize won = {0};
    if (headline == HEADLINE_LEVEL && count_stars(self, ui) > 0)
        return (prize){PRIZE_STAR PRIZE_STAR PRIZE_STAR, count_stars(self, ui)};
    if (headline == HEADLINE_MATCH && match_is_good_news(self))
        return (prize){PRIZE_CUP, 1};
    if (headline == HEADLINE_BEST)
        snprintf(won.symbols, sizeof won.symbols, "%" PRId64, session_snake(&self->game, 0)->score);
    if (headline == HEADLINE_STREAK)
        snprintf(won.symbols, sizeof won.symbols, PRIZE_FLAME "%d",
                 (int)play_result(self, ui)->streak);
    won.lit = (int32_t)strlen(won.symbols);
    return won;
}

/* How many of the `earned` symbols are lit by now. */
static int32_t count_lit(const play *self, const app *ui, int32_t earned)
{
    if (ui->screens.last_key_at > self->ended_at)
        return earned;
    return (int32_t)min_of(earned, 1 + (ui->clock.now - self->ended_at) / BETWEEN_LIGHTS);
}

nanos play_next_light(const play *self, const app *ui)
{
    const int32_t earned = prize_of(self, ui).lit;
    const int32_t lit = count_lit(self, ui, earned);
    return lit < earned ? self->ended_at + lit * BETWEEN_LIGHTS : NEVER;
}

const char *play_line_for_a_friend(const play *self, const app *ui)
{
    const save_result *result = play_has_ended(self) ? play_result(self, ui) : NULL;
    return result && result->daily.points > 0 ? ui->report.for_a_friend : NULL;
}

/* ---- The words ---- */

static void describe_match(const play *self, panel *box)
{
    const game_outcome told = outcome_describe(self->game.timeline.settled, &self->who);
    panel_add(box, "%s", told.winner);
    panel_add(box, "%.500s.", told.cause);
}

/* "Score 120, rank 3". */
static void describe_score(const play *self, const save_result *result, panel *box)
{
    const game_plan *plan = &self->game.plan;
    const int64_t moves = snake_game_moves(self->game.timeline.settled);
    char line[LINE_SIZE] = "";
    text_append(line, sizeof line, "Score %" PRId64, session_snake(&self->game, 0)->score);
    if (plan->ranks_by_moves && session_is_won(&self->game))
        text_append(line, sizeof line, " in %" PRId64 " move%s", moves, plural(moves));

    if (is_new_best(self, result))
        text_append(line, sizeof line, ": a new best!");
    else if (result && result->ranks[0] > 1)
        text_append(line, sizeof line, ", rank %d", (int)result->ranks[0]);
    else if (!plan->ranked && !self->is_trial &&
             (!play_is_watched(self) || play_may_take_over(self)))
        text_append(line, sizeof line, ", not ranked");
    panel_add(box, "%s", line);
}

/* "125 moves. 124 earn the third star." */
static void describe_stars(const play *self, const app *ui, panel *box)
{
    const int64_t moves = snake_game_moves(self->game.timeline.settled);
    const int32_t par = campaign_par(&ui->campaign, &self->game.plan.in_pack);
    const int32_t stars = count_stars(self, ui);
    const bool beat_earlier = self->best > 0 && is_new_best(self, play_result(self, ui));
    char line[LINE_SIZE] = "";
    text_append(line, sizeof line, "%" PRId64 " move%s%s", moves, plural(moves),
                beat_earlier ? ", a new best!" : ".");
    if (session_moves_for_stars(&self->game) == 0) {
        text_append(line, sizeof line, " With options, a level earns one star.");
    } else if (stars == PROGRESS_MAX_STARS) {
        text_append(line, sizeof line, " Three stars!");
    } else if (stars > 0) {
        const int32_t needed = progress_moves_for(stars + 1, par);
        text_append(line, sizeof line, " %d %s the %s star.", (int)needed,
                    needed == 1 ? "earns" : "earn", stars == 1 ? "second" : "third");
    }
    panel_add(box, "%s", line);
}

static void describe_headline(const play *self, const app *ui, panel *box)
{
    const save_result *result = play_result(self, ui);
    const int64_t moves = snake_game_moves(self->game.timeline.settled);
    switch (headline_of(self, ui)) {
    case HEADLINE_MATCH:
        describe_match(self, box);
        if (self->game.plan.rules.players > 2)
            scene_add_results(&self->picture, box);
        break;
    case HEADLINE_PAR:
        panel_add(box, "%" PRId64 " move%s. The editor offers your fewest as the par.", moves,
                  plural(moves));
        break;
    case HEADLINE_LEVEL:
        describe_stars(self, ui, box);
        break;
    case HEADLINE_STREAK:
        panel_add(box, "%d days in a row!", (int)result->streak);
        describe_score(self, result, box);
        break;
    case HEADLINE_BEST:
    case HEADLINE_SCORE:
        describe_score(self, result, box);
        break;
    }
}

void play_describe_round(const play *self, panel *box)
{
    box->title = "End of the round";
    describe_match(self, box);
}

void play_describe_end(const play *self, const app *ui, panel *box)
{
    const save_result *result = play_result(self, ui);
    const bool is_alone = self->game.plan.rules.players == 1;
    const bool is_good = is_alone ? session_is_won(&self->game) : match_is_good_news(self);
    box->won = prize_of(self, ui);
    box->won.lit = count_lit(self, ui, box->won.lit);
    box->title =
        is_good && (is_alone || session_people(&self->game) == 1) ? "You win" : "Game over";
    box->bad_news = !is_good && !box->won.symbols[0];

    /* The most important first, since a small panel drops its last lines. */
    describe_headline(self, ui, box);
    if (result && result->unsaved)
        panel_add(box, "%s not saved: %.200s", result->unsaved,
                  result->trouble.text + result->trouble.cause);
    else if (result && self->was_renamed && (result->ranks[0] > 0 || result->ranks[1] > 0))
        panel_add(box, "Saved as %s", self->game.player);
    if (is_alone && !(is_good && self->game.plan.ranks_by_moves)) /* that goal is no news */
        panel_add(box, "%.500s.", outcome_describe(self->game.timeline.settled, &self->who).cause);
    if (self->completed_pack)
        panel_add(box, "The campaign is complete!");
    if (play_line_for_a_friend(self, ui))
        panel_add(box, "Send a friend the line below.");
    if (self->is_newcomer)
        panel_add(box, "Win stars in the campaign.");
}
