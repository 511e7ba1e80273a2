/* What is said of a round or a game that has ended. */
#include "ui/play/state.h"

#include "base/printable.h"

#include <inttypes.h>
#include <string.h>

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

/* ---- Rounds ---- */

static const char *const hit_names[] = {
    [SNAKE_HIT_NOTHING] = "stopped",           [SNAKE_HIT_WALL] = "hit a wall",
    [SNAKE_HIT_ROCK] = "hit a rock",           [SNAKE_HIT_SELF] = "hit its own body",
    [SNAKE_HIT_RIVAL] = "hit the other snake", [SNAKE_HIT_HEAD_ON] = "hit the other snake",
};

static const snake_player *snake_at(const play *self, int32_t player)
{
    return snake_game_player(self->game.timeline.settled, player);
}

static const char *name_of(const play *self, int32_t player)
{
    if (self->game.plan.seats[player].kind == SEAT_PILOT)
        return player == 0 ? "The autopilot" : "The computer";
    if (self->game.plan.bots && self->game.plan.bots->count == 2)
        return player == 0 ? "Bot 1" : "Bot 2";
    if (self->game.plan.seats[player].kind == SEAT_PROGRAM)
        return "The bot";
    return player == 0 ? "Player 1" : "Player 2";
}

void play_describe_round(const play *self, panel *box)
{
    const int32_t winner = snake_game_winner(self->game.timeline.settled);
    const snake_player *first = snake_at(self, 0);
    const snake_player *second = snake_at(self, 1);
    if (winner < 0)
        panel_add(box, "A draw, %d : %d", (int)first->rounds, (int)second->rounds);
    else
        panel_add(box, "%s %s, %d : %d", name_of(self, winner),
                  play_has_ended(self) ? "wins" : "takes the round", (int)first->rounds,
                  (int)second->rounds);

    const int32_t crashed = first->hit != SNAKE_HIT_NOTHING ? 0 : 1;
    if (first->hit == SNAKE_HIT_HEAD_ON)
        panel_add(box, "The snakes met head on.");
    else if (first->hit != SNAKE_HIT_NOTHING && second->hit != SNAKE_HIT_NOTHING)
        panel_add(box, "Both snakes crashed.");
    else
        panel_add(box, "%s %s.", name_of(self, crashed), hit_names[snake_at(self, crashed)->hit]);
}

/* ---- Games ---- */

/* "Score 120, rank 3". `result` may be NULL. */
static void describe_score(const play *self, const save_result *result, int32_t person, panel *box)
{
    const game_plan *plan = &self->game.plan;
    const int64_t points = snake_at(self, person)->score;
    const bool competes = points > 0 && (session_is_won(&self->game) || !plan->ranks_by_moves);
    char line[LINE_SIZE] = "";
    if (session_people(&self->game) == 2)
        text_append(line, sizeof line, "%s: ", name_of(self, person));
    text_append(line, sizeof line, "Score %" PRId64, points);
    if (plan->ranks_by_moves && session_is_won(&self->game))
        text_append(line, sizeof line, " in %" PRId64 " moves",
                    snake_game_moves(self->game.timeline.settled));

    if (!plan->ranked)
        text_append(line, sizeof line, ", not ranked");
    else if (result && result->ranks[person] > 0)
        text_append(line, sizeof line, ", rank %d", (int)result->ranks[person]);
    else if (result && competes && result->one_row_a_name && result->name_ranks[person] > 0)
        text_append(line, sizeof line, "; your best has rank %d", (int)result->name_ranks[person]);
    else if (result && competes && !result->unsaved)
        text_append(line, sizeof line, ", outside the top ten");
    panel_add(box, "%s", line);
}

static void describe_saving(const play *self, const save_result *result, panel *box)
{
    char line[LINE_SIZE] = "";
    if (result->unsaved) {
        panel_add(box, "%s not saved: %.200s", result->unsaved,
                  result->trouble.text + result->trouble.cause);
        return;
    }
    const bool is_first = result->ranks[0] == 1 || result->ranks[1] == 1;
    if (is_first && session_best_since(&self->game, self->best) != self->best)
        text_append(line, sizeof line, "A new best! ");
    if (result->ranks[0] > 0)
        text_append(line, sizeof line, "Saved as %s", self->game.player);
    if (result->ranks[1] > 0)
        text_append(line, sizeof line, "%s %s (P2)", result->ranks[0] > 0 ? " and" : "Saved as",
                    self->game.player);
    if (line[0])
        panel_add(box, "%s", line);
    if (result->streak > 1)
        panel_add(box, "%d days in a row", (int)result->streak);
}

static void describe_stars(const play *self, const app *ui, panel *box)
{
    static const char *const counts[] = {"", "One star", "Two stars", "Three stars"};
    const int32_t moves = session_moves_for_stars(&self->game);
    const int32_t par = campaign_par(&ui->campaign, &self->game.plan.in_pack);
    const int32_t stars = progress_stars(moves, par);
    if (!self->game.plan.ranked || moves == 0 || par == 0)
        return;
    if (stars == PROGRESS_MAX_STARS)
        panel_add(box, "[* * *] %s! Par is %d.", counts[stars], (int)par);
    else
        panel_add(box, "%s %s; %d moves earn the next.", stars == 2 ? "[* * -]" : "[* - -]",
                  counts[stars], (int)progress_moves_for(stars + 1, par));
}

static void describe_lone_end(const play *self, const app *ui, panel *box)
{
    const int32_t level_index = play_level_index(self, ui);
    const snake_player *snake = snake_at(self, 0);
    if (!session_is_won(&self->game)) {
        panel_add(box, "The snake %s.", hit_names[snake->hit]);
    } else if (level_index >= 0) {
        describe_stars(self, ui, box);
        panel_add(box,
                  self->completed_pack ? "Level %d of %d: the campaign is complete!"
                                       : "Level %d of %d is cleared.",
                  (int)level_index + 1, (int)ui->campaign.pack.count);
        panel_offer(box, K_ENTER, self->completed_pack ? "the ending" : "next level");
    } else if (snake->length == snake_game_room(self->game.timeline.settled)) {
        panel_add(box, "The board is full.");
    } else {
        panel_add(box, "The goal is reached.");
    }
}

void play_describe_end(const play *self, const app *ui, panel *box)
{
    const save_result *result = play_result(self, ui);
    const int32_t people = session_people(&self->game);
    const int32_t snakes = self->game.plan.rules.players;
    const bool won = snake_game_winner(self->game.timeline.settled) == 0 && people < 2;
    box->title = won ? "You win" : "Game over";
    box->bad_news = !won && people < 2;
    if (snakes == 2)
        play_describe_round(self, box);
    else if (snakes > 2)
        scene_add_results(&self->picture, box);
    for (int32_t person = 0; person < max_of(1, people); person++)
        describe_score(self, result, person, box);
    if (result && result->unsaved) /* early, since a small panel drops its last lines */
        describe_saving(self, result, box);
    if (snakes == 1)
        describe_lone_end(self, ui, box);
    if (result && !result->unsaved)
        describe_saving(self, result, box);
}
