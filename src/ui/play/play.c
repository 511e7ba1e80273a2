/* The keys of a game, and the ways into and out of one. */
#include "ui/play/play.h"

#include "ui/pace.h"

#include <stdio.h>

#define GET_READY (800 * MILLISECOND)
/* After a crash, a key this soon after another is still the player trying to turn. */
#define MASH_GAP (200 * MILLISECOND)
#define MASH_LASTS SECOND

void play_present(play *self, app *ui)
{
    self->queues[0] = self->queues[1] = (turns){0};
    self->stalled = false;
    self->shown = (board){
        .game = self->game.game,
        .title = run_note(&self->game, "level"),
        .best = self->game.best,
        .next = {{SNAKE_AHEAD, SNAKE_AHEAD}},
        .split = run_people(&self->game) == 2,
    };
    play_enter(self, ui, PLAY_WAITING);
    if (self->game.kind == RUN_AUTOPILOT)
        play_set_off(self, ui, PLAY_MOVING, 0);
}

static void swap_in(play *self, app *ui, const run *next)
{
    run_free(&self->game);
    self->game = *next;
    play_present(self, ui);
}

void play_restart(play *self, app *ui)
{
    run next;
    problem why;
    run_save(&self->game, ui, false);
    if (run_begin_again(&next, ui, &self->game, &why))
        swap_in(self, ui, &next);
    else
        app_fail(ui, &why);
}

static bool begin_named(run *game, app *ui, const char *name, level_scope scope, run_kind kind,
                        problem *why)
{
    level opened;
    const bool ok = level_open(&opened, name, scope, why) &&
                    setup_wrap(&opened, &ui->user.chosen, &ui->user.set.defaults, why) &&
                    run_begin(game, ui, &opened, kind, why);
    level_close(&opened);
    return ok;
}

const builtin_level *play_next_stage(const play *self)
{
    const int32_t stage = run_stage(&self->game);
    const bool won = snake_game_state(self->game.game) == SNAKE_WON;
    return won && stage >= 0 && stage + 1 < levels_builtin_count() ? levels_builtin(stage + 1)
                                                                   : NULL;
}

static void go_on(play *self, app *ui)
{
    const builtin_level *stage = play_next_stage(self);
    run next;
    problem why;
    if (!stage) {
        play_restart(self, ui);
        return;
    }
    ui->user.chosen.value[CHOICE_MODE] =
        SNAKE_CAMPAIGN; /* a continued game may differ from the menu */
    if (begin_named(&next, ui, stage->name, LEVELS_BUILTIN, self->game.kind, &why))
        swap_in(self, ui, &next);
    else
        app_fail(ui, &why);
}

static bool accept_name(screen *asker, app *ui, const form_field *fields, problem *why)
{
    if (!choices_set(&ui->user.chosen, CHOICE_NAME, snake_text_of(fields[0].value), why))
        return false;
    run_rename(&((play *)asker)->game, ui, ui->user.chosen.name);
    return true;
}

static void ask_name(play *self, app *ui)
{
    form blank = {
        .title = "Your name", .fields = {{"Name", ""}}, .count = 1, .accept = accept_name};
    snprintf(blank.fields[0].value, FORM_VALUE_SIZE, "%s", run_note(&self->game, "player"));
    form_open(ui, &blank);
}

static void steer(play *self, app *ui, action what)
{
    const snake_dir turn = (snake_dir)(what % 4);
    if (self->state > PLAY_MOVING)
        return;
    if (self->game.kind == RUN_AUTOPILOT) {
        run_take_over(&self->game);
        self->watch_rate = 0;
        play_set_off(self, ui, PLAY_MOVING, pace_period(play_rate(self)));
    }
    const int32_t player = run_people(&self->game) == 2 ? (int32_t)what / 4 : 0;
    if (self->state == PLAY_WAITING &&
        turn == snake_dir_reverse(snake_game_player(self->game.game, player)->heading))
        return;
    play_steer(self, ui, player, turn);
    /* The other player did not choose the moment, and gets one to be ready. */
    if (self->state == PLAY_WAITING && run_people(&self->game) == 2)
        play_set_off(self, ui, PLAY_READY, GET_READY);
    else if (self->state == PLAY_WAITING)
        play_set_off(self, ui, PLAY_MOVING, pace_period(play_rate(self)));
}

static void toggle_pause(play *self, app *ui)
{
    const nanos period = pace_period(play_rate(self));
    if (self->state == PLAY_PAUSED)
        play_set_off(self, ui, PLAY_READY, period > GET_READY ? period : GET_READY);
    else
        play_pause(self, ui);
}

static void toggle_mute(app *ui)
{
    const bool has_sound = choices_get(&ui->user.chosen, CHOICE_SOUND, SOUND_OFF) != SOUND_OFF;
    ui->sound.muted = has_sound && !ui->sound.muted;
    app_notify(ui, "%s",
               !has_sound        ? "Sound is off; choose one in the menu or with --sound"
               : ui->sound.muted ? "Muted"
                                 : "Sound on");
}

static bool is_mashed(const play *self, const app *ui, key pressed)
{
    const nanos since = ui->clock.now - self->ended_at;
    const bool steered_lately = ui->clock.now - ui->screens.last_key_at < MASH_GAP;
    return self->state == PLAY_OVER && self->game.kind != RUN_AUTOPILOT && since < MASH_LASTS &&
           (steered_lately || (pressed.code == K_ENTER && since < 2 * MASH_GAP));
}

/* The keys that are not in the keymap. */
static void press_fixed(play *self, app *ui, int32_t code)
{
    const bool over = self->state == PLAY_OVER;
    const bool moving = play_is_under_way(self);
    if (code == K_ESCAPE && moving) {
        play_pause(self, ui);
    } else if (code == K_ESCAPE || (code == 't' && self->game.kind == RUN_TRIAL)) {
        app_pop(ui);
    } else if (over && (code == K_ENTER || code == K_CLICK)) {
        go_on(self, ui);
    } else if (over && code == 'n' && (self->game.ranks[0] || self->game.ranks[1])) {
        ask_name(self, ui);
    } else if (code == K_ENTER && self->state == PLAY_PAUSED) {
        toggle_pause(self, ui);
    } else if (self->game.kind == RUN_AUTOPILOT && pace_way_of(code)) {
        self->watch_rate = pace_shift(play_rate(self), pace_way_of(code));
        if (moving)
            play_set_off(self, ui, PLAY_MOVING, pace_period(self->watch_rate));
    }
}

/* A screensaver runs on while nobody looks. */
static void interrupt(screen *base, app *ui)
{
    if (((play *)base)->game.kind != RUN_AUTOPILOT)
        play_pause((play *)base, ui);
}

static bool press(screen *base, app *ui, key pressed)
{
    play *self = (play *)base;
    const action what = app_action(ui, pressed);
    if (what < ACTION_PAUSE) {
        steer(self, ui, what);
    } else if (what == ACTION_QUIT) {
        (self->game.kind == RUN_TRIAL ? app_pop : app_quit)(ui);
    } else if (pressed.code != K_CLICK && is_mashed(self, ui, pressed)) {
        return false;
    } else if (what == ACTION_PAUSE) {
        toggle_pause(self, ui);
    } else if (what == ACTION_RESTART) {
        if (self->state == PLAY_PAUSED || self->state == PLAY_OVER)
            play_restart(self, ui);
    } else if (what == ACTION_HELP) {
        play_pause(self, ui);
        help_open_game(ui);
    } else if (what == ACTION_MUTE) {
        toggle_mute(ui);
    } else {
        press_fixed(self, ui, key_fold(pressed.code));
    }
    return false;
}

static void close_play(screen *base, app *ui)
{
    play *self = (play *)base;
    run_save(&self->game, ui, true);
    if (self->game.trouble[0] && self->state != PLAY_OVER)
        app_notify(ui, "%s", self->game.trouble);
    run_free(&self->game);
    ui->sound.music = false;
}

static const screen_type play_type = {
    .old_draw = play_draw,
    .press = press,
    .tick = play_tick,
    .interrupt = interrupt,
    .answered = play_answered,
    .close = close_play,
};

static play *push(app *ui, run *game)
{
    play *self = app_push(ui, &play_type, sizeof *self);
    if (self)
        swap_in(self, ui, game);
    else
        run_free(game);
    return self;
}

bool play_open(app *ui, const char *name, level_scope scope, run_kind kind, problem *why)
{
    run game;
    if (!begin_named(&game, ui, name, scope, kind, why))
        return false;
    push(ui, &game);
    return true;
}

bool play_open_level(app *ui, const level *opened, run_kind kind, problem *why)
{
    run game;
    if (!run_begin(&game, ui, opened, kind, why))
        return false;
    push(ui, &game);
    return true;
}

bool play_continue(app *ui, const char *id, problem *why)
{
    run game;
    if (!run_continue(&game, id, why))
        return false;
    play *self = push(ui, &game);
    if (self)
        play_enter(self, ui, PLAY_PAUSED);
    return true;
}
