#include "crowd.h"

#include <poll.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_TERMINALS = 24 };

static pty terminals[MOST_TERMINALS];
static int32_t terminal_count;

pty *crowd_start_on(pty setup, const char *command)
{
    ck_assert_int_lt(terminal_count, MOST_TERMINALS);
    pty *term = &terminals[terminal_count++];
    *term = setup;
    pty_start(term, command);
    return term;
}

pty *crowd_start(const char *format, ...)
{
    char command[PATH_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    return crowd_start_on((pty){0}, command);
}

void crowd_pump(void)
{
    poll(NULL, 0, 10);
    for (int32_t i = 0; i < terminal_count; i++)
        while (pty_pump(&terminals[i], 0))
            continue;
}

static int32_t ask_rooms(const char *room, pid_t servers[MOST_TERMINALS])
{
    problem why;
    who_asker *asker = who_open(room, NULL, NULL, &why);
    ck_assert_msg(asker && who_wait(asker, &why), "%s", why.text);
    const who_list *list = who_rooms(asker);
    int32_t count = 0;
    for (int32_t i = 0; i < list->count && count < MOST_TERMINALS; i++)
        if (list->rooms[i].answer == WHO_ANSWERED)
            servers[count++] = list->rooms[i].server;
    who_close(asker);
    return count;
}

pid_t server_of(const char *room)
{
    pid_t servers[MOST_TERMINALS];
    return ask_rooms(room, servers) > 0 ? servers[0] : 0;
}

bool is_gone(pid_t process)
{
    return kill(process, 0) != 0 ||
           strstr(get_file(formatted("/proc/%d/stat", (int)process)), ") Z ") != NULL;
}

void crowd_disperse(const char *room)
{
    pid_t servers[MOST_TERMINALS];
    const int32_t count = ask_rooms(room, servers);
    for (int32_t i = 0; i < terminal_count; i++)
        pty_free(&terminals[i]);
    terminal_count = 0;

    const nanos give_up = clock_now() + 5 * SECOND;
    for (int32_t i = 0; i < count; i++) {
        while (!is_gone(servers[i]) && clock_now() < give_up)
            poll(NULL, 0, 10);
        ck_assert_msg(is_gone(servers[i]), "a server has outlived its last client by five seconds");
    }
}

bool has_snake(pty *term)
{
    return pty_shows(term, "Score ") && picture_head(pty_text(term)).glyph != 0;
}

bool has_points(pty *term)
{
    return pty_shows(term, "Score ") && !pty_shows(term, "Score 0");
}

void expect_moves(pty *term, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        const size_t before = term->output_size;
        crowd_expect_that(term, term->output_size > before);
    }
}

void leave(pty *term)
{
    pty_send(term, "q");
    crowd_expect(term, "Leave the room?");
    pty_send(term, "y");
    ck_assert_int_eq(pty_finish(term), 0);
    ck_assert(pty_is_restored(term));
}

int32_t scores_of(const char *name)
{
    return count_of(get_file(DATA "scores"), formatted("\t%s\n", name));
}
