/* What -m means for a game that is asked for on the command line. */
#ifndef CLI_REQUEST_H
#define CLI_REQUEST_H

#include "session/plan.h"

/* Points `request` at the level that the options in `given` name, or else at its mode's own. A
 * folder is a pack, and a campaign opens its pack in `levels`. `who` is as for campaign_open(). */
bool request_level(game_request *request, const choices *given, campaign *levels,
                   const profile *who, problem *why);

#endif
