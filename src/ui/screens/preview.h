/* A picture of a game or a map, with a caption.
 *
 * Making one reads files and can take a while. So screens make theirs in `tick`, which comes after
 * the first frame and after any keys that are waiting. */
#ifndef UI_SCREENS_PREVIEW_H
#define UI_SCREENS_PREVIEW_H

#include "store/player/unfinished.h"
#include "ui/app.h"

/* Zeroed, it shows nothing. */
typedef struct {
    game_plan plan;            /* of a new game; otherwise it has at most a map */
    snake_game *game;          /* or NULL */
    char fault[2 * LINE_SIZE]; /* why there is no picture */
    char title[LINE_SIZE];     /* the caption's first line; without one there is no caption */
    char facts[LINE_SIZE];
} preview;

enum { PREVIEW_CAPTION_ROWS = 4 };

/* Each of these takes the place of what was shown, and of its caption. */

/* The very game that the request would open next, with its level as the title. */
void preview_new_game(preview *shown, app *ui, const game_request *request);
/* Takes over a replay and the game after its last move. If `replay` is NULL it shows `why`. */
void preview_replay(preview *shown, snake_replay *replay, snake_game *end, const problem *why);
/* A game as it was left, with its score as the title. */
void preview_unfinished(preview *shown, const app *ui, const unfinished_game *left);
/* Takes over a map. */
void preview_map(preview *shown, snake_map *map);
void preview_fault(preview *shown, const problem *why);
void preview_free(preview *shown);

/* Keeps the caption, and shows a small scene of one to three snakes, which fits where a real board
 * would have to shrink. */
void preview_sample(preview *shown, int32_t snakes);
/* Gives a new game the facts "classic, speed 8. Best 880", and returns that best, or 0. */
int64_t preview_describe_table(preview *shown);

/* Draws it in the middle of `space`, and returns the area that the picture took. The caption of a
 * new game also explains its twist. */
rect preview_draw(const preview *shown, display *out, rect space);

#endif
