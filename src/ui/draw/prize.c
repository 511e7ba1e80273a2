/* Each symbol is a drawing in square pixels, two to a character. A theme with half blocks shows
 * every pixel, and the others show the upper one of each two. */
#include "ui/draw/prize.h"

#include <string.h>

/* '#' is gold, '+' its lit side and '-' its shaded side. */
/* clang-format off */
static const char *const pictures[] = {
    "      +      " "+++#######---" "    +    ",
    "      +      " "+ +#######- -" "    ##   ",
    "     +#-     " "+ +#######- -" "   ###   ",
    "     +#-     " "+ +#######- -" "   #### -",
    "+++++###-----" " ++#######-- " "- ##### -",
    " +#########- " "  +#######-  " "-####+##-",
    "  +#######-  " "   +#####-   " "-###++##-",
    "   +#####-   " "     +#-     " "-##++++#-",
    "   +#####-   " "      #      " "-##++++#-",
    "  +##- -##-  " "     +#-     " "-##++++#-",
    " +##-   -##- " "   +#####-   " " -##++#- ",
    " +-       -- " "   -------   " "  -----  ",
};
static const char *const digits[] = {
    "###" "## " "###" "###" "# #" "###" "###" "###" "###" "###",
    "# #" " # " "  #" "  #" "# #" "#  " "#  " "  #" "# #" "# #",
    "# #" " # " "###" " ##" "###" "###" "###" "  #" "###" "###",
    "# #" " # " "#  " "  #" "  #" "  #" "# #" "  #" "# #" "  #",
    "###" "###" "###" "###" "  #" "###" "###" "  #" "###" "###",
};
/* clang-format on */

enum { GAP = 2, DIGIT_WIDTH = 3 };

/* A part of one of those two sheets. */
typedef struct {
    const char *const *rows;
    int32_t left, width, height;
    int32_t scale; /* pixels to a mark */
} drawing;

static drawing drawing_of(char symbol, int32_t zoom)
{
    if (symbol == PRIZE_STAR[0])
        return (drawing){pictures, 0, 13, COUNT(pictures), zoom};
    if (symbol == PRIZE_CUP[0])
        return (drawing){pictures, 13, 13, COUNT(pictures), zoom};
    if (symbol == PRIZE_FLAME[0])
        return (drawing){pictures, 26, 9, COUNT(pictures), zoom};
    return (drawing){digits, (symbol - '0') * DIGIT_WIDTH, DIGIT_WIDTH, COUNT(digits), 2 * zoom};
}

rect prize_size(const prize *won, int32_t zoom)
{
    if (zoom == 0) {
        const int32_t stars = (int32_t)strspn(won->symbols, PRIZE_STAR);
        return stars > 0 ? (rect){.width = 2 * stars - 1, .height = 1} : (rect){0};
    }
    rect size = {0};
    for (int32_t i = 0; won->symbols[i]; i++) {
        const drawing art = drawing_of(won->symbols[i], zoom);
        size.width += art.width * art.scale + (i > 0 ? GAP * zoom : 0);
        size.height = max_of(size.height, art.height * art.scale / 2);
    }
    return size;
}

static uint8_t pixel_of(const display *out, char mark, bool is_lit)
{
    if (mark == ' ')
        return display_is_solid(out, ROLE_FRAME) ? ROLE_FRAME : ROLE_PAGE;
    if (!is_lit)
        return (uint8_t)role_shaded(ROLE_ROCK);
    if (mark == '#')
        return ROLE_BONUS;
    return (uint8_t)(mark == '+' ? role_lit(ROLE_BONUS) : role_shaded(ROLE_BONUS));
}

static canvas_cell cell_of(const display *out, char upper, char lower, bool is_lit)
{
    const bool has_grey = display_is_solid(out, ROLE_FRAME); /* else it would outshine the gold */
    if (out->look->blocks && (is_lit || has_grey) && (upper != ' ' || lower != ' '))
        return (canvas_cell){HALF_BLOCK, .role = pixel_of(out, upper, is_lit),
                             .under = pixel_of(out, lower, is_lit)};
    if (upper == ' ')
        return (canvas_cell){.glyph = L' '};
    if (is_lit && out->look->coloured) /* gold on gold, which a program can still read */
        return (canvas_cell){L'*', .role = ROLE_PRIZE, .under = ROLE_BAR_PRIZE};
    if (is_lit)
        return (canvas_cell){L'*', .role = ROLE_BAR_PRIZE};
    if (has_grey)
        return (canvas_cell){L' ', .role = (uint8_t)role_shaded(ROLE_ROCK)};
    return (canvas_cell){L'.', .role = ROLE_FAINT};
}

static void draw_symbol(const drawing *art, display *out, int32_t left, int32_t top, bool is_lit)
{
    for (int32_t y = 0; y < art->height * art->scale; y += 2)
        for (int32_t x = 0; x < art->width * art->scale; x++) {
            const int32_t column = art->left + x / art->scale;
            const char upper = art->rows[y / art->scale][column];
            const char lower = art->rows[(y + 1) / art->scale][column];
            canvas_set(&out->page, left + x, top + y / 2, cell_of(out, upper, lower, is_lit));
        }
}

const char *prize_star_text(const display *out, bool is_won)
{
    if (out->look->blocks)
        return is_won ? "\u2605" : "\u2606";
    return is_won ? "*" : ".";
}

void prize_draw(const prize *won, display *out, rect area, int32_t zoom)
{
    const rect size = prize_size(won, zoom);
    int32_t x = area.x + (area.width - size.width) / 2;
    for (int32_t i = 0; won->symbols[i] && size.height > 0; i++) {
        const bool is_lit = i < won->lit;
        if (zoom == 0) {
            canvas_print(&out->page, x + 2 * i, area.y, 1, prize_star_text(out, is_lit),
                         is_lit ? ROLE_PRIZE : ROLE_FAINT);
            continue;
        }
        const drawing art = drawing_of(won->symbols[i], zoom);
        draw_symbol(&art, out, x, area.y + size.height - art.height * art.scale / 2, is_lit);
        x += art.width * art.scale + GAP * zoom;
    }
}
