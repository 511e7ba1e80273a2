/* The page that is one step from Play. Enter plays from any of its lines. */
#include "ui/menu/menu.h"

#include "ui/menu/page.h"
#include "ui/play/play.h"
#include "ui/screens/dialog.h"

#include <string.h>

game_request new_game_request(app *ui)
{
    preferences *user = &ui->user;
    const char *name = user->chosen.map;
    problem ignored;
    if (name[0] && strcmp(name, user->remembered.map) == 0 && !level_exists(name, user->scope)) {
        app_notify(ui, "The level %.60s is gone, so this is " LEVEL_DEFAULT, name);
        preferences_choose_text(user, CHOICE_MAP, "", &ignored);
    }
    return preferences_request_for(user, PLAYS_CHOSEN_LEVEL);
}

void new_game_play(app *ui, bool autopilot)
{
    problem why;
    game_request request = new_game_request(ui);
    request.autopilot = autopilot;
    if (autopilot) /* the even rival is the usual one only where a person plays */
        request.chosen.value[CHOICE_RIVAL] =
            choices_get(&ui->user.chosen, CHOICE_RIVAL, RIVAL_NORMAL);
    /* Earlier releases remembered the campaign and the daily game as modes. The menu opens on
     * their lines until another game is played. */
    if (!autopilot && plan_chosen_mode(&ui->user.remembered)->level != PLAYS_CHOSEN_LEVEL) {
        preferences_choose(&ui->user, CHOICE_MODE, request.chosen.value[CHOICE_MODE]);
        preferences_remember(&ui->user);
    }
    if (!play_open(ui, &request, &why))
        dialog_tell(ui, &why);
}

/* The game leads back to the title page, which can then offer to continue it. */
static void play(app *ui)
{
    app_pop(ui);
    new_game_play(ui, false);
}

static bool is_for_two(const page *self, const app *ui)
{
    return mode_players(mode_at(page_value(self, ui, CHOICE_MODE))) > 1;
}

static bool is_for_one(const page *self, const app *ui)
{
    return !is_for_two(self, ui);
}

static const page_line lines[] = {
    {"Level", CHOICE_MAP, .enter = {"play", play}, .tab = {"all levels", page_pick_level}},
    {"Mode", CHOICE_MODE, .enter = {"play", play}},
    {"Speed", CHOICE_SPEED, .about = "Moves a second, in the campaign too",
     .enter = {"play", play}},
    {"Twist", CHOICE_TWIST, .about = "One more rule, with its own scores", .enter = {"play", play},
     .is_offered = is_for_one},
    {"Rival", CHOICE_RIVAL, .enter = {"play", play}, .is_offered = is_for_two},
    {"Wrap", CHOICE_WRAP, .about = "Out at one side, in at the other", .enter = {"play", play}},
    {"Food", CHOICE_FOOD, .about = "Pieces on the board at once", .enter = {"play", play}},
    {"Rocks", CHOICE_ROCKS, .about = "Obstacles, placed at random", .enter = {"play", play}},
};

static void show(page *self, app *ui)
{
    preview *shown = &self->view.shown;
    const page_line *line = page_selected(self);
    const game_request request = new_game_request(ui);
    preview_new_game(shown, ui, &request);
    if (!shown->game)
        return;
    if (line->changes == CHOICE_MAP)
        preview_describe_table(shown);
    else if (line->changes == CHOICE_MODE)
        page_explain(self, shown->plan.mode->about);
    else if (line->changes == CHOICE_RIVAL)
        page_explain(self, page_describe_rival(self, ui));
    else
        page_explain(self, line->about);
}

void new_game_page_open(app *ui)
{
    static const page_kind kind = {lines, COUNT(lines), .show = show};
    page *self = page_push(ui, &kind, sizeof *self);
    if (!self)
        return;
    page_list_lines(self, ui);
    show(self, ui); /* the lines show the level's own rules */
}
