/* What the tests of the menu's screens do again and again. */
#ifndef TESTS_UI_MENU_STEPS_H
#define TESTS_UI_MENU_STEPS_H

#include "support/driver.h"

#define HOME "\033[H"

/* These also let the screen make its preview, as the terminal's loop would. */
app *open_menu(const char *arguments);
void type(const char *bytes);
void click_on(const char *text);

/* The selected row, with single spaces between its words. Valid until the next call. */
const char *selected_row(const app *ui);
#define assert_selected(ui, text) assert_has(selected_row(ui), text)

/* The same for the line of a page that has this label, selected or not. */
const char *line_of(const char *label);
#define assert_line(label, value) assert_has(line_of(label), label " " value)

/* Scores ten points a move in the corridor "m", and quits with the game unfinished. */
void leave_game(const char *arguments, int32_t moves);
/* A pack of corridors "Hall 1", "Hall 2"..., of which the Nth takes N moves, against a par of 2. */
void put_pack(const char *folder, int32_t count);
/* Wins the level of such a pack that is waiting for its first key. */
void clear_level(void);

#endif
