#include "ui/draw/theme.h"

#include "base/problem.h"

static const glyph_set ascii = {
    .cells =
        {
            [ROLE_TEXT] = L"  ",
            [ROLE_EDGE] = L". ",
            [ROLE_WALL] = L"##",
            [ROLE_ROCK] = L"##",
            [ROLE_FOOD] = L"* ",
            [ROLE_BONUS] = L"$ ",
            [ROLE_BODY] = L"o=",
            [ROLE_BODY_2] = L"x-",
            [ROLE_POINTER] = L"+ ",
            [ROLE_DEAD_END] = L"! ",
            [ROLE_SEALED] = L"~~",
        },
    .heads = L"^>v<",
    .frame = L"++++-|",
};

static const glyph_set blocks = {
    .cells =
        {
            [ROLE_TEXT] = L"  ",
            [ROLE_EDGE] = L"\u00B7 ",
            [ROLE_WALL] = L"\u2588\u2588",
            [ROLE_ROCK] = L"\u2593\u2593",
            [ROLE_FOOD] = L"\u2590\u258C",
            [ROLE_BONUS] = L"$ ",
            [ROLE_BODY] = L"\u2588\u2588",
            [ROLE_BODY_2] = L"\u2592\u2592",
            [ROLE_POINTER] = L"+ ",
            [ROLE_DEAD_END] = L"! ",
            [ROLE_SEALED] = L"\u2591\u2591",
        },
    .heads = L"\u25B2\u25B6\u25BC\u25C0",
    .frame = L"\u256D\u256E\u2570\u256F\u2500\u2502",
    .blocks = true,
};

/* Mid tones, which read on light and on dark. The snake is sent on every move, so it has the
 * colours that take fewest bytes: a basic one, and the terminal's own for the head. */
static const role_look classic[ROLE_COUNT] = {
    [ROLE_FAINT] = {{INK_DEFAULT, 244}, 0},
    [ROLE_KEY] = {{INK_DEFAULT, 0}, STYLE_BOLD},
    [ROLE_TITLE] = {{INK_GREEN, 0}, STYLE_BOLD},
    [ROLE_BAR] = {{INK_DEFAULT, 0}, STYLE_REVERSE},
    [ROLE_SELECTED] = {{INK_GREEN, 0}, STYLE_REVERSE},
    [ROLE_WARNING] = {{INK_RED, 0}, STYLE_BOLD},
    [ROLE_EDGE] = {{INK_CYAN, 67}, 0},
    [ROLE_WALL] = {{INK_CYAN, 67}, 0},
    [ROLE_ROCK] = {{INK_YELLOW, 137}, 0},
    [ROLE_FOOD] = {{INK_RED, 196}, STYLE_BOLD},
    [ROLE_BONUS] = {{INK_MAGENTA, 172}, STYLE_BOLD},
    [ROLE_BODY] = {{INK_GREEN, 0}, 0},
    [ROLE_BODY_2] = {{INK_MAGENTA, 0}, 0},
    [ROLE_HEAD_2] = {{INK_MAGENTA, 0}, STYLE_REVERSE},
    [ROLE_CRASH] = {{INK_RED, 196}, STYLE_REVERSE},
    [ROLE_POINTER] = {{INK_RED, 196}, STYLE_REVERSE},
    [ROLE_DEAD_END] = {{INK_YELLOW, 172}, STYLE_BOLD},
    [ROLE_SEALED] = {{INK_MAGENTA, 0}, 0},
};

static const role_look mono[ROLE_COUNT] = {
    [ROLE_KEY] = {.style = STYLE_BOLD},      [ROLE_TITLE] = {.style = STYLE_BOLD},
    [ROLE_BAR] = {.style = STYLE_REVERSE},   [ROLE_SELECTED] = {.style = STYLE_REVERSE},
    [ROLE_WARNING] = {.style = STYLE_BOLD},  [ROLE_FOOD] = {.style = STYLE_BOLD},
    [ROLE_BONUS] = {.style = STYLE_BOLD},    [ROLE_HEAD_2] = {.style = STYLE_REVERSE},
    [ROLE_CRASH] = {.style = STYLE_REVERSE}, [ROLE_POINTER] = {.style = STYLE_REVERSE},
};

#define DARK                                                                                       \
    {                                                                                              \
        INK_BLACK, 16                                                                              \
    }
#define MOSS                                                                                       \
    {                                                                                              \
        INK_BLACK, 22                                                                              \
    }
static const role_look lcd[ROLE_COUNT] = {
    [ROLE_TEXT] = {DARK, 0},
    [ROLE_FAINT] = {MOSS, 0},
    [ROLE_KEY] = {DARK, STYLE_BOLD},
    [ROLE_TITLE] = {DARK, STYLE_BOLD},
    [ROLE_BAR] = {MOSS, STYLE_REVERSE},
    [ROLE_SELECTED] = {MOSS, STYLE_REVERSE},
    [ROLE_WARNING] = {DARK, STYLE_BOLD},
    [ROLE_EDGE] = {MOSS, 0},
    [ROLE_WALL] = {MOSS, 0},
    [ROLE_ROCK] = {DARK, 0},
    [ROLE_FOOD] = {DARK, STYLE_BOLD},
    [ROLE_BONUS] = {DARK, STYLE_BOLD},
    [ROLE_BODY] = {DARK, 0},
    [ROLE_HEAD] = {DARK, 0},
    [ROLE_BODY_2] = {MOSS, 0},
    [ROLE_HEAD_2] = {MOSS, STYLE_REVERSE},
    [ROLE_CRASH] = {DARK, STYLE_REVERSE},
    [ROLE_POINTER] = {DARK, STYLE_REVERSE},
    [ROLE_DEAD_END] = {DARK, STYLE_BOLD},
    [ROLE_SEALED] = {MOSS, 0},
};

/* Blue against orange, which the common kinds of colour blindness leave apart. */
#define BLUE                                                                                       \
    {                                                                                              \
        INK_CYAN, 32                                                                               \
    }
#define ORANGE                                                                                     \
    {                                                                                              \
        INK_YELLOW, 172                                                                            \
    }
#define GREY                                                                                       \
    {                                                                                              \
        INK_DEFAULT, 244                                                                           \
    }
static const role_look colourblind[ROLE_COUNT] = {
    [ROLE_FAINT] = {GREY, 0},
    [ROLE_KEY] = {.style = STYLE_BOLD},
    [ROLE_TITLE] = {BLUE, STYLE_BOLD},
    [ROLE_BAR] = {.style = STYLE_REVERSE},
    [ROLE_SELECTED] = {BLUE, STYLE_REVERSE},
    [ROLE_WARNING] = {ORANGE, STYLE_BOLD},
    [ROLE_EDGE] = {GREY, 0},
    [ROLE_WALL] = {GREY, 0},
    [ROLE_ROCK] = {GREY, STYLE_BOLD},
    [ROLE_FOOD] = {ORANGE, STYLE_BOLD},
    [ROLE_BONUS] = {ORANGE, STYLE_REVERSE},
    [ROLE_BODY] = {BLUE, 0},
    [ROLE_HEAD] = {.style = STYLE_BOLD},
    [ROLE_BODY_2] = {ORANGE, 0},
    [ROLE_HEAD_2] = {ORANGE, STYLE_REVERSE},
    [ROLE_CRASH] = {.style = STYLE_REVERSE},
    [ROLE_POINTER] = {ORANGE, STYLE_REVERSE},
    [ROLE_DEAD_END] = {ORANGE, STYLE_BOLD},
    [ROLE_SEALED] = {BLUE, 0},
};

/* Half a block has only its colour to tell it by, so each role on the board has its own. */
static const role_look solid[ROLE_COUNT] = {
    [ROLE_FAINT] = {GREY, 0},
    [ROLE_KEY] = {.style = STYLE_BOLD},
    [ROLE_TITLE] = {{INK_GREEN, 34}, STYLE_BOLD},
    [ROLE_BAR] = {.style = STYLE_REVERSE},
    [ROLE_SELECTED] = {{INK_GREEN, 34}, STYLE_REVERSE},
    [ROLE_WARNING] = {{INK_RED, 0}, STYLE_BOLD},
    [ROLE_EDGE] = {{INK_BLUE, 60}, 0},
    [ROLE_WALL] = {{INK_BLUE, 60}, 0},
    [ROLE_ROCK] = {{INK_BLUE, 244}, 0},
    [ROLE_FOOD] = {{INK_RED, 196}, 0},
    [ROLE_BONUS] = {{INK_CYAN, 38}, STYLE_REVERSE},
    [ROLE_BODY] = {{INK_GREEN, 34}, 0},
    [ROLE_HEAD] = {{INK_YELLOW, 178}, STYLE_REVERSE},
    [ROLE_BODY_2] = {{INK_MAGENTA, 128}, 0},
    [ROLE_HEAD_2] = {{INK_CYAN, 212}, STYLE_REVERSE},
    [ROLE_CRASH] = {{INK_RED, 202}, STYLE_REVERSE},
    [ROLE_POINTER] = {{INK_RED, 196}, STYLE_REVERSE},
    [ROLE_DEAD_END] = {{INK_YELLOW, 172}, STYLE_BOLD},
    [ROLE_SEALED] = {{INK_MAGENTA, 128}, 0},
};

static const theme themes[] = {
    [0] = {"classic", &ascii, classic, {INK_DEFAULT, 0}, true},
    [1] = {"mono", &ascii, mono, {INK_DEFAULT, 0}, false},
    {"lcd", &ascii, lcd, {INK_GREEN, 149}, true},
    {"colourblind", &ascii, colourblind, {INK_DEFAULT, 0}, true},
    {"blocks", &blocks, solid, {INK_DEFAULT, 0}, true},
};

const theme *theme_resolve(int32_t index, bool has_colour, bool has_unicode)
{
    if (!has_colour)
        return &themes[1];
    return &themes[themes[index].glyphs->blocks && !has_unicode ? 0 : index];
}
