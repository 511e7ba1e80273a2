#include "term/render.h"

#include <curses.h>
#include <string.h>

/* In curses, -1 is the terminal's own colour. */
static short colour_number(const renderer *out, colour shade, short otherwise)
{
    if (shade.rich && COLORS >= 256)
        return shade.rich;
    if (shade.basic == INK_DEFAULT)
        return (short)(out->has_default_colours ? -1 : otherwise);
    return (short)(shade.basic - INK_BLACK);
}

static bool is_half_block(canvas_cell cell)
{
    return cell.under != ROLE_TEXT;
}

/* Roles that look alike share a pair, so that curses sends nothing between them. */
static short pair_for(renderer *out, canvas_cell cell)
{
    const bool on_paper = !is_half_block(cell) || cell.under == ROLE_EDGE;
    const short pen = colour_number(out, out->look->looks[cell.role].pen, COLOR_WHITE);
    const short paper = colour_number(
        out, on_paper ? out->look->paper : out->look->looks[cell.under].pen, COLOR_BLACK);
    if (pen < 0 && paper < 0)
        return 0;
    for (short pair = 1; pair <= out->pair_count; pair++) {
        short its_pen = 0;
        short its_paper = 0;
        if (pair_content(pair, &its_pen, &its_paper) == OK && its_pen == pen && its_paper == paper)
            return pair;
    }
    if (out->pair_count + 1 >= COLOR_PAIRS)
        return 0;
    init_pair(++out->pair_count, pen, paper);
    return out->pair_count;
}

static void put_cell(renderer *out, int32_t x, int32_t y, canvas_cell cell)
{
    int16_t *known = &out->pairs[cell.role][cell.under];
    if (!*known)
        *known = (int16_t)(1 + (out->look->coloured ? pair_for(out, cell) : 0));
    const short pair = (short)(*known - 1);
    const uint8_t style = is_half_block(cell) ? 0 : out->look->looks[cell.role].style;
    const attr_t attributes =
        (style & STYLE_BOLD ? A_BOLD : 0) | (style & STYLE_REVERSE ? A_REVERSE : 0);
    const bool ascii = cell.glyph > 0 && cell.glyph < 0x80;
#if NCURSES_WIDECHAR
    if (!ascii || cell.accent) {
        const wchar_t glyphs[] = {cell.glyph, cell.accent, 0};
        cchar_t character;
        if (cell.glyph && setcchar(&character, glyphs, attributes, pair, NULL) == OK)
            mvadd_wch(y, x, &character);
        return;
    }
#endif
    mvaddch(y, x, (chtype)(ascii ? cell.glyph : '?') | attributes | (chtype)COLOR_PAIR(pair));
}

/* Colour starts only when a theme needs it: from then on curses resets it after every frame. */
static void adopt_theme(renderer *out, const theme *look)
{
    if (look->coloured && !out->colour_started) {
        start_color();
        out->has_default_colours = use_default_colors() == OK;
        out->colour_started = true;
    }
    out->look = look;
    memset(out->pairs, 0, sizeof out->pairs);
    out->pair_count = 0;
}

void render_frame(renderer *out, display *shown)
{
    canvas *page = &shown->page;
    bool changed = shown->repaint || out->look != shown->look;
    if (changed) {
        clearok(curscr, TRUE);
        erase();
    }
    /* What has just been erased need not be blanked cell by cell. */
    const bool erased = changed && shown->look->paper.basic == INK_DEFAULT;
    if (out->look != shown->look)
        adopt_theme(out, shown->look);
    shown->repaint = false;
    for (int32_t y = 0; y < page->height; y++) {
        span *row = &page->changed[y];
        changed |= row->from < row->to;
        for (int32_t x = row->from; x < row->to; x++) {
            const canvas_cell cell = page->cells[y * page->width + x];
            if (!erased || cell.glyph != L' ' || cell.role != ROLE_TEXT)
                put_cell(out, x, y, cell);
        }
        *row = (span){0};
    }
    if (changed)
        refresh();
}
