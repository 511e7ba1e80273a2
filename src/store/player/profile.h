/* Whose progress, streak, menu choices and unfinished games are meant: the account's own, or those
 * of a kiosk's visitor. Scores and levels belong to the account. */
#ifndef STORE_PROFILE_H
#define STORE_PROFILE_H

#include "store/files/xdg.h"

/* Zeroed, it is the account's own. It is a plain value, to be copied freely. */
typedef struct {
    char folder[96]; /* below the game's folders: "" or "visitors/NAME/" */
} profile;

/* Any name will do: the folder is named by its ASCII letters and a hash of all of it. */
profile profile_of_player(const char *name);
/* The path of one of the profile's files. */
bool profile_path(char path[PATH_SIZE], const profile *who, xdg_home home, const char *name,
                  problem *why);

#endif
