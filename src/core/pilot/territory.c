/* A breadth-first search from all the heads at once. A cell that both sides reach on the same move
 * belongs to neither, and nor does what is reached only through it. */
#include "territory.h"

#include <stdlib.h>

enum { MINE = 1, THEIRS = 2, DISPUTED = MINE | THEIRS };

/* The search's variables. They are kept apart from the division so that they can stay in
 * registers: a rival spends nearly all its time here. */
typedef struct {
    const position *here;
    territory_claim *claims;
    snake_cell *queue;
    int32_t count;
    int32_t delay; /* moves by which imagined meals may hold a tail back */
} flood;

bool snake_division_init(division *split, const terrain *land)
{
    split->claims = snake_pilot_allocate(grid_cells(land->size), sizeof *split->claims);
    return split->claims != NULL;
}

void snake_division_release(division *split)
{
    free(split->claims);
}

/* Claims a cell unless an earlier move has. Returns the ways in: 1, or 0 if the cell is blocked. */
static inline int32_t claim_cell(flood *search, snake_cell cell, territory_claim claim)
{
    if (position_vacant_at(search->here, cell) + search->delay > claim.move)
        return 0;
    territory_claim *held = &search->claims[cell];
    if (held->move == 0) {
        *held = claim;
        search->queue[search->count++] = cell;
    } else if (held->move == claim.move) {
        held->sides |= claim.sides;
    }
    return 1;
}

static inline void start_from_head(flood *search, int32_t player, uint8_t side)
{
    const position *here = search->here;
    const territory_claim claim = {(uint8_t)(here->snakes[player].moves + 1), side};
    search->delay = larger(search->delay, here->snakes[player].meals);
    for (int32_t choice = 0; choice < POSITION_CHOICES; choice++)
        claim_cell(search, position_target(here, player, position_choice(here, player, choice)),
                   claim);
}

/* Claims the neighbours of a cell, and adds the cell to its side's territory. */
static inline void spread_from(flood *search, snake_cell cell, territory shares[])
{
    const territory_claim held = search->claims[cell];
    const territory_claim onward = {(uint8_t)(held.move + 1), held.sides};
    territory *share = &shares[held.sides];
    snake_cell around[4];
    terrain_around(search->here->land, cell, around);
    int32_t ways = claim_cell(search, around[SNAKE_UP], onward);
    ways += claim_cell(search, around[SNAKE_RIGHT], onward);
    ways += claim_cell(search, around[SNAKE_DOWN], onward);
    ways += claim_cell(search, around[SNAKE_LEFT], onward);
    share->ways += ways;
    share->cells++;
    if (position_has_food(search->here, cell) && share->food == 0)
        share->food = held.move;
}

void snake_division_make(division *split, const position *here, const division_request *request)
{
    flood search = {.here = here, .claims = split->claims, .queue = split->queue};
    territory shares[DISPUTED + 1] = {{0}};
    for (int32_t i = 0; i < request->rival_count; i++)
        start_from_head(&search, request->rivals[i], THEIRS);
    start_from_head(&search, request->player, MINE);

    int32_t done = 0;
    /* It stops only between one move and the next, which favours neither side. */
    while (done < search.count && done < request->sight && shares[MINE].cells < request->enough) {
        const int32_t move = search.claims[search.queue[done]].move;
        if (move > POSITION_HORIZON ||
            search.count + 4 * (search.count - done) > TERRITORY_MOST_CELLS)
            break;
        while (done < search.count && search.claims[search.queue[done]].move == move)
            spread_from(&search, search.queue[done++], shares);
    }
    for (int32_t i = 0; i < search.count; i++)
        search.claims[search.queue[i]].move = 0;

    split->cells_seen = search.count;
    split->mine = shares[MINE];
    split->theirs = shares[THEIRS];
    if (split->mine.food > 0)
        split->mine.food -= here->snakes[request->player].moves;
}
