#include "cli/output.h"

#include "base/printable.h"

#include <stdarg.h>

void output_text(FILE *out, snake_text text, int32_t width)
{
    /* Runs that are fit to print go out as they are, in one piece. */
    const char *run = text.at;
    while (text.size > 0) {
        const char *at = text.at;
        const wchar_t c = text_next(&text);
        width -= wcwidth(c);
        if (c == L'?') {
            fwrite(run, 1, (size_t)(at - run), out);
            fputc('?', out);
            run = text.at;
        }
    }
    fwrite(run, 1, (size_t)(text.at - run), out);
    if (width > 0)
        fprintf(out, "%*s", (int)width, "");
}

void output_line(FILE *out, const char *format, ...)
{
    char line[2 * PATH_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    output_text(out, snake_text_of(line), 0);
    fputc('\n', out);
}

void output_problem(const problem *why)
{
    fflush(stdout);
    output_line(stderr, "%s%s", why->cause ? "" : "snake: ", why->text);
}
