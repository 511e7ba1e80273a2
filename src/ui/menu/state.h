/* The inside of the title screen. */
#ifndef UI_MENU_STATE_H
#define UI_MENU_STATE_H

#include "ui/draw/chrome.h"
#include "ui/editor/editor.h"
#include "ui/list.h"
#include "ui/menu/menu.h"
#include "ui/play/play.h"
#include "ui/screens/dialog.h"
#include "ui/screens/help.h"
#include "ui/screens/scores.h"

typedef enum {
    ITEM_CONTINUE,
    ITEM_PLAY,
    ITEM_MODE,
    ITEM_RIVAL,
    ITEM_LEVEL,
    ITEM_SPEED,
    ITEM_THEME,
    ITEM_SOUND,
    ITEM_SCORES,
    ITEM_EDITOR,
    ITEM_AUTOPILOT,
    ITEM_HELP,
    ITEM_QUIT,
    ITEM_COUNT
} menu_item;

typedef struct {
    screen base;
    bool loaded;
    bool changed; /* a choice, since they were last remembered */
    menu_item items[ITEM_COUNT];
    int32_t item_count;
    list cursor;
    int32_t cleared, stage; /* in the campaign */
    file_list unfinished;
    int32_t offered; /* which of them */
    char offer[LINE_SIZE];
    char doomed[PATH_SIZE]; /* the one that the user is being asked about discarding */
} menu;

/* The choice that an item shows, or CHOICE_NONE. */
choice menu_choice_of(menu_item item);
/* The level that Play would open. */
const char *menu_level(const menu *self, const app *ui);
void menu_select_play(screen *menu_screen);
void picker_open(app *ui);
void picker_choose(app *ui, const char *name);
#define setup_mode(chosen) (plan_chosen_mode(chosen)->preset)
#define setup_mode_sets_level(chosen) (plan_chosen_mode(chosen)->level != PLAYS_CHOSEN_LEVEL)
void menu_draw(screen *base, app *ui);

#endif
