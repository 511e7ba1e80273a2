/* --record for the commands without a screen. */
#ifndef CLI_RECORD_H
#define CLI_RECORD_H

#include "cli/options.h"
#include "session/session.h"

/* Before the first game: checks the file, or makes the folder. True without the option. */
bool record_prepare(const options *given, problem *why);
/* Saves the game's replay in that file, or under a name of its own in that folder. */
bool record_game(const session *game, const options *given, problem *why);
/* The same, after it has noted what was played and by whom. It notes no time, so that the same
 * game always makes the same file. */
bool record_simulated(session *game, const options *given, problem *why);

#endif
