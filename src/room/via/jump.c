/* For a ProxyJump, ssh starts a second ssh to the jump host, and passes none of its own options on.
 * That one could become the master of the user's next logins, which would die with the game, or
 * could reconnect through a master that is dead.
 *
 * So we first ask "ssh -G" what the configuration says. If there is a jump host, we give ssh the
 * ProxyCommand that it would have made up, with our options added. That command is this program
 * again, since a jump host may have a jump host. */
#include "room/via/jump.h"

#include "base/printable.h"
#include "base/process.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_WORDS = 64, MOST_ADDED = 4 };

/* The two lines of "ssh -G" that matter; "" for one that is not there. */
typedef struct {
    char hops[PATH_SIZE]; /* "first,second,user@last:port" */
    char control_path[PATH_SIZE];
} ssh_settings;

/* Puts "ssh", then `added`, then `given` in `words`. Each list ends with NULL. */
static void make_command(const char *words[MOST_WORDS], const char *const added[], char **given)
{
    *words++ = "ssh";
    while (*added)
        *words++ = *added++;
    while (*given)
        *words++ = *given++;
    *words = NULL;
}

static void ask_ssh(char **given, ssh_settings *found)
{
    int ends[2];
    if (pipe(ends) != 0)
        return;
    const char *words[MOST_WORDS];
    make_command(words, (const char *[]){"-G", NULL}, given);
    const process_setup setup = {PROCESS_FOREGROUND, PROCESS_NOWHERE, ends[1], PROCESS_NOWHERE};
    problem ignored; /* the real ssh will run into it too */
    const pid_t child = process_start(words, setup, &ignored);
    close(ends[1]);
    FILE *answer = fdopen(ends[0], "r");
    char line[PATH_SIZE];
    while (answer && fgets(line, sizeof line, answer)) {
        const char *key = strtok(line, " ");
        const char *value = strtok(NULL, "\n");
        if (value && strcmp(key, "proxyjump") == 0)
            snprintf(found->hops, sizeof found->hops, "%s", value);
        if (value && strcmp(key, "controlpath") == 0)
            snprintf(found->control_path, sizeof found->control_path, "%s", value);
    }
    if (answer)
        fclose(answer);
    if (child)
        process_end(child, SECOND);
}

/* The last hop is "user@host:port", where only the host must be there, perhaps in brackets. */
static void write_proxy_command(char command[PATH_SIZE], char **given, char *hops)
{
    snprintf(command, PATH_SIZE, "ProxyCommand=\"$SNAKE_PROGRAM\" " JUMP_OPTION);
    for (; given[0] && given[1] && strcmp(given[0], "-o") == 0; given += 2)
        text_append(command, PATH_SIZE, " -o '%s'", given[1]);
    char *last = hops;
    char *comma = strrchr(hops, ',');
    if (comma) {
        *comma = '\0';
        last = comma + 1;
        text_append(command, PATH_SIZE, " '-oProxyJump=%s'", hops);
    }
    char *colon = strrchr(last, ':');
    if (colon && !strchr(colon, ']')) {
        *colon = '\0';
        text_append(command, PATH_SIZE, " -p '%s'", colon + 1);
    }
    text_append(command, PATH_SIZE, " -W '[%%h]:%%p' '");
    for (; *last; last++)
        if (*last != '[' && *last != ']')
            text_append(command, PATH_SIZE, "%c", *last);
    text_append(command, PATH_SIZE, "'");
}

int jump_main(int argc, char **argv)
{
    if (argc + MOST_ADDED > MOST_WORDS)
        return EXIT_FAILURE;
    char **given = argv + 2;
    ssh_settings found = {0};
    ask_ssh(given, &found);

    char proxy_command[PATH_SIZE];
    const char *added[MOST_ADDED + 1] = {NULL};
    if (found.hops[0]) {
        write_proxy_command(proxy_command, given, found.hops);
        added[0] = "-o";
        added[1] = proxy_command;
        /* The name of an open master may depend on ProxyJump, which ssh will now ignore. */
        added[2] = "-S";
        added[3] = found.control_path[0] ? found.control_path : "none";
    }
    const char *words[MOST_WORDS];
    make_command(words, added, given);
    execvp(words[0], (char *const *)words);
    dprintf(STDERR_FILENO, JUMP_NO_SSH "\n");
    return EXIT_FAILURE;
}
