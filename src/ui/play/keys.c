/* What each key does in a game. */
#include "ui/play/state.h"

#include "ui/screens/form.h"
#include "ui/screens/help.h"

#include <stdio.h>

#define GET_READY (800 * MILLISECOND)
/* After a crash, a key this soon after another is still the player trying to turn. */
#define MASH_GAP (200 * MILLISECOND)
#define MASH_LASTS SECOND

static void get_ready(play *self, const app *ui, nanos delay)
{
    self->ready_until = ui->clock.now + delay;
    session_go(&self->game, ui->clock.now, delay);
}

static void take_over(play *self, app *ui)
{
    problem why;
    if (!session_take_over(&self->game, &why)) {
        app_notify(ui, "%.200s", why.text);
        return;
    }
    self->game.authority.rate = 0;
    play_choose_authority(self, ui);
    session_go(&self->game, ui->clock.now, session_period(&self->game));
}

static void steer(play *self, app *ui, action what)
{
    session *game = &self->game;
    if (play_may_take_over(self) && play_is_under_way(self))
        take_over(self, ui);
    if (play_is_watched(self))
        return;
    const bool two_people = session_people(game) == 2;
    const int32_t person = two_people ? action_player(what) : 0;
    const snake_dir turn = action_direction(what);
    if (game->state == SESSION_WAITING) {
        if (turn == snake_dir_reverse(session_snake(game, person)->heading))
            return;
        /* The other player did not choose the moment, and gets one to be ready. */
        if (two_people)
            get_ready(self, ui, GET_READY);
        else
            session_go(game, ui->clock.now, session_period(game));
    }
    if (play_is_under_way(self))
        session_steer(game, person, turn, ui->clock.now);
}

static void resume(play *self, const app *ui)
{
    if (self->state_before_pause == SESSION_WAITING)
        self->game.state = SESSION_WAITING;
    else
        get_ready(self, ui, max_of(GET_READY, session_period(&self->game)));
}

static void toggle_pause(play *self, app *ui)
{
    if (self->game.state == SESSION_PAUSED)
        resume(self, ui);
    else if (play_is_under_way(self))
        play_pause(self, ui);
}

static void ask_for_step(play *self)
{
    self->is_stepping = true;
    self->steps_wanted++;
}

static void quit(play *self, app *ui)
{
    /* On some keyboards this key lies where the second player's Left does on others. */
    const bool may_be_a_slip = session_people(&self->game) == 2 &&
                               self->game.state != SESSION_PAUSED && !play_has_ended(self);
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
    ((play *)asker)->was_renamed = true;
    return true;
}

static void ask_name(const play *self, app *ui)
{
    form blank = {
        .title = "Your name", .fields = {{.label = "Name"}}, .count = 1, .accept = accept_name};
    snprintf(blank.fields[0].value, FORM_VALUE_SIZE, "%s", self->game.player);
    form_open(ui, &blank);
}

void play_change_rate(play *self, const app *ui, int32_t code)
{
    static const int32_t rates[] = {1, 2, 4, 8, 12, 20, 30, 60, 120, 240, 480, 960, 1920, 3840};
    const bool faster = code == '+' || code == '=';
    if (!faster && code != '-' && code != '_')
        return;
    session *game = &self->game;
    const int32_t before = session_rate(game);
    for (int32_t i = 0; i < COUNT(rates); i++) {
        const int32_t rate = rates[faster ? COUNT(rates) - 1 - i : i];
        if (faster ? rate > before : rate < before)
            game->authority.rate = rate; /* the last of these is the nearest */
    }
    if (play_is_under_way(self))
        session_go(game, ui->clock.now, session_period(game));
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
    else if (code == K_ESCAPE || (code == EDITOR_KEY && self->is_trial))
        app_pop(ui);
    else if (play_has_ended(self) && (code == K_ENTER || code == K_CLICK))
        play_go_on(self, ui);
    else if (code == NAME_KEY && play_may_rename(self, ui))
        ask_name(self, ui);
    else if (code == CAMPAIGN_KEY && self->is_newcomer && play_has_ended(self))
        play_begin_campaign(self, ui);
    else if (code == K_ENTER && self->game.state == SESSION_PAUSED)
        resume(self, ui);
    else if (code == THEME_KEY && self->game.state == SESSION_PAUSED)
        preferences_step_theme(&ui->user, &ui->display, 1);
    else if (code == STEP_KEY && play_may_step(self))
        ask_for_step(self);
    else if (play_is_watched(self))
        play_change_rate(self, ui, code);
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
        if (self->game.state == SESSION_PAUSED || play_has_ended(self))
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
