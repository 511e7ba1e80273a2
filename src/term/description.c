/* Curses uses whatever a terminal's description offers, and some of that is bad for this game:
 * to move a snake down it would scroll a region and repaint the walls, which idlok() does not
 * stop. So curses gets a copy of the description without those things, through the "hex:" form of
 * TERMINFO. An ncurses too old for that form finds no such folder and reads the original. */
#include "term/description.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

/* The compiled format, from term(5). */
enum { MAGIC = 0432, ABSENT = -1, MOST_BYTES = 4096, MOST_STRINGS = 512 };

typedef struct {
    char hex[sizeof "hex:" + 2 * (size_t)MOST_BYTES];
    size_t bytes;
} image;

/* Besides scrolling: many a terminal that calls itself xterm cannot repeat a character (rep), and
 * resetting the palette (oc) would undo the user's own. */
static const char unwanted[] = " csr ind indn ri rin il il1 dl dl1 rep oc ";

static const char *string_of(const char *name)
{
    char word[16];
    snprintf(word, sizeof word, " %s ", name);
    /* The game decodes keys by itself. */
    const char *value = name[0] == 'k' || strstr(unwanted, word) ? NULL : tigetstr(name);
    /* This follows every coloured frame, and need not reset a character set that never changes. */
    if (value && strcmp(name, "sgr0") == 0 && strcmp(value, "\033(B\033[m") == 0)
        return "\033[m";
    return value;
}

static bool flag_of(const char *name)
{
    /* With "xenl" curses assumes nothing about where the last column leaves the cursor, which is
     * right on every terminal, also one that is not quite what TERM says. */
    return tigetflag(name) == 1 || strcmp(name, "xenl") == 0;
}

static int number_of(const char *name)
{
    enum { PALETTE = 256, BASIC_COLOURS = 8 };
    const int value = tigetnum(name);
    /* With direct colour, the numbers past the basic eight are not those of the palette. */
    if (value > PALETTE && strcmp(name, "colors") == 0)
        return BASIC_COLOURS;
    return value < INT16_MAX ? value : INT16_MAX;
}

static void put_byte(image *out, int byte)
{
    static const char digits[] = "0123456789ABCDEF";
    if (out->bytes < MOST_BYTES) {
        char *at = out->hex + strlen("hex:") + 2 * out->bytes;
        at[0] = digits[(unsigned)byte >> 4 & 0xF];
        at[1] = digits[(unsigned)byte & 0xF];
    }
    out->bytes++;
}

static void put_short(image *out, int value)
{
    if (out->bytes % 2)
        put_byte(out, 0);
    put_byte(out, value);
    put_byte(out, (int)((unsigned)value >> 8));
}

static void put_string(image *out, const char *string)
{
    for (size_t i = 0, size = strlen(string) + 1; i < size; i++)
        put_byte(out, string[i]);
}

static int count_names(const char *const *names)
{
    int count = 0;
    while (count < MOST_STRINGS && names[count])
        count++;
    return count;
}

/* One extended flag, AX: the foreground alone can go back to its default, in fewer bytes. */
static void put_extension(image *out)
{
    const int header[] = {1, 0, 0, 1, sizeof "AX"};
    for (int32_t i = 0; i < COUNT(header); i++)
        put_short(out, header[i]);
    put_byte(out, tigetflag("AX") == 1);
    put_short(out, 0);
    put_string(out, "AX");
}

static void export_copy(const char *type)
{
    const char *strings[MOST_STRINGS];
    const int flag_count = count_names(boolnames);
    const int number_count = count_names(numnames);
    const int string_count = count_names(strnames);
    int table_size = 0;
    for (int i = 0; i < string_count; i++) {
        strings[i] = string_of(strnames[i]);
        table_size += strings[i] ? (int)strlen(strings[i]) + 1 : 0;
    }
    image out = {.hex = "hex:"};
    const int header[] = {MAGIC,        (int)strlen(type) + 1, flag_count,
                          number_count, string_count,          table_size};
    for (int32_t i = 0; i < COUNT(header); i++)
        put_short(&out, header[i]);
    put_string(&out, type);
    for (int i = 0; i < flag_count; i++)
        put_byte(&out, flag_of(boolnames[i]));
    for (int i = 0; i < number_count; i++)
        put_short(&out, number_of(numnames[i]));
    for (int i = 0, offset = 0; i < string_count; i++) {
        put_short(&out, strings[i] ? offset : ABSENT);
        offset += strings[i] ? (int)strlen(strings[i]) + 1 : 0;
    }
    for (int i = 0; i < string_count; i++)
        if (strings[i])
            put_string(&out, strings[i]);
    put_extension(&out);
    if (out.bytes <= MOST_BYTES)
        setenv("TERMINFO", out.hex, 1);
}

const char *description_prepare(problem *why)
{
    const char *types[] = {getenv("TERM"), "xterm", "vt100"};
    if (!types[0] || !types[0][0]) {
        problem_set(why, NULL, "TERM is not set; set it to your terminal's type, such as xterm");
        return NULL;
    }
    for (int32_t i = 0; i < COUNT(types); i++) {
        int found = 0;
        const bool known = setupterm(types[i], STDOUT_FILENO, &found) == OK;
        const bool usable = known && tigetstr("cup");
        if (usable)
            export_copy(types[i]);
        if (known)
            del_curterm(cur_term);
        if (usable)
            return types[i];
        if (known || found == 1) /* the second is a printing terminal */
            break;
    }
    problem_set(why, NULL, "the terminal '%s' cannot move its cursor; try TERM=xterm", types[0]);
    return NULL;
}
