/* What each key does in a game. */
#include "ui/play/state.h"

#include "ui/pace.h"
#include "ui/screens/form.h"
#include "ui/screens/help.h"

#include <stdio.h>

#define GET_READY (800 * MILLISECOND)
/* After a crash, a key this soon after another is still the player trying to turn. */
#define MASH_GAP (200 * MILLISECOND)
#define MASH_LASTS SECOND

static void steer(play *self, app *ui, action what)
{
    if (self->state != PLAY_WAITING && !play_is_under_way(self))
        return;
    if (play_is_watched(self)) {
        session_take_over(&self->game);
        self->watch_rate = 0;
        play_set_off(self, ui, PLAY_MOVING, pace_period(play_rate(self)));
    }
    const bool two_people = session_people(&self->game) == 2;
    const int32_t player = session_snake_of(&self->game, two_people ? action_player(what) : 0);
    const snake_dir turn = action_direction(what);

    if (self->state == PLAY_WAITING) {
        if (turn == snake_dir_reverse(snake_game_player(self->game.line.shown, player)->heading))
            return;
        /* The other player did not choose the moment, and gets one to be ready. */
        if (two_people)
            play_set_off(self, ui, PLAY_READY, GET_READY);
        else
            play_set_off(self, ui, PLAY_MOVING, pace_period(play_rate(self)));
    }
    play_steer(self, ui, player, turn);
}

static void resume(play *self, app *ui)
{
    const nanos period = pace_period(play_rate(self));
    if (snake_game_state(self->game.line.settled) == SNAKE_ROUND_OVER)
        play_next_round(self, ui);
    else if (!self->has_set_off)
        play_enter(self, ui, PLAY_WAITING);
    else
        play_set_off(self, ui, PLAY_READY, period > GET_READY ? period : GET_READY);
}

static void toggle_pause(play *self, app *ui)
{
    if (self->state == PLAY_PAUSED)
        resume(self, ui);
    else if (play_is_under_way(self))
        play_pause(self, ui);
}

static void quit(play *self, app *ui)
{
    /* On some keyboards this key lies where the second player's Left does on others. */
    const bool may_be_a_slip =
        session_people(&self->game) == 2 && self->state != PLAY_PAUSED && !play_has_ended(self);
    if (self->is_trial)
        app_pop(ui);
    else if (may_be_a_slip)
        play_pause(self, ui);
    else
        app_quit(ui);
}

static bool accept_name(screen *asker, app *ui, const form_field *fields, problem *why)
{
    session *game = &((play *)asker)->game;
    if (!choices_set(&ui->user.chosen, CHOICE_NAME, snake_text_of(fields[0].value), why))
        return false;
    snprintf(game->player, sizeof game->player, "%s", ui->user.chosen.name);
    app_save(ui, game, SAVE_RENAMED);
    return true;
}

static void ask_name(const play *self, app *ui)
{
    form blank = {
        .title = "Your name", .fields = {{"Name", ""}}, .count = 1, .accept = accept_name};
    snprintf(blank.fields[0].value, FORM_VALUE_SIZE, "%s", self->game.player);
    form_open(ui, &blank);
}

static void change_pace(play *self, app *ui, int32_t way)
{
    self->watch_rate = pace_shift(play_rate(self), way);
    if (play_is_under_way(self))
        play_set_off(self, ui, PLAY_MOVING, pace_period(self->watch_rate));
}

static bool is_mashed(const play *self, const app *ui, key pressed)
{
    /* On a slow link the player sees the crash that much later. */
    const nanos since = ui->clock.now - self->ended_at - link_round_trip(&ui->link);
    if (!play_has_ended(self) || play_is_watched(self) || since >= MASH_LASTS ||
        pressed.code == K_CLICK)
        return false;
    return ui->clock.now - ui->screens.last_key_at < MASH_GAP ||
           (pressed.code == K_ENTER && since < 2 * MASH_GAP);
}

/* The keys that are not in the keymap. */
static void press_fixed(play *self, app *ui, int32_t code)
{
    if (code == K_ESCAPE && play_is_under_way(self))
        play_pause(self, ui);
    else if (code == K_ESCAPE || (code == 't' && self->is_trial))
        app_pop(ui);
    else if (play_has_ended(self) && (code == K_ENTER || code == K_CLICK))
        play_go_on(self, ui);
    else if (code == 'n' && play_may_rename(self, ui))
        ask_name(self, ui);
    else if (code == K_ENTER && self->state == PLAY_PAUSED)
        resume(self, ui);
    else if (play_is_watched(self) && pace_way_of(code) != 0)
        change_pace(self, ui, pace_way_of(code));
}

void play_press(screen *base, app *ui, key pressed)
{
    play *self = (play *)base;
    const action what = app_action(ui, pressed);
    if (action_direction(what) != SNAKE_AHEAD) {
        steer(self, ui, what);
    } else if (what == ACTION_QUIT) {
        quit(self, ui);
    } else if (is_mashed(self, ui, pressed)) {
        return;
    } else if (what == ACTION_PAUSE) {
        toggle_pause(self, ui);
    } else if (what == ACTION_RESTART) {
        if (self->state == PLAY_PAUSED || play_has_ended(self))
            play_restart(self, ui);
    } else if (what == ACTION_HELP) {
        if (play_is_under_way(self))
            play_pause(self, ui);
        help_open_game(ui);
    } else if (what == ACTION_MUTE) {
        app_toggle_mute(ui);
    } else {
        press_fixed(self, ui, key_fold(pressed.code));
    }
}
