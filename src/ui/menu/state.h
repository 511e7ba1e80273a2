/* The inside of the title screen. menu.c takes the keys, and each of the other files uses only
 * those that come before it here. */
#ifndef UI_MENU_STATE_H
#define UI_MENU_STATE_H

#include "ui/list.h"
#include "ui/menu/preview.h"

typedef enum {
    ENTRY_CONTINUE,
    ENTRY_PLAY,
    ENTRY_MODE,
    ENTRY_RIVAL,
    ENTRY_LEVEL,
    ENTRY_SPEED,
    ENTRY_THEME,
    ENTRY_SOUND,
    ENTRY_OPTIONS,
    ENTRY_ARENA,
    ENTRY_SCORES,
    ENTRY_EDITOR,
    ENTRY_AUTOPILOT,
    ENTRY_HELP,
    ENTRY_QUIT,

    ENTRY_WRAP,
    ENTRY_ROCKS,
    ENTRY_FOOD,
    ENTRY_ZOOM,
    ENTRY_COLOUR,
    ENTRY_BACK,
    ENTRY_COUNT
} menu_entry;

typedef enum { PAGE_MAIN, PAGE_OPTIONS } menu_page;

/* What the preview is of. */
typedef enum { SHOWS_NEW_GAME, SHOWS_UNFINISHED, SHOWS_ARENA } menu_subject;

typedef struct {
    char label[12];
    choice changes; /* or CHOICE_NONE */
    const char *about;
    menu_page page;
    menu_subject subject;
    bool begins_group;
} entry_facts;

typedef struct {
    rect logo, rows, picture, about; /* the picture is empty if there is no room for it */
    int32_t footer;
    bool has_gaps; /* between groups of entries */
} menu_layout;

typedef struct {
    screen base;
    bool loaded;
    bool changed;       /* a choice, since they were last remembered */
    nanos uncovered_at; /* NEVER once a key has been pressed since */

    menu_page page;
    menu_entry entries[ENTRY_COUNT]; /* those that the page has now */
    int32_t count;
    list cursor;
    menu_layout layout;

    int32_t level_index, cleared; /* in the open pack */
    level_list levels;            /* empty until the arrows need it */
    unfinished_game latest;
    unfinished_game asked_about; /* for discarding; another may be the latest by the answer */
    int32_t unfinished_count;
    bool knows_latest;
    char arena_players[LINE_SIZE];
    bool has_asked_arena;

    preview shown;
    menu_subject subject;
    int64_t preview_day;
    bool preview_is_current;
} menu;

static inline const game_mode *menu_mode(const app *ui)
{
    return plan_chosen_mode(&ui->user.chosen);
}

static inline menu_entry menu_selected(const menu *self)
{
    return self->entries[self->cursor.selected];
}

/* entries.c */
const entry_facts *entry_about(menu_entry entry);
/* Fills in `entries`, and selects `wanted`, or Play if that is not among them. */
void entries_list(menu *self, const app *ui, menu_entry wanted);
/* Whether Enter goes to its next value, as Right does. */
bool entry_is_stepped(menu_entry entry);
/* Whether the mode leaves the player no say in it. */
bool entry_is_fixed(const app *ui, menu_entry entry);
/* The value in force of a choice that is not a text; UNSET leaves it to the level. */
int32_t entry_value(const app *ui, choice which);
/* The name of the level that is chosen, or that the mode has chosen. */
const char *entry_level(const menu *self, const app *ui);
void entry_name_value(const menu *self, const app *ui, menu_entry entry, char text[LINE_SIZE]);
void entry_explain(const menu *self, const app *ui, menu_entry entry, char text[LINE_SIZE]);

/* choosing.c */
/* Goes to the next value of an entry, or with a `way` of -1 to the one before. */
void choosing_step(menu *self, app *ui, menu_entry entry, int32_t way);
/* Also leaves a mode that has levels of its own. */
void choosing_level(menu *self, app *ui, const char *name);
/* Also enters the mode that plays packs. */
void choosing_pack(menu *self, app *ui, const char *name);
/* Makes sure that the mode's level or pack is there, or else falls back on the usual one. */
void choosing_check(menu *self, app *ui);
void choosing_remember(menu *self, const app *ui);
/* The game that Play opens. */
game_request choosing_request(const menu *self, app *ui);

/* caption.c */
/* Makes the preview for the selected entry. */
void caption_make_preview(menu *self, app *ui);

/* menu_draw.c */
void menu_lay_out(screen *base, const app *ui);
void menu_draw(const screen *base, const app *ui, display *out);

#endif
