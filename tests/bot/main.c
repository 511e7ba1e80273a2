#include "suites.h"

#include <stdarg.h>
#include <stdio.h>

const outcome *run_line(const char *format, ...)
{
    char line[PATH_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    put_file("line", formatted("snake() { \"$SNAKE\" \"$@\"; }\n%s\n", line));
    return run_command("sh line");
}

int main(void)
{
    static const test_group groups[] = {
        {"request", add_request_tests},   {"process", add_process_tests},
        {"simulate", add_simulate_tests}, {"examples", add_example_tests},
        {"play", add_play_tests},         {"tournament", add_tournament_tests},
    };
    return run_groups("bot", groups, COUNT(groups));
}
