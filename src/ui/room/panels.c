/* What is said in front of a room's board. */
#include "ui/room/state.h"

#include "base/printable.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define ARENA_GOAL "The most points in three minutes win."

static bool is_arena(const room_screen *self)
{
    return room_is_arena(&room_of(self)->settings);
}

static bool is_counting_down(const room_screen *self)
{
    return is_arena(self) && !play_has_ended(&self->base) && match_countdown(&self->match) > 0;
}

static void add_way_in(const room_screen *self, const app *ui, panel *box)
{
    const char *via = ui->user.chosen.via;
    const char *quote = strchr(self->name, ' ') ? "'" : "";
    panel_add(box, "Friends find this room in their menu.");
    if (ui->user.may.name_files)
        panel_add(box, "Or: snake%s%s --room %s%.200s%s", via[0] ? " --via " : "", via, quote,
                  self->name, quote);
}

static void fill_help(const room_screen *self, const app *ui, panel *box)
{
    const game_plan *plan = &self->base.game.plan;
    box->title = "Help";
    if (is_arena(self)) {
        panel_add(box, ARENA_GOAL);
        panel_add(box, "Eat, and cut rivals off. A crash spills %d%% of your points as food.",
                  (int)plan->rules.stakes);
    } else {
        panel_add(box, "%s.", plan->mode->about);
    }
    if (room_of(self)->own != NO_SEAT)
        panel_add(box, "Your snake is %s.",
                  scene_describe_snake(&self->base.picture, &ui->display, room_of(self)->own));
    panel_add(box, "1 %s  2 %s  3 %s  4 %s", match_phrase(1), match_phrase(2), match_phrase(3),
              match_phrase(4));
    if (room_of(self)->is_warm_up)
        add_way_in(self, ui, box);
    else
        panel_add(box, "Nobody can pause a room.");
    panel_offer(box, K_ESCAPE, "close");
    panel_offer(box, app_key_for(ui, ACTION_MUTE), "mute");
    panel_offer(box, app_key_for(ui, ACTION_QUIT), "leave");
}

static void fill_question(const room_screen *self, panel *box)
{
    const client_status *room = room_of(self);
    box->title = "Leave the room?";
    if (self->match.is_on && !room->is_warm_up && !play_has_ended(&self->base) &&
        room->own != NO_SEAT)
        panel_add(box, is_arena(self) ? "Come back in this match to have your points again."
                                      : "That gives up the match.");
    panel_offer(box, 'y', self->panel == PANEL_ASKS_TO_QUIT ? "quit" : "to the menu");
    panel_offer(box, 'n', "stay");
}

static void fill_idle_warning(const room_screen *self, const app *ui, panel *box)
{
    const client_status *room = room_of(self);
    box->title = "Still there?";
    panel_add(box, "Press a key, or you lose your %s in %d.",
              room->idle_reason == LEAVE_IDLE ? "seat" : "place",
              (int)max_of(1, whole_seconds(room->idle_at - ui->clock.now)));
}

static void fill_invitation(const room_screen *self, const app *ui, panel *box)
{
    box->title = room_of(self)->own == NO_SEAT ? "Waiting for two players" : "Waiting for a rival";
    if (self->forfeit[0])
        panel_add(box, "%s", self->forfeit);
    else
        panel_add(box, "%s.", self->base.game.plan.mode->about);
    add_way_in(self, ui, box);
}

static void fill_countdown(const room_screen *self, panel *box)
{
    box->title = "Get ready";
    box->won.lit = snprintf(box->won.symbols, sizeof box->won.symbols, "%d",
                            (int)whole_seconds(match_countdown(&self->match)));
    panel_add(box, ARENA_GOAL);
}

/* It tells no rank among the best scores, which would be taken for the place in the match. */
static void fill_result(const room_screen *self, panel *box)
{
    const client_status *room = room_of(self);
    const snake_game *game = self->base.game.timeline.settled;
    const int32_t winner = snake_game_winner(game);
    box->title = winner >= 0 && winner == room->own ? "You win" : "Game over";
    box->bad_news = room->own != NO_SEAT && winner != room->own;
    if (winner < 0) {
        panel_add(box, "It is a draw.");
    } else {
        const snake_player *best = snake_game_player(game, winner);
        if (!box->bad_news)
            box->won = (prize){PRIZE_CUP, 1};
        if (is_arena(self))
            panel_add(box, "%s wins with %" PRId64 " point%s.", room->seats[winner].name,
                      best->score, plural(best->score));
        else
            panel_add(box, "%s wins by %d round%s to %d.", room->seats[winner].name,
                      (int)best->rounds, plural(best->rounds),
                      (int)snake_game_player(game, 1 - winner)->rounds);
    }
    scene_add_results(&self->base.picture, box);
    if (is_arena(self))
        panel_add(box, "The next match starts in %d.",
                  (int)max_of(1, whole_seconds(match_countdown(&self->match))));
    else if (room->is_ready)
        panel_add(box, room->own == NO_SEAT ? "You get the next free seat."
                                            : "Waiting for your rival to be ready.");
    else if (room->own != NO_SEAT && room->seats[1 - room->own].is_eager)
        panel_add(box, "%s is ready for another.", room->seats[1 - room->own].name);
}

bool room_has_panel(const room_screen *self)
{
    if (!room_has_board(self))
        return false;
    const client_status *room = room_of(self);
    const bool waits_for_duel = !self->match.is_on && !is_arena(self);
    const bool tells_result = !play_is_under_way(&self->base) && !self->has_closed_result;
    return self->panel != PANEL_NONE || room->state != CLIENT_IN || room->idle_at != NEVER ||
           waits_for_duel || is_counting_down(self) || tells_result;
}

void room_fill_panel(const room_screen *self, const app *ui, panel *box)
{
    const client_status *room = room_of(self);
    if (self->panel == PANEL_HELP) {
        fill_help(self, ui, box);
    } else if (self->panel != PANEL_NONE) {
        fill_question(self, box);
    } else if (room->state != CLIENT_IN) {
        box->title = "Connection lost";
        panel_add(box, is_arena(self) && !room->is_warm_up
                           ? "Trying again. Your points wait for you."
                           : "Trying again.");
        if (room->is_remote)
            panel_add(box, SSH_TOUCH_HINT ".");
        panel_offer(box, K_ESCAPE, "give up");
    } else if (room->idle_at != NEVER) {
        fill_idle_warning(self, ui, box);
    } else if (is_counting_down(self)) {
        fill_countdown(self, box);
    } else if (self->match.is_on && !play_has_ended(&self->base)) {
        play_describe_round(&self->base, box);
    } else {
        if (self->match.is_on)
            fill_result(self, box);
        else
            fill_invitation(self, ui, box);
        if (room_may_ask_to_play(self))
            panel_offer(box, K_ENTER, room->own == NO_SEAT ? "play" : "play again");
        else if (is_arena(self))
            panel_offer(box, K_ENTER, "close");
        panel_offer(box, app_key_for(ui, ACTION_QUIT), "quit");
        panel_offer(box, K_ESCAPE, "menu");
    }
}
