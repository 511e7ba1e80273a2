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
    mbstate_t state = {0};
    wchar_t c = 0;
    size_t size = mbrtowc(&c, text->at, text->size, &state);
    if (size == 0 || size > text->size) {
        size = 1;
        c = 0;
    }
    text->at += size;
    text->size -= size;
    return iswprint((wint_t)c) && wcwidth(c) >= 0 && !is_layout_control(c) ? c : L'?';
}

int32_t text_width(snake_text text)
{
    int32_t width = 0;
    while (text.size > 0)
        width += wcwidth(text_next(&text));
    return width;
}

snake_text text_take_line(snake_text *text, int32_t width)
{
    const snake_text whole = *text;
    snake_text at_space = {0};
    for (int32_t used = 0; text->size > 0;) {
        const snake_text before = *text;
        const wchar_t c = text_next(text);
        at_space = c == L' ' ? before : at_space;
        used += wcwidth(c);
        if (used > width && before.at > whole.at) {
            *text = at_space.at && at_space.at > whole.at ? at_space : before;
            break;
        }
    }
    const snake_text line = {whole.at, whole.size - text->size};
    *text = snake_text_trim(*text);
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
