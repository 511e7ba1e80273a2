#ifndef CLI_LIST_ROOMS_H
#define CLI_LIST_ROOMS_H

#include "cli/options.h"

int command_who(const options *given);

#endif
