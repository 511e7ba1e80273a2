#include "cli/output.h"

#include "base/printable.h"
#include "cli/options.h"

#include <stdarg.h>
#include <stdlib.h>

void output_text(FILE *out, snake_text text, int32_t width)
{
    /* Each stretch that is fit to print goes out as it is, in one piece. */
    const char *stretch = text.at;
    while (text.size > 0) {
        const char *at = text.at;
        const wchar_t c = text_next(&text);
        width -= wcwidth(c);
        if (c == L'?') {
            fwrite(stretch, 1, (size_t)(at - stretch), out);
            fputc('?', out);
            stretch = text.at;
        }
    }
    fwrite(stretch, 1, (size_t)(text.at - stretch), out);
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

int output_status(bool ok, const problem *why)
{
    if (ok)
        return EXIT_SUCCESS;
    output_problem(why);
    return EXIT_PROBLEM;
}
