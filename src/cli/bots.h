/* The bots of the command line. */
#ifndef CLI_BOTS_H
#define CLI_BOTS_H

#include "bot/bot.h"
#include "cli/options.h"

/* Their names, which all differ. */
void bots_choose_names(const options *given, char names[MOST_BOTS][BOT_NAME_SIZE]);
/* Call bots_finish() even if this fails. */
bool bots_create(bot_list *bots, const options *given, problem *why);
/* The columns that their names need in a table, under the heading "name". */
int32_t bots_name_width(const bot_list *bots);
/* Ends and frees them, and saves their logs. Tells standard error what went wrong with any. */
void bots_finish(bot_list *bots);

/* ---- For a command without a terminal ---- */

/* From then on, Ctrl-C and the like only set bots_ending() to their number, so that there is time
 * to print the result and save the logs. */
bool bots_create_unseen(bot_list *bots, const options *given, problem *why);
int bots_ending(void);
/* Whether any has had a fault, in any game. */
bool bots_have_failed(const bot_list *bots);
/* Also tells of the command's problem unless it went `ok`, and returns its exit status. After a
 * signal the program dies of that. */
int bots_finish_unseen(bot_list *bots, bool ok, const problem *why);

/* Lets them play in a room until a signal ends the program. Returns the exit status. */
int bots_play_in_room(const options *given, uint64_t entropy);

#endif
