/* The levels of the open pack, with what has been won on each. */
#ifndef UI_MENU_CAMPAIGN_SCREEN_H
#define UI_MENU_CAMPAIGN_SCREEN_H

#include "ui/app.h"

/* Runs after the screen has closed, with the screen below it, if the player asks for other packs.
 */
typedef void other_packs_handler(screen *asker, app *ui);

/* With that level selected. The chosen mode must be one that plays packs. */
void campaign_screen_open(app *ui, int32_t level_index, other_packs_handler *show_others);

#endif
