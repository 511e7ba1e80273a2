/* Opens and closes a room's screen, keeps it in step with the room, and takes its keys. */
#include "ui/room/room_screen.h"

#include "room/who.h"
#include "ui/room/stay.h"
#include "ui/screens/dialog.h"

#include <string.h>

/* A quick link is asked with a turn whether it still is. Each answer wakes sshd and the game, which
 * counts on a machine with hundreds of players. */
#define BETWEEN_QUESTIONS SECOND

/* ---- Keeping in step ---- */

/* Whether the room plays something else than the command line asked for. */
static bool overrules(const stay *self)
{
    const choices *given = &self->given;
    const room_terms *terms = &stay_match(self)->setting->terms;
    return choices_get(given, CHOICE_MODE, terms->mode) != terms->mode ||
           choices_get(given, CHOICE_SPEED, terms->speed) != terms->speed ||
           (choices_has(given, CHOICE_MAP) && !self->visit.has_opened);
}

static void greet(stay *self, app *ui)
{
    const game_mode *asked = plan_chosen_mode(&self->given);
    if (self->has_been_in)
        app_notify(ui, "The room's host was lost, so you start afresh");
    else if (self->visit.last_trouble == GUEST_OTHER_VERSION)
        app_notify(ui, "Another version of the game has the arena, so this is a second one");
    else if (choices_has(&self->given, CHOICE_MODE) && mode_players(asked) == 1)
        app_notify(ui, "%s is for one player; this room plays %s", asked->name,
                   self->plan.mode->name);
    else if (overrules(self))
        app_notify(ui, "This room already plays %s on %s at speed %d", self->plan.mode->name,
                   self->plan.level, (int)self->plan.rules.speed);
    self->has_been_in = true;
}

static void give_up(const stay *self, app *ui, const problem *why)
{
    if (!self->from_menu) {
        app_fail(ui, why);
        return;
    }
    app_pop(ui);
    dialog_tell(ui, why);
}

/* Reads what the host has sent. False if there is no room to be had, and the screen has closed. */
static bool update(stay *self, app *ui)
{
    const bool was_in = visit_is_in(&self->visit);
    problem why;
    if (!visit_update(&self->visit, ui->clock.now, &why)) {
        give_up(self, ui, &why);
        return false;
    }
    if (!was_in && visit_is_in(&self->visit))
        greet(self, ui);
    return true;
}

static bool has_lost_seat(const stay *self)
{
    return visit_is_in(&self->visit) && self->outline.own != NO_PLAYER &&
           stay_match(self)->own == NO_PLAYER && self->outline.stage == MATCH_RUNNING;
}

static void show(stay *self, app *ui)
{
    const nanos now = ui->clock.now;
    if (visit_is_in(&self->visit) && stay_match(self)->own != NO_PLAYER) {
        const int64_t frame = match_shown_tick(stay_match(self));
        if (frame > self->frame)
            link_send_frame(&ui->link, frame, 0, now);
        self->frame = frame;
    }
    if (has_lost_seat(self))
        app_notify(ui, "No turn for a minute, so you are watching. Enter plays again");
    if (self->visit.is_connected)
        guest_note_round_trip(&self->visit.guest, link_round_trip(&ui->link), now);
    stay_show(self, ui);
    self->base.due = visit_due(&self->visit, now);
    self->base.descriptor = visit_descriptor(&self->visit);
    self->base.mouse = stay_has_panel(self) ? MOUSE_CLICKS : MOUSE_OFF;
}

static void keep_up(screen *base, app *ui)
{
    stay *self = (stay *)base;
    if (update(self, ui))
        show(self, ui);
}

static void close_room(screen *base, app *ui)
{
    visit_end(&((stay *)base)->visit);
    ui->sound.music = false;
}

/* ---- Keys ---- */

static void steer(stay *self, app *ui, snake_dir turn)
{
    room_guest *guest = &self->visit.guest;
    self->panel = PANEL_NONE;
    if (guest_steer(guest, turn, link_seen(&ui->link))) {
        match_show(&guest->match, ui->clock.now);
        if (ui->clock.now >= self->next_question_at) {
            link_send_turn(&ui->link, ui->clock.now);
            self->next_question_at = ui->clock.now + BETWEEN_QUESTIONS;
        }
    } else if (!guest->watching && guest->match.own == NO_PLAYER) {
        guest_ask_to_play(guest); /* they had been idle, and are back */
    }
}

/* Whether a key answers the question on the screen with yes. */
static bool agrees_to_leave(const stay *self, action what, int32_t code)
{
    if (self->panel != PANEL_ASKS_TO_QUIT && self->panel != PANEL_ASKS_FOR_MENU)
        return false;
    return code == 'y' || code == K_ENTER || what == ACTION_QUIT;
}

/* False if the screen has closed. One who only looks on has nothing to lose, and is not asked. */
static bool leave_if_asked(const stay *self, app *ui, action what, int32_t code)
{
    const bool needs_no_question = !visit_is_in(&self->visit) || self->visit.guest.watching;
    const bool leaves = agrees_to_leave(self, what, code) ||
                        (needs_no_question && what == ACTION_QUIT) ||
                        (needs_no_question && code == K_ESCAPE && self->panel == PANEL_NONE);
    if (!leaves)
        return true;
    if (what == ACTION_QUIT || self->panel == PANEL_ASKS_TO_QUIT)
        app_quit(ui);
    else
        app_pop(ui);
    return false;
}

static void act(stay *self, app *ui, action what, int32_t code)
{
    if (action_direction(what) != SNAKE_AHEAD)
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
    else if (code == K_ENTER || what == ACTION_RESTART)
        guest_ask_to_play(&self->visit.guest);
    else if (what == ACTION_PAUSE)
        app_notify(ui, "Nobody can pause a room");
}

static void press(screen *base, app *ui, key pressed)
{
    stay *self = (stay *)base;
    const action what = app_action(ui, pressed);
    const int32_t code = key_fold(pressed.code);
    if (!update(self, ui) || !leave_if_asked(self, ui, what, code))
        return;
    if (visit_is_in(&self->visit))
        act(self, ui, what, code);
    show(self, ui);
}

/* ---- Opening ---- */

/* What the room plays if this visitor turns out to be its first. */
static bool propose_terms(room_terms *terms, app *ui, const room_address *address,
                          const choices *given, problem *why)
{
    game_request request = preferences_request(&ui->user);
    if (!given)
        choices_drop(&request.chosen, ABOUT_RULES);
    const game_mode *mode = plan_chosen_mode(&request.chosen);
    if (address_is_open_arena(address) || mode_players(mode) == 1 || mode->needs_room) {
        request.chosen.value[CHOICE_MODE] = mode_that_plays(PLAYS_ARENA_LEVELS);
        /* The level in the settings is one for playing alone. */
        request.level = given && choices_has(given, CHOICE_MAP) ? given->map : NULL;
    }
    return terms_make(terms, &request, app_moment(ui), why);
}

bool room_screen_join(app *ui, const char *room_name, bool watching, const choices *given,
                      problem *why)
{
    static const screen_type type = {.lay_out = stay_lay_out,
                                     .draw = stay_draw,
                                     .press = press,
                                     .tick = keep_up,
                                     .readable = keep_up,
                                     .close = close_room,
                                     .never_pauses = true};
    if (room_name && strchr(room_name, '/') && !ui->user.may.name_files)
        return PROBLEM_AS(why, PROBLEM_DENIED, NULL, "a room in a kiosk cannot be a folder");
    room_address address;
    room_terms terms;
    if (!address_parse(&address, room_name, why) ||
        !propose_terms(&terms, ui, &address, given, why))
        return false;
    stay *self = app_push(ui, &type, sizeof *self);
    if (!self) {
        terms_free(&terms);
        return true;
    }

    self->ui = ui;
    self->from_menu = !given;
    choices_init(&self->given);
    if (given)
        self->given = *given;
    const guest_request request = {
        .name = ui->user.chosen.name, .watching = watching, .listener = stay_listener(self)};
    visit_begin(&self->visit, &address, &request, &terms, app_moment(ui).random);
    self->base.due = ui->clock.now;
    return true;
}

bool room_screen_open_arena(app *ui, problem *why)
{
    return room_screen_join(ui, NULL, false, NULL, why);
}

void room_screen_name_players(char *text, size_t size)
{
    who_is_in_the_arena(text, size);
}
