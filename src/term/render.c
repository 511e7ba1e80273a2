#include "term/render.h"

#include <curses.h>
#include <string.h>

enum {
    SHORT_GAP = 5,   /* moving the cursor along a row takes about so many bytes */
    FEW_CHANGES = 16 /* in a row: more than a move makes, and fewer than a new screen does */
};

/* Roles that look alike share a pair, so that curses sends nothing between them. */
static short pair_for(renderer *out, appearance look)
{
    if (look.pen == NO_COLOUR && look.paper == NO_COLOUR)
        return 0;
    for (short tries = 0; tries < out->pair_count; tries++) {
        const colour_pair known = out->pairs[out->last_pair];
        if (known.pen == look.pen && known.paper == look.paper)
            return (short)(out->last_pair + 1);
        out->last_pair = (short)(out->last_pair > 0 ? out->last_pair - 1 : out->pair_count - 1);
    }
    if (out->pair_count + 1 >= min_of(COLOR_PAIRS, RENDER_MOST_PAIRS)) {
        out->ran_out = true;
        return 0;
    }
    out->last_pair = out->pair_count;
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
    if (cell.glyph == HALF_BLOCK && look.pen == look.paper)
        cell.glyph = L' ';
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

/* Forgets the pairs, and fills the window with the colour of the page. */
static void start_afresh(renderer *out, display *shown)
{
    /* Colour starts only when a theme needs it: from then on curses resets it after every frame. */
    if (shown->look->coloured && !out->colour_started) {
        start_color();
        out->has_default_colours = use_default_colors() == OK;
        out->colour_started = true;
    }
    const canvas_cell blank = {.glyph = L' '};
    out->pair_count = out->last_pair = 0;
    if (shown->repaint)
        clearok(curscr, TRUE);
    bkgdset(' ' | COLOR_PAIR(pair_for(out, palette_appearance(&shown->paints, blank))));
    erase();
    bkgdset(' ');
    canvas *page = &shown->page;
    for (int32_t i = 0; i < page->width * page->height; i++)
        page->sent[i] = blank;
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

static bool cells_differ(const canvas_cell *a, const canvas_cell *b, int32_t count)
{
    return memcmp(a, b, (size_t)count * sizeof *a) != 0;
}

/* False if nothing in the row differs from what the terminal has. */
static bool put_row(renderer *out, display *shown, int32_t y, appearance *last)
{
    const int32_t width = shown->page.width;
    const canvas_cell *cells = canvas_at(&shown->page, 0, y);
    canvas_cell *sent = &shown->page.sent[(ptrdiff_t)y * width];
    if (!cells_differ(cells, sent, width))
        return false;
    int32_t done = -1;
    int32_t changes = 0;
    for (int32_t x = 0; x < width; x++) {
        if (!cells_differ(&cells[x], &sent[x], 1))
            continue;
        /* Curses erases a long run of blanks in one go, but only if they have no pen. */
        const bool may_reuse = ++changes <= FEW_CHANGES;
        /* It writes over a short gap rather than jump it, so the blanks there count too. */
        const bool bridges = done >= 0 && x - done <= SHORT_GAP + 1;
        for (int32_t at = bridges ? done + 1 : x; at <= x; at++) {
            const appearance look = palette_appearance(&shown->paints, cells[at]);
            *last = may_reuse ? reuse_pen(cells[at], look, *last) : look;
            put_cell(out, at, y, cells[at], *last);
        }
        sent[x] = cells[x];
        done = x;
    }
    return true;
}

static bool put_rows(renderer *out, display *shown)
{
    bool changed = false;
    appearance last = {.pen = NO_COLOUR, .paper = NO_COLOUR};
    out->ran_out = false;
    for (int32_t y = 0; y < shown->page.height; y++)
        if (put_row(out, shown, y, &last))
            changed = true;
    return changed;
}

bool render_frame(renderer *out, display *shown)
{
    /* Pairs that have left the screen pile up, so when none is left it is time to start again. */
    const bool changed = shown->repaint || put_rows(out, shown);
    if (shown->repaint || out->ran_out) {
        start_afresh(out, shown);
        put_rows(out, shown);
    }
    shown->repaint = false;
    if (changed)
        refresh();
    return changed;
}
