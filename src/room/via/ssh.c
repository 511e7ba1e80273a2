#include "room/via/ssh.h"

#include "base/printable.h"
#include "room/via/jump.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#define LOGIN_PATIENCE (20 * SECOND)
/* For ssh to pass on a BYE and exit. After that it counts as stuck. */
#define EXIT_PATIENCE (SECOND / 2)

/* What the shell that runs ssh calls itself in its messages. */
#define SHELL_NAME "SNAKE_SSH"

enum { NO_SUCH_COMMAND = 127, LONGEST_GREETING = 64 << 10 };

/* ---- Starting ---- */

static const char *const overrides[] = {
    "IgnoreUnknown='*'",       /* an older ssh lacks some of these; ours hides the user's list */
    "ControlMaster=no",        /* later logins would share our connection, and die with it */
    "ClearAllForwardings=yes", /* the user's tunnels, agent and display are not for the game */
    "ForwardAgent=no",
    "ForwardX11=no",
    "RemoteCommand=none", /* these five would replace our command, or get in its way */
    "PermitLocalCommand=no",
    "SessionType=default",
    "StdinNull=no",
    "ForkAfterAuthentication=no",
    "IPQoS=af21", /* without a terminal, ssh marks its packets as bulk */
};

/* For a shell whose arguments are the destination, the remote command and this program's file.
 * Under LogLevel=QUIET a refusal would look like a dropped link. INFO adds the server's banner,
 * which may say where to confirm a login. */
static void add_usual_command(char script[PATH_SIZE], const ssh_target *target, bool may_ask)
{
    text_append(script, PATH_SIZE, "SNAKE_PROGRAM=$3 \"$3\" " JUMP_OPTION);
    for (int32_t i = 0; i < COUNT(overrides); i++)
        text_append(script, PATH_SIZE, " -o %s", overrides[i]);
    text_append(script, PATH_SIZE,
                may_ask ? " -o LogLevel=INFO" : " -o LogLevel=ERROR -o BatchMode=yes");
    if (target->is_retry)
        text_append(script, PATH_SIZE, " -o ControlPath=none");
    text_append(script, PATH_SIZE, " -T \"$1\" \"$2\"");
}

/* SNAKE_SSH is for the shell, as GIT_SSH_COMMAND is. The destination is only an argument to it.
 * The traps let the exit status tell of Ctrl-C, which that of ssh does not. */
static pid_t start_process(const ssh_tunnel *tunnel, process_setup setup, problem *why)
{
    const ssh_target *target = &tunnel->target;
    const char *chosen = getenv("SNAKE_SSH");
    if (chosen && strlen(chosen) > PATH_SIZE - 64) {
        problem_set(why, NULL, "SNAKE_SSH is too long; put the command in a script");
        return 0;
    }
    char script[PATH_SIZE] = "trap 'exit 130' INT; trap 'exit 131' QUIT; ";
    char own_file[PATH_SIZE];
    process_own_file(own_file);
    const bool is_usual = !chosen || !chosen[0];
    if (is_usual)
        add_usual_command(script, target, setup.kind == PROCESS_JOB);
    else
        text_append(script, sizeof script, "%s \"$@\"", chosen);

    char remote[sizeof target->program + sizeof VIA_OPTION];
    snprintf(remote, sizeof remote, "%s " VIA_OPTION, target->program);
    const char *const words[] = {"/bin/sh",
                                 "-c",
                                 script,
                                 SHELL_NAME,
                                 target->destination,
                                 remote,
                                 is_usual ? own_file : NULL,
                                 NULL};
    return process_start_on(tunnel->terminal, words, setup, why);
}

static bool open_pseudo_terminal(ssh_tunnel *tunnel)
{
    tunnel->prompts = posix_openpt(O_RDWR | O_NOCTTY);
    if (tunnel->prompts < 0 || grantpt(tunnel->prompts) != 0 || unlockpt(tunnel->prompts) != 0)
        return false;
    const char *name = ptsname(tunnel->prompts);
    tunnel->terminal = name ? open(name, O_RDWR | O_NOCTTY) : NO_DESCRIPTOR;
    return tunnel->terminal >= 0 && fcntl(tunnel->prompts, F_SETFL, O_NONBLOCK) == 0;
}

static bool start_tunnel(ssh_tunnel *tunnel, process_kind kind, problem *why)
{
    int data[2] = {NO_DESCRIPTOR, NO_DESCRIPTOR};
    int errors[2] = {NO_DESCRIPTOR, NO_DESCRIPTOR};
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, data) == 0 && pipe(errors) == 0 &&
        (kind == PROCESS_JOB || open_pseudo_terminal(tunnel)))
        tunnel->process =
            start_process(tunnel, (process_setup){kind, data[1], data[1], errors[1]}, why);
    else
        problem_from_errno(why, "cannot start ssh");
    close(data[1]);
    close(errors[1]);
    connection_open(&tunnel->connection, data[0], data[0]);
    tunnel->errors = errors[0];
    fcntl(tunnel->errors, F_SETFL, O_NONBLOCK);
    return tunnel->process && process_guard_start(&tunnel->guard, tunnel->process, why);
}

static ssh_tunnel *open_tunnel(const ssh_target *target, process_kind kind, nanos give_up,
                               problem *why)
{
    choices checked; /* which refuses whatever ssh could take for an option */
    if (!choices_set(&checked, CHOICE_VIA, snake_text_of(target->destination), why))
        return NULL;
    ssh_tunnel *tunnel = malloc(sizeof *tunnel);
    if (!tunnel) {
        problem_set_no_memory(why);
        return NULL;
    }
    *tunnel = (ssh_tunnel){
        .target = *target, .give_up = give_up, .prompts = NO_DESCRIPTOR, .terminal = NO_DESCRIPTOR};
    if (start_tunnel(tunnel, kind, why))
        return tunnel;
    ssh_close(tunnel);
    return NULL;
}

ssh_target ssh_target_of(const choices *chosen)
{
    ssh_target target = {.program = INSTALLED_NAME};
    memcpy(target.destination, chosen->via, sizeof target.destination);
    if (choices_has(chosen, CHOICE_VIA_PROGRAM))
        memcpy(target.program, chosen->via_program, sizeof target.program);
    return target;
}

ssh_tunnel *ssh_start(const ssh_target *target, nanos now, problem *why)
{
    return open_tunnel(target, PROCESS_BACKGROUND, now + LOGIN_PATIENCE, why);
}

ssh_tunnel *ssh_start_on_terminal(const ssh_target *target, problem *why)
{
    return open_tunnel(target, PROCESS_JOB, NEVER, why);
}

/* ---- Ending ---- */

/* What an ssh leaves behind when it exits by itself is meant to stay, as under ControlPersist. */
static void end_process(ssh_tunnel *tunnel, nanos patience)
{
    if (tunnel->process)
        tunnel->exit_status = process_end_if_stuck(tunnel->process, patience);
    tunnel->process = 0;
    process_guard_end(&tunnel->guard);
}

/* The pseudo-terminal goes last, or a waiting ssh would read an empty password from it. */
void ssh_close(ssh_tunnel *tunnel)
{
    if (!tunnel)
        return;
    connection_close(&tunnel->connection);
    end_process(tunnel, tunnel->connection.version_is_known ? EXIT_PATIENCE : 0);
    close(tunnel->errors);
    close(tunnel->prompts);
    close(tunnel->terminal);
    free(tunnel);
}

/* ---- What ssh and the far shell say on standard error ---- */

/* On one line, with no control character and no blank at either end. */
static void copy_plainly(snake_text text, char *to, size_t size)
{
    char whole[WIRE_TEXT_SIZE];
    char plain[WIRE_TEXT_SIZE] = "";
    snake_text_copy(text, whole, sizeof whole);
    for (snake_text rest = snake_text_trim(snake_text_of(whole)); rest.size > 0;) {
        const char *at = rest.at;
        if (text_next(&rest) == L'?')
            text_append(plain, sizeof plain, "?");
        else
            text_append(plain, sizeof plain, "%.*s", (int)(rest.at - at), at);
    }
    snake_text_copy(snake_text_of(plain), to, size);
}

static bool begins_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static bool is_refusal(const char *words)
{
    return strstr(words, "Permission denied (") || strstr(words, "Host key verification failed") ||
           strstr(words, "authentication failures");
}

static void finish_line(ssh_tunnel *tunnel)
{
    char words[WIRE_TEXT_SIZE];
    copy_plainly(snake_text_of(tunnel->unfinished), words, sizeof words);
    tunnel->unfinished[0] = '\0';
    if (!words[0])
        return;
    /* A jump host's ssh tells why it cannot connect, and the next line says only that it ended. */
    if (!begins_with(tunnel->last_words, "ssh: "))
        memcpy(tunnel->last_words, words, sizeof words);
    if (is_refusal(words))
        memcpy(tunnel->refusal, words, sizeof words);
    /* While ssh has the terminal, it may say where to confirm a login, or the like. */
    if (tunnel->terminal == NO_DESCRIPTOR && !tunnel->connection.version_is_known)
        dprintf(STDERR_FILENO, "%s\n", words);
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

/* For an ssh that has ended before the game answered. */
static void explain_exit(const ssh_tunnel *tunnel, problem *why)
{
    const char *host = tunnel->target.destination;
    const char *words = tunnel->last_words;
    const bool is_missing = tunnel->exit_status == NO_SUCH_COMMAND || strstr(words, "not found");
    if (strcmp(words, JUMP_NO_SSH) == 0 || (is_missing && begins_with(words, SHELL_NAME)))
        problem_set_as(why, PROBLEM_MISSING, NULL, "%s", words);
    else if (is_missing)
        problem_set_as(why, PROBLEM_MISSING, host,
                       "there is no %s on that machine; install it in the PATH that ssh gives to "
                       "a command, or name it with --via-program",
                       tunnel->target.program);
    else if (begins_with(words, PACKAGE ": "))
        problem_set_as(why, PROBLEM_BUSY, host,
                       "that machine has another version of " PACKAGE ", which knows no --via; "
                       "install " PACKAGE_VERSION " there, or play with ssh -t");
    else if (tunnel->refusal[0])
        problem_set_as(why, PROBLEM_DENIED, host, "the login was refused (%s)", tunnel->refusal);
    else if (words[0] || tunnel->greeting[0])
        problem_set_as(why, PROBLEM_SYSTEM, host, "ssh ended before " PACKAGE " answered (%s)",
                       words[0] ? words : tunnel->greeting);
    else
        problem_set_as(why, PROBLEM_SYSTEM, host, "ssh ended before " PACKAGE " answered");
}

void ssh_explain_loss(ssh_tunnel *tunnel, problem *why)
{
    char byte = 0;
    const bool has_ended =
        recv(tunnel->connection.input, &byte, 1, MSG_PEEK) >= 0 || errno != EAGAIN;
    end_process(tunnel, has_ended ? EXIT_PATIENCE : 0);
    read_errors(tunnel);
    finish_line(tunnel);
    if (tunnel->connection.version_is_known)
        problem_set_as(why, PROBLEM_SYSTEM, tunnel->target.destination, "the link has dropped");
    else if (!has_ended)
        problem_set_as(why, PROBLEM_SYSTEM, tunnel->target.destination, "no answer through ssh");
    else
        explain_exit(tunnel, why);
}

void ssh_explain_nonsense(const ssh_tunnel *tunnel, problem *why)
{
    problem_set(why, tunnel->target.destination, "what that machine sends makes no sense");
}

/* ---- Logging in ---- */

/* The game's VERSION begins with the bytes 1 and 0, which no text has. */
static bool may_be_version(const uint8_t *bytes, size_t size)
{
    return bytes[0] == WIRE_VERSION && (size == 1 || bytes[1] == 0);
}

/* Drops whatever the far shell's start-up files print, but keeps its beginning for a message. */
static void skip_greeting(ssh_tunnel *tunnel)
{
    connection *far = &tunnel->connection;
    const size_t start = far->taken;
    while (far->taken < far->arrived &&
           !may_be_version(far->inbox + far->taken, far->arrived - far->taken))
        far->taken++;
    const snake_text skipped = {(const char *)far->inbox + start, far->taken - start};
    tunnel->greeting_size += skipped.size;
    if (!tunnel->greeting[0])
        copy_plainly(skipped, tunnel->greeting, sizeof tunnel->greeting);
}

static bool has_prompted(const ssh_tunnel *tunnel)
{
    char byte = 0;
    return tunnel->prompts != NO_DESCRIPTOR && read(tunnel->prompts, &byte, 1) > 0;
}

wire_result ssh_check_login(ssh_tunnel *tunnel, nanos now, problem *why)
{
    const char *host = tunnel->target.destination;
    if (tunnel->connection.version_is_known)
        return WIRE_GOT;
    const bool has_ended = ssh_receive(tunnel) == WIRE_BROKEN;
    skip_greeting(tunnel);
    wire_message answer;
    const wire_result result = connection_take(&tunnel->connection, &answer);
    if (result == WIRE_OTHER_VERSION) {
        const char *release = strchr(answer.text, '/');
        problem_set_as(why, PROBLEM_BUSY, host,
                       "that machine has another version of " PACKAGE ", %s, and this one "
                       "has " PACKAGE_VERSION "; use the same on both, or play with ssh -t",
                       release ? release + 1 : answer.text);
    } else if (result != WIRE_NOT_YET) {
        ssh_explain_nonsense(tunnel, why);
    } else if (tunnel->connection.version_is_known) {
        return WIRE_GOT;
    } else if (tunnel->greeting_size > LONGEST_GREETING) {
        problem_set(why, host,
                    "the shell there prints too long a greeting ('%s'); make its start-up files "
                    "print nothing for a command",
                    tunnel->greeting);
    } else if (has_prompted(tunnel)) {
        end_process(tunnel, 0);
        problem_set_as(why, PROBLEM_DENIED, host,
                       "ssh has something to ask, such as a password, and needs a terminal");
    } else if (has_ended || now >= tunnel->give_up) {
        ssh_explain_loss(tunnel, why);
    } else {
        return WIRE_NOT_YET;
    }
    return WIRE_BROKEN;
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
