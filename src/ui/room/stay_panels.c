/* What is said in front of a room's board. */
#include "ui/room/stay.h"

#include <inttypes.h>
#include <string.h>

static bool is_arena(const stay *self)
{
    return terms_are_arena(&stay_match(self)->setting->terms);
}

static void fill_help(const stay *self, const app *ui, panel *box)
{
    box->title = "Help";
    if (is_arena(self)) {
        panel_add(box, "Eat the most in three minutes.");
        panel_add(box, "A crashed snake turns into food,");
        panel_add(box, "and soon comes back.");
    } else {
        panel_add(box, "%s.", self->plan.mode->about);
    }
    if (self->outline.own != NO_PLAYER)
        panel_add(box, "Your snake is %s.",
                  scene_describe_snake(&self->picture, &ui->display, self->outline.own));
    panel_add(box, "Nobody can pause a room.");
    panel_offer(box, K_ESCAPE, "close");
    panel_offer(box, app_key_for(ui, ACTION_MUTE), "mute");
    panel_offer(box, app_key_for(ui, ACTION_QUIT), "quit");
}

static void fill_question(const stay *self, panel *box)
{
    box->title = "Leave the room?";
    if (self->outline.stage == MATCH_RUNNING && self->outline.own != NO_PLAYER)
        panel_add(box, is_arena(self) ? "Your score is kept." : "That ends the match.");
    panel_offer(box, 'y', self->panel == PANEL_ASKS_TO_QUIT ? "quit" : "to the menu");
    panel_offer(box, 'n', "stay");
}

static void fill_invitation(const stay *self, const app *ui, panel *box)
{
    const room_address *address = &self->visit.address;
    box->title = self->outline.may_ask_to_play ? "Waiting for two players" : "Waiting for a rival";
    panel_add(box, "%s.", self->plan.mode->about);
    if (ui->user.may.name_files) {
        const char *name = address->shared ? address->folder : address->name;
        const char *quote = strchr(name, ' ') ? "'" : "";
        const char *slash = address->shared && !strchr(name, '/') ? "/" : "";
        panel_add(box, "To join: snake --room %s%.200s%s%s", quote, name, slash, quote);
    }
}

static void fill_round(const stay *self, panel *box)
{
    const room_match *match = stay_match(self);
    const int32_t winner = snake_game_winner(match->line.settled);
    box->title = "End of the round";
    if (winner < 0)
        panel_add(box, "Both crashed.");
    else if (winner == match->own)
        panel_add(box, "The round is yours.");
    else
        panel_add(box, "The round goes to %s.", match->names[winner]);
}

static void add_place(const room_match *match, panel *box)
{
    const snake_game *game = match->line.settled;
    const int64_t points = snake_game_player(game, match->own)->score;
    int32_t place = 1;
    int32_t snakes = 0;
    for (int32_t player = 0; player < snake_game_rules(game)->players; player++) {
        const snake_player *snake = snake_game_player(game, player);
        if (snake->presence == SNAKE_ABSENT)
            continue;
        snakes++;
        if (snake->score > points)
            place++;
    }
    panel_add(box, "You have %" PRId64 " points: place %d of %d.", points, (int)place, (int)snakes);
}

static void fill_result(const stay *self, panel *box)
{
    const room_match *match = stay_match(self);
    const snake_game *game = match->line.settled;
    const int32_t winner = snake_game_winner(game);
    box->title = winner >= 0 && winner == match->own ? "You win" : "Game over";
    box->bad_news = match->own != NO_PLAYER && winner != match->own;
    if (winner < 0)
        panel_add(box, "It is a draw.");
    else if (is_arena(self))
        panel_add(box, "%s wins with %" PRId64 " points.", match->names[winner],
                  snake_game_player(game, winner)->score);
    else
        panel_add(box, "%s wins by %d rounds to %d.", match->names[winner],
                  (int)snake_game_player(game, winner)->rounds,
                  (int)snake_game_player(game, 1 - winner)->rounds);
    if (is_arena(self) && match->own != NO_PLAYER && match->own != winner)
        add_place(match, box);
}

static void fill_end(const stay *self, const app *ui, panel *box)
{
    const room_match *match = stay_match(self);
    if (match->stage == MATCH_ABANDONED) {
        box->title = "Game over";
        panel_add(box, "%s has left the match.", match->names[match->leaver]);
    } else {
        fill_result(self, box);
    }
    if (match->own != NO_PLAYER && strcmp(ui->last_save.id, self->plan.id) == 0 &&
        ui->last_save.ranks[0] > 0)
        panel_add(box, "Saved at rank %d of the best scores.", (int)ui->last_save.ranks[0]);

    if (is_arena(self))
        panel_add(box, "The next match starts in %d.", (int)max_of(1, self->outline.seconds));
    else if (!self->outline.may_ask_to_play)
        panel_add(box, match->own == NO_PLAYER ? "You get the next free seat."
                                               : "Waiting for a rival to be ready.");
}

bool stay_has_panel(const stay *self)
{
    return self->panel != PANEL_NONE || self->outline.stage != MATCH_RUNNING ||
           self->outline.round_is_over;
}

void stay_fill_panel(const stay *self, const app *ui, panel *box)
{
    if (self->panel == PANEL_HELP) {
        fill_help(self, ui, box);
    } else if (self->panel != PANEL_NONE) {
        fill_question(self, box);
    } else if (self->outline.stage == MATCH_RUNNING) {
        fill_round(self, box);
    } else {
        if (self->outline.stage == MATCH_AWAITED)
            fill_invitation(self, ui, box);
        else
            fill_end(self, ui, box);
        if (self->outline.may_ask_to_play)
            panel_offer(box, K_ENTER, self->outline.own == NO_PLAYER ? "play" : "play again");
        panel_offer(box, app_key_for(ui, ACTION_QUIT), "quit");
        panel_offer(box, K_ESCAPE, "menu");
    }
}
