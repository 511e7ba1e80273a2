#include "ui/draw/theme.h"

/* What is sent on every move (floor and snakes) has no ink: curses then sends one colour for it,
 * not two. Text has mid tones, which read on light and on dark. */
static const role_style garden[ROLE_FIRST_SNAKE] = {
    [ROLE_FAINT] = {.colour = 244},
    [ROLE_KEY] = {.kind = STYLE_BOLD},
    [ROLE_TITLE] = {.kind = STYLE_BOLD, .basic = BASIC_GREEN, .colour = 70},
    [ROLE_SELECTED] = {.kind = STYLE_SOLID, .basic = BASIC_GREEN, .colour = 112, .ink = 16},
    [ROLE_SELECTED_NOTE] = {STYLE_SOLID, BASIC_GREEN, 112, 22, 0},
    [ROLE_WARNING] = {.kind = STYLE_BOLD, .basic = BASIC_RED, .colour = 203},
    [ROLE_PRIZE] = {.kind = STYLE_BOLD, .basic = BASIC_YELLOW, .colour = 178},
    [ROLE_BAR] = {.kind = STYLE_PAINTED, .colour = 235, .ink = 252},
    [ROLE_BAR_LABEL] = {.kind = STYLE_PAINTED, .colour = 235, .ink = 247},
    [ROLE_BAR_VALUE] = {.kind = STYLE_PAINTED, .colour = 235, .ink = 231},
    [ROLE_BAR_PRIZE] = {STYLE_SOLID, BASIC_YELLOW, 220, 16, 0},
    [ROLE_CARD] = {.kind = STYLE_PAINTED, .colour = 236, .ink = 253},
    [ROLE_FRAME] = {.kind = STYLE_PAINTED, .colour = 236, .ink = 236},
    [ROLE_HEADING] = {STYLE_PAINTED, BASIC_GREEN, 112, 16, 0},
    [ROLE_BAD_HEADING] = {STYLE_PAINTED, BASIC_RED, 160, 231, 0},
    [ROLE_FLOOR] = {.kind = STYLE_PAINTED, .colour = 233},
    [ROLE_OTHER_FLOOR] = {.kind = STYLE_PAINTED, .colour = 234},
    [ROLE_PLAIN_FLOOR] = {.kind = STYLE_SOLID, .basic = BASIC_BLACK},
    [ROLE_FLOOR_DOT] = {.basic = BASIC_BLUE},
    [ROLE_EDGE] = {.kind = STYLE_BOLD, .basic = BASIC_CYAN, .colour = 37},
    [ROLE_RIM] = {STYLE_PAINTED, BASIC_CYAN, 237, 247, 0},
    [ROLE_WALL] = {STYLE_SOLID, BASIC_BLUE, 23, 24, 0},
    [ROLE_ROCK] = {STYLE_SOLID, BASIC_WHITE, 244, 240, 0},
    [ROLE_FOOD] = {STYLE_SOLID, BASIC_RED, 196, 224, 0},
    [ROLE_PLAIN_FOOD] = {.kind = STYLE_SOLID, .basic = BASIC_RED, .colour = 196},
    [ROLE_THIN_FOOD] = {.basic = BRIGHT_RED},
    [ROLE_LEAF] = {STYLE_SOLID, BASIC_GREEN, 34, 22, 0},
    [ROLE_BONUS] = {STYLE_SOLID, BRIGHT_YELLOW, 220, 52, 0},
    [ROLE_LATE_BONUS] = {STYLE_SOLID, BASIC_WHITE, 137, 52, 0},
    [ROLE_CRASH] = {STYLE_SOLID, BRIGHT_RED, 202, 231, 0},
    [ROLE_SPARK] = {.kind = STYLE_BOLD, .basic = BRIGHT_RED, .colour = 214},
    [ROLE_HALO] = {STYLE_SOLID, BASIC_YELLOW, 239, 227, 0},
    [ROLE_POINTS] = {.basic = BRIGHT_YELLOW, .colour = 220},
    [ROLE_POINTER] = {STYLE_SOLID, BASIC_RED, 196, 231, 0},
    [ROLE_DEAD_END] = {.kind = STYLE_BOLD, .basic = BASIC_YELLOW, .colour = 172},
    [ROLE_SEALED] = {.basic = BASIC_MAGENTA, .colour = 133},
    [ROLE_CURSOR] = {STYLE_SOLID, BRIGHT_YELLOW, 220, 16, 0},
    [ROLE_FIRST_PORTAL] = {STYLE_SOLID, BRIGHT_BLUE, 63, 231, 0},
    {STYLE_SOLID, BASIC_WHITE, 183, 16, 0},
    {STYLE_SOLID, BRIGHT_CYAN, 87, 16, 0},
    {STYLE_SOLID, BRIGHT_MAGENTA, 162, 231, 0},
    {STYLE_SOLID, BASIC_CYAN, 32, 231, 0},
    {STYLE_SOLID, BASIC_YELLOW, 208, 16, 0},
};

/* Blue against orange, on grey, which the common kinds of colour blindness leave apart. */
static const role_style colourblind[ROLE_FIRST_SNAKE] = {
    [ROLE_TITLE] = {.kind = STYLE_BOLD, .basic = BASIC_CYAN, .colour = 32},
    [ROLE_SELECTED] = {STYLE_SOLID, BASIC_CYAN, 75, 16, 0},
    [ROLE_WARNING] = {.kind = STYLE_BOLD, .basic = BASIC_YELLOW, .colour = 172},
    [ROLE_HEADING] = {STYLE_PAINTED, BASIC_CYAN, 75, 16, 0},
    [ROLE_BAD_HEADING] = {STYLE_PAINTED, BASIC_YELLOW, 208, 16, 0},
    [ROLE_EDGE] = {.kind = STYLE_BOLD, .colour = 244},
    [ROLE_WALL] = {STYLE_PAINTED, BASIC_DEFAULT, 240, 241, 0},
    [ROLE_FOOD] = {STYLE_SOLID, BASIC_YELLOW, 208, 16, 0},
    [ROLE_PLAIN_FOOD] = {.kind = STYLE_SOLID, .colour = 208, .basic = BASIC_YELLOW},
    [ROLE_THIN_FOOD] = {.kind = STYLE_BOLD, .colour = 208, .basic = BASIC_YELLOW},
    [ROLE_BONUS] = {STYLE_SOLID, BRIGHT_WHITE, 231, 16, 0},
    [ROLE_LATE_BONUS] = {STYLE_SOLID, BASIC_MAGENTA, 139, 16, 0},
    [ROLE_CRASH] = {STYLE_SOLID, BRIGHT_WHITE, 231, 166, 0},
    [ROLE_POINTER] = {STYLE_SOLID, BASIC_YELLOW, 208, 16, 0},
};

static const role_style classic[ROLE_FIRST_SNAKE] = {
    [ROLE_FAINT] = {.colour = 244},
    [ROLE_KEY] = {.kind = STYLE_BOLD},
    [ROLE_TITLE] = {.kind = STYLE_BOLD, .basic = BASIC_GREEN},
    [ROLE_SELECTED] = {.kind = STYLE_SOLID, .basic = BASIC_GREEN},
    [ROLE_WARNING] = {.kind = STYLE_BOLD, .basic = BASIC_RED},
    [ROLE_PRIZE] = {.kind = STYLE_BOLD, .basic = BASIC_YELLOW},
    [ROLE_BAR] = {.kind = STYLE_SOLID},
    [ROLE_BAR_LABEL] = {.kind = STYLE_SOLID},
    [ROLE_BAR_VALUE] = {.kind = STYLE_SOLID},
    [ROLE_BAR_PRIZE] = {.kind = STYLE_SOLID, .basic = BASIC_YELLOW},
    [ROLE_FRAME] = {.colour = 244},
    [ROLE_HEADING] = {.kind = STYLE_BOLD, .basic = BASIC_GREEN},
    [ROLE_BAD_HEADING] = {.kind = STYLE_BOLD, .basic = BASIC_RED},
    [ROLE_EDGE] = {.basic = BASIC_CYAN, .colour = 67},
    [ROLE_RIM] = {.colour = 244},
    [ROLE_WALL] = {.basic = BASIC_CYAN, .colour = 67},
    [ROLE_ROCK] = {.basic = BASIC_YELLOW, .colour = 137},
    [ROLE_FOOD] = {.kind = STYLE_BOLD, .basic = BASIC_RED, .colour = 196},
    [ROLE_PLAIN_FOOD] = {.kind = STYLE_BOLD, .basic = BASIC_RED},
    [ROLE_THIN_FOOD] = {.basic = BASIC_RED},
    [ROLE_BONUS] = {.kind = STYLE_BOLD, .basic = BASIC_MAGENTA, .colour = 172},
    [ROLE_LATE_BONUS] = {.kind = STYLE_SOLID, .basic = BASIC_MAGENTA, .colour = 172},
    [ROLE_CRASH] = {.kind = STYLE_SOLID, .basic = BASIC_RED, .colour = 196},
    [ROLE_SPARK] = {.kind = STYLE_BOLD, .basic = BASIC_RED},
    [ROLE_HALO] = {.kind = STYLE_BOLD, .basic = BASIC_YELLOW},
    [ROLE_POINTS] = {.basic = BASIC_YELLOW},
    [ROLE_POINTER] = {.kind = STYLE_SOLID, .basic = BASIC_RED, .colour = 196},
    [ROLE_DEAD_END] = {.kind = STYLE_BOLD, .basic = BASIC_YELLOW, .colour = 172},
    [ROLE_SEALED] = {.basic = BASIC_MAGENTA},
    [ROLE_CURSOR] = {.kind = STYLE_SOLID, .basic = BASIC_GREEN},
    [ROLE_FIRST_PORTAL] = {.kind = STYLE_SOLID, .basic = BASIC_BLUE},
    {.kind = STYLE_SOLID, .basic = BASIC_GREEN},
    {.kind = STYLE_SOLID},
    {.kind = STYLE_SOLID, .basic = BASIC_MAGENTA},
    {.kind = STYLE_SOLID, .basic = BASIC_CYAN},
    {.kind = STYLE_SOLID, .basic = BASIC_YELLOW},
};

/* Dark pixels on a green screen, as on the phone. Whatever has no colour takes the page's ink. */
static const role_style lcd_page = {STYLE_SOLID, BASIC_GREEN, 150, 234, 0};
static const role_style lcd[ROLE_FIRST_SNAKE] = {
    [ROLE_FAINT] = {.colour = 22},
    [ROLE_SELECTED] = {.kind = STYLE_SOLID},
    [ROLE_BAR_PRIZE] = {.kind = STYLE_SOLID},
    [ROLE_CARD] = {STYLE_PAINTED, BASIC_DEFAULT, 194, 234, 0},
    [ROLE_FRAME] = {STYLE_PAINTED, BASIC_DEFAULT, 194, 234, 0},
    [ROLE_HEADING] = {.kind = STYLE_SOLID},
    [ROLE_BAD_HEADING] = {.kind = STYLE_SOLID},
    [ROLE_FLOOR_DOT] = {.colour = 107},
    [ROLE_EDGE] = {.colour = 22},
    [ROLE_RIM] = {.kind = STYLE_PAINTED, .colour = 108, .ink = 22},
    [ROLE_WALL] = {.kind = STYLE_PAINTED, .colour = 65, .ink = 59},
    [ROLE_ROCK] = {.kind = STYLE_PAINTED, .colour = 108, .ink = 234},
    [ROLE_FOOD] = {STYLE_SOLID, BASIC_DEFAULT, 22, 194, 0},
    [ROLE_LEAF] = {.kind = STYLE_SOLID, .colour = 22},
    [ROLE_PLAIN_FOOD] = {STYLE_SOLID, BASIC_DEFAULT, 22, 194, 0},
    [ROLE_THIN_FOOD] = {STYLE_SOLID, BASIC_DEFAULT, 22, 194, 0},
    [ROLE_BONUS] = {.kind = STYLE_SOLID},
    [ROLE_CRASH] = {STYLE_PAINTED, BASIC_DEFAULT, 194, 234, 0},
    [ROLE_POINTER] = {.kind = STYLE_SOLID},
    [ROLE_CURSOR] = {.kind = STYLE_SOLID},
    [ROLE_FIRST_PORTAL] = {STYLE_SOLID, BASIC_DEFAULT, 22, 194, 0},
    {STYLE_SOLID, BASIC_DEFAULT, 187, 234, 0},
    {STYLE_SOLID, BASIC_DEFAULT, 71, 234, 0},
    {STYLE_SOLID, BASIC_DEFAULT, 58, 194, 0},
    {STYLE_SOLID, BASIC_DEFAULT, 23, 194, 0},
    {STYLE_SOLID, BASIC_DEFAULT, 194, 234, 0},
};

/* clang-format off */
static const skin_style skins[] = {
    /*                 name      dark           light           thin            text shades                 shadow head */
    [COLOUR_GREEN]  = {"green",  BASIC_GREEN,   BRIGHT_GREEN,   BASIC_GREEN,    0,   {34, 40, 112, 154},     22,   230},
    [COLOUR_BLUE]   = {"blue",   BASIC_BLUE,    BRIGHT_BLUE,    BRIGHT_BLUE,    0,   {27, 33, 75, 117},      18,   153},
    [COLOUR_YELLOW] = {"yellow", BASIC_YELLOW,  BRIGHT_YELLOW,  BASIC_YELLOW,   0,   {136, 178, 220, 227},  58,   231},
    [COLOUR_ORANGE] = {"orange", BASIC_RED,     BRIGHT_RED,     BRIGHT_RED,     208, {130, 166, 208, 215},  94,   230},
    [COLOUR_PINK]   = {"pink",   BRIGHT_MAGENTA, BRIGHT_RED,    BASIC_MAGENTA,  211, {162, 169, 212, 218},  89,   231},
    [COLOUR_PURPLE] = {"purple", BASIC_MAGENTA, BRIGHT_MAGENTA, BRIGHT_MAGENTA, 0,   {99, 135, 141, 183},    54,   225},
    [COLOUR_CYAN]   = {"cyan",   BASIC_CYAN,    BRIGHT_CYAN,    BASIC_CYAN,     0,   {31, 37, 44, 80},      24,   195},
    [COLOUR_WHITE]  = {"white",  BASIC_WHITE,   BRIGHT_WHITE,   BASIC_DEFAULT,  0,   {244, 247, 251, 254},  239,  231},
};
/* clang-format on */

/* Those that are basic colours when thin come first. */
static const colour_id usual_skins[SNAKE_MAX_PLAYERS] = {
    COLOUR_GREEN, COLOUR_PURPLE, COLOUR_YELLOW, COLOUR_CYAN,
    COLOUR_BLUE,  COLOUR_WHITE,  COLOUR_ORANGE, COLOUR_PINK};
static const colour_id colourblind_skins[SNAKE_MAX_PLAYERS] = {
    COLOUR_BLUE, COLOUR_YELLOW, COLOUR_WHITE, COLOUR_ORANGE,
    COLOUR_PINK, COLOUR_CYAN,   COLOUR_GREEN, COLOUR_PURPLE};

static const theme themes[] = {
    [THEME_GARDEN] = {.name = "garden",
                      .roles = garden,
                      .skins = usual_skins,
                      .snakes = SNAKES_SOLID,
                      .coloured = true,
                      .dotted = true},
    [THEME_CLASSIC] = {.name = "classic",
                       .roles = classic,
                       .skins = usual_skins,
                       .snakes = SNAKES_THIN,
                       .coloured = true},
    [THEME_MONO] = {.name = "mono", .roles = classic, .skins = usual_skins, .snakes = SNAKES_THIN},
    [THEME_LCD] = {.name = "lcd",
                   .roles = lcd,
                   .page = &lcd_page,
                   .skins = usual_skins,
                   .snakes = SNAKES_ALL_INK,
                   .coloured = true,
                   .dotted = true},
    [THEME_COLOURBLIND] = {.name = "colourblind",
                           .roles = garden,
                           .changes = colourblind,
                           .skins = colourblind_skins,
                           .snakes = SNAKES_SOLID,
                           .coloured = true,
                           .dotted = true},
    [THEME_BLOCKS] = {.name = "blocks",
                      .roles = garden,
                      .skins = usual_skins,
                      .snakes = SNAKES_SOLID,
                      .coloured = true,
                      .blocks = true,
                      .dotted = true},
};

const theme *theme_resolve(theme_id id, bool has_colour, bool has_unicode)
{
    if (!has_colour)
        return &themes[THEME_MONO];
    if (themes[id].blocks && !has_unicode)
        return &themes[THEME_CLASSIC];
    return &themes[id];
}

const skin_style *theme_skin(colour_id id)
{
    return &skins[id];
}
