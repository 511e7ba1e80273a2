/* What -m and --via mean for a game or a report that is asked for on the command line. */
#ifndef CLI_REQUEST_H
#define CLI_REQUEST_H

#include "cli/options.h"
#include "room/via/ssh.h"
#include "session/plan/plan.h"

/* Points `request` at the level that the options in `given` name, or else at its mode's own. A
 * folder is a pack, and a campaign opens its pack in `levels`. `who` is as for campaign_open(). */
bool request_level(game_request *request, const choices *given, campaign *levels,
                   const profile *who, problem *why);
/* For a command without a screen: logs in to the machine that the options or the settings name.
 * Without one, `via` is "" and `tunnel` NULL. */
bool request_log_in(const options *given, char via[DESTINATION_SIZE], ssh_tunnel **tunnel,
                    problem *why);

#endif
