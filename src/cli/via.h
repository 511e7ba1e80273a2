/* The far end of --via: what sshd starts for a player whose game runs on their own machine. */
#ifndef CLI_VIA_H
#define CLI_VIA_H

#include "cli/options.h"

/* For the remote command that --via gives. */
int via_main(int argc, char **argv);
/* Whether sshd has run a kiosk's own command in place of that one. */
bool via_is_asked_of_kiosk(const options *given);
/* Serves the client on the standard input and output, within the limits of a kiosk if it is one. */
int via_serve(const options *given);

#endif
