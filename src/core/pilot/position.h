/* A game of several snakes as the pilot imagines it, some moves on from the real one.
 *
 * It is the game's own tiles with marks laid over them. A mark says at which move a cell will be
 * vacant. Only the ends of tails and the imagined moves need one, so a position is set up
 * in a time that does not grow with the board or the snakes. */
#ifndef SNAKE_PILOT_POSITION_H
#define SNAKE_PILOT_POSITION_H

#include "terrain.h"

/* ---- position.c ---- */

/* Moves are numbered from 1, the next real one. Nothing is foreseen beyond the horizon. */
enum { POSITION_HORIZON = 200, POSITION_NEVER = UINT8_MAX };

typedef struct {
    uint8_t vacant_at; /* the first move that may enter, if nobody eats; 0 if there is no mark */
    uint8_t owner;     /* the player whose body is there until then */
} position_mark;

typedef struct {
    snake_cell head;      /* SNAKE_NO_CELL if it is not on the board */
    snake_dir heading;    /* away from its neck */
    int32_t span;         /* its real length once unrolled; FOREVER if it leaves a trail */
    int32_t moves, meals; /* imagined so far */
} position_snake;

typedef struct {
    const terrain *land;
    position_mark *marks;
    int32_t players;
    position_snake snakes[SNAKE_MAX_PLAYERS];
    snake_cell marked[SNAKE_MAX_PLAYERS * POSITION_HORIZON];
    int32_t marked_count;
} position;

typedef struct {
    int32_t player;
    snake_dir dir;
} position_move;

/* What an imagined move replaced. */
typedef struct {
    position_snake snake;
    position_mark mark;
} position_undo;

void snake_position_init(position *here, const terrain *land, pool *memory);

/* Sets up the terrain's game. All moves imagined in the last one must have been taken back. */
void snake_position_read(position *here);

/* Whether `move` is fatal if another snake makes `other` at the same time. */
bool snake_position_crashes(const position *here, position_move move, position_move other);
position_undo snake_position_advance(position *here, int32_t player, snake_dir dir);
/* Moves are taken back in the opposite order. */
void snake_position_take_back(position *here, int32_t player, position_undo undo);

/* The first move that may enter a cell, if nobody eats: 0 if it is vacant already. */
static inline int32_t position_vacant_at(const position *here, snake_cell cell)
{
    const uint8_t tile = here->land->tiles[cell];
    if (tile == SNAKE_TILE_FLOOR || tile == SNAKE_TILE_FOOD || tile == SNAKE_TILE_BONUS)
        return here->marks[cell].vacant_at;
    return here->marks[cell].vacant_at > 0 ? here->marks[cell].vacant_at : POSITION_NEVER;
}

/* Food that no imagined move has eaten. */
static inline bool position_has_food(const position *here, snake_cell cell)
{
    return here->land->tiles[cell] == SNAKE_TILE_FOOD && here->marks[cell].vacant_at == 0;
}

/* The cell that a snake's head would enter. */
static inline snake_cell position_target(const position *here, int32_t player, snake_dir dir)
{
    return terrain_next(here->land, here->snakes[player].head, dir);
}

/* A snake has three moves to choose from: straight on, right and left. */
enum { POSITION_CHOICES = 3 };

static inline snake_dir position_choice(const position *here, int32_t player, int32_t choice)
{
    static const int32_t quarter_turns[POSITION_CHOICES] = {0, QUARTER_RIGHT, QUARTER_LEFT};
    return grid_turn(here->snakes[player].heading, quarter_turns[choice]);
}

/* Whether a move is worth considering: it hits nothing that is sure to be there. */
static inline bool position_is_open(const position *here, int32_t player, snake_dir dir)
{
    const snake_cell target = position_target(here, player, dir);
    return position_vacant_at(here, target) <= here->snakes[player].moves + 1;
}

/* ---- territory.c ----
 *
 * Divides the board between one snake and its rivals: a cell belongs to the side that can be there
 * first. */

enum { TERRITORY_MOST_CELLS = 4096 };

typedef struct {
    int32_t cells;
    int32_t value; /* more for wide floor than for narrow */
} territory;

/* The latest division, and the memory for making one. */
typedef struct {
    territory mine, theirs;
    int32_t food; /* moves to the nearest piece in my territory; 0 if there is none */
    int32_t cells_seen;
    uint16_t *claims; /* for each cell; all zero between divisions */
    snake_cell queue[TERRITORY_MOST_CELLS];
} division;

typedef struct {
    int32_t player;
    int32_t rivals[SNAKE_MAX_PLAYERS]; /* all have made as many moves as `player`, or one fewer */
    int32_t rival_count;
    int32_t sight;   /* it stops once it has seen so many cells, */
    int32_t enough;  /* or found so many for `player`, */
    bool wants_food; /* and food among them, if this is set */
} division_request;

void snake_division_init(division *split, const terrain *land, pool *memory);
/* Divides the cells nearest to the heads. */
void snake_division_make(division *split, const position *here, const division_request *request);

#endif
