/* The rival that is good company: SNAKE_EVEN and SNAKE_EASY. It steers as a snake in a crowd does
 * (crowd.c), with three habits that make it a fair match for a person.
 *
 * It keeps out of the cells that a person could reach before they had time to react.
 *
 * It is careless for some spells of about a second. Then it goes for food without asking whether
 * there is a way out, and does not see a snake that has just crossed its path. It still sees every
 * wall, so it crashes only when it is trapped or cut off.
 *
 * In the arena it roams for a while after a meal, which leaves the food to others. Where there is
 * no food it roams all the time.
 *
 * The further it leads the people, the more often it is careless and the longer it roams. A weaker
 * player must be further behind to slow it to their pace, so skill still pays. An easy rival plays
 * as if it were always well ahead. */
#include "rival.h"

enum {
    SPELL = 12,       /* moves for which it is careless or not, and roams towards one place */
    SIGHT = 48,       /* when it takes care; see crowd_style */
    WARY_WITHIN = 7,  /* likewise */
    NECK = 5,         /* the cells of a snake that are new enough to be overlooked */
    LEAST_MARGIN = 3, /* moves that it keeps from a person, besides those of a quarter second */
    MOST_MARGIN = 10,
    CROWDING = 2000,  /* the cost of each move that it lacks of that margin */
    STEP_TO_GOAL = 8, /* the cost of each move between it and the place that it roams to */
    NEAR_MISS = 64,   /* the cost of food on its way, when it roams carelessly */
    MOST_BEHIND = 2,  /* from there it tries no harder, so it never takes all the food */
    MOST_LEAD = 1000  /* which only keeps the sums small */
};

/* How it plays when it is level with the people, and how that changes with each unit of its lead.
 * The unit is a piece of food in the arena, and otherwise a round. */
typedef struct {
    int32_t careless, careless_per_lead; /* percent of its spells */
    int32_t roam, roam_per_lead;         /* moves after a meal */
    int32_t easy_lead;                   /* the least that an easy rival takes its lead to be */
} handicap;

static const handicap *handicap_for(const snake_rules *rules)
{
    static const handicap arena = {
        .careless = 7, .careless_per_lead = 2, .roam = 8, .roam_per_lead = 2, .easy_lead = 20};
    static const handicap duel = {.careless = 30, .careless_per_lead = 20, .easy_lead = 4};
    static const handicap blockade = {.careless = 15, .careless_per_lead = 15, .easy_lead = 3};
    if (rules->respawn > 0)
        return &arena;
    return rules->trail ? &blockade : &duel;
}

/* ---- The people ---- */

/* A bot counts as a person. */
static bool is_person(const rival *self, int32_t player)
{
    return player != self->player && !self->is_computer[player] &&
           snake_game_player(self->here.land->game, player)->presence != SNAKE_ABSENT;
}

/* What decides the game, in the units of a handicap. */
static int64_t standing_of(const snake_game *game, int32_t player)
{
    const snake_rules *rules = snake_game_rules(game);
    const snake_player *snake = snake_game_player(game, player);
    return rules->respawn > 0 ? snake->score / rules->points : snake->rounds;
}

/* Negative if it is behind, and 0 if there is nobody to follow. */
static int32_t lead_over_people(const rival *self)
{
    const snake_game *game = self->here.land->game;
    int32_t people = 0;
    int64_t best = 0;
    for (int32_t player = 0; player < self->here.players; player++) {
        if (!is_person(self, player))
            continue;
        people++;
        if (standing_of(game, player) > best)
            best = standing_of(game, player);
    }
    if (people == 0)
        return 0;
    /* Among several people it counts its own score three times, which leaves the match to them. */
    const int64_t lead = standing_of(game, self->player) * (people > 1 ? 3 : 1) - best;
    if (lead > MOST_LEAD)
        return MOST_LEAD;
    return lead < -MOST_BEHIND ? -MOST_BEHIND : (int32_t)lead;
}

/* The moves in a straight line to `target`; `limit` if it is further, or is not in that line. */
static int32_t moves_straight(const terrain *land, snake_cell from, snake_dir dir,
                              snake_cell target, int32_t limit)
{
    for (int32_t moves = 0; moves < limit && terrain_is_passable(land, from); moves++) {
        if (from == target)
            return moves;
        from = terrain_next(land, from, dir);
    }
    return limit;
}

/* The same for a snake's head, which may set off any way and turn once. In the open that is as
 * short as any path, and it follows portals and edges. */
static int32_t moves_to_reach(const position *here, int32_t player, snake_cell target,
                              int32_t limit)
{
    const terrain *land = here->land;
    for (int32_t choice = 0; choice < POSITION_CHOICES; choice++) {
        const snake_dir dir = position_choice(here, player, choice);
        snake_cell corner = position_target(here, player, dir);
        for (int32_t moves = 1; moves < limit && terrain_is_passable(land, corner); moves++) {
            limit = moves + moves_straight(land, corner, grid_turn(dir, QUARTER_LEFT), target,
                                           limit - moves);
            limit = moves + moves_straight(land, corner, grid_turn(dir, QUARTER_RIGHT), target,
                                           limit - moves);
            corner = terrain_next(land, corner, dir);
        }
    }
    return limit;
}

static int32_t cost_of_crowding(const rival *self, snake_cell cell)
{
    const position *here = &self->here;
    const int32_t speed = snake_game_speed(here->land->game);
    const int32_t far_enough = 1 + min_of(LEAST_MARGIN + speed / 4, MOST_MARGIN);
    int32_t cost = 0;
    for (int32_t player = 0; player < here->players; player++)
        if (is_person(self, player) && here->snakes[player].head != SNAKE_NO_CELL)
            cost += CROWDING * (far_enough - moves_to_reach(here, player, cell, far_enough));
    return cost;
}

/* ---- Its own lapses ---- */

/* Dice that fall the same way all through a spell, and otherwise in each game. The snakes' spells
 * begin at different moves, or they would all turn at once. */
static rng dice_of_spell(const rival *self)
{
    const terrain *land = self->here.land;
    const int64_t spell = (snake_game_moves(land->game) + self->player) / SPELL;
    return (rng){hash_add(hash_add(land->seed, (uint64_t)self->player), (uint64_t)spell)};
}

/* Whether another snake has only just passed through the cell. */
static bool is_neck_of_another(const rival *self, snake_cell cell)
{
    const snake_game *game = self->here.land->game;
    const int32_t owner = snake_tile_owner(snake_game_tile(game, cell));
    if (owner < 0 || owner == self->player)
        return false;
    const snake_player *other = snake_game_player(game, owner);
    for (int32_t i = 1; i < min_of(NECK, other->length) && other->starts_in == 0; i++)
        if (snake_game_segment(game, owner, i) == cell)
            return true;
    return false;
}

snake_dir snake_gentle_choose(rival *self)
{
    const position *here = &self->here;
    const snake_game *game = here->land->game;
    const handicap *given = handicap_for(snake_game_rules(game));
    int32_t lead = lead_over_people(self);
    if (self->skill == SNAKE_EASY)
        lead = max_of(lead, given->easy_lead);

    rng spell = dice_of_spell(self);
    const snake_cell goal = rng_below(&spell, grid_cells(here->land->size));
    const bool careless =
        rng_below(&spell, 100) < given->careless + given->careless_per_lead * lead;
    const snake_dir heading = here->snakes[self->player].heading;
    if (careless && is_neck_of_another(self, position_target(here, self->player, heading)))
        return heading;

    const int32_t roam = max_of(given->roam + given->roam_per_lead * lead, 0);
    const bool roams =
        snake_game_player(game, self->player)->hunger < roam || snake_game_food_count(game) == 0;
    crowd_style style = {
        .sight = careless ? 0 : SIGHT, .wary_within = WARY_WITHIN, .rest = roam, .patience = roam};
    for (int32_t choice = 0; choice < POSITION_CHOICES; choice++) {
        const snake_dir dir = position_choice(here, self->player, choice);
        const snake_cell cell = position_target(here, self->player, dir);
        style.extra_costs[choice] = cost_of_crowding(self, cell);
        if (roams)
            style.extra_costs[choice] += STEP_TO_GOAL * grid_distance(here->land->size, cell, goal);
        if (roams && careless && position_has_food(here, cell))
            style.extra_costs[choice] += NEAR_MISS;
    }
    return snake_crowd_choose(self, &style);
}
