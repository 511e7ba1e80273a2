#include "room/via/ssh.h"

#include "base/printable.h"
#include "base/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#define LOGIN_PATIENCE (20 * SECOND)
/* For ssh to exit after it has closed its output, and to pass on a BYE. */
#define EXIT_PATIENCE (250 * MILLISECOND)
#define PARTING_PATIENCE (20 * MILLISECOND)

enum { NO_SUCH_COMMAND = 127, LOGIN_POLL_MS = 100 };

/* ---- Starting ---- */

/* SNAKE_SSH is for the shell, as GIT_SSH_COMMAND is. The destination is only an argument to it. */
static pid_t start_process(const char *destination, process_setup setup, problem *why)
{
    const char *remote = VIA_COMMAND;
    const char *chosen = getenv("SNAKE_SSH");
    if (!chosen || !chosen[0]) {
        const char *const usual[] = {"ssh", "-T", destination, remote, NULL};
        const pid_t process = process_start(usual, setup, why);
        if (!process && why->code == PROBLEM_MISSING)
            problem_set_as(why, PROBLEM_MISSING, NULL, "--via needs ssh; install OpenSSH's client");
        return process;
    }
    char script[PATH_SIZE];
    if (snprintf(script, sizeof script, "%s \"$@\"", chosen) >= (int)sizeof script) {
        problem_set(why, NULL, "SNAKE_SSH is too long; put the command in a script");
        return 0;
    }
    const char *const words[] = {"/bin/sh", "-c", script, "SNAKE_SSH", destination, remote, NULL};
    return process_start(words, setup, why);
}

static ssh_tunnel *open_tunnel(const char *destination, process_kind kind, problem *why)
{
    choices checked; /* which refuses whatever ssh could take for an option */
    if (!choices_set(&checked, CHOICE_VIA, snake_text_of(destination), why))
        return NULL;
    ssh_tunnel *tunnel = calloc(1, sizeof *tunnel);
    int data[2] = {NO_DESCRIPTOR, NO_DESCRIPTOR};
    int errors[2] = {NO_DESCRIPTOR, NO_DESCRIPTOR};
    if (!tunnel || socketpair(AF_UNIX, SOCK_STREAM, 0, data) != 0 || pipe(errors) != 0) {
        problem_from_errno(why, "cannot start ssh");
        close(data[0]);
        close(data[1]);
        free(tunnel);
        return NULL;
    }
    tunnel->process =
        start_process(destination, (process_setup){kind, data[1], data[1], errors[1]}, why);
    close(data[1]);
    close(errors[1]);
    connection_open(&tunnel->connection, data[0], data[0]);
    snprintf(tunnel->destination, sizeof tunnel->destination, "%s", destination);
    tunnel->give_up = NEVER;
    tunnel->errors = errors[0];
    fcntl(tunnel->errors, F_SETFL, O_NONBLOCK);
    if (tunnel->process)
        return tunnel;
    ssh_close(tunnel);
    return NULL;
}

ssh_tunnel *ssh_start(const char *destination, nanos now, problem *why)
{
    ssh_tunnel *tunnel = open_tunnel(destination, PROCESS_BACKGROUND, why);
    if (tunnel)
        tunnel->give_up = now + LOGIN_PATIENCE;
    return tunnel;
}

void ssh_close(ssh_tunnel *tunnel)
{
    if (!tunnel)
        return;
    connection_close(&tunnel->connection);
    if (tunnel->process)
        process_end(tunnel->process, tunnel->connection.version_is_known ? PARTING_PATIENCE : 0);
    close(tunnel->errors);
    free(tunnel);
}

/* ---- What ssh and the far shell say on standard error ---- */

static void finish_line(ssh_tunnel *tunnel)
{
    const snake_text words = snake_text_trim(snake_text_of(tunnel->unfinished));
    if (words.size > 0) {
        snake_text_copy(words, tunnel->last_words, sizeof tunnel->last_words);
        /* While ssh has the terminal, it may say where to confirm a login, or the like. */
        if (tunnel->give_up == NEVER && !tunnel->connection.version_is_known)
            dprintf(STDERR_FILENO, "%s\n", tunnel->last_words);
    }
    tunnel->unfinished[0] = '\0';
}

/* False if there was nothing. */
static bool read_errors(ssh_tunnel *tunnel)
{
    char bytes[4096];
    const ssize_t got = read(tunnel->errors, bytes, sizeof bytes);
    for (ssize_t i = 0; i < got; i++) {
        if (bytes[i] == '\n')
            finish_line(tunnel);
        else
            text_append(tunnel->unfinished, sizeof tunnel->unfinished, "%c", bytes[i]);
    }
    return got > 0;
}

wire_result ssh_receive(ssh_tunnel *tunnel)
{
    read_errors(tunnel);
    return connection_receive(&tunnel->connection);
}

/* ---- Explaining ---- */

static bool was_refused(const char *words)
{
    return strstr(words, "Permission denied") || strstr(words, "Host key verification failed") ||
           strstr(words, "authentication failures");
}

void ssh_explain_loss(ssh_tunnel *tunnel, problem *why)
{
    char byte = 0;
    const bool has_ended =
        recv(tunnel->connection.input, &byte, 1, MSG_PEEK) >= 0 || errno != EAGAIN;
    const int status = process_end(tunnel->process, has_ended ? EXIT_PATIENCE : 0);
    tunnel->process = 0;
    read_errors(tunnel);
    finish_line(tunnel);

    const char *host = tunnel->destination;
    const char *words = tunnel->last_words;
    const bool is_missing = status == NO_SUCH_COMMAND || strstr(words, "not found");
    if (tunnel->connection.version_is_known)
        problem_set_as(why, PROBLEM_SYSTEM, host, "the link has dropped");
    else if (!has_ended)
        problem_set_as(why, PROBLEM_SYSTEM, host, "no answer through ssh");
    else if (is_missing && !strstr(words, "SNAKE_SSH"))
        problem_set_as(why, PROBLEM_MISSING, host,
                       "there is no " PACKAGE " on that machine; install it, in the PATH that ssh "
                       "gives to a command");
    else if (strncmp(words, PACKAGE ": ", strlen(PACKAGE ": ")) == 0)
        problem_set_as(why, PROBLEM_BUSY, host,
                       "that machine has another version of " PACKAGE ", which knows no --via; "
                       "install " PACKAGE_VERSION " there, or play with ssh -t");
    else if (was_refused(words))
        problem_set_as(why, PROBLEM_DENIED, host, "the login was refused (%s)", words);
    else
        problem_set_as(why, PROBLEM_SYSTEM, host, "ssh ended before " PACKAGE " answered (%s)",
                       words[0] ? words : "it gave no reason");
}

void ssh_explain_nonsense(const ssh_tunnel *tunnel, problem *why)
{
    problem_set(why, tunnel->destination, "what that machine sends makes no sense");
}

static void explain_greeting(const ssh_tunnel *tunnel, problem *why)
{
    const char *bytes = (const char *)tunnel->connection.inbox;
    const char *ours = memchr(bytes, WIRE_VERSION, tunnel->connection.arrived);
    const snake_text greeting = {bytes, ours ? (size_t)(ours - bytes) : tunnel->connection.arrived};
    char start[48];
    snake_text_copy(snake_text_trim(greeting), start, sizeof start);
    problem_set(why, tunnel->destination,
                "the shell there prints a greeting ('%.*s'); make its start-up files print nothing "
                "for a command",
                SPREAD(snake_text_trim(snake_text_of(start))));
}

/* ---- Logging in ---- */

wire_result ssh_check_login(ssh_tunnel *tunnel, nanos now, problem *why)
{
    if (tunnel->connection.version_is_known)
        return WIRE_GOT;
    const bool has_ended = ssh_receive(tunnel) == WIRE_BROKEN;
    wire_message answer;
    const wire_result result = connection_take(&tunnel->connection, &answer);
    if (result == WIRE_OTHER_VERSION) {
        const char *release = strchr(answer.text, '/');
        problem_set_as(why, PROBLEM_BUSY, tunnel->destination,
                       "that machine has another version of " PACKAGE ", %s, and this one "
                       "has " PACKAGE_VERSION "; use the same on both, or play with ssh -t",
                       release ? release + 1 : answer.text);
    } else if (result != WIRE_NOT_YET && tunnel->connection.version_is_known) {
        ssh_explain_nonsense(tunnel, why);
    } else if (result != WIRE_NOT_YET) {
        explain_greeting(tunnel, why);
    } else if (tunnel->connection.version_is_known) {
        return WIRE_GOT;
    } else if (has_ended || now >= tunnel->give_up) {
        ssh_explain_loss(tunnel, why);
    } else {
        return WIRE_NOT_YET;
    }
    return WIRE_BROKEN;
}

ssh_tunnel *ssh_log_in(const char *destination, problem *why)
{
    ssh_tunnel *tunnel = open_tunnel(destination, PROCESS_FOREGROUND, why);
    wire_result result = tunnel ? WIRE_NOT_YET : WIRE_BROKEN;
    while (result == WIRE_NOT_YET) {
        poll(&(struct pollfd){.fd = tunnel->connection.input, .events = POLLIN}, 1, LOGIN_POLL_MS);
        result = ssh_check_login(tunnel, 0, why);
    }
    if (result == WIRE_GOT)
        return tunnel;
    ssh_close(tunnel);
    return NULL;
}

bool ssh_send_text(ssh_tunnel *tunnel, wire_kind kind, const char *text, problem *why)
{
    wire_message message = {.kind = kind};
    wire_set_text(&message, text);
    if (strcmp(message.text, text) != 0)
        return PROBLEM(why, text, "with --via this must be plain text of at most %d bytes",
                       WIRE_TEXT_SIZE - 1);
    connection_send(&tunnel->connection, &message);
    return true;
}
