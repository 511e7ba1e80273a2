#include "term/render.h"

#include <curses.h>

/* Moving the cursor along a row takes about so many bytes. */
enum { SHORT_GAP = 5 };

/* Roles that look alike share a pair, so that curses sends nothing between them. */
static short pair_for(renderer *out, appearance look)
{
    if (look.pen == NO_COLOUR && look.paper == NO_COLOUR)
        return 0;
    for (short i = 0; i < out->pair_count; i++)
        if (out->pairs[i].pen == look.pen && out->pairs[i].paper == look.paper)
            return (short)(i + 1);
    if (out->pair_count + 1 >= min_of(COLOR_PAIRS, RENDER_MOST_PAIRS))
        return 0;
    out->pairs[out->pair_count++] = (colour_pair){look.pen, look.paper};
    if (look.pen == NO_COLOUR && !out->has_default_colours)
        look.pen = COLOR_WHITE;
    if (look.paper == NO_COLOUR && !out->has_default_colours)
        look.paper = COLOR_BLACK;
    init_pair(out->pair_count, look.pen, look.paper);
    return out->pair_count;
}

static void put_cell(renderer *out, int32_t x, int32_t y, canvas_cell cell, appearance look)
{
    const short pair = pair_for(out, look);
    attr_t attributes = A_NORMAL;
    if (look.bold)
        attributes |= A_BOLD;
    if (look.reverse)
        attributes |= A_REVERSE;
    const bool ascii = cell.glyph > 0 && cell.glyph < 0x80;
#if HAVE_WIDE_CURSES
    if (!ascii || cell.accent) {
        const wchar_t glyphs[] = {cell.glyph, cell.accent, 0};
        cchar_t character;
        attr_set(A_NORMAL, 0, NULL);
        if (cell.glyph && setcchar(&character, glyphs, attributes, pair, NULL) == OK)
            mvadd_wch(y, x, &character);
        return;
    }
#endif
    attr_set(attributes, pair, NULL);
    mvaddch(y, x, (chtype)(ascii ? cell.glyph : '?'));
}

static void start_afresh(renderer *out, display *shown)
{
    /* Colour starts only when a theme needs it: from then on curses resets it after every frame. */
    if (shown->look->coloured && !out->colour_started) {
        start_color();
        out->has_default_colours = use_default_colors() == OK;
        out->colour_started = true;
    }
    out->pair_count = 0;
    clearok(curscr, TRUE);
    erase();

    /* What has just been erased need not be blanked cell by cell, unless the page has a colour.
     * No cell of a canvas is ever a line end. */
    canvas *page = &shown->page;
    const canvas_cell erased = {.glyph = shown->look->page ? L'\n' : L' '};
    for (int32_t i = 0; i < page->width * page->height; i++)
        page->sent[i] = erased;
    for (int32_t y = 0; y < page->height; y++)
        page->changed[y] = (span){0, page->width};
}

static bool is_only_a_pen(appearance look)
{
    return look.paper == NO_COLOUR && !look.reverse && !look.bold;
}

/* A blank looks the same with any pen, and curses sends cells in the order in which they are put
 * here. So the blank that a tail leaves keeps the pen that the terminal has already. */
static appearance reuse_pen(canvas_cell cell, appearance look, appearance last)
{
    return cell.glyph == L' ' && is_only_a_pen(look) && is_only_a_pen(last) ? last : look;
}

/* False if nothing in the row differs from what the terminal has. */
static bool put_row(renderer *out, display *shown, int32_t y, appearance *last)
{
    canvas *page = &shown->page;
    const canvas_cell *cells = &page->cells[(size_t)y * (size_t)page->width];
    canvas_cell *sent = &page->sent[(size_t)y * (size_t)page->width];
    /* Plain blanks at the end of a row are erased in one go. */
    const bool may_reuse = page->changed[y].to < page->width;
    int32_t done = -1;
    for (int32_t x = page->changed[y].from; x < page->changed[y].to; x++) {
        if (canvas_cells_equal(cells[x], sent[x]))
            continue;
        /* Curses writes over a short gap rather than jump it, so its blanks count too. */
        const bool bridges = done >= 0 && x - done <= SHORT_GAP + 1;
        for (int32_t at = bridges ? done + 1 : x; at <= x; at++) {
            const appearance look = palette_appearance(&shown->paints, cells[at]);
            *last = may_reuse ? reuse_pen(cells[at], look, *last) : look;
            put_cell(out, at, y, cells[at], *last);
        }
        sent[x] = cells[x];
        done = x;
    }
    page->changed[y] = (span){0};
    return done >= 0;
}

bool render_frame(renderer *out, display *shown)
{
    bool changed = shown->repaint;
    if (shown->repaint)
        start_afresh(out, shown);
    shown->repaint = false;

    appearance last = {.pen = NO_COLOUR, .paper = NO_COLOUR};
    for (int32_t y = 0; y < shown->page.height; y++)
        if (put_row(out, shown, y, &last))
            changed = true;
    if (changed)
        refresh();
    return changed;
}
