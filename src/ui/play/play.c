/* Opens and closes the play screen, and takes what the app tells it. */
#include "ui/play/play.h"

#include "ui/play/state.h"

#include <string.h>

/* The time that play_enter() or moves.c has set in `base.due` has come. */
static void tick(screen *base, app *ui)
{
    play *self = (play *)base;
    if (self->state == PLAY_BETWEEN_ROUNDS)
        play_next_round(self, ui);
    else if (self->state == PLAY_ENDING)
        play_enter(self, ui, PLAY_OVER);
    else if (self->state == PLAY_OVER) /* the autopilot plays on by itself */
        play_go_on(self, ui);
    else
        play_move(self, ui);
}

/* A screensaver runs on while nobody looks. */
static void interrupt(screen *base, app *ui)
{
    play *self = (play *)base;
    if (play_is_under_way(self) && !play_is_watched(self))
        play_pause(self, ui);
}

/* The link has news of what the player has seen. */
static void answered(screen *base, app *ui)
{
    play *self = (play *)base;
    if (play_is_under_way(self))
        play_catch_up(self, ui);
}

/* A rank may be known now. */
static void saved(screen *base, app *ui)
{
    play *self = (play *)base;
    if (!play_result(self, ui))
        return;
    if (self->state == PLAY_ENDING)
        play_enter(self, ui, PLAY_OVER);
}

/* A kiosk asks for the player's name in front of the first game. */
static void uncover(screen *base, app *ui)
{
    session *game = &((play *)base)->game;
    if (snake_game_moves(game->line.settled) == 0)
        memcpy(game->player, ui->user.chosen.name, sizeof game->player);
}

static void close_play(screen *base, app *ui)
{
    play *self = (play *)base;
    app_save(ui, &self->game, SAVE_FOR_LATER);
    session_close(&self->game);
    ui->sound.music = false;
}

/* Takes over the session. NULL if the program has ended for want of memory. */
static play *push(app *ui, session *game)
{
    static const screen_type type = {.lay_out = play_lay_out,
                                     .draw = play_draw,
                                     .press = play_press,
                                     .tick = tick,
                                     .interrupt = interrupt,
                                     .answered = answered,
                                     .saved = saved,
                                     .uncover = uncover,
                                     .close = close_play};
    play *self = app_push(ui, &type, sizeof *self);
    if (self)
        play_begin(self, ui, game);
    else
        session_close(game);
    return self;
}

bool play_open(app *ui, const game_request *request, problem *why)
{
    game_plan plan;
    session game;
    if (!plan_make(&plan, request, app_moment(ui), why) ||
        !session_start(&game, &plan, ui->user.chosen.name, why))
        return false;
    play *self = push(ui, &game);
    if (self)
        self->request = *request;
    return true;
}

bool play_open_trial(app *ui, const snake_map *map, problem *why)
{
    game_plan plan;
    session game;
    if (!plan_trial(&plan, map, ui->user.chosen.value[CHOICE_SPEED], app_moment(ui), why) ||
        !session_start_unrecorded(&game, &plan, why))
        return false;
    play *self = push(ui, &game);
    if (self)
        self->is_trial = true;
    return true;
}

bool play_continue(app *ui, const char *id, problem *why)
{
    session game;
    if (!session_continue(&game, &ui->user.who, id, why))
        return false;
    problem ignored; /* without its pack, the level is played by itself */
    if (game.plan.in_pack.name[0])
        app_open_pack(ui, game.plan.in_pack.pack_path, LEVELS_ANYWHERE, &ignored);

    play *self = push(ui, &game);
    if (!self)
        return true;
    self->request = preferences_campaign_request(&ui->user);
    self->has_set_off = true;
    play_enter(self, ui, PLAY_PAUSED);
    return true;
}
