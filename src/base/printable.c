#include "base/printable.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <wctype.h>

/* These count as printable, but reorder or break the text round them. */
static bool is_layout_control(wchar_t c)
{
    return (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
}

wchar_t text_next(snake_text *text)
{
    /* Every frame measures and draws all its text, and nearly all of that is ASCII. */
    if (text->at[0] >= ' ' && text->at[0] <= '~') {
        text->size--;
        return (wchar_t)*text->at++;
    }
    mbstate_t state = {0};
    wchar_t c = 0;
    size_t size = mbrtowc(&c, text->at, text->size, &state);
    /* A NUL gives 0, and a byte that begins no whole character gives a huge size. */
    const bool is_character = size > 0 && size <= text->size;
    if (!is_character)
        size = 1;
    text->at += size;
    text->size -= size;
    if (is_character && iswprint((wint_t)c) && wcwidth(c) >= 0 && !is_layout_control(c))
        return c;
    return L'?';
}

int32_t text_width(snake_text text)
{
    int32_t width = 0;
    while (text.size > 0)
        width += wcwidth(text_next(&text));
    return width;
}

/* Where the first line of a text ends: at the last space that fits, or else in mid-word. */
static const char *find_line_end(snake_text text, int32_t width)
{
    const char *start = text.at;
    const char *last_space = NULL;
    for (int32_t used = 0; text.size > 0;) {
        const char *at = text.at;
        const wchar_t c = text_next(&text);
        used += wcwidth(c);
        if (at == start)
            continue;
        if (c == L' ')
            last_space = at;
        if (used > width)
            return last_space ? last_space : at;
    }
    return text.at;
}

snake_text text_take_line(snake_text *text, int32_t width)
{
    if (text->size == 0)
        return *text;
    const snake_text line = {text->at, (size_t)(find_line_end(*text, width) - text->at)};
    *text = snake_text_trim((snake_text){text->at + line.size, text->size - line.size});
    return line;
}

void text_append(char *string, size_t size, const char *format, ...)
{
    const size_t used = strlen(string);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(string + used, size - used, format, arguments);
    va_end(arguments);
}
