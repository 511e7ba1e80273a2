/* Splits a file into lines, whichever system wrote it. */
#include "text.h"

bool snake_reader_open(snake_reader *reader, const char *text, size_t size, snake_error *error)
{
    *reader = (snake_reader){{text, size}, 0};
    if (text_begins(reader->rest, "\xFF\xFE") || text_begins(reader->rest, "\xFE\xFF"))
        return FAIL(error, 1, 1, "this is UTF-16 text; save it as UTF-8");
    if (text_begins(reader->rest, BYTE_ORDER_MARK))
        reader->rest = text_from(reader->rest, strlen(BYTE_ORDER_MARK));

    const char *nul = size > 0 ? memchr(text, '\0', size) : NULL;
    if (!nul)
        return true;
    snake_reader search = *reader;
    snake_text line = search.rest;
    while (search.rest.at <= nul)
        snake_reader_next(&search, &line);
    return FAIL(error, search.line, snake_text_column(line, nul),
                "this is binary data, not UTF-8 text");
}

/* CR CR LF is what Windows makes of a CR LF that a program writes in text mode. */
static size_t line_end_size(snake_text rest)
{
    if (rest.size == 0)
        return 0;
    if (text_begins(rest, "\r\r\n"))
        return 3;
    return text_begins(rest, "\r\n") ? 2 : 1;
}

bool snake_reader_next(snake_reader *reader, snake_text *line)
{
    const snake_text rest = reader->rest;
    if (rest.size == 0)
        return false;
    size_t end = 0;
    while (end < rest.size && rest.at[end] != '\n' && rest.at[end] != '\r')
        end++;
    *line = (snake_text){rest.at, end};
    reader->rest = text_from(rest, end + line_end_size(text_from(rest, end)));
    reader->line++;
    return true;
}
