#include "ui/draw/theme.h"

/* clang-format off */
static const role_style garden[THEME_ROLES] = {
    /*                      kind           basic           colour ink  lit  shaded */
    [ROLE_TEXT]          = {STYLE_PLAIN,   BASIC_WHITE,    252,   0,   0,   0},
    [ROLE_FAINT]         = {STYLE_PLAIN,   BASIC_WHITE,    245,   0,   0,   0},
    [ROLE_KEY]           = {STYLE_BOLD,    BRIGHT_WHITE,   255,   0,   0,   0},
    [ROLE_TITLE]         = {STYLE_BOLD,    BASIC_GREEN,    112,   0,   0,   0},
    [ROLE_SELECTED]      = {STYLE_STRONG,  BASIC_GREEN,    112,   16,  0,   0},
    [ROLE_SELECTED_NOTE] = {STYLE_SOLID,   BASIC_GREEN,    112,   22,  0,   0},
    [ROLE_WARNING]       = {STYLE_BOLD,    BASIC_RED,      203,   0,   0,   0},
    [ROLE_PRIZE]         = {STYLE_BOLD,    BASIC_YELLOW,   220,   0,   0,   0},
    [ROLE_BAR]           = {STYLE_PLAIN,   BASIC_WHITE,    249,   0,   0,   0},
    [ROLE_BAR_LABEL]     = {STYLE_PLAIN,   BASIC_WHITE,    245,   0,   0,   0},
    [ROLE_BAR_VALUE]     = {STYLE_BOLD,    BRIGHT_WHITE,   231,   0,   0,   0},
    [ROLE_BAR_PRIZE]     = {STYLE_STRONG,  BASIC_YELLOW,   220,   16,  0,   0},
    [ROLE_CARD]          = {STYLE_PAINTED, BASIC_DEFAULT,  236,   0,   0,   0},
    [ROLE_FRAME]         = {STYLE_PAINTED, BASIC_DEFAULT,  236,   0,   0,   0},
    [ROLE_HEADING]       = {STYLE_STRONG,  BASIC_GREEN,    112,   16,  0,   0},
    [ROLE_BAD_HEADING]   = {STYLE_STRONG,  BASIC_RED,      160,   231, 0,   0},
    [ROLE_PAGE]          = {STYLE_SOLID,   BASIC_BLACK,    232,   0,   0,   0},
    [ROLE_FLOOR]         = {STYLE_SOLID,   BASIC_BLACK,    233,   0,   0,   0},
    [ROLE_OTHER_FLOOR]   = {STYLE_SOLID,   BASIC_BLACK,    234,   0,   0,   0},
    [ROLE_FLOOR_DOT]     = {STYLE_PLAIN,   BASIC_BLUE,     0,     0,   0,   0},
    [ROLE_EDGE]          = {STYLE_BOLD,    BASIC_CYAN,     30,    0,   0,   0},
    [ROLE_RIM]           = {STYLE_PAINTED, BASIC_CYAN,     236,   245, 0,   0},
    [ROLE_POINTER]       = {STYLE_SOLID,   BASIC_RED,      160,   231, 0,   0},
    [ROLE_LEAF]          = {STYLE_BOLD,    BASIC_GREEN,    40,    0,   0,   0},
    [ROLE_EYE]           = {STYLE_STRONG,  BRIGHT_WHITE,   231,   16,  0,   0},
    [ROLE_PUPIL]         = {STYLE_BOLD,    BASIC_BLACK,    16,    0,   0,   0},
    [ROLE_TONGUE]        = {STYLE_BOLD,    BASIC_RED,      197,   0,   0,   0},
    [ROLE_OWN_HEAD]      = {STYLE_STRONG,  BRIGHT_WHITE,   231,   16,  0,   0},
    [ROLE_GHOST]         = {STYLE_PLAIN,   BASIC_CYAN,     31,    0,   0,   0},
    [ROLE_GHOST_HEAD]    = {STYLE_PLAIN,   BASIC_CYAN,     117,   0,   0,   0},
    [ROLE_SPARK]         = {STYLE_BOLD,    BRIGHT_YELLOW,  214,   0,   0,   0},
    [ROLE_HALO]          = {STYLE_BOLD,    BRIGHT_YELLOW,  229,   0,   0,   0},
    [ROLE_POINTS]        = {STYLE_BOLD,    BRIGHT_YELLOW,  220,   0,   0,   0},
    [ROLE_DEAD_END]      = {STYLE_BOLD,    BASIC_YELLOW,   172,   0,   0,   0},
    [ROLE_SEALED]        = {STYLE_PLAIN,   BASIC_MAGENTA,  133,   0,   0,   0},
    [ROLE_STARTLED]      = {STYLE_STRONG,  BRIGHT_YELLOW,  220,   16,  0,   0},
    [ROLE_CURSOR]        = {STYLE_STRONG,  BRIGHT_YELLOW,  220,   16,  0,   0},
    [ROLE_FOOD]          = {STYLE_STRONG,  BASIC_RED,      196,   224, 217, 160},
    [ROLE_BONUS]         = {STYLE_STRONG,  BRIGHT_YELLOW,  220,   94,  230, 172},
    [ROLE_LATE_BONUS]    = {STYLE_STRONG,  BASIC_WHITE,    137,   52,  180, 94},
    [ROLE_POISON]        = {STYLE_STRONG,  BASIC_MAGENTA,  91,    155, 155, 54},
    [ROLE_ROCK]          = {STYLE_SOLID,   BASIC_WHITE,    244,   241, 249, 240},
    [ROLE_CRASH]         = {STYLE_STRONG,  BRIGHT_RED,     202,   231, 214, 166},
    [ROLE_FIRST_WALL]    = {STYLE_SOLID,   BASIC_BLUE,     60,    60,  103, 237}, /* slate */
                           {STYLE_SOLID,   BASIC_BLUE,     65,    65,  108, 237}, /* moss */
                           {STYLE_SOLID,   BASIC_BLUE,     137,   137, 180, 95},  /* sand */
                           {STYLE_SOLID,   BASIC_BLUE,     131,   131, 174, 52},  /* brick */
                           {STYLE_SOLID,   BASIC_BLUE,     67,    67,  153, 24},  /* ice */
                           {STYLE_SOLID,   BASIC_BLUE,     96,    96,  139, 53},  /* plum */
    [ROLE_FIRST_PORTAL]  = {STYLE_STRONG,  BRIGHT_BLUE,    63,    231, 147, 17},
                           {STYLE_STRONG,  BASIC_WHITE,    183,   16,  225, 54},
                           {STYLE_STRONG,  BRIGHT_CYAN,    44,    16,  159, 23},
                           {STYLE_STRONG,  BRIGHT_MAGENTA, 163,   231, 213, 53},
                           {STYLE_STRONG,  BASIC_CYAN,     32,    231, 117, 17},
                           {STYLE_STRONG,  BASIC_YELLOW,   208,   16,  222, 52},
};

/* Blue against orange, on grey, which the common kinds of colour blindness leave apart. */
static const role_style colourblind[THEME_ROLES] = {
    [ROLE_TITLE]         = {STYLE_BOLD,    BASIC_CYAN,     75,    0,   0,   0},
    [ROLE_SELECTED]      = {STYLE_STRONG,  BASIC_CYAN,     75,    16,  0,   0},
    [ROLE_SELECTED_NOTE] = {STYLE_SOLID,   BASIC_CYAN,     75,    17,  0,   0},
    [ROLE_WARNING]       = {STYLE_BOLD,    BASIC_YELLOW,   208,   0,   0,   0},
    [ROLE_HEADING]       = {STYLE_STRONG,  BASIC_CYAN,     75,    16,  0,   0},
    [ROLE_BAD_HEADING]   = {STYLE_STRONG,  BASIC_YELLOW,   208,   16,  0,   0},
    [ROLE_EDGE]          = {STYLE_BOLD,    BASIC_DEFAULT,  244,   0,   0,   0},
    [ROLE_POINTER]       = {STYLE_SOLID,   BASIC_YELLOW,   208,   16,  0,   0},
    [ROLE_TONGUE]        = {STYLE_BOLD,    BASIC_WHITE,    224,   0,   0,   0},
    [ROLE_FOOD]          = {STYLE_STRONG,  BASIC_YELLOW,   208,   16,  223, 166},
    [ROLE_BONUS]         = {STYLE_STRONG,  BRIGHT_WHITE,   231,   16,  231, 250},
    [ROLE_LATE_BONUS]    = {STYLE_STRONG,  BASIC_WHITE,    247,   16,  252, 243},
    [ROLE_POISON]        = {STYLE_STRONG,  BASIC_MAGENTA,  53,    231, 231, 53},
    [ROLE_CRASH]         = {STYLE_STRONG,  BRIGHT_WHITE,   231,   166, 231, 231},
    [ROLE_FIRST_WALL]    = {STYLE_PAINTED, BASIC_DEFAULT,  240,   240, 0,   0},
};

/* On the terminal's own background, so the colours are mid tones, which read on light and on dark.
 * What is sent in every move has a basic colour, for fewer bytes. */
static const role_style classic[THEME_ROLES] = {
    [ROLE_FAINT]         = {STYLE_PLAIN,   BASIC_DEFAULT,  244,   0,   0,   0},
    [ROLE_KEY]           = {STYLE_BOLD,    BASIC_DEFAULT,  0,     0,   0,   0},
    [ROLE_TITLE]         = {STYLE_BOLD,    BASIC_GREEN,    0,     0,   0,   0},
    [ROLE_SELECTED]      = {STYLE_SOLID,   BASIC_GREEN,    0,     0,   0,   0},
    [ROLE_SELECTED_NOTE] = {STYLE_SOLID,   BASIC_GREEN,    0,     0,   0,   0},
    [ROLE_WARNING]       = {STYLE_BOLD,    BASIC_RED,      0,     0,   0,   0},
    [ROLE_PRIZE]         = {STYLE_BOLD,    BASIC_YELLOW,   0,     0,   0,   0},
    [ROLE_BAR]           = {STYLE_SOLID,   BASIC_DEFAULT,  0,     0,   0,   0},
    [ROLE_BAR_LABEL]     = {STYLE_SOLID,   BASIC_DEFAULT,  0,     0,   0,   0},
    [ROLE_BAR_VALUE]     = {STYLE_SOLID,   BASIC_DEFAULT,  0,     0,   0,   0},
    [ROLE_BAR_PRIZE]     = {STYLE_SOLID,   BASIC_YELLOW,   0,     0,   0,   0},
    [ROLE_FRAME]         = {STYLE_PLAIN,   BASIC_DEFAULT,  244,   0,   0,   0},
    [ROLE_HEADING]       = {STYLE_BOLD,    BASIC_GREEN,    0,     0,   0,   0},
    [ROLE_BAD_HEADING]   = {STYLE_BOLD,    BASIC_RED,      0,     0,   0,   0},
    [ROLE_EDGE]          = {STYLE_PLAIN,   BASIC_CYAN,     67,    0,   0,   0},
    [ROLE_RIM]           = {STYLE_PLAIN,   BASIC_DEFAULT,  244,   0,   0,   0},
    [ROLE_POINTER]       = {STYLE_SOLID,   BASIC_RED,      196,   0,   0,   0},
    [ROLE_GHOST]         = {STYLE_PLAIN,   BASIC_DEFAULT,  244,   0,   0,   0},
    [ROLE_GHOST_HEAD]    = {STYLE_PLAIN,   BASIC_DEFAULT,  244,   0,   0,   0},
    [ROLE_SPARK]         = {STYLE_BOLD,    BASIC_RED,      0,     0,   0,   0},
    [ROLE_HALO]          = {STYLE_BOLD,    BASIC_YELLOW,   0,     0,   0,   0},
    [ROLE_POINTS]        = {STYLE_PLAIN,   BASIC_YELLOW,   0,     0,   0,   0},
    [ROLE_DEAD_END]      = {STYLE_BOLD,    BASIC_YELLOW,   172,   0,   0,   0},
    [ROLE_SEALED]        = {STYLE_PLAIN,   BASIC_MAGENTA,  0,     0,   0,   0},
    [ROLE_STARTLED]      = {STYLE_SOLID,   BASIC_GREEN,    0,     0,   0,   0},
    [ROLE_CURSOR]        = {STYLE_SOLID,   BASIC_GREEN,    0,     0,   0,   0},
    [ROLE_FOOD]          = {STYLE_PLAIN,   BRIGHT_RED,     0,     0,   0,   0},
    [ROLE_BONUS]         = {STYLE_BOLD,    BASIC_MAGENTA,  172,   0,   0,   0},
    [ROLE_LATE_BONUS]    = {STYLE_SOLID,   BASIC_MAGENTA,  172,   0,   0,   0},
    [ROLE_POISON]        = {STYLE_BOLD,    BASIC_MAGENTA,  0,     0,   0,   0},
    [ROLE_ROCK]          = {STYLE_PLAIN,   BASIC_YELLOW,   137,   0,   0,   0},
    [ROLE_CRASH]         = {STYLE_SOLID,   BASIC_RED,      196,   0,   0,   0},
    [ROLE_FIRST_WALL]    = {STYLE_PLAIN,   BASIC_CYAN,     67,    0,   0,   0},
    [ROLE_FIRST_PORTAL]  = {STYLE_SOLID,   BASIC_BLUE,     0,     0,   0,   0},
                           {STYLE_SOLID,   BASIC_GREEN,    0,     0,   0,   0},
                           {STYLE_SOLID,   BASIC_DEFAULT,  0,     0,   0,   0},
                           {STYLE_SOLID,   BASIC_MAGENTA,  0,     0,   0,   0},
                           {STYLE_SOLID,   BASIC_CYAN,     0,     0,   0,   0},
                           {STYLE_SOLID,   BASIC_YELLOW,   0,     0,   0,   0},
};

/* Dark pixels on a green screen, as on the phone. */
static const role_style lcd[THEME_ROLES] = {
    [ROLE_TEXT]          = {STYLE_PLAIN,   BASIC_BLACK,    234,   0,   0,   0},
    [ROLE_FAINT]         = {STYLE_PLAIN,   BASIC_DEFAULT,  22,    0,   0,   0},
    [ROLE_SELECTED]      = {STYLE_SOLID,   BASIC_DEFAULT,  0,     0,   0,   0},
    [ROLE_SELECTED_NOTE] = {STYLE_SOLID,   BASIC_DEFAULT,  0,     0,   0,   0},
    [ROLE_BAR_LABEL]     = {STYLE_PLAIN,   BASIC_DEFAULT,  22,    0,   0,   0},
    [ROLE_BAR_PRIZE]     = {STYLE_SOLID,   BASIC_DEFAULT,  0,     0,   0,   0},
    [ROLE_CARD]          = {STYLE_PAINTED, BASIC_DEFAULT,  194,   0,   0,   0},
    [ROLE_FRAME]         = {STYLE_PAINTED, BASIC_DEFAULT,  194,   0,   0,   0},
    [ROLE_HEADING]       = {STYLE_SOLID,   BASIC_DEFAULT,  0,     0,   0,   0},
    [ROLE_BAD_HEADING]   = {STYLE_SOLID,   BASIC_DEFAULT,  0,     0,   0,   0},
    [ROLE_PAGE]          = {STYLE_SOLID,   BASIC_GREEN,    150,   0,   0,   0},
    [ROLE_FLOOR]         = {STYLE_SOLID,   BASIC_GREEN,    150,   0,   0,   0},
    [ROLE_OTHER_FLOOR]   = {STYLE_SOLID,   BASIC_GREEN,    150,   0,   0,   0},
    [ROLE_FLOOR_DOT]     = {STYLE_PLAIN,   BASIC_DEFAULT,  107,   0,   0,   0},
    [ROLE_EDGE]          = {STYLE_PLAIN,   BASIC_DEFAULT,  22,    0,   0,   0},
    [ROLE_RIM]           = {STYLE_PAINTED, BASIC_DEFAULT,  108,   22,  0,   0},
    [ROLE_POINTER]       = {STYLE_SOLID,   BASIC_DEFAULT,  0,     0,   0,   0},
    [ROLE_EYE]           = {STYLE_SOLID,   BASIC_WHITE,    194,   234, 0,   0},
    [ROLE_OWN_HEAD]      = {STYLE_STRONG,  BASIC_DEFAULT,  0,     0,   0,   0},
    [ROLE_GHOST]         = {STYLE_PLAIN,   BASIC_DEFAULT,  71,    0,   0,   0},
    [ROLE_GHOST_HEAD]    = {STYLE_PLAIN,   BASIC_DEFAULT,  65,    0,   0,   0},
    [ROLE_STARTLED]      = {STYLE_SOLID,   BASIC_DEFAULT,  0,     0,   0,   0},
    [ROLE_CURSOR]        = {STYLE_SOLID,   BASIC_DEFAULT,  0,     0,   0,   0},
    [ROLE_FOOD]          = {STYLE_SOLID,   BASIC_DEFAULT,  22,    194, 0,   0},
    [ROLE_BONUS]         = {STYLE_SOLID,   BASIC_DEFAULT,  0,     0,   0,   0},
    [ROLE_LATE_BONUS]    = {STYLE_PAINTED, BASIC_DEFAULT,  108,   234, 0,   0},
    [ROLE_POISON]        = {STYLE_PAINTED, BASIC_DEFAULT,  194,   234, 0,   0},
    [ROLE_ROCK]          = {STYLE_PAINTED, BASIC_DEFAULT,  108,   234, 0,   0},
    [ROLE_CRASH]         = {STYLE_SOLID,   BASIC_WHITE,    194,   234, 0,   0},
    [ROLE_FIRST_WALL]    = {STYLE_PAINTED, BASIC_DEFAULT,  65,    65,  0,   0},
    [ROLE_FIRST_PORTAL]  = {STYLE_SOLID,   BASIC_DEFAULT,  22,    194, 0,   0},
                           {STYLE_SOLID,   BASIC_DEFAULT,  187,   234, 0,   0},
                           {STYLE_SOLID,   BASIC_DEFAULT,  71,    234, 0,   0},
                           {STYLE_SOLID,   BASIC_DEFAULT,  58,    194, 0,   0},
                           {STYLE_SOLID,   BASIC_DEFAULT,  23,    194, 0,   0},
                           {STYLE_SOLID,   BASIC_DEFAULT,  194,   234, 0,   0},
};

static const skin_style skins[SNAKE_COLOURS] = {
    /*                 name      dark            light           thin            rich shades                     head face seam */
    [COLOUR_GREEN]  = {"green",  BASIC_GREEN,    BRIGHT_GREEN,   BASIC_GREEN,    0,   {28, 34, 40, 76, 112},     154, 154, 22},
    [COLOUR_BLUE]   = {"blue",   BRIGHT_BLUE,    BRIGHT_BLUE,    BRIGHT_BLUE,    0,   {26, 27, 33, 39, 75},      81,  39,  17},
    [COLOUR_YELLOW] = {"yellow", BASIC_YELLOW,   BRIGHT_YELLOW,  BASIC_YELLOW,   0,   {142, 178, 184, 220, 226}, 227, 220, 58},
    [COLOUR_ORANGE] = {"orange", BRIGHT_RED,     BRIGHT_RED,     BRIGHT_RED,     208, {166, 166, 202, 208, 214}, 215, 208, 52},
    [COLOUR_PINK]   = {"pink",   BRIGHT_MAGENTA, BRIGHT_MAGENTA, BASIC_MAGENTA,  211, {162, 198, 205, 211, 212}, 218, 205, 89},
    [COLOUR_PURPLE] = {"purple", BASIC_MAGENTA,  BASIC_MAGENTA,  BRIGHT_MAGENTA, 0,   {56, 93, 99, 135, 141},    177, 135, 54},
    [COLOUR_CYAN]   = {"cyan",   BASIC_CYAN,     BRIGHT_CYAN,    BASIC_CYAN,     0,   {30, 36, 37, 43, 50},      86,  43,  23},
    [COLOUR_BROWN]  = {"brown",  BASIC_YELLOW,   BASIC_YELLOW,   BASIC_YELLOW,   130, {94, 94, 130, 137, 137},   179, 137, 52},
    [COLOUR_WHITE]  = {"white",  BASIC_WHITE,    BASIC_WHITE,    BASIC_DEFAULT,  0,   {246, 248, 250, 251, 253}, 251, 248, 240},
};

static const skin_style dark_skin =
                      {"dark",   BASIC_BLACK,    BASIC_BLACK,    BASIC_DEFAULT,  0,   {234, 234, 234, 234, 234}, 234, 234, 150};
static const skin_style pale_skin =
                      {"pale",   BASIC_BLUE,     BASIC_BLUE,     BASIC_DEFAULT,  0,   {29, 29, 29, 29, 29},      29,  29,  150};
/* clang-format on */

/* Those that are basic colours when thin come first. Eight snakes never get as far as white. */
static const colour_id usual_skins[SNAKE_COLOURS] = {COLOUR_GREEN,  COLOUR_BLUE,  COLOUR_YELLOW,
                                                     COLOUR_PURPLE, COLOUR_CYAN,  COLOUR_ORANGE,
                                                     COLOUR_PINK,   COLOUR_BROWN, COLOUR_WHITE};
static const colour_id colourblind_skins[SNAKE_COLOURS] = {
    COLOUR_BLUE,   COLOUR_YELLOW, COLOUR_PINK,   COLOUR_BROWN, COLOUR_CYAN,
    COLOUR_ORANGE, COLOUR_GREEN,  COLOUR_PURPLE, COLOUR_WHITE};

static const theme themes[] = {
    [THEME_GARDEN] = {"garden", garden, NULL, usual_skins, .coloured = true, .painted = true,
                      .scenery = true},
    [THEME_CLASSIC] = {"classic", classic, NULL, usual_skins, .coloured = true},
    [THEME_MONO] = {"mono", classic, NULL, usual_skins, .coloured = false},
    [THEME_LCD] = {"lcd", lcd, NULL, usual_skins, .coloured = true, .painted = true,
                   .two_tones = true},
    [THEME_COLOURBLIND] = {"colourblind", garden, colourblind, colourblind_skins, .coloured = true,
                           .painted = true},
    [THEME_BLOCKS] = {"blocks", garden, NULL, usual_skins, .coloured = true, .painted = true,
                      .blocks = true, .scenery = true},
};

const theme *theme_resolve(theme_id id, bool has_colour, bool has_half_block)
{
    if (!has_colour)
        return &themes[THEME_MONO];
    if (themes[id].blocks && !has_half_block)
        return &themes[THEME_CLASSIC];
    return &themes[id];
}

const skin_style *theme_skin(const theme *look, colour_id id)
{
    if (look->two_tones)
        return id == look->skins[0] ? &dark_skin : &pale_skin;
    return &skins[id];
}

role theme_wall(const theme *look, const snake_map *map)
{
    if (!map || !look->scenery)
        return ROLE_FIRST_WALL;
    const snake_text wanted = snake_map_key(map, "walls");
    for (int32_t i = 0; i < WALL_COLOURS; i++)
        if (snake_text_is(wanted, snake_map_key_word("walls", i)))
            return (role)(ROLE_FIRST_WALL + i);
    return ROLE_FIRST_WALL;
}
