/* The ways into the menu's screens. The title page leads to all the others. */
#ifndef UI_MENU_MENU_H
#define UI_MENU_MENU_H

#include "room/lobby/who.h"
#include "ui/screens/preview.h"

/* The title page. With `covered`, it reads no files until the screen above it closes. */
void menu_open(app *ui, bool covered);

/* Level, mode, speed and rules. */
void new_game_page_open(app *ui);
/* Plays what is chosen there, or lets the autopilot play it. */
void new_game_play(app *ui, bool autopilot);
/* The request for it. A remembered level that has gone gives way to the usual one. */
game_request new_game_request(app *ui);

/* The theme and the player's other settings, the editor, the autopilot and the help. */
void more_page_open(app *ui);

/* Opens the chosen pack in `ui->campaign`, or reads the open one afresh. A pack that has gone gives
 * way to the built-in one, so this is false only for want of memory. */
bool campaign_screen_load(app *ui);
/* The pack's levels, with what has been won on each. */
void campaign_screen_open(app *ui);
void campaign_screen_preview(preview *shown, app *ui, int32_t index);
void campaign_screen_play(app *ui, int32_t index);

/* The rooms that are open, to join or watch, and the way to open another. */
void friends_screen_open(app *ui);
/* "Bob, Cy playing". */
void friends_name_players(const who_list *rooms, char text[LINE_SIZE]);
/* `asker` knows the names that are taken, and may have a tunnel to take over; it may be NULL. */
void new_room_page_open(app *ui, who_asker *asker);

/* The score tables and their replays, opened on the table of the last game. */
void scores_screen_open(app *ui);

/* The unfinished games, to continue or discard. */
void unfinished_screen_open(app *ui);

#endif
