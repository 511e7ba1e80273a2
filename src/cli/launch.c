#include "cli/launch.h"

#include "cli/output.h"
#include "cli/request.h"
#include "room/via/login.h"
#include "store/scores/replays.h"
#include "ui/editor/editor.h"
#include "ui/menu/menu.h"
#include "ui/play/play.h"
#include "ui/room/room.h"
#include "ui/screens/form.h"

#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_COMPLAINTS = 20 };

/* ---- Preferences ---- */

typedef struct {
    app *ui;
    int32_t count;
} complaints;

/* On standard error, to be read after the game, and the first also where the hints go. */
static void complain(const problem *complaint, const char *path, void *context)
{
    complaints *made = context;
    const size_t folder = (size_t)(file_name_of(path) - path);
    if (made->count == 0)
        app_notify(made->ui, "%.200s", complaint->text + (folder < complaint->cause ? folder : 0));
    if (made->count++ < MOST_COMPLAINTS)
        output_problem(complaint);
}

static bool try_name(choices *chosen, const char *name)
{
    problem ignored;
    return name && choices_set(chosen, CHOICE_NAME, snake_text_of(name), &ignored);
}

static void name_after_login(choices *chosen)
{
    if (try_name(chosen, getenv("LOGNAME")) || try_name(chosen, getenv("USER")))
        return;
    const struct passwd *account = getpwuid(getuid());
    if (!account || !try_name(chosen, account->pw_name))
        try_name(chosen, "player");
}

static bool begins_at_menu(const options *given)
{
    return given->what == COMMAND_PLAY && !given->room &&
           !choices_has(&given->chosen, CHOICE_MAP) && !choices_has(&given->chosen, CHOICE_MODE);
}

/* The command line wins over the menu's memory, and that over the settings. */
static void gather_choices(app *ui, const options *given)
{
    preferences *user = &ui->user;
    settings_load(&user->set, complain, &(complaints){ui, 0});
    user->chosen = user->set.defaults;
    /* Whether these apply depends on the map and the mode, so they wait for the game. */
    choices_drop(&user->chosen, ABOUT_RULES);

    if (user->may.keep_progress)
        settings_recall(&user->set, &user->who, &user->remembered);
    choices recalled = user->remembered;
    if (!begins_at_menu(given)) { /* a game from the command line is only what that says */
        choices_drop(&recalled, ABOUT_GAME);
        choices_drop(&recalled, ABOUT_RULES);
    }
    choices_overlay(&user->chosen, &recalled);
    choices_overlay(&user->chosen, &given->chosen);
    if (given->kiosk) /* its players may not use the account's ssh keys */
        choices_unset(&user->chosen, CHOICE_VIA);
    if (!choices_has(&user->chosen, CHOICE_NAME))
        name_after_login(&user->chosen);
    if (user->may.name_files && (given->chosen.map[0] || strchr(user->chosen.map, '/')))
        user->scope = LEVELS_ANYWHERE;
}

static void set_preferences(app *ui, const options *given)
{
    preferences *user = &ui->user;
    const char *no_colour = getenv("NO_COLOR");
    const bool named = choices_has(&given->chosen, CHOICE_NAME);
    if (given->kiosk)
        user->may = permissions_in_kiosk(named);
    if (given->kiosk && named)
        user->who = profile_of_player(given->chosen.name);
    user->wants_no_colour = no_colour && no_colour[0];
    user->has_seed = given->has_seed;
    user->seed = given->seed;
    user->idle_limit = given->idle_seconds * SECOND;
    user->record_path = given->record;
    gather_choices(ui, given);

    const int32_t lag_ms = choices_get(&user->chosen, CHOICE_LAG, AUTOMATIC);
    if (lag_ms != AUTOMATIC)
        link_state_lag(&ui->link, lag_ms * MILLISECOND);
}

/* ---- The first screen ---- */

static bool is_in_a_room(const app *ui, const options *given)
{
    if (begins_at_menu(given) || given->what == COMMAND_AUTOPILOT)
        return false;
    return given->room || given->what == COMMAND_WATCH ||
           plan_chosen_mode(&ui->user.chosen)->needs_room;
}

static bool open_room(app *ui, const options *given, problem *why)
{
    room_request request = {.name = given->room,
                            .watching = given->what == COMMAND_WATCH,
                            .wanted = given->chosen,
                            .from_command_line = true};
    if (ui->user.chosen.via[0]) { /* now, while ssh can still ask for a password */
        request.tunnel = login_on_terminal(&ui->user.chosen, false, why);
        if (!request.tunnel)
            return false;
    }
    return room_join(ui, &request, why);
}

static bool open_game(app *ui, const options *given, problem *why)
{
    preferences *user = &ui->user;
    if (is_in_a_room(ui, given))
        return open_room(ui, given, why);

    game_request request = preferences_request(user);
    request.autopilot = given->what == COMMAND_AUTOPILOT;
    request.bots = &ui->bots;
    if (!request_level(&request, &given->chosen, &ui->campaign, preferences_kept_profile(user),
                       why))
        return false;
    if (request.campaign) { /* for the menu, if the player goes there next */
        user->chosen = request.chosen;
        choices_unset(&user->chosen, CHOICE_MAP);
    }
    return play_open(ui, &request, why);
}

static bool accept_name(screen *asker, app *ui, const form_field *fields, problem *why)
{
    (void)asker;
    return choices_set(&ui->user.chosen, CHOICE_NAME, snake_text_of(fields[0].value), why);
}

/* A room is entered under the player's name, so the way in waits in this screen until that is
 * known. */
typedef struct {
    screen base;
    options given;
} waiting_screen;

static void enter_room(screen *base, app *ui)
{
    const options given = ((waiting_screen *)base)->given;
    problem why;
    app_pop(ui);
    if (!open_game(ui, &given, &why))
        app_fail(ui, &why);
}

static void draw_nothing(const screen *base, const app *ui, display *out)
{
    (void)base;
    (void)ui;
    (void)out;
}

static void ask_name(app *ui, const options *given)
{
    static const screen_type type = {.draw = draw_nothing, .uncover = enter_room};
    if (is_in_a_room(ui, given)) {
        waiting_screen *waiting = app_push(ui, &type, sizeof *waiting);
        if (!waiting)
            return;
        waiting->given = *given;
    }
    form_open(ui, &(form){.title = "Who is playing?",
                          .fields = {{.label = "Name"}},
                          .count = 1,
                          .accept = accept_name,
                          .required = true});
}

bool launch(app *ui, const options *given, problem *why)
{
    ui->screens.last_key_at = ui->clock.now;
    set_preferences(ui, given);
    if (given->what == COMMAND_EDIT)
        return editor_open(ui, given->files[0], LEVELS_ANYWHERE, why);
    if (given->what == COMMAND_REPLAY) {
        snake_replay *replay = replays_load(given->files[0], NULL, why);
        return replay && play_open_replay(ui, replay, file_name_of(given->files[0]), why);
    }
    if (given->record && !replays_check_target(given->record, why))
        return false;

    menu_open(ui, !begins_at_menu(given));
    if (!ui->screens.top)
        return true;
    const bool asks_name =
        given->kiosk && !choices_has(&given->chosen, CHOICE_NAME) && given->what == COMMAND_PLAY;
    const bool waits_for_name = asks_name && is_in_a_room(ui, given);
    if (!begins_at_menu(given) && !waits_for_name && !open_game(ui, given, why))
        return false;
    if (asks_name && ui->screens.top)
        ask_name(ui, given);
    return true;
}
