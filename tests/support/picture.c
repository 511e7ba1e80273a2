#include "picture.h"

#include <ctype.h>
#include <string.h>

static spot spot_at(const char *picture, const char *at)
{
    spot found = {0};
    if (!at)
        return found;
    for (const char *c = picture; c < at; c++)
        found = *c == '\n' ? (spot){0, found.y + 1, 0} : (spot){found.x + 1, found.y, 0};
    found.glyph = *at;
    return found;
}

spot picture_find(const char *picture, const char *text)
{
    return spot_at(picture, strstr(picture, text));
}

static bool is_in_word(const char *picture, const char *at)
{
    return isalpha((unsigned char)*at) &&
           ((at > picture && isalpha((unsigned char)at[-1]) && at[-1] != 'o' && at[-1] != *at) ||
            (isalpha((unsigned char)at[1]) && at[1] != 'o' && at[1] != *at));
}

spot picture_find_any(const char *picture, const char *glyphs)
{
    const char *at = strpbrk(picture, glyphs);
    while (at && is_in_word(picture, at))
        at = strpbrk(at + 1, glyphs);
    return spot_at(picture, at);
}
