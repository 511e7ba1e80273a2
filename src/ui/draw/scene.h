/* A game on the screen, played, watched or replayed: the board, the status line above it, and the
 * scoreboard beside it.
 *
 * Start with scene_init(), and keep `facts` up to date. To draw everything, call scene_lay_out()
 * and then scene_draw(). After that, scene_update() keeps the canvas right at little cost. */
#ifndef UI_DRAW_SCENE_H
#define UI_DRAW_SCENE_H

#include "session/timeline.h"
#include "ui/draw/chrome.h"
#include "ui/draw/rewards.h"

enum { NO_SNAKE = -1, SCENE_ITEMS = 4, SCENE_ITEM_SIZE = 48, SCENE_MOST_DIGESTS = 8192 };

/* What to show. The games and the texts belong to the caller. */
typedef struct {
    const snake_game *shown;   /* gives the cells */
    const snake_game *settled; /* gives scores and crashes; may be the same game */
    snake_input next;          /* heads point where they go next */
    const char *title;         /* may be NULL */
    int64_t best;              /* the score to beat; negative to show none */

    int32_t own;          /* the viewer's snake, which the view follows, or NO_SNAKE */
    bool two_at_keyboard; /* snakes 0 and 1 each get a view if the board does not fit */
    bool in_room;         /* the other snakes are `x` with the head `X` */
    /* For the scoreboard, which a game has in a room or with more than two snakes. May be NULL. */
    const char *names[SNAKE_MAX_PLAYERS];

    /* More for the status line, the most important first. Empty ones are left out. */
    char items[SCENE_ITEMS][SCENE_ITEM_SIZE];
    const char *word;  /* for the status line if there is no footer, as "Steer!"; may be NULL */
    bool needs_footer; /* even if the board would be whole without one */
} scene_facts;

typedef struct {
    scene_facts facts;
    board_layout layout; /* the caller draws its hints on row `layout.footer` */

    /* The rest is the scene's own. */
    view views[2];
    int32_t view_count;
    rect scoreboard; /* empty if there is no room for it */
    board_detail detail;
    rewards earned;
    snake_cell far_food; /* that the rim points to, or SNAKE_NO_CELL */
    int64_t food_tally;
    uint64_t status_hash;
    /* What each cell of the first view held when it was last drawn, as far as there is room. */
    uint16_t digests[SCENE_MOST_DIGESTS];
} scene;

/* One game as both shown and settled, with snake 0 as the viewer's, and no best score. Call it
 * again for each new game. */
void scene_init(scene *self, const snake_game *game);
/* Fits the board to the canvas, and brings the viewer's snake into sight. */
void scene_lay_out(scene *self, const display *out);
void scene_draw(const scene *self, display *out);
/* Draws a panel where it hides neither a crash nor the viewer's head. */
void scene_draw_panel(const scene *self, display *out, const panel *box);

/* Starts the rewards of a move that has just been settled, and ages the earlier ones. Call it for
 * every settled move; the next update or drawing shows the result. */
void scene_note_move(scene *self, const snake_events *events);
/* After a move, a key or a change of `facts`: draws the cells in `changes`, and any head, reward,
 * status line or scoreboard that is not as it was. If the view has to move it makes the canvas
 * stale, and it draws nothing on a stale canvas. The caller empties `changes`. */
void scene_update(scene *self, display *out, const timeline_changes *changes);
/* Both of those, for a game without a timeline that has just made a step. */
void scene_show_step(scene *self, display *out, const snake_events *events);

/* Draws a whole game without a status line in the middle of `space`, zoomed or shrunk to fit, and
 * returns the area that it took. */
rect scene_preview(display *out, rect space, const snake_game *game);

/* A word by which to find a snake on the board, such as "green" or "x-x". */
const char *scene_describe_snake(const scene *self, const display *out, int32_t player);

#endif
