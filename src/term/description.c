/* Curses uses whatever a terminal's description offers, and some of that is bad for this game:
 * to move a snake down it would scroll a region and repaint the walls, which idlok() does not
 * stop. So curses gets a copy of the description without those things, through the "hex:" form of
 * TERMINFO. An ncurses too old for that form reads the original. */
#include "term/description.h"

#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

/* The compiled format, from term(5). */
enum { MAGIC = 0432, ABSENT = -1, MOST_BYTES = 4096, MOST_STRINGS = 512 };
enum { FIRST_NCURSES_WITH_HEX = 20170204 };

/* The name of a terminal or a capability, which some builds of ncurses take without const. */
typedef NCURSES_CONST char *terminfo_name;

typedef struct {
    char hex[sizeof "hex:" + 2 * (size_t)MOST_BYTES];
    size_t bytes;
} image;

/* Besides scrolling: many a terminal that calls itself xterm cannot repeat a character (rep), and
 * resetting the palette (oc) would undo the user's own. Not every
 * terminal gives the current background to all that it erases below the cursor (ed). The last five
 * move the cursor by way of an edge or a tab stop: that is seldom shorter, but curses would try
 * each for every jump. */
static const char unwanted[] = " csr ind indn ri rin il il1 dl dl1 rep oc ed cr home ll ht cbt ";

static bool is(const char *text, const char *other)
{
    return text && strcmp(text, other) == 0;
}

static bool is_unwanted(const char *name)
{
    char word[16];
    snprintf(word, sizeof word, " %s ", name);
    /* Of the keys the game needs only the arrows: it knows the rest by itself. */
    const bool is_key = name[0] == 'k' && strncmp(name, "kcu", strlen("kcu")) != 0;
    return is_key || strstr(unwanted, word) != NULL;
}

/* Whether the attributes can be reset in three bytes. The longer forms also reset the character
 * set, which the game never changes. */
static bool has_short_reset(void)
{
    return is(exit_attribute_mode, "\033[m") || is(exit_attribute_mode, "\033(B\033[m") ||
           is(exit_attribute_mode, "\033[m\017");
}

/* Most of these changes save some bytes in every frame. */
static const char *string_of(terminfo_name name, const description_changes *changes)
{
    /* A VT100's index and reverse index move by one row, and scroll only at an edge, which curses
     * never crosses. It will not use the usual line feed, which may become CR LF. */
    const bool has_index = is(scroll_reverse, "\033M");
    if (is(name, "cuu1") && has_index)
        return "\033M";
    if (is(name, "cud1") && has_index)
        return "\033D";
    if (is(name, "sgr0") && has_short_reset())
        return "\033[m";
    if (is(name, "sgr") && has_short_reset()) /* one attribute at a time is shorter */
        return NULL;
    if (is(name, "smm"))
        return changes->meta_string;
    return is_unwanted(name) ? NULL : tigetstr(name);
}

static bool flag_of(terminfo_name name)
{
    /* With "xenl" curses assumes nothing about where the last column leaves the cursor, which is
     * right on every terminal, also one that is not quite what TERM says. */
    return tigetflag(name) == 1 || is(name, "xenl");
}

static int number_of(terminfo_name name, const description_changes *changes)
{
    enum { PALETTE = 256, BASIC_COLOURS = 8 };
    if (is(name, "cols"))
        return changes->width;
    if (is(name, "lines"))
        return changes->height;
    const int value = tigetnum(name);
    /* With direct colour, the numbers past the basic eight are not those of the palette. */
    if (value > PALETTE && is(name, "colors"))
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

/* The low byte comes first, and at an even offset. */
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

static int count_names(const terminfo_name *names)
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

/* Compiles the current description. False if it is too large for the format. */
static bool compile(image *out, const char *type, const description_changes *changes)
{
    const char *strings[MOST_STRINGS];
    const int flag_count = count_names(boolnames);
    const int number_count = count_names(numnames);
    const int string_count = count_names(strnames);
    int table_size = 0;
    for (int i = 0; i < string_count; i++) {
        strings[i] = string_of(strnames[i], changes);
        table_size += strings[i] ? (int)strlen(strings[i]) + 1 : 0;
    }
    *out = (image){.hex = "hex:"};
    const int header[] = {MAGIC,        (int)strlen(type) + 1, flag_count,
                          number_count, string_count,          table_size};
    for (int32_t i = 0; i < COUNT(header); i++)
        put_short(out, header[i]);
    put_string(out, type);
    for (int i = 0; i < flag_count; i++)
        put_byte(out, flag_of(boolnames[i]));
    for (int i = 0; i < number_count; i++)
        put_short(out, number_of(numnames[i], changes));
    for (int i = 0, offset = 0; i < string_count; i++) {
        put_short(out, strings[i] ? offset : ABSENT);
        offset += strings[i] ? (int)strlen(strings[i]) + 1 : 0;
    }
    for (int i = 0; i < string_count; i++)
        if (strings[i])
            put_string(out, strings[i]);
    put_extension(out);
    return out->bytes <= MOST_BYTES;
}

/* The version reads like "ncurses 6.4.20221231". */
static bool reads_hex(void)
{
    const char *date = strrchr(curses_version(), '.');
    return date && strtol(date + 1, NULL, 10) >= FIRST_NCURSES_WITH_HEX;
}

/* Makes the user's description, or a stand-in, the current one. Returns its name, or NULL. */
static terminfo_name load(terminfo_name users_type)
{
    const terminfo_name types[] = {users_type, "xterm", "vt100"};
    for (int32_t i = 0; i < COUNT(types); i++) {
        int found = 0;
        if (setupterm(types[i], STDOUT_FILENO, &found) == OK) {
            if (cursor_address)
                return types[i];
            del_curterm(cur_term);
            return NULL;
        }
        if (found == 1) /* it is known, but prints on paper */
            return NULL;
    }
    return NULL;
}

/* TERMINFO is put back at once, as the user had it. */
static SCREEN *start_with_copy(terminfo_name type, const image *copy)
{
    const char *current = getenv("TERMINFO");
    char users[PATH_SIZE];
    if (current && snprintf(users, sizeof users, "%s", current) >= (int)sizeof users)
        return newterm(type, stdout, stdin);
    const bool was_set = current != NULL;
    setenv("TERMINFO", copy->hex, 1);
    SCREEN *started = newterm(type, stdout, stdin);
    if (was_set)
        setenv("TERMINFO", users, 1);
    else
        unsetenv("TERMINFO");
    return started;
}

SCREEN *description_start_curses(const description_changes *changes, problem *why)
{
    terminfo_name users_type = getenv("TERM");
    if (!users_type || !users_type[0]) {
        problem_set(why, NULL, "TERM is not set; set it to your terminal's type, such as xterm");
        return NULL;
    }
    /* Else curses would allocate for whatever size the terminal or the environment reports. */
    use_env(FALSE);
    terminfo_name type = load(users_type);
    if (!type) {
        problem_set(why, NULL, "the terminal '%s' cannot move its cursor; try TERM=xterm",
                    users_type);
        return NULL;
    }
    image copy;
    const bool has_copy = reads_hex() && compile(&copy, type, changes);
    del_curterm(cur_term);
    SCREEN *started = has_copy ? start_with_copy(type, &copy) : newterm(type, stdout, stdin);
    if (!started)
        problem_set(why, NULL, "cannot start curses on the terminal '%s'", type);
    return started;
}
