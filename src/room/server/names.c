#include "room/server/names.h"

#include "base/printable.h"

#include <stdio.h>
#include <string.h>
#include <wctype.h>

const char *name_of_computer(int32_t index)
{
    static const char *const names[SNAKE_MAX_PLAYERS] = {"CPU Al", "CPU Bea", "CPU Cal", "CPU Dot",
                                                         "CPU Ed", "CPU Flo", "CPU Gus", "CPU Hal"};
    return names[index];
}

void name_clean(const char *text, char *name, size_t size)
{
    char spaced[WIRE_TEXT_SIZE];
    size_t length = 0;
    for (; *text && length < sizeof spaced; text++) {
        const bool is_gap = strchr(" ,;:()[]", *text) != NULL;
        if (!is_gap)
            spaced[length++] = *text;
        else if (length > 0 && spaced[length - 1] != ' ')
            spaced[length++] = ' ';
    }
    snake_text_copy(snake_text_trim((snake_text){spaced, length}), name, size);
}

/* What the eye tells a name by: the characters of its first columns, in small letters, without the
 * blanks and those of no width. */
static void outline_of(const char *name, wchar_t outline[NAME_COLUMNS + 1])
{
    snake_text rest = snake_text_of(name);
    int32_t length = 0;
    for (int32_t columns = 0; rest.size > 0;) {
        const wchar_t letter = text_next(&rest);
        columns += wcwidth(letter);
        if (columns > NAME_COLUMNS)
            break;
        if (wcwidth(letter) > 0 && !iswspace((wint_t)letter))
            outline[length++] = (wchar_t)towlower((wint_t)letter);
    }
    outline[length] = L'\0';
}

bool names_are_alike(const char *one, const char *other)
{
    wchar_t outlines[2][NAME_COLUMNS + 1];
    outline_of(one, outlines[0]);
    outline_of(other, outlines[1]);
    return wcscmp(outlines[0], outlines[1]) == 0;
}

static bool passes_for_computer(const char *name)
{
    char first_word[WIRE_NAME_SIZE];
    const size_t length = strcspn(name, " ");
    snprintf(first_word, sizeof first_word, "%.*s", (int)length, name);
    if (name[length] && names_are_alike(first_word, "CPU"))
        return true;
    for (int32_t index = 0; index < SNAKE_MAX_PLAYERS; index++)
        if (names_are_alike(name, name_of_computer(index)))
            return true;
    return false;
}

void name_make(const char *login, const char *claimed, char name[WIRE_NAME_SIZE])
{
    char clean[WIRE_NAME_SIZE];
    name_clean(claimed, clean, sizeof clean);
    if (names_are_alike(clean, ""))
        snprintf(clean, sizeof clean, "%s", login[0] ? login : "player");

    char whole[3 * WIRE_NAME_SIZE];
    if (login[0] && strcmp(login, clean) != 0)
        snprintf(whole, sizeof whole, "%.24s (%.36s)", login, clean);
    else
        snprintf(whole, sizeof whole, "%s%s", passes_for_computer(clean) ? "Not " : "", clean);
    snake_text_copy(snake_text_of(whole), name, WIRE_NAME_SIZE);
}

void name_with_number(const char *plain, int32_t number, char name[WIRE_NAME_SIZE])
{
    char ending[16];
    const int32_t width = NAME_COLUMNS - snprintf(ending, sizeof ending, " %d", (int)number);
    snake_text start = {plain, 0};
    for (snake_text rest = snake_text_of(plain); rest.size > 0 && rest.at[0] != '(';) {
        text_next(&rest);
        const snake_text longer = {plain, (size_t)(rest.at - plain)};
        if (text_width(longer) > width || longer.size + sizeof ending > WIRE_NAME_SIZE)
            break;
        start = longer;
    }
    start = snake_text_trim(start);
    snprintf(name, WIRE_NAME_SIZE, "%.*s%s", SPREAD(start), ending);
}
