/* The inside of a game, for the files that make up the rules. Read step.c first.
 *
 * Calls go one way: a file calls only those in the rows below its own.
 *
 *     guess.c                       steps that may be taken back
 *     setup.c    step.c             a new game, and a move
 *     round.c    stakes.c  arena.c  what a crash leads to
 *     food.c
 *     twists.c
 *     body.c  forecast.c  start.c  rocks.c  rules.c  game_memory.c  game_view.c
 */
#ifndef SNAKE_GAME_H
#define SNAKE_GAME_H

#include "../map/map.h"
#include "../numbers.h"
#include "../rng.h"
#include "cellset.h"
#include "ring.h"

enum { STRIPE_COUNT = 32, NO_WINNER = -1 };

typedef struct {
    snake_cell cell;
    snake_dir heading;
} start;

/* What the rules know of a snake, besides the snake_player that everyone can see. */
typedef struct {
    ring cells;
    snake_dir backward; /* from its head to its neck: the one way that it cannot turn */
    uint32_t head_stripe;
    int32_t overdue;    /* moves for which no safe place has been found for it */
    bool was_away_late; /* in the last part of a match, and has paid for that */
} snake_body;

struct snake_game {
    snake_rules rules;
    uint64_t seed;
    start starts[SNAKE_MAX_PLAYERS];
    snake_map *map; /* with the rocks as walls */
    snake_survey *survey;

    snake_state state;
    int64_t moves;
    int32_t round, winner;
    rng generator;

    uint8_t *tiles; /* a snake_tile for each cell */
    uint8_t *ways;  /* for each cell of a snake: see game_set_way() */
    int32_t *slots; /* for each cell, its place in whichever of the three sets below holds it */
    int32_t first_reachable; /* the reachable cells at the start, by which the arrays were sized */
    /* Every reachable cell that holds nothing is in the set for its zone. */
    cellset vacant_open, vacant_dead_ends;
    cellset food;
    int64_t pieces_placed;
    int32_t pieces_spilled; /* by crashed snakes in this move, and not on the board yet */
    snake_bonus bonus;
    int32_t pieces_to_bonus;

    snake_player players[SNAKE_MAX_PLAYERS];
    snake_body bodies[SNAKE_MAX_PLAYERS];
};

/* Whether snakes come and go. */
static inline bool game_is_arena(const snake_game *game)
{
    return game->rules.respawn > 0;
}

/* Whether an input takes the player's snake off the board. */
static inline bool comes_or_goes(snake_dir input)
{
    return input == SNAKE_JOIN || input == SNAKE_LEAVE || input == SNAKE_RETURN;
}

static inline bool is_among(const snake_cell *cells, int32_t count, snake_cell cell)
{
    for (int32_t i = 0; i < count; i++)
        if (cells[i] == cell)
            return true;
    return false;
}

static inline snake_tile body_tile(int32_t player)
{
    return (snake_tile)(SNAKE_TILE_BODY + player);
}

/* Whether the cell is floor that a snake can both reach and leave. */
static inline bool game_is_open(const snake_game *game, snake_cell cell)
{
    return game->survey->zones[cell] == SNAKE_ZONE_OPEN;
}

/* Whether a head can enter the cell without harm, however the tails move. */
static inline bool game_is_clear(const snake_game *game, snake_cell cell)
{
    const uint8_t tile = game->tiles[cell];
    return tile == SNAKE_TILE_FLOOR || tile == SNAKE_TILE_FOOD || tile == SNAKE_TILE_BONUS;
}

/* Puts a tile in a cell, which leaves the set that it was in. */
static inline void game_occupy(snake_game *game, snake_cell cell, snake_tile tile)
{
    if (game->tiles[cell] == SNAKE_TILE_FLOOR && game_is_open(game, cell))
        cellset_remove(&game->vacant_open, cell);
    else if (game->tiles[cell] == SNAKE_TILE_FLOOR)
        cellset_remove(&game->vacant_dead_ends, cell);
    else if (game->tiles[cell] == SNAKE_TILE_FOOD)
        cellset_remove(&game->food, cell);
    if (tile == SNAKE_TILE_FOOD)
        cellset_add(&game->food, cell);
    game->tiles[cell] = (uint8_t)tile;
}

/* Makes floor of a cell that is not vacant yet. */
static inline void game_vacate(snake_game *game, snake_cell cell)
{
    if (game->tiles[cell] == SNAKE_TILE_FOOD)
        cellset_remove(&game->food, cell);
    if (game_is_open(game, cell))
        cellset_add(&game->vacant_open, cell);
    else
        cellset_add(&game->vacant_dead_ends, cell);
    game->tiles[cell] = SNAKE_TILE_FLOOR;
}

/* One byte holds both the way toward the head and the stripe. */
static inline void game_set_way(snake_game *game, snake_cell cell, snake_dir way, uint32_t stripe)
{
    game->ways[cell] = (uint8_t)((uint32_t)way * STRIPE_COUNT + stripe);
}

static inline snake_dir game_way(const snake_game *game, snake_cell cell)
{
    return (snake_dir)(game->ways[cell] / STRIPE_COUNT);
}

/* Nothing has happened yet, and each head is where it was. */
static inline void events_begin(snake_events *events, const snake_game *game)
{
    for (int32_t i = 0; i < SNAKE_MAX_PLAYERS; i++)
        events->player[i] = (snake_player_events){.place = game->players[i].head};
    events->ate = false;
    events->caught_bonus = false;
    events->changed_count = 0;
    events->changed_more = false;
}

static inline void events_add_change(snake_events *events, snake_cell cell)
{
    if (events->changed_count < (int32_t)COUNT(events->changed))
        events->changed[events->changed_count++] = cell;
    else
        events->changed_more = true;
}

/* ---- body.c ---- */

/* Puts a snake on the board as a head alone, and then lays at most `most` cells of it. */
void snake_body_place_head(snake_game *game, int32_t index, start place);
void snake_body_lay(snake_game *game, int32_t index, int32_t most);
/* Takes a snake off the board, if it is there. */
void snake_body_remove(snake_game *game, int32_t index);
/* Adds a cell at the head, which must be the one ahead of it. */
void snake_body_advance_head(snake_game *game, int32_t index, snake_cell cell,
                             snake_events *events);
/* Takes away the cell at the tail. A snake of one cell must then get a new head. */
void snake_body_release_tail(snake_game *game, int32_t index, snake_events *events);
/* Makes the tail the head, facing away from its new neck. */
void snake_body_reverse(snake_game *game, int32_t index);

/* ---- start.c and rocks.c ---- */

/* A start for each player: the map's own, or a safe and fair one. False if they do not fit. */
bool snake_start_choose(snake_game *game);
/* Turns floor of the game's map into wall, away from the starts, never cutting any floor off.
 * False if memory runs out. */
bool snake_rocks_scatter(snake_game *game);
/* Whether a cell is vacant, and an obstacle there would close no way, be it between walls or
 * snakes. */
bool snake_rocks_may_block(const snake_game *game, snake_cell cell);

/* ---- game_memory.c ---- */

/* Gives the arrays their memory, by the map, the survey and the rules. */
bool snake_game_allocate(snake_game *game);

/* ---- twists.c ---- */

/* Lets the twist act once the snake has moved, and on each new piece of food. */
void snake_twist_after_move(snake_game *game, snake_events *events);
void snake_twist_after_food(snake_game *game, snake_cell food, snake_events *events);

/* ---- food.c ---- */

/* Takes all the food and any bonus off the board. */
void snake_food_clear(snake_game *game);
/* Tops the food up, as far as there are vacant cells. */
void snake_food_replenish(snake_game *game, snake_events *events);
/* Takes a crashed snake off the board, and leaves so many pieces of food, if the board can take
 * them: where it lay, and the rest anywhere, with the next snake_food_replenish(). */
void snake_food_from_body(snake_game *game, int32_t index, int32_t pieces);
/* Ages the bonus by a move, and brings a new one when it is due. */
void snake_food_tend_bonus(snake_game *game, snake_events *events);
void snake_food_schedule_bonus(snake_game *game);

/* ---- round.c ---- */

void snake_round_begin(snake_game *game);
/* Ends a round that `survivor` has won, or NO_WINNER. */
void snake_round_end(snake_game *game, int32_t survivor);
/* Ends a game of several snakes if the input makes a player give up, and says whether it did. */
bool snake_round_forfeit(snake_game *game, const snake_input *input, snake_events *events);
/* Ends the game in favour of the highest score. */
void snake_round_end_by_score(snake_game *game);

/* ---- stakes.c ---- */

/* Takes the snakes that have crashed off the board, and settles what that costs and earns. */
void snake_stakes_settle_crashes(snake_game *game, snake_events *events);
/* Acts on SNAKE_JOIN, SNAKE_LEAVE and SNAKE_RETURN. */
void snake_stakes_join_and_leave(snake_game *game, const snake_input *input, snake_events *events);

/* ---- arena.c ---- */

/* Counts down for the snakes that are off the board, and brings on those that are due. */
void snake_arena_bring_on(snake_game *game, snake_events *events);

#endif
