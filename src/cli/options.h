/* The command line. One table drives the parser and --help; the manual and the shell completions
 * are checked against that. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "bot/bot.h"
#include "session/plan/choices.h"

#include <stdio.h>

typedef enum {
    COMMAND_PLAY,
    COMMAND_AUTOPILOT,
    COMMAND_WATCH,
    COMMAND_EDIT,
    COMMAND_REPLAY,
    COMMAND_CHECK_MAP,
    COMMAND_LIST_MAPS,
    COMMAND_SCORES,
    COMMAND_VERIFY,
    COMMAND_SIMULATE,
    COMMAND_BOTS_IN_ROOM,
    COMMAND_WHO,
    COMMAND_HELP,
    COMMAND_VERSION,
    COMMAND_COUNT
} command;

enum { EXIT_PROBLEM = 1, EXIT_USAGE = 2 };

typedef struct {
    command what;
    choices chosen;
    const char *const *files; /* for the commands that take any */
    int32_t file_count;
    const char *record, *room;    /* or NULL */
    const char *bots[MOST_BOTS];  /* commands for the shell */
    const char *names[MOST_BOTS]; /* of the first bots */
    int32_t bot_count, name_count;
    int32_t timeout_ms; /* for a bot's answer; 0 for no limit */
    bool records_all;   /* `record` is a folder, for every game of a simulation */
    bool has_seed, kiosk;
    uint64_t seed;
    int32_t games, idle_seconds;
} options;

/* Gathers the files at the front of `argv`, to which `parsed` then points. */
bool options_parse(options *parsed, int argc, const char **argv, problem *why);
/* Whether every pair of its bots is to play. */
bool options_ask_for_tournament(const options *given);
void options_print_help(FILE *out);

#endif
