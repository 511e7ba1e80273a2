#include "pilots.h"

#include "core/numbers.h"

#include <assert.h>

const char *const skill_names[SNAKE_SKILL_COUNT] = {
    [SNAKE_EASY] = "easy", [SNAKE_NORMAL] = "normal", [SNAKE_HARD] = "hard", [SNAKE_EVEN] = "even"};

void build_wall(snake_map *map, int32_t x, int32_t y, int32_t width, int32_t height)
{
    for (int32_t row = y; row < y + height; row++)
        for (int32_t column = x; column < x + width; column++)
            snake_map_set_mark(map, row * snake_map_width(map) + column, SNAKE_MARK_WALL);
}

snake_map *walled_floor(int32_t width, int32_t height)
{
    snake_map *map = snake_map_new(width + 2, height + 2);
    assert(map);
    build_wall(map, 0, 0, width + 2, 1);
    build_wall(map, 0, height + 1, width + 2, 1);
    build_wall(map, 0, 0, 1, height + 2);
    build_wall(map, width + 1, 0, 1, height + 2);
    return map;
}

match start_match(snake_game *game, int32_t count, snake_skill first, snake_skill others)
{
    match made = {.game = game, .count = count};
    for (int32_t i = 0; i < count; i++) {
        made.pilots[i] = snake_pilot_new(game, i, i == 0 ? first : others);
        assert(made.pilots[i]);
    }
    return made;
}

void end_match(match *played)
{
    for (int32_t i = 0; i < played->count; i++)
        snake_pilot_free(played->pilots[i]);
    snake_game_free(played->game);
}

snake_dir match_turn(const match *played, int32_t player)
{
    if (player >= played->count)
        return SNAKE_AHEAD;
    if (snake_game_player(played->game, player)->presence == SNAKE_ABSENT)
        return SNAKE_JOIN;
    return snake_pilot_choose(played->pilots[player], played->game);
}

snake_input match_input(const match *played)
{
    snake_input input;
    for (int32_t i = 0; i < SNAKE_MAX_PLAYERS; i++)
        input.turn[i] = match_turn(played, i);
    return input;
}

/* ---- Modelled players ---- */

const modelled_player modelled_beginner = {"beginner", 5, 3, 4, 25, 4};
const modelled_player modelled_casual = {"casual", 20, 2, 2, 15, 2};
const modelled_player modelled_skilled = {"skilled", 80, 1, 1, 5, 0};

enum { MOST_CELLS = 8192, FAR = 10000 };

/* The board as a player takes it to be. */
typedef struct {
    const snake_game *game;
    bool blocked[MOST_CELLS];
    bool feared[MOST_CELLS]; /* a rival is about to go there */
} view;

/* A rival is taken to have gone straight on since the player last saw it. */
static void guess_rival(view *seen, int32_t rival, int32_t reaction)
{
    const snake_game *game = seen->game;
    const snake_player *snake = snake_game_player(game, rival);
    const int32_t unseen = snake->length > reaction + 1 && snake->starts_in == 0 ? reaction : 0;
    for (int32_t i = 0; i < unseen; i++)
        seen->blocked[snake_game_segment(game, rival, i)] = false;
    snake_cell cell = snake_game_segment(game, rival, unseen);
    const snake_dir heading =
        unseen ? snake_game_link(game, snake_game_segment(game, rival, unseen + 1))
               : snake->heading;
    for (int32_t i = 0; i < unseen + 2; i++) {
        cell = snake_game_neighbour(game, cell, heading);
        if (seen->blocked[cell])
            return;
        seen->blocked[cell] = i < unseen;
        seen->feared[cell] = true;
    }
}

static void look(view *seen, const modelled_player *who, const snake_game *game, int32_t player)
{
    const int32_t cells = snake_game_width(game) * snake_game_height(game);
    assert(cells <= MOST_CELLS);
    seen->game = game;
    for (snake_cell cell = 0; cell < cells; cell++) {
        seen->blocked[cell] = snake_game_tile(game, cell) > SNAKE_TILE_BONUS;
        seen->feared[cell] = false;
    }
    for (int32_t i = 0; i < snake_game_rules(game)->players; i++)
        if (i != player && snake_game_player(game, i)->presence == SNAKE_ON_BOARD)
            guess_rival(seen, i, who->reaction);
}

/* A breadth-first search. Returns the moves from a cell to food, FAR if it finds none, or 0
 * in a game without. `reached` gets the cells that it reached, which is all of them or at least
 * `wanted`. */
static int32_t explore(const view *seen, snake_cell from, int32_t wanted, int32_t *reached)
{
    snake_cell queue[MOST_CELLS];
    int16_t steps[MOST_CELLS] = {0}; /* one more than the moves to each cell reached */
    int32_t food = snake_game_food_count(seen->game) > 0 ? FAR : 0;
    queue[0] = from;
    steps[from] = 1;
    *reached = 1;
    for (int32_t at = 0; at < *reached && (food == FAR || *reached < wanted); at++) {
        if (food == FAR && snake_game_tile(seen->game, queue[at]) == SNAKE_TILE_FOOD)
            food = steps[queue[at]] - 1;
        for (snake_dir dir = SNAKE_UP; dir < SNAKE_AHEAD; dir++) {
            const snake_cell next = snake_game_neighbour(seen->game, queue[at], dir);
            if (!seen->blocked[next] && steps[next] == 0) {
                steps[next] = (int16_t)(steps[queue[at]] + 1);
                queue[(*reached)++] = next;
            }
        }
    }
    return food;
}

/* The moves to food that way, plus FAR or more for a danger that the player notices. */
static int32_t cost_of_way(const view *seen, const modelled_player *who, const snake_player *snake,
                           snake_dir dir)
{
    const snake_cell cell = snake_game_neighbour(seen->game, snake->head, dir);
    if (seen->blocked[cell])
        return INT32_MAX;
    const int32_t wanted = min_of(snake->length, who->foresight);
    int32_t reached = 0;
    int32_t cost = explore(seen, cell, wanted, &reached);
    if (who->foresight > 0 && seen->feared[cell])
        cost += FAR;
    if (reached < wanted)
        cost += 2 * FAR + wanted - reached;
    return cost;
}

static bool turns_late(const modelled_player *who, const snake_player *snake, bool urgent,
                       rng *dice)
{
    const int32_t roll = rng_below(dice, 100);
    if (urgent)
        return roll < who->fatal_percent;
    return roll < who->late_percent || snake->hunger < who->pause;
}

snake_dir modelled_turn(const modelled_player *who, const snake_game *game, int32_t player,
                        rng *dice)
{
    const snake_player *snake = snake_game_player(game, player);
    if (snake->presence != SNAKE_ON_BOARD)
        return snake->presence == SNAKE_ABSENT ? SNAKE_JOIN : SNAKE_AHEAD;
    view seen;
    look(&seen, who, game, player);
    const int32_t straight_on = cost_of_way(&seen, who, snake, snake->heading);
    int32_t least = straight_on;
    snake_dir best = SNAKE_AHEAD;
    for (int32_t quarters = 1; quarters < 4; quarters += 2) {
        const snake_dir dir = (snake_dir)(((int32_t)snake->heading + quarters) % 4);
        const int32_t cost = cost_of_way(&seen, who, snake, dir);
        if (cost < least) {
            least = cost;
            best = dir;
        }
    }
    return turns_late(who, snake, straight_on >= FAR, dice) ? SNAKE_AHEAD : best;
}

/* Whether the player has any warning against that turn. */
static bool sees_danger(const modelled_player *who, const snake_game *game, int32_t player,
                        snake_dir turn)
{
    const snake_player *snake = snake_game_player(game, player);
    const snake_cell cell =
        snake_game_neighbour(game, snake->head, turn == SNAKE_AHEAD ? snake->heading : turn);
    view seen;
    look(&seen, who, game, player);
    return seen.blocked[cell] || seen.feared[cell];
}

static bool has_way_out(const snake_game *game, int32_t player)
{
    const snake_cell head = snake_game_player(game, player)->head;
    for (snake_dir dir = SNAKE_UP; dir < SNAKE_AHEAD; dir++)
        if (snake_game_tile(game, snake_game_neighbour(game, head, dir)) <= SNAKE_TILE_BONUS)
            return true;
    return false;
}

/* Counts the crashes that the input is about to cause. */
static void count_crashes(const match *played, const snake_input *input, const modelled_player *who,
                          int32_t people, modelled_record *sum)
{
    const snake_game *game = played->game;
    if (snake_game_foresee(game, input, 0) != SNAKE_HIT_NOTHING) {
        sum->crashes++;
        sum->unseen_crashes += !sees_danger(who, game, 0, input->turn[0]);
    }
    for (int32_t i = people; i < played->count; i++) {
        const snake_hit hit = snake_game_foresee(game, input, i);
        sum->rival_crashes += hit != SNAKE_HIT_NOTHING;
        if (hit == SNAKE_HIT_WALL || hit == SNAKE_HIT_ROCK || hit == SNAKE_HIT_SELF)
            sum->rival_blunders += has_way_out(game, i);
    }
}

static void count_result(const match *played, int32_t people, modelled_record *sum)
{
    const snake_game *game = played->game;
    int64_t best = 0;
    for (int32_t i = people; i < played->count; i++) {
        if (snake_game_player(game, i)->score > best)
            best = snake_game_player(game, i)->score;
    }
    sum->matches++;
    sum->won += snake_game_winner(game) >= 0 && snake_game_winner(game) < people;
    sum->moves += snake_game_moves(game);
    sum->score += snake_game_player(game, 0)->score;
    sum->rival_score += best;
}

void play_modelled(match played, const modelled_player *who, int32_t people, uint64_t seed,
                   modelled_record *sum)
{
    rng dice = {seed};
    for (int32_t i = people; i < played.count; i++)
        for (int32_t other = people; other < played.count; other++)
            snake_pilot_set_computer(played.pilots[i], other, true);
    while (snake_game_state(played.game) == SNAKE_PLAYING) {
        snake_input input;
        for (int32_t i = 0; i < SNAKE_MAX_PLAYERS; i++)
            input.turn[i] =
                i < people ? modelled_turn(who, played.game, i, &dice) : match_turn(&played, i);
        count_crashes(&played, &input, who, people, sum);
        snake_game_step(played.game, &input, NULL);
        sum->rounds += snake_game_state(played.game) != SNAKE_PLAYING;
        snake_game_next_round(played.game);
    }
    count_result(&played, people, sum);
    end_match(&played);
}
