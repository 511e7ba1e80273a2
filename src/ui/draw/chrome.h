/* What screens have in common: the bar above, the hints below, lists and panels. */
#ifndef UI_DRAW_CHROME_H
#define UI_DRAW_CHROME_H

#include "ui/draw/prize.h"
#include "ui/keymap.h"

/* A key and what it does. Clicking a hint presses its key. */
typedef struct {
    int32_t code; /* a hint with neither a code nor `keys` is left out */
    const char *label;
    const char *keys; /* shown in place of the key's name, if not NULL */
} hint;

/* Draws hints centred, on as many rows as `area` has, and returns how many they all need. */
int32_t chrome_hints(display *out, rect area, const hint *hints, int32_t count);
/* One row of hints, of which the last are dropped if need be; or the notice, if there is one. */
void chrome_footer(display *out, int32_t y, const hint *hints, int32_t count);

enum { BAR_ITEMS = 12 };

typedef struct {
    char items[BAR_ITEMS][LINE_SIZE / 2]; /* the most important first */
    bool highlighted[BAR_ITEMS];
    int32_t count;
    const char *right; /* in what space is left; may be NULL */
    int32_t extras;    /* how many of the last items give way to `right` */
} bar;

/* In an item such as "Score 20", what follows the first word stands out if it is a number. */
PRINTF_LIKE(2) void bar_add(bar *status, const char *format, ...);
/* Makes the last item stand out as a prize. */
void bar_highlight(bar *status);
/* The width that shows all of it. */
int32_t bar_width(const bar *status);
void bar_draw(const bar *status, display *out, rect area);

/* Where a board goes, with a bar above and, if there is space, a footer below. */
typedef struct {
    rect bar;
    int32_t footer; /* its row; past the canvas if there is none */
} board_layout;

/* The space that a board of so many rows may take. */
rect layout_space(const display *out, int32_t rows);
/* Puts the bar and the footer next to the area that the board took. */
board_layout layout_around(const display *out, rect board);

/* The widest that the inside of a panel can be. */
int32_t panel_most_width(const display *out);
/* 1 if there are rows to spare for blank lines, else 0. */
int32_t panel_padding(const display *out);
/* Draws an empty frame with a title, centred, at row `y` or if that is negative in the middle.
 * The size is that of the inside, which it returns, cut down to fit the canvas. */
rect panel_frame(display *out, const char *title, int32_t width, int32_t height, int32_t y);

/* A row of a table in a panel: a name, and numbers under headings. */
enum { TABLE_COLUMNS = 3 };

typedef struct {
    char name[PLAYER_NAME_SIZE];
    role colour; /* of the name */
    bool stands_out;
    int64_t numbers[TABLE_COLUMNS];
} table_row;

typedef struct {
    const char *title;
    bool bad_news;                /* it gets a heading in the colour of a warning */
    prize won;                    /* above the lines, the first of which is then its caption */
    char lines[6][2 * LINE_SIZE]; /* the last are dropped where there is no space */
    int32_t line_count;
    const char *headings[TABLE_COLUMNS]; /* NULL for a column that is not used */
    table_row rows[SNAKE_MAX_PLAYERS];   /* below the lines; the last are dropped if need be */
    int32_t row_count;
    hint hints[6];
    int32_t hint_count;
} panel;

PRINTF_LIKE(2) void panel_add(panel *box, const char *format, ...);
void panel_offer(panel *box, int32_t code, const char *label);
/* As near the middle as it can be without covering any of `keep_clear`; smaller, if need be. */
void panel_draw(const panel *box, display *out, const rect *keep_clear, int32_t count);

#endif
