#include "cli/launch.h"

#include "cli/output.h"
#include "store/replays.h"
#include "ui/screens.h"

#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_COMPLAINTS = 20 };

typedef struct {
    app *ui;
    int32_t count;
} complaints;

/* On standard error, to be read after the game, and the first also where the hints go. */
static void complain(const problem *complaint, void *context)
{
    complaints *made = context;
    const char *file = strstr(complaint->text, "/snake/config");
    if (made->count == 0)
        app_notify(made->ui, "%.200s", file ? file + strlen("/snake/") : complaint->text);
    if (made->count++ < MOST_COMPLAINTS)
        output_problem(complaint);
}

static void name_after_login(choices *chosen)
{
    const char *names[] = {getenv("LOGNAME"), getenv("USER")};
    problem ignored;
    for (int32_t i = 0; i < COUNT(names); i++)
        if (names[i] && choices_set(chosen, CHOICE_NAME, snake_text_of(names[i]), &ignored))
            return;
    const struct passwd *account = getpwuid(getuid());
    if (!account || !choices_set(chosen, CHOICE_NAME, snake_text_of(account->pw_name), &ignored))
        choices_set(chosen, CHOICE_NAME, snake_text_of("player"), &ignored);
}

/* The command line wins over the menu's memory, and that over the settings. */
static void gather_choices(app *ui, const options *given, bool at_menu)
{
    settings_load(&ui->user.set, complain, &(complaints){ui, 0});
    ui->user.chosen = ui->user.set.defaults;
    /* Whether these apply depends on the map and the mode, so they wait for the game. */
    for (choice which = CHOICE_SPEED; which <= CHOICE_WRAP; which++)
        ui->user.chosen.value[which] = UNSET;
    if (!given->kiosk)
        settings_recall(&ui->user.set, &ui->user.remembered);
    /* The look and sound always carry over; a game from the command line is only what that says. */
    for (choice which = at_menu ? CHOICE_MODE : CHOICE_THEME; which < CHOICE_MAP; which++)
        ui->user.chosen.value[which] =
            choices_get(&ui->user.remembered, which, ui->user.chosen.value[which]);
    if (at_menu && ui->user.remembered.map[0])
        memcpy(ui->user.chosen.map, ui->user.remembered.map, sizeof ui->user.chosen.map);
    choices_overlay(&ui->user.chosen, &given->chosen);
    if (!ui->user.chosen.name[0])
        name_after_login(&ui->user.chosen);
    if (!given->kiosk && (given->chosen.map[0] || strchr(ui->user.chosen.map, '/')))
        ui->user.scope = LEVELS_ANYWHERE;
}

static bool open_game(app *ui, const options *given, problem *why)
{
    const snake_mode mode = setup_mode(&ui->user.chosen);
    const char *name = given->chosen.map[0]
                           ? given->chosen.map
                           : setup_level_for(mode, ui->clock.wall_time, ui->user.chosen.map);
    const bool by_mode = !given->chosen.map[0] && setup_mode_sets_level(&ui->user.chosen);
    return play_open(ui, name, by_mode ? LEVELS_BUILTIN : ui->user.scope,
                     given->what == COMMAND_AUTOPILOT ? RUN_AUTOPILOT : RUN_PLAYED, why);
}

static bool accept_visitor(screen *asker, app *ui, const form_field *fields, problem *why)
{
    (void)asker;
    return choices_set(&ui->user.chosen, CHOICE_NAME, snake_text_of(fields[0].value), why);
}

bool launch(app *ui, const options *given, problem *why)
{
    const bool at_menu = given->what == COMMAND_PLAY && !given->chosen.map[0] &&
                         given->chosen.value[CHOICE_MODE] == UNSET;
    const char *no_colour = getenv("NO_COLOR");
    ui->user.wants_no_colour = no_colour && no_colour[0];
    if (given->kiosk)
        ui->user.may = permissions_of_visitor(false);
    ui->user.has_seed = given->has_seed;
    ui->user.seed = given->seed;
    ui->user.idle_limit = given->idle_seconds * SECOND;
    ui->screens.last_key_at = ui->clock.now;
    if (getentropy(&ui->entropy, sizeof ui->entropy) != 0)
        return PROBLEM_ERRNO(why, "getentropy");
    gather_choices(ui, given, at_menu);

    if (given->what == COMMAND_EDIT)
        return editor_open(ui, given->files[0], LEVELS_ANYWHERE, why);
    if (given->what == COMMAND_REPLAY)
        return watch_open(ui, given->files[0], why);
    if (given->record && !replays_check_target(given->record, why))
        return false;
    ui->user.record_path = given->record;
    menu_open(ui, !at_menu);
    if (ui->screens.top && !at_menu && !open_game(ui, given, why))
        return false;
    if (ui->screens.top && given->kiosk && !given->chosen.name[0] && given->what == COMMAND_PLAY)
        form_open(ui, &(form){.title = "Who is playing?",
                              .fields = {{"Name", ""}},
                              .count = 1,
                              .accept = accept_visitor,
                              .required = true});
    return true;
}
