#include "text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void snake_error_set(snake_error *error, int32_t line, int32_t column, const char *format, ...)
{
    if (!error)
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    for (char *c = error->message; *c; c++)
        if (*c < ' ' || *c > '~')
            *c = '?';
    error->line = line;
    error->column = column;
}

snake_text snake_text_of(const char *string)
{
    return (snake_text){string, strlen(string)};
}

snake_text snake_text_trim(snake_text text)
{
    while (text_blank(text))
        text = text_from(text, text_blank(text));
    while (text.size > 0) {
        if (text_blank(text_from(text, text.size - 1)))
            text.size -= 1;
        else if (text.size > 1 && text_blank(text_from(text, text.size - 2)) == 2)
            text.size -= 2;
        else
            break;
    }
    return text;
}

static int lower(char c)
{
    return text_is_letter(c) ? c | 0x20 : c;
}

bool snake_text_is(snake_text text, const char *word)
{
    for (size_t i = 0; i < text.size; i++)
        if (!word[i] || lower(text.at[i]) != lower(word[i]))
            return false;
    return !word[text.size];
}

bool snake_text_number(snake_text text, uint64_t max, uint64_t *number)
{
    uint64_t value = 0;
    for (size_t i = 0; i < text.size; i++) {
        const uint64_t digit = (uint64_t)(text.at[i] - '0');
        if (!text_is_digit(text.at[i]) || digit > max || value > (max - digit) / 10)
            return false;
        value = value * 10 + digit;
    }
    *number = value;
    return text.size > 0;
}

snake_text snake_text_uncomment(snake_text text)
{
    for (size_t i = 1; i < text.size; i++)
        if ((text.at[i] == ';' || text.at[i] == '#') && text_blank(text_from(text, i - 1)))
            text.size = i;
    return snake_text_trim(text);
}

bool snake_text_pair(snake_text line, snake_text *key, snake_text *value)
{
    line = snake_text_trim(line);
    if (line.size == 0 || !text_is_letter(line.at[0]))
        return false;
    size_t end = 1;
    while (end < line.size && (text_is_letter(line.at[end]) || text_is_digit(line.at[end]) ||
                               line.at[end] == '-' || line.at[end] == '_'))
        end++;
    const snake_text rest = snake_text_trim(text_from(line, end));
    if (rest.size == 0 || (rest.at[0] != '=' && rest.at[0] != ':'))
        return false;
    *key = (snake_text){line.at, end};
    *value = snake_text_trim(text_from(rest, 1));
    if (value->size >= 2 && (value->at[0] == '"' || value->at[0] == '\'') &&
        memchr(value->at + 1, value->at[0], value->size - 1) == value->at + value->size - 1)
        *value = (snake_text){value->at + 1, value->size - 2};
    return true;
}

void snake_text_copy(snake_text text, char *string, size_t capacity)
{
    size_t size = text.size < capacity ? text.size : capacity - 1;
    while (size > 0 && size < text.size && text_continues(text.at[size]))
        size--;
    for (size_t i = 0; i < size; i++) {
        string[i] = text.at[i];
        if ((unsigned char)string[i] < ' ' || string[i] == '\x7F')
            string[i] = ' ';
        else if (i > 0 && text.at[i - 1] == '\xC2' && (unsigned char)text.at[i] < 0xA0)
            string[i - 1] = string[i] = ' ';
    }
    string[size] = '\0';
}

int32_t snake_text_column(snake_text line, const char *at)
{
    int32_t column = 1;
    for (const char *c = line.at; c < at; c++)
        column += !text_continues(*c);
    return column;
}

static bool begins_with(snake_text text, const char *prefix)
{
    return text.size >= strlen(prefix) && memcmp(text.at, prefix, strlen(prefix)) == 0;
}

bool snake_reader_open(snake_reader *reader, const char *text, size_t size, snake_error *error)
{
    *reader = (snake_reader){{text, size}, 0};
    if (begins_with(reader->rest, "\xFF\xFE") || begins_with(reader->rest, "\xFE\xFF"))
        return FAIL(error, 1, 1, "this is UTF-16 text; save it as UTF-8");
    if (begins_with(reader->rest, "\xEF\xBB\xBF"))
        reader->rest = text_from(reader->rest, 3);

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

bool snake_reader_next(snake_reader *reader, snake_text *line)
{
    const snake_text rest = reader->rest;
    if (rest.size == 0)
        return false;
    size_t end = 0;
    while (end < rest.size && rest.at[end] != '\n' && rest.at[end] != '\r')
        end++;
    *line = (snake_text){rest.at, end};
    if (end < rest.size)
        end += begins_with(text_from(rest, end), "\r\n") ? 2 : 1;
    reader->rest = text_from(rest, end);
    reader->line++;
    return true;
}
