/* What the Friends screen lists, and what it says of each row. */
#ifndef UI_MENU_FRIENDS_ROWS_H
#define UI_MENU_FRIENDS_ROWS_H

#include "room/lobby/who.h"
#include "ui/screens/picker.h"

typedef enum {
    ROW_ARENA,   /* the open arena, whether anybody is in it or not */
    ROW_LOG_IN,  /* in its place, if ssh has something to ask */
    ROW_TROUBLE, /* in its place, if the rooms cannot be listed for another reason */
    ROW_ROOM,    /* any other room */
    ROW_NEW_ROOM,
    ROW_COMPUTER_DUEL,
    ROW_KEYBOARD_DUEL,
    ROW_MACHINE
} friends_row_kind;

typedef struct {
    friends_row_kind kind;
    const who_room *room; /* or NULL */
} friends_row;

typedef struct {
    picker view;
    who_asker *asker; /* NULL if there is trouble */
    problem trouble;
    nanos began_asking, next_question;
    bool has_placed_selection; /* on a room with people, or wherever the player has moved it */
    bool joins_when_uncovered; /* the player has been asked for a name, and has answered */
    rival_kind strength;       /* of the computer, in a duel or in an arena that is opened here */
} friends_screen;

extern const picker_style friends_listing;

int32_t friends_row_count(const friends_screen *self, const app *ui);
friends_row friends_row_at(const friends_screen *self, const app *ui, int32_t index);
/* The first room that waits for a player, or else the one with the most players; or else 0. */
int32_t friends_liveliest_row(const friends_screen *self, const app *ui);
/* Whether choosing it starts a game in which the computer plays at `strength`. */
bool friends_row_has_strength(friends_row row);
/* Puts a sentence on the selected row under the list. */
void friends_write_caption(friends_screen *self, const app *ui);

#endif
