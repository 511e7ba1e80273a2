/* Whose progress, ghosts, streak, menu choices and unfinished games are meant: the account's own,
 * or those of a named player in a kiosk. Scores and levels belong to the account. */
#ifndef STORE_PROFILE_H
#define STORE_PROFILE_H

#include "store/files/file.h"
#include "store/files/xdg.h"

#include <stdio.h>

/* Zeroed, it is the account's own. It is a plain value, to be copied freely. */
typedef struct {
    char folder[96]; /* below the game's folders: "" or "visitors/NAME/" */
    bool is_visitor;
} profile;

/* Any name will do: the folder is named by its ASCII letters and a hash of all of it. */
static inline profile profile_of_player(const char *name)
{
    profile player = {.is_visitor = true};
    char harmless[FILE_KEY_SIZE];
    file_key(harmless, name, name);
    snprintf(player.folder, sizeof player.folder, "visitors/%s/", harmless);
    return player;
}

#endif
