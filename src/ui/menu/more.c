/* The page for all that is not a game: the player's settings, the editor and the help. */
#include "ui/menu/menu.h"

#include "base/printable.h"
#include "ui/editor/editor.h"
#include "ui/menu/page.h"
#include "ui/screens/form.h"
#include "ui/screens/help.h"

#include <stdio.h>

static bool has_other_themes(const page *self, const app *ui)
{
    (void)self;
    return ui->display.colours > 0;
}

static bool has_snake_colours(const page *self, const app *ui)
{
    (void)self;
    return ui->display.look->coloured && !ui->display.look->two_tones;
}

static bool can_glide(const page *self, const app *ui)
{
    (void)self;
    return ui->display.look->blocks;
}

static bool may_change_name(const page *self, const app *ui)
{
    (void)self;
    return ui->user.may.change_name;
}

static void name_player(const page *self, const app *ui, const page_line *line,
                        char text[LINE_SIZE])
{
    (void)self;
    (void)line;
    text_append(text, LINE_SIZE, "%s", ui->user.chosen.name);
}

static bool accept_name(screen *asker, app *ui, const form_field *fields, problem *why)
{
    (void)asker;
    return preferences_choose_text(&ui->user, CHOICE_NAME, fields[0].value, why);
}

static void ask_name(app *ui)
{
    form blank = {.title = "Your name",
                  .note = "For score tables and rooms",
                  .fields = {{.label = "Name"}},
                  .count = 1,
                  .accept = accept_name};
    snprintf(blank.fields[0].value, FORM_VALUE_SIZE, "%s", ui->user.chosen.name);
    form_open(ui, &blank);
}

static bool may_edit(const page *self, const app *ui)
{
    (void)self;
    return ui->user.may.name_files;
}

static void open_editor(app *ui)
{
    const char *name = new_game_request(ui).level;
    editor_open_picker(ui, name[0] ? name : LEVEL_DEFAULT, ui->user.scope);
}

static void start_autopilot(app *ui)
{
    new_game_play(ui, true);
}

static const page_line lines[] = {
    {"Theme", CHOICE_THEME, .about = "The key t changes it too, in the menu and in a pause",
     .is_offered = has_other_themes},
    {"Colour", CHOICE_COLOUR, .about = "Of your snake", .is_offered = has_snake_colours},
    {"Name", CHOICE_NONE, .about = "Yours, in score tables and rooms",
     .enter = {"change", ask_name}, .right = {NULL, ask_name}, .name_value = name_player,
     .is_offered = may_change_name},
    {"Sound", CHOICE_SOUND,
     .about = "The bell works over SSH; synth needs a speaker on this machine"},
    {"Zoom", CHOICE_ZOOM, .about = "The size of a cell; auto fills the window"},
    {"Glide", CHOICE_GLIDE, .about = "Snakes slide smoothly from cell to cell",
     .is_offered = can_glide},
    {"Ghost", CHOICE_GHOST,
     .about = "Your best run moves beside you, in the campaign and the daily game"},
    {"Editor", CHOICE_NONE, .about = "Draw your own levels", .enter = {"open", open_editor},
     .is_offered = may_edit},
    {"Autopilot", CHOICE_NONE, .about = "Watch the computer play your level",
     .enter = {"watch", start_autopilot}},
    {"Help", CHOICE_NONE, .about = "Keys, rules and bots", .enter = {"open", help_open_game}},
};

static void show(page *self, app *ui)
{
    const page_line *line = page_selected(self);
    preview_sample(&self->view.shown, 1);
    snprintf(self->view.shown.title, LINE_SIZE, "%s", line->label);
    if (line->changes == CHOICE_THEME && !display_can_draw(&ui->display, THEME_BLOCKS))
        page_explain(self, "The blocks theme needs UTF-8, and is not for the Linux console");
    else
        page_explain(self, line->about);
}

void more_page_open(app *ui)
{
    static const page_kind kind = {lines, COUNT(lines), .show = show};
    page *self = page_push(ui, &kind, sizeof *self);
    if (self)
        page_list_lines(self, ui);
}
