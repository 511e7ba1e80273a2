/* Opens and closes the play screen, and takes what the app tells it. */
#include "ui/play/play.h"

#include "ui/play/state.h"

#include <string.h>

#define BETWEEN_GAMES (1500 * MILLISECOND)

static void keep_up(screen *base, app *ui)
{
    play *self = (play *)base;
    play_keep_up(self, ui);
    const bool is_still = play_has_ended(self) || self->game.state == SESSION_PAUSED;
    /* A line that is there to be copied needs the terminal's own use of the mouse. */
    base->mouse = is_still && !play_line_for_a_friend(self, ui) ? MOUSE_CLICKS : MOUSE_OFF;
    if (play_awaits_rank(self, ui))
        base->due = self->ended_at + WAIT_FOR_RANK;
    else if (play_has_ended(self) && play_may_take_over(self))
        base->due = self->ended_at + BETWEEN_GAMES;
    else if (play_has_ended(self))
        base->due = play_next_light(self, ui);
}

static void tick(screen *base, app *ui)
{
    play *self = (play *)base;
    if (play_has_ended(self) && play_may_take_over(self)) /* the autopilot plays on by itself */
        play_go_on(self, ui);
    else
        play_advance(self, ui, ui->clock.now);
}

/* A screensaver runs on while nobody looks. */
static void interrupt(screen *base, app *ui)
{
    play *self = (play *)base;
    if (play_is_under_way(self) && !play_is_watched(self))
        play_pause(self, ui);
}

/* A kiosk asks for the player's name in front of the first game. */
static void uncover(screen *base, app *ui)
{
    session *game = &((play *)base)->game;
    if (snake_game_moves(game->timeline.settled) > 0)
        return;
    memcpy(game->player, ui->user.chosen.name, sizeof game->player);
    play_call_ghost((play *)base, ui);
}

static void close_play(screen *base, app *ui)
{
    play *self = (play *)base;
    app_save(ui, &self->game, SAVE_FOR_LATER);
    session_close(&self->game);
    ghost_set(&self->best_run, NULL);
    play_limit_lag(ui, MOST_LAG_MS); /* the link outlives this game and its table */
    ui->sound.music = false;
}

/* Takes over the session. NULL if the program has ended for want of memory. */
static play *push(app *ui, session *game, const game_request *request)
{
    static const screen_type type = {.lay_out = play_lay_out,
                                     .draw = play_draw,
                                     .press = play_press,
                                     .tick = tick,
                                     .interrupt = interrupt,
                                     .keep_up = keep_up,
                                     .uncover = uncover,
                                     .close = close_play};
    play *self = app_push(ui, &type, sizeof *self);
    if (!self) {
        session_close(game);
        return NULL;
    }
    self->request = *request;
    play_begin(self, ui, game);
    return self;
}

bool play_open(app *ui, const game_request *request, problem *why)
{
    game_plan plan;
    session game;
    if (!plan_make(&plan, request, app_moment(ui), why) ||
        !session_start(&game, &plan, ui->user.chosen.name, why))
        return false;
    push(ui, &game, request);
    return true;
}

bool play_open_trial(app *ui, const snake_map *map, const campaign_level *in_pack,
                     int64_t *cleared_in, problem *why)
{
    game_plan plan;
    session game;
    const int32_t speed = ui->user.chosen.value[CHOICE_SPEED];
    if (!plan_trial(&plan, map, in_pack, speed, app_moment(ui), why) ||
        !session_start_unrecorded(&game, &plan, why))
        return false;
    play *self = push(ui, &game, &(game_request){0});
    if (self) {
        self->is_trial = true;
        self->cleared_in = cleared_in;
    }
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

    const game_request next_levels = preferences_request_for(&ui->user, PLAYS_PACK);
    play *self = push(ui, &game, &next_levels);
    if (!self)
        return true;
    self->state_before_pause = SESSION_RUNNING;
    session_pause(&self->game);
    return true;
}
