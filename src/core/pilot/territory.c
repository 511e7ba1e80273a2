/* A breadth-first search from all the heads at once. A cell that both sides reach on the same move
 * belongs to neither, and nor does what is reached only through it. */
#include "position.h"

/* A claim is the move that first gets to a cell, times ONE_MOVE, plus a bit for each side that gets
 * there then. It is packed into one number because a rival spends nearly all its time here. */
enum { UNCLAIMED = 0, MINE = 1, THEIRS = 2, BOTH = MINE | THEIRS, ONE_MOVE = 4 };

/* What a cell is worth, by the open moves from it. Wide floor can be used up to the last cell, a
 * corridor can be shut, and a dead end is of no use. */
static const int32_t value_by_ways[] = {0, 0, 1, 4, 7};

typedef struct {
    const position *here;
    uint16_t *claims;
    snake_cell *queue;
    int32_t done, count;
    int32_t delay; /* moves by which imagined meals may hold a tail back */
    /* Each of these is indexed by the sides of a claim. */
    int32_t cells[BOTH + 1], values[BOTH + 1];
    int32_t food_move; /* that first gets to food of mine; 0 if none has */
} flood;

void snake_division_init(division *split, const terrain *land, pool *memory)
{
    split->claims = snake_pool_take(memory, grid_cells(land->size), sizeof *split->claims);
}

/* Claims a cell unless an earlier move has. Returns the ways in: 1, or 0 if the cell is blocked. */
static inline int32_t claim_cell(flood *search, snake_cell cell, int32_t move, int32_t sides)
{
    const int32_t held = search->claims[cell];
    if (held == UNCLAIMED) {
        if (position_vacant_at(search->here, cell) + search->delay > move)
            return 0;
        search->claims[cell] = (uint16_t)(move * ONE_MOVE + sides);
        search->queue[search->count++] = cell;
    } else if (held >= move * ONE_MOVE) {
        search->claims[cell] = (uint16_t)(held | sides);
    }
    return 1;
}

static void start_from_head(flood *search, int32_t player, int32_t side)
{
    const position *here = search->here;
    search->delay = max_of(search->delay, here->snakes[player].meals);
    for (int32_t choice = 0; choice < POSITION_CHOICES; choice++) {
        const snake_cell cell =
            position_target(here, player, position_choice(here, player, choice));
        claim_cell(search, cell, here->snakes[player].moves + 1, side);
    }
}

/* Counts the cells that `move` gets to, which are queued up to `end`, and claims their neighbours.
 */
static void spread(flood *shared, int32_t move, int32_t end)
{
    flood search = *shared; /* a local copy can stay in registers */
    for (; search.done < end; search.done++) {
        const snake_cell cell = search.queue[search.done];
        const int32_t sides = search.claims[cell] & BOTH;
        int32_t ways = 0;
        for (snake_dir dir = SNAKE_UP; dir < SNAKE_AHEAD; dir++)
            ways +=
                claim_cell(&search, terrain_next(search.here->land, cell, dir), move + 1, sides);
        shared->values[sides] += value_by_ways[ways];
        shared->cells[sides]++;
        if (position_has_food(search.here, cell) && sides == MINE && shared->food_move == 0)
            shared->food_move = move;
    }
    shared->done = search.done;
    shared->count = search.count;
}

static bool goes_on(const flood *search, const division_request *request, int32_t move)
{
    const int32_t waiting = search->count - search->done;
    if (waiting == 0 || move > POSITION_HORIZON ||
        search->count + 4 * waiting > TERRITORY_MOST_CELLS)
        return false;
    if (search->done >= request->sight)
        return false;
    return search->cells[MINE] < request->enough || (request->wants_food && search->food_move == 0);
}

void snake_division_make(division *split, const position *here, const division_request *request)
{
    flood search = {.here = here, .claims = split->claims, .queue = split->queue};
    const int32_t moves = here->snakes[request->player].moves;
    for (int32_t i = 0; i < request->rival_count; i++)
        start_from_head(&search, request->rivals[i], THEIRS);
    if (request->rival_count > 0 && here->snakes[request->rivals[0]].moves < moves)
        spread(&search, moves, search.count);
    start_from_head(&search, request->player, MINE);

    /* It stops only between one move and the next, which favours neither side. */
    for (int32_t move = moves + 1; goes_on(&search, request, move); move++)
        spread(&search, move, search.count);
    for (int32_t i = 0; i < search.count; i++)
        search.claims[search.queue[i]] = UNCLAIMED;

    split->cells_seen = search.count;
    split->mine = (territory){search.cells[MINE], search.values[MINE]};
    split->theirs = (territory){search.cells[THEIRS], search.values[THEIRS]};
    split->food = max_of(search.food_move - moves, 0);
}
