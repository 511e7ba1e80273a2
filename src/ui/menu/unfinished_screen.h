/* The list of unfinished games, in which any can be continued and many discarded at once. */
#ifndef UI_MENU_UNFINISHED_SCREEN_H
#define UI_MENU_UNFINISHED_SCREEN_H

#include "store/player/unfinished.h"
#include "ui/screens/dialog.h"

void unfinished_screen_open(app *ui);

/* Whether it is a key for discarding. */
bool unfinished_screen_discards(key pressed);
/* Asks whether to discard `count` games, of which `first` is one. The answer for that is 'y'. */
void unfinished_screen_ask(app *ui, const unfinished_game *first, int32_t count,
                           answer_handler *answered);

#endif
