/* Lines for the shell. Whatever goes through here has its control characters taken out. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "base/problem.h"

#include <stdio.h>

/* Then pads with spaces to `width` columns. */
void output_text(FILE *out, snake_text text, int32_t width);
PRINTF_LIKE(2) void output_line(FILE *out, const char *format, ...);
/* To standard error. A problem that begins with its file needs no "snake: ". */
void output_problem(const problem *why);
/* The exit status of a command, after it has told of its problem if it has one. */
int output_status(bool ok, const problem *why);

#endif
