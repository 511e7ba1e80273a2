/* What the play screen shows round and over the board. */
#include "ui/play/play.h"

#include "base/printable.h"

#include <inttypes.h>
#include <stdio.h>

static const char *const hit_names[] = {
    [SNAKE_HIT_WALL] = "hit a wall",
    [SNAKE_HIT_ROCK] = "hit a rock",
    [SNAKE_HIT_SELF] = "hit its own body",
    [SNAKE_HIT_RIVAL] = "hit the other snake",
};

static const char *player_name(const play *self, int32_t player)
{
    if (self->game.pilots[player])
        return player == 0 ? "The autopilot" : "The computer";
    return player == 0 ? "Player 1" : "Player 2";
}

/* What to call a snake so that it can be found on the board. */
static const char *steering_label(const play *self, const app *ui, int32_t player)
{
    if (snake_game_rules(self->game.game)->players == 1)
        return self->state == PLAY_WAITING ? "to start" : "steer";
    if (ui->display.look->glyphs->blocks)
        return player == 0 ? "steer green" : "steer purple";
    return player == 0 ? "steer o=o" : "steer x-x";
}

static void draw_footer(const play *self, app *ui)
{
    const int32_t y = self->shown.layout.footer;
    const bool watched = self->game.kind == RUN_AUTOPILOT;
    const bool trial = self->game.kind == RUN_TRIAL;
    if (self->state == PLAY_READY && !ui->display.notice[0]) {
        canvas_paragraph(&ui->display.page, (rect){0, y, ui->display.page.width, 1}, "Get ready",
                         ROLE_TITLE);
        return;
    }
    char steering[KEYBOARD_PLAYERS][KEYS_NAME_SIZE] = {""};
    char rate[32];
    for (int32_t i = 0; i < max_of(1, run_people(&self->game)); i++)
        keymap_name_steering(&ui->user.set.keys, i, 0, steering[i]);
    snprintf(rate, sizeof rate, "speed %d", (int)play_rate(self));
    const hint hints[] = {
        {0, rate, watched ? "+ -" : NULL},
        {0, watched ? "take control" : steering_label(self, ui, 0), steering[0]},
        {0, steering_label(self, ui, 1), steering[1]},
        {trial ? 't' : 0, "back to the editor", NULL},
        {app_key_for(ui, ACTION_PAUSE), "pause", NULL},
        {app_key_for(ui, ACTION_HELP), "help", NULL},
        {trial ? 0 : app_key_for(ui, ACTION_QUIT), "quit", NULL},
    };
    chrome_footer(&ui->display, y, hints, self->state <= PLAY_MOVING ? COUNT(hints) : 0);
}

static void offer_ways_out(const play *self, const app *ui, panel *box)
{
    if (self->game.kind == RUN_TRIAL) {
        panel_offer(box, 't', "editor");
        return;
    }
    panel_offer(box, app_key_for(ui, ACTION_QUIT), "quit");
    panel_offer(box, K_ESCAPE, "menu");
}

static void describe_pause(const play *self, const app *ui, panel *box)
{
    box->title = "Paused";
    if (self->stalled)
        panel_add(box, "The link stalled.");
    panel_offer(box, app_key_for(ui, ACTION_PAUSE), "resume");
    panel_offer(box, app_key_for(ui, ACTION_RESTART), "restart");
    offer_ways_out(self, ui, box);
}

static void describe_round(const play *self, panel *box)
{
    const snake_game *game = self->game.game;
    const int32_t winner = snake_game_winner(game);
    const snake_player *players[] = {snake_game_player(game, 0), snake_game_player(game, 1)};
    if (winner < 0)
        panel_add(box, "A draw, %d : %d", (int)players[0]->rounds, (int)players[1]->rounds);
    else
        panel_add(box, "%s %s, %d : %d", player_name(self, winner),
                  self->state == PLAY_OVER ? "wins" : "takes the round", (int)players[0]->rounds,
                  (int)players[1]->rounds);
    if (players[0]->hit == SNAKE_HIT_HEAD_ON)
        panel_add(box, "The snakes met head on.");
    else if (players[0]->hit && players[1]->hit)
        panel_add(box, "Both snakes crashed.");
    else
        panel_add(box, "%s %s.", player_name(self, !players[0]->hit),
                  hit_names[players[!players[0]->hit]->hit]);
}

static void describe_score(const play *self, panel *box)
{
    const run *game = &self->game;
    const int64_t points = snake_game_player(game->game, 0)->score;
    char standing[LINE_SIZE] = "";
    if (game->ranks[0])
        text_append(standing, sizeof standing, ", rank %d", (int)game->ranks[0]);
    else if (!run_is_ranked(game))
        text_append(standing, sizeof standing, ", not ranked");
    else if (points > 0 && !game->trouble[0])
        text_append(standing, sizeof standing, ", outside the top ten");
    panel_add(box, "Score %" PRId64 "%s", points, standing);
}

static void describe_end(const play *self, const app *ui, panel *box)
{
    const run *game = &self->game;
    const snake_player *player = snake_game_player(game->game, 0);
    const snake_rules *rules = snake_game_rules(game->game);
    const builtin_level *next = play_next_stage(self);
    const bool won = snake_game_winner(game->game) == 0 && run_people(game) < 2;
    const bool named = game->ranks[0] || game->ranks[1];
    box->title = won ? "You win" : "Game over";
    if (rules->players > 1)
        describe_round(self, box);
    describe_score(self, box);
    if (game->trouble[0])
        panel_add(box, "%s", game->trouble);
    if (rules->players == 1 && !won)
        panel_add(box, "The snake %s.", hit_names[player->hit]);
    else if (run_stage(game) >= 0)
        panel_add(box,
                  next ? "Level %d of %d is cleared." : "Level %d of %d: the campaign is complete!",
                  (int)run_stage(game) + 1, (int)levels_builtin_count());
    else if (rules->players == 1)
        panel_add(box, player->length == snake_game_room(game->game) ? "The board is full."
                                                                     : "The goal is reached.");
    if (named)
        panel_add(box, "%s as %s", player->score > game->best ? "A new best! Saved" : "Saved",
                  run_note(game, "player"));
    if (next)
        panel_offer(box, K_ENTER, "next level");
    panel_offer(box, app_key_for(ui, ACTION_RESTART), "restart");
    offer_ways_out(self, ui, box);
    if (named)
        panel_offer(box, 'n', "edit name");
}

void play_draw(screen *base, app *ui)
{
    static const char *const words[PLAY_OVER + 1] = {
        [PLAY_WAITING] = "Steer!", [PLAY_READY] = "Ready"};
    play *self = (play *)base;
    self->shown.word = words[self->state];
    self->shown.slow_link = link_is_slow(&ui->link);
    board_draw(&self->shown, &ui->display);
    draw_footer(self, ui);
    if (self->state <= PLAY_MOVING || ui->screens.top != base)
        return;
    panel box = {.title = "End of the round"};
    if (self->state == PLAY_PAUSED)
        describe_pause(self, ui, &box);
    else if (self->state == PLAY_BETWEEN_ROUNDS)
        describe_round(self, &box);
    else
        describe_end(self, ui, &box);
    panel_draw(&box, &ui->display,
               self->state == PLAY_OVER ? (rect){0} : board_head_area(&self->shown));
}
