/* What the program can be asked to do. Each returns its exit status. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/options.h"

int command_check_map(const options *given);
int command_list_maps(const options *given);
int command_scores(const options *given);
int command_verify(const options *given);
int command_simulate(const options *given);
int command_who(const options *given);

/* Calls `check` for each file that was given, and tells of each problem. Returns the exit status.
 */
int for_each_file(const options *given,
                  bool (*check)(const char *path, const choices *chosen, problem *why));

#endif
