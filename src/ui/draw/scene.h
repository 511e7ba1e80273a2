/* A game on the screen, played, watched or replayed: the board, the status line above it, and the
 * scoreboard beside it.
 *
 * Start with scene_init(). For each frame, bring `facts` up to date, and call scene_lay_out() and
 * then scene_draw(). */
#ifndef UI_DRAW_SCENE_H
#define UI_DRAW_SCENE_H

#include "ui/draw/chrome.h"
#include "ui/draw/sprite.h"

enum { NO_SNAKE = -1, SCENE_ITEMS = 5, SCENE_ITEM_SIZE = 48 };

/* Who plays a snake. */
typedef struct {
    const char *name;           /* NULL or "" for "Snake 2" */
    char note[SCENE_ITEM_SIZE]; /* under the name, as "2 wins" or "you, 150 ms" */
    int32_t colour;             /* a colour_id, or UNSET to leave it to the theme */
    bool is_vacant;             /* nobody has taken this seat yet */
} scene_player;

/* A name in its snake's colour. */
typedef struct {
    char name[PLAYER_NAME_SIZE]; /* "" for nobody */
    colour_id colour;
} news_name;

/* Something that has happened: "Cy joined", "Bob +50 cut off Bea", "Cy: Nice!". */
typedef struct {
    news_name who;
    const char *what; /* "joined", "cut off", "Nice!" */
    bool is_said;     /* `what` is their own words */
    news_name whom;
    int32_t points; /* shown unless 0 */
} scene_news;

/* What to show. Whatever is pointed to belongs to the caller. */
typedef struct {
    const snake_game *shown;   /* gives the cells */
    const snake_game *settled; /* gives scores and crashes; may be the same game */
    const snake_map *map;      /* gives the colour of the walls; may be NULL */
    const snake_game *ghost;   /* its first snake is drawn faintly on the floor; may be NULL */
    snake_input next;          /* heads point where they go next */
    glide glides[SNAKE_MAX_PLAYERS], ghost_glide;
    bool is_startled[SNAKE_MAX_PLAYERS]; /* that snake is about to crash, unless it turns now */
    int32_t lead; /* the moves by which the other snakes are behind the viewer's */

    int32_t own;          /* the viewer's snake, which the view follows, or NO_SNAKE */
    bool two_at_keyboard; /* snakes 0 and 1 each get a view if the board does not fit */
    bool in_room;

    /* For the scoreboard, which a game has in a room or with more than two snakes. */
    bool shows_names; /* any other game has one too */
    scene_player players[SNAKE_MAX_PLAYERS];
    const scene_news *news; /* the oldest first; the last show, as many as fit */
    int32_t news_count;

    /* The status line has the score, the goal, the bonus and these. */
    const char *title;                        /* may be NULL */
    int64_t best;                             /* the score to beat; negative to show none */
    char items[SCENE_ITEMS][SCENE_ITEM_SIZE]; /* the most important first; may be empty */
    const char *word; /* for the status line if there is no footer, as "Steer!"; may be NULL */
    /* A sentence for under the board, such as the rule of a twist; may be NULL. Where rows are
     * scarce it takes the place of the footer. */
    const char *advice;
    bool needs_footer; /* even if the board would be whole without one */
} scene_facts;

/* A meal or a crash, which shows for some moves after it happened. */
typedef struct {
    snake_cell place;
    int32_t moves_left; /* 0 once it is over */
    char text[24];      /* that rises from a meal */
    role colour;        /* of that */
} scene_effect;

typedef struct {
    scene_facts facts;
    board_layout layout; /* the caller draws its hints on row `layout.footer` */

    /* The rest is the scene's own. */
    view views[2];
    int32_t view_count;
    rect scoreboard, advice; /* empty if there is none */
    int32_t glide_steps;
    colour_id colours[SNAKE_MAX_PLAYERS];
    scene_effect meals[SNAKE_MAX_PLAYERS], crashes[SNAKE_MAX_PLAYERS];
    snake_cell far_food; /* that the rim points to, or SNAKE_NO_CELL */
} scene;

/* One game as both shown and settled, at rest, with snake 0 as the viewer's, the theme's colours
 * and no best score. Call it again for each new game. */
void scene_init(scene *self, const snake_game *game);
/* Starts the effects of a move that has just been settled, and ages the earlier ones. */
void scene_note_move(scene *self, const snake_events *events);
/* Lets other words rise from the meal that a snake has just had, in place of its points. */
void scene_label_meal(scene *self, int32_t player, const char *text, role colour);
/* Fits the board to the canvas, and brings the viewer's snake into sight. */
void scene_lay_out(scene *self, const display *out);
void scene_draw(const scene *self, display *out);

/* The pixels across a cell, as last laid out; 0 where snakes cannot glide. */
int32_t scene_glide_steps(const scene *self);

/* Gives a panel a table of everyone's points, cut-offs and crashes, the best first. */
void scene_add_results(const scene *self, panel *box);
/* Draws a panel where it hides neither a crash nor the viewer's head. */
void scene_draw_panel(const scene *self, display *out, const panel *box);

/* Draws a whole game without a status line in the middle of `space`, zoomed or shrunk to fit, and
 * returns the area that it took. `map` gives the colour of the walls, and may be NULL. */
rect scene_thumbnail(display *out, rect space, const snake_game *game, const snake_map *map);

/* A word by which to find a snake on the board, such as "green" or "x-x". */
const char *scene_describe_snake(const scene *self, const display *out, int32_t player);

#endif
