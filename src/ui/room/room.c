/* Opens and closes a room's screen, keeps it in step with the room, and takes its keys. */
#include "ui/room/state.h"

#include "room/via/login.h"
#include "ui/screens/dialog.h"

#include <stdio.h>
#include <string.h>

/* ---- Connecting ---- */

/* What the room plays if it turns out to be new. */
static game_request propose_game(const preferences *user, const room_request *request)
{
    game_request game = preferences_request(user);
    if (!request->from_command_line) { /* the menu's other choices are for playing alone */
        choices_drop(&game.chosen, ABOUT_GAME);
        choices_drop(&game.chosen, ABOUT_RULES);
        choices_overlay(&game.chosen, &request->wanted);
    }
    /* So is a level in the settings, unless this is a game for two. */
    if (choices_has(&request->wanted, CHOICE_MAP))
        game.level = request->wanted.map;
    else if (!request->from_command_line || mode_players(plan_chosen_mode(&game.chosen)) != 2)
        game.level = NULL;
    return game;
}

static room_client *open_client(app *ui, const room_request *request, problem *why)
{
    const preferences *user = &ui->user;
    if (request->name && strchr(request->name, '/') && !user->may.name_files) {
        problem_set_as(why, PROBLEM_DENIED, NULL, "a room in a kiosk cannot be a folder");
        return NULL;
    }
    const bool is_colourblind = user->chosen.value[CHOICE_THEME] == THEME_COLOURBLIND;
    const int32_t usual_colour = is_colourblind ? COLOUR_BLUE : UNSET;
    const int32_t colour = choices_get(&user->chosen, CHOICE_COLOUR, usual_colour);
    const game_request game = propose_game(user, request);
    return client_open(&(client_request){.room = request->name,
                                         .number = request->number,
                                         .via = user->chosen.via,
                                         .tunnel = request->tunnel,
                                         .name = user->chosen.name,
                                         .colour = colour == COLOUR_WHITE ? usual_colour : colour,
                                         .watching = request->watching,
                                         .random = app_moment(ui).random,
                                         .game = &game,
                                         .warms_up = request->warms_up},
                       why);
}

/* Lets ssh ask for a password or about a host key, while it has the terminal, and starts over. */
static bool log_in(room_screen *self, app *ui, problem *why)
{
    self->request.tunnel = login_on_terminal(&ui->user.chosen, true, why);
    room_client *client = self->request.tunnel ? open_client(ui, &self->request, why) : NULL;
    if (!client)
        return false;
    client_close(self->match.client);
    self->match.client = client;
    self->entries = self->entries > 0 ? INT32_MAX : 0; /* so that the next entry is a new one */
    return true;
}

/* ---- Keeping in step ---- */

/* Whether the room plays something else than was asked for. */
static bool overrules(const room_screen *self)
{
    const choices *wanted = &self->request.wanted;
    const client_status *room = room_of(self);
    return choices_get(wanted, CHOICE_MODE, room->settings.mode) != room->settings.mode ||
           choices_get(wanted, CHOICE_SPEED, room->settings.speed) != room->settings.speed ||
           (choices_has(wanted, CHOICE_MAP) && !room->has_opened);
}

static void greet(room_screen *self, app *ui)
{
    const choices *wanted = &self->request.wanted;
    const game_mode *asked = plan_chosen_mode(wanted);
    const game_plan *plan = &self->base.game.plan;
    if (self->entries > 0 && strcmp(self->last_match, plan->id) == 0)
        app_notify(ui, "You are back in the match");
    else if (self->entries > 0)
        app_notify(ui, "The connection was lost, so this is a new match");
    else if (room_of(self)->met_other_version)
        app_notify(ui, "Another version of the game has the arena, so this is a second one");
    else if (choices_has(wanted, CHOICE_MODE) && mode_players(asked) == 1)
        app_notify(ui, "%s is for one player; this room plays %s", asked->name, plan->mode->name);
    else if (overrules(self))
        app_notify(ui, "This room already plays %s on %s at speed %d", plan->mode->name,
                   plan->level, (int)plan->rules.speed);
    self->entries = room_of(self)->entries;
}

static void begin_next_match(room_screen *self, app *ui)
{
    session *game = &self->base.game;
    self->forfeit[0] = '\0';
    self->has_closed_result = false;
    if (self->match.is_given_up)
        snprintf(self->forfeit, sizeof self->forfeit, "%s has left, so %s.",
                 self->match.leaver.name, self->is_seated ? "you win" : "the match is over");
    memcpy(self->last_match, game->plan.id, sizeof self->last_match);
    app_save(ui, game, SAVE_FOR_GOOD);
    session next;
    if (match_start_next(&self->match, &next, ui->user.chosen.name, ui->clock.now))
        play_show_session(&self->base, &next);
}

static void keep_up(screen *base, app *ui)
{
    room_screen *self = (room_screen *)base;
    const client_status *room = room_of(self);
    session *game = &self->base.game;
    do {
        if (self->match.has_next)
            begin_next_match(self, ui);
        self->base.picture.facts.own = room->own == NO_SEAT ? NO_SNAKE : room->own;
        if (game->timeline.settled)
            play_advance(&self->base, ui, ui->clock.now);
    } while (self->match.has_next);

    if (room->state == CLIENT_IN && game->timeline.settled) {
        if (self->entries != room->entries)
            greet(self, ui);
        if (self->is_seated && room->own == NO_SEAT && room->watching) {
            app_save(ui, game, SAVE_FOR_GOOD);
            app_notify(ui, "You were idle, so you are watching. Enter plays again");
        }
        self->is_seated = room->own != NO_SEAT;
    }
    base->due = min_of(match_due(&self->match, ui->clock.now), play_glide(&self->base, ui));
    if (base->lends_terminal)
        base->due = ui->clock.now;
    base->watching = room->own == NO_SEAT && game->timeline.settled && self->match.is_on &&
                     !room->is_warm_up && !session_is_over(game);
    base->descriptor = client_descriptor(self->match.client);
    base->mouse = room_has_panel(self) ? MOUSE_CLICKS : MOUSE_OFF;
}

static void read_room(screen *base, app *ui)
{
    room_screen *self = (room_screen *)base;
    problem why;
    if (base->lends_terminal) {
        base->lends_terminal = false;
        if (log_in(self, ui, &why))
            return;
    } else if (match_update(&self->match, ui->clock.now, &why)) {
        return;
    } else if (why.code == PROBLEM_DENIED && ui->user.chosen.via[0]) {
        base->lends_terminal = true;
        return;
    }
    if (self->request.from_command_line) {
        app_fail(ui, &why);
        return;
    }
    app_pop(ui);
    dialog_tell(ui, &why);
}

static void close_room(screen *base, app *ui)
{
    room_screen *self = (room_screen *)base;
    match_give_up(&self->match);
    app_save(ui, &self->base.game, SAVE_FOR_GOOD);
    match_close(&self->match);
    session_close(&self->base.game);
    ui->sound.music = false;
}

/* ---- Keys ---- */

static void steer(room_screen *self, const app *ui, snake_dir turn)
{
    self->panel = PANEL_NONE;
    if (room_of(self)->own != NO_SEAT)
        session_steer(&self->base.game, 0, turn, ui->clock.now);
    else if (!self->request.watching) /* they had been idle, and are back */
        client_ready(self->match.client);
}

/* Most terminals send the keypad's 2 and 4 just as those above the letters. They steer for someone
 * who has used its 8 or 6, or has chosen them in the settings. */
static bool is_phrase(room_screen *self, const app *ui, action what, int32_t code)
{
    if (code == '8' || code == '6')
        self->uses_keypad = true;
    if (code < '1' || code >= '1' + WIRE_PHRASES)
        return false;
    return (self->uses_keypad ? what : keymap_bound(&ui->user.set.keys, code)) == ACTION_NONE;
}

static void act(room_screen *self, app *ui, action what, int32_t code)
{
    if (is_phrase(self, ui, what, code))
        client_say(self->match.client, code - '0');
    else if (action_direction(what) != SNAKE_AHEAD)
        steer(self, ui, action_direction(what));
    else if (what == ACTION_QUIT)
        self->panel = PANEL_ASKS_TO_QUIT;
    else if (what == ACTION_MUTE)
        app_toggle_mute(ui);
    else if (self->panel != PANEL_NONE)
        self->panel = PANEL_NONE;
    else if (code == K_ESCAPE)
        self->panel = PANEL_ASKS_FOR_MENU;
    else if (what == ACTION_HELP)
        self->panel = PANEL_HELP;
    else if ((code == K_ENTER || what == ACTION_RESTART) && room_may_ask_to_play(self))
        client_ready(self->match.client);
    else if (code == K_ENTER && room_may_start(self))
        client_start(self->match.client);
    else if (code == K_ENTER && room_is_arena(&room_of(self)->settings))
        self->has_closed_result = play_has_ended(&self->base);
    else if (what == ACTION_PAUSE)
        app_notify(ui, "Nobody can pause a room");
}

/* One who only looks on has nothing to lose, and is not asked. */
static bool is_leaving(const room_screen *self, action what, int32_t code)
{
    if (self->panel == PANEL_ASKS_TO_QUIT || self->panel == PANEL_ASKS_FOR_MENU)
        return code == 'y' || code == K_ENTER || what == ACTION_QUIT;
    if (room_of(self)->state == CLIENT_IN && !room_of(self)->watching)
        return false;
    return what == ACTION_QUIT || (code == K_ESCAPE && self->panel == PANEL_NONE);
}

static void press(screen *base, app *ui, key pressed)
{
    room_screen *self = (room_screen *)base;
    const action what = app_action(ui, pressed);
    const int32_t code = key_fold(pressed.code);
    if (!is_leaving(self, what, code)) {
        if (room_has_board(self))
            act(self, ui, what, code);
        client_stay(self->match.client);
    } else if (what == ACTION_QUIT || self->panel == PANEL_ASKS_TO_QUIT) {
        app_quit(ui);
    } else {
        if (self->is_seated && session_snake(&self->base.game, 0)->score > 0)
            client_promise_return(self->match.client);
        app_pop(ui);
    }
}

/* ---- Opening ---- */

bool room_join(app *ui, const room_request *request, problem *why)
{
    static const screen_type type = {.lay_out = room_lay_out,
                                     .draw = room_draw,
                                     .press = press,
                                     .tick = read_room,
                                     .readable = read_room,
                                     .keep_up = keep_up,
                                     .close = close_room,
                                     .never_pauses = true};
    room_client *client = open_client(ui, request, why);
    seat *keys = client ? seat_open_keys(0, why) : NULL;
    room_screen *self = keys ? app_push(ui, &type, sizeof *self) : NULL;
    if (!self) {
        client_close(client);
        seat_free(keys);
        return !ui->screens.top; /* for want of memory, the program has ended */
    }
    self->request = *request;
    snprintf(self->name, sizeof self->name, "%s", request->name ? request->name : "");
    self->request.name = request->name ? self->name : NULL;
    match_open(&self->match, client, &self->base.game, keys, &ui->link);
    self->base.base.due = ui->clock.now;
    return true;
}
