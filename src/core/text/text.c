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
    for (snake_text rest = snake_text_of(error->message); rest.size > 0;) {
        char *character = error->message + (rest.at - error->message);
        if (!snake_text_is_printable(text_take(&rest)))
            memset(character, '?', (size_t)(rest.at - character));
    }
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
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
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
            return snake_text_trim((snake_text){text.at, i});
    return snake_text_trim(text);
}

static bool is_key_character(char c)
{
    return text_is_letter(c) || text_is_digit(c) || c == '-' || c == '_';
}

/* Quotes count only if they hold the whole text: "a" or "b" keeps all four. */
static snake_text without_quotes(snake_text text)
{
    if (text.size < 2 || (text.at[0] != '"' && text.at[0] != '\''))
        return text;
    const snake_text inner = {text.at + 1, text.size - 2};
    if (text.at[text.size - 1] != text.at[0] || text_has(inner, text.at[0]))
        return text;
    return inner;
}

bool snake_text_pair(snake_text line, snake_text *key, snake_text *value)
{
    line = snake_text_trim(line);
    if (line.size == 0 || !text_is_letter(line.at[0]))
        return false;
    size_t end = 1;
    while (end < line.size && is_key_character(line.at[end]))
        end++;
    const snake_text rest = snake_text_trim(text_from(line, end));
    if (rest.size == 0 || (rest.at[0] != '=' && rest.at[0] != ':'))
        return false;
    *key = (snake_text){line.at, end};
    *value = without_quotes(snake_text_trim(text_from(rest, 1)));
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
        /* The controls U+0080 to U+009F take two bytes. */
        if (i > 0 && text.at[i - 1] == '\xC2' && (unsigned char)text.at[i] < 0xA0)
            memset(string + i - 1, ' ', 2);
    }
    string[size] = '\0';
}

bool snake_text_has_any(snake_text text, const char *set)
{
    for (; *set; set++)
        if (text_has(text, *set))
            return true;
    return false;
}

int32_t snake_text_count(snake_text text, const char *set)
{
    int32_t count = 0;
    for (size_t i = 0; i < text.size; i++)
        if (text_is_among((uint32_t)text.at[i], set))
            count++;
    return count;
}

void snake_text_append(char *string, size_t capacity, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(string + strlen(string), capacity - strlen(string), format, arguments);
    va_end(arguments);
}

snake_text snake_text_strip(snake_text text, const char *set)
{
    while (text.size > 0 && text_is_among((uint32_t)text.at[0], set))
        text = text_from(text, 1);
    while (text.size > 0 && text_is_among((uint32_t)text.at[text.size - 1], set))
        text.size--;
    return text;
}

int32_t snake_text_column(snake_text line, const char *at)
{
    int32_t column = 1;
    for (const char *c = line.at; c < at; c++)
        if (!text_continues(*c))
            column++;
    return column;
}

/* In UTF-8, the first byte of a character has a leading 1 bit for each of its bytes, and each later
 * byte holds six bits. This is the least character that needs so many bytes. */
static const uint32_t least_of_size[MOST_CHARACTER_BYTES + 1] = {
    [2] = 0x80, [3] = 0x800, [4] = 0x10000};

uint32_t snake_text_decode(snake_text text, size_t *size)
{
    const uint32_t first = (unsigned char)text.at[0];
    size_t count = 0;
    while (first & (0x80U >> count))
        count++;
    *size = 1;
    if (count < 2 || count > MOST_CHARACTER_BYTES || count > text.size)
        return CHAR_INVALID;

    uint32_t character = first & (0x7FU >> count);
    for (size_t i = 1; i < count; i++) {
        if (!text_continues(text.at[i]))
            return CHAR_INVALID;
        character = character << 6 | ((unsigned char)text.at[i] & 0x3FU);
    }
    const bool is_surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (character < least_of_size[count] || character >= CHAR_INVALID || is_surrogate)
        return CHAR_INVALID;
    *size = count;
    return character;
}

bool snake_text_is_printable(uint32_t character)
{
    static const struct {
        uint32_t first, last;
    } unseen[] = {{0x00, 0x1F},     {0x7F, 0x9F},     {0xAD, 0xAD},     {0x061C, 0x061C},
                  {0x2000, 0x200F}, {0x2028, 0x202F}, {0x205F, 0x206F}, {0xFEFF, 0xFEFF}};
    for (size_t i = 0; i < COUNT(unseen); i++)
        if (character >= unseen[i].first && character <= unseen[i].last)
            return false;
    return character < CHAR_INVALID;
}
