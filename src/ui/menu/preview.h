/* A picture of a game that Enter would play, with a caption.
 *
 * Making one reads files and can take a while. So screens make theirs in `tick`, which comes after
 * the first frame and after any keys that are waiting. */
#ifndef UI_MENU_PREVIEW_H
#define UI_MENU_PREVIEW_H

#include "store/player/unfinished.h"
#include "ui/app.h"

/* Zeroed, it shows nothing. */
typedef struct {
    game_plan plan;            /* of a new game; its map is NULL if there is none */
    snake_game *game;          /* or NULL */
    char fault[2 * LINE_SIZE]; /* why there is no game */
    char title[LINE_SIZE], facts[LINE_SIZE];
} preview;

/* Each of these takes the place of what was shown, and gives it a title. */
void preview_new_game(preview *shown, app *ui, const game_request *request);
void preview_unfinished(preview *shown, const app *ui, const unfinished_game *left);
void preview_fault(preview *shown, const problem *why);
void preview_free(preview *shown);

/* Lets a new game in which the computer has every seat run on for so many moves. */
void preview_run(preview *shown, int64_t moves);

/* "30 points on Box, classic". */
void preview_describe_unfinished(const unfinished_game *left, char text[LINE_SIZE]);

/* The board alone, or else the fault. Returns the area that it took. */
rect preview_draw_board(const preview *shown, display *out, rect space);
/* With the caption below it. */
void preview_draw(const preview *shown, display *out, rect space);

/* A screen with a bar, a list, a preview and a footer. */
typedef struct {
    rect bar, rows;
    rect picture; /* empty in a narrow window, */
    rect note;    /* which has this for a few words in its place */
} preview_layout;

/* The list gets `least` to `most` columns, by what the usual board leaves over. */
preview_layout preview_lay_out(const display *out, int32_t least, int32_t most);
/* The picture with its caption, or else the note. */
void preview_draw_beside(const preview *shown, display *out, const preview_layout *layout);

#endif
