#include "picture.h"

#include <ctype.h>
#include <string.h>

static spot spot_at(const char *picture, const char *at)
{
    spot found = {0};
    if (!at)
        return found;
    for (const char *c = picture; c < at; c++) {
        found.x++;
        if (*c == '\n')
            found = (spot){0, found.y + 1, 0};
    }
    found.glyph = *at;
    return found;
}

spot picture_find(const char *picture, const char *text)
{
    return spot_at(picture, strstr(picture, text));
}

/* Beside a letter on the board there is only that letter again, or a snake's body. */
static bool makes_word(char letter, char neighbour)
{
    return isalpha((unsigned char)neighbour) && neighbour != letter && neighbour != 'o';
}

static bool is_in_word(const char *picture, const char *at)
{
    if (!isalpha((unsigned char)*at))
        return false;
    return (at > picture && makes_word(*at, at[-1])) || makes_word(*at, at[1]);
}

spot picture_find_any(const char *picture, const char *glyphs)
{
    const char *at = strpbrk(picture, glyphs);
    while (at && is_in_word(picture, at))
        at = strpbrk(at + 1, glyphs);
    spot found = spot_at(picture, at);
    if (at && *at == '>' && found.x > 0 && (at[-1] == ':' || at[-1] == '@'))
        found.x--;
    return found;
}
