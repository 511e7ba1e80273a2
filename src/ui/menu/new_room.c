/* The page on which a room is opened. Nothing that is chosen here is remembered. */
#include "ui/menu/menu.h"

#include "base/printable.h"
#include "ui/menu/page.h"
#include "ui/room/room.h"
#include "ui/screens/dialog.h"
#include "ui/screens/form.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    page base;
    who_asker *asker; /* the Friends screen's, or NULL */
    char name[ROOM_NAME_SIZE];
    choices wanted;
} new_room_page;

/* ---- The name ---- */

/* A room that is open already would be joined, and plays what its first player chose. */
static bool is_taken(const new_room_page *self, const char *name)
{
    const who_list *all = self->asker ? who_rooms(self->asker) : NULL;
    for (int32_t i = 0; all && i < all->count; i++)
        if (strcmp(all->rooms[i].name, name) == 0 || strcmp(all->rooms[i].title, name) == 0)
            return true;
    return address_is_open_arena(name);
}

static bool accept_name(screen *asker, app *ui, const form_field *fields, problem *why)
{
    new_room_page *self = (new_room_page *)asker;
    const char *name = fields[0].value;
    room_address address;
    (void)ui;
    if (strchr(name, '/'))
        return PROBLEM(why, NULL, "a room's name may not have a '/'");
    if (!address_parse_remote(&address, name, why))
        return false;
    if (is_taken(self, name))
        return PROBLEM(why, NULL, "there is a room of that name already");
    memcpy(self->name, address.name, sizeof self->name);
    return true;
}

static void ask_name(app *ui)
{
    form blank = {.title = "The room's name",
                  .fields = {{.label = "Name"}},
                  .count = 1,
                  .accept = accept_name};
    snprintf(blank.fields[0].value, FORM_VALUE_SIZE, "%s",
             ((new_room_page *)ui->screens.top)->name);
    form_open(ui, &blank);
}

static void name_room(const page *base, const app *ui, const page_line *line, char text[LINE_SIZE])
{
    (void)ui;
    (void)line;
    text_append(text, LINE_SIZE, "%s", ((const new_room_page *)base)->name);
}

/* ---- The page ---- */

/* The room leads back to the list of rooms. */
static void open_room(app *ui)
{
    const new_room_page *self = (const new_room_page *)ui->screens.top;
    char name[ROOM_NAME_SIZE];
    memcpy(name, self->name, sizeof name);
    const room_request request = {.name = name,
                                  .wanted = self->wanted,
                                  .warms_up = true,
                                  .tunnel = self->asker ? who_take_tunnel(self->asker) : NULL};
    problem why;
    app_pop(ui);
    if (!room_join(ui, &request, &why))
        dialog_tell(ui, &why);
}

static bool has_computers(const page *base, const app *ui)
{
    return mode_at(page_value(base, ui, CHOICE_MODE))->needs_room;
}

static const page_line lines[] = {
    {"Room", CHOICE_NONE, .about = "Friends find it under this name", .enter = {"open", open_room},
     .right = {"rename", ask_name}, .name_value = name_room},
    {"Mode", CHOICE_MODE, .enter = {"open", open_room}},
    {"Level", CHOICE_MAP, .about = "The same for all who come", .enter = {"open", open_room},
     .tab = {"all levels", page_pick_level}},
    {"Computer", CHOICE_RIVAL, .enter = {"open", open_room}, .is_offered = has_computers},
};

static void show(page *base, app *ui)
{
    new_room_page *self = (new_room_page *)base;
    preview *shown = &self->base.view.shown;
    const page_line *line = page_selected(&self->base);
    const game_request request = {
        .chosen = self->wanted, .level = self->wanted.map, .scope = LEVELS_NAMED};
    const game_mode *mode = plan_chosen_mode(&self->wanted);
    preview_new_game(shown, ui, &request);
    if (mode->needs_room && !self->wanted.map[0]) {
        preview_sample(shown, 3);
        snprintf(shown->title, LINE_SIZE, "Another level each match");
    }
    if (line->changes == CHOICE_RIVAL)
        page_explain(base, page_describe_rival(base, ui));
    else
        page_explain(base, line->about ? line->about : mode->about);
}

void new_room_page_open(app *ui, who_asker *asker)
{
    static const page_kind kind = {lines, COUNT(lines), .show = show};
    new_room_page *self = page_push(ui, &kind, sizeof *self);
    if (!self)
        return;
    self->asker = asker;
    snprintf(self->name, sizeof self->name, "den");
    for (int number = 2; is_taken(self, self->name); number++)
        snprintf(self->name, sizeof self->name, "den%d", number);
    choices_init(&self->wanted);
    self->wanted.value[CHOICE_MODE] = mode_that_plays(PLAYS_ARENA_LEVELS);
    self->wanted.value[CHOICE_RIVAL] = RIVAL_EVEN;
    self->base.room = &self->wanted;
    page_list_lines(&self->base, ui);
}
