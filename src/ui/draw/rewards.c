#include "ui/draw/rewards.h"

#include <assert.h>
#include <stdio.h>

enum { MEAL_MOVES = 6, MOVES_A_ROW = 2, CRASH_MOVES = 8, HALO_RADIUS = 2 };

void rewards_note(rewards *all, int32_t player, const snake_player_events *events, bool passed_best)
{
    reward *meal = &all->meals[player];
    reward *crash = &all->crashes[player];
    meal->moves_left = max_of(0, meal->moves_left - 1);
    crash->moves_left = max_of(0, crash->moves_left - 1);
    if (events->points > 0 && (events->ate || events->caught_bonus))
        *meal = (reward){events->place, events->points, MEAL_MOVES, passed_best};
    if (events->crashed)
        *crash = (reward){.place = events->place, .moves_left = CRASH_MOVES};
}

snake_cell rewards_crash_site(const snake_game *settled, int32_t player)
{
    const snake_player *snake = snake_game_player(settled, player);
    if (snake->hit == SNAKE_HIT_NOTHING || snake->presence != SNAKE_ON_BOARD)
        return SNAKE_NO_CELL;
    return snake_game_neighbour(settled, snake->head, snake->heading);
}

static void add_mark(rewards *all, reward_mark mark)
{
    assert(all->mark_count < COUNT(all->marks));
    all->marks[all->mark_count++] = mark;
}

static void mark_round(rewards *all, mark_kind kind, const view *window, snake_cell middle,
                       int32_t radius)
{
    const rect cells = {middle % window->width - radius, middle / window->width - radius,
                        2 * radius + 1, 2 * radius + 1};
    add_mark(all, (reward_mark){.kind = kind, .cells = cells});
}

static bool is_clear(const snake_game *game, const view *window, rect cells)
{
    if (cells.x < 0 || cells.x + cells.width > window->width || cells.y < 0 ||
        cells.y >= window->height)
        return false;
    for (int32_t x = cells.x; x < cells.x + cells.width; x++) {
        const snake_cell cell = cells.y * window->width + x;
        if (!view_shows(window, cell) || snake_game_tile(game, cell) != SNAKE_TILE_FLOOR)
            return false;
    }
    return true;
}

/* Points show whole or not at all, since a part would be another number. They rise, or sink where
 * there is no room above, and step aside from whatever is in their way. */
static void mark_points(rewards *all, const snake_game *game, const view *window, reward meal)
{
    reward_mark mark = {.kind = MARK_POINTS};
    const int32_t length =
        snprintf(mark.text, sizeof mark.text, meal.passed_best ? "+%d!!" : "+%d", (int)meal.points);
    const int32_t columns = view_locate(window, meal.place).width;
    const int32_t width = (length + columns - 1) / columns;
    const int32_t x = meal.place % window->width;
    const int32_t y = meal.place / window->width;
    const int32_t rise = 1 + (MEAL_MOVES - meal.moves_left) / MOVES_A_ROW;
    const int32_t rows[] = {y > MEAL_MOVES / MOVES_A_ROW ? y - rise : y + rise, y - 1, y + 1};
    const int32_t lefts[] = {x, x + 1, x - width};
    for (int32_t row = 0; row < COUNT(rows); row++)
        for (int32_t left = 0; left < COUNT(lefts); left++) {
            mark.cells = (rect){lefts[left], rows[row], width, 1};
            if (is_clear(game, window, mark.cells)) {
                add_mark(all, mark);
                return;
            }
        }
}

void rewards_mark(rewards *all, const snake_game *shown, const snake_game *settled,
                  const view *window, int32_t player, bool watched)
{
    const snake_player *snake = snake_game_player(shown, player);
    const bool playing = snake_game_state(settled) == SNAKE_PLAYING;
    snake_cell crash = rewards_crash_site(settled, player);
    const bool gone = snake_game_player(settled, player)->presence != SNAKE_ON_BOARD;
    if (gone && all->crashes[player].moves_left > 0)
        crash = all->crashes[player].place;
    if (crash != SNAKE_NO_CELL) {
        mark_round(all, gone ? MARK_PAST_CRASH : MARK_CRASH, window, crash, 0);
        if (watched || !playing)
            mark_round(all, MARK_SPARKS, window, crash, 1);
    }
    if (!watched || !playing)
        return;
    if (snake->presence == SNAKE_ON_BOARD && snake->starts_in > 0)
        mark_round(all, MARK_HALO, window, snake->head, HALO_RADIUS);
    else if (all->meals[player].moves_left > 0 && window->size != SCALE_HALF)
        mark_points(all, shown, window, all->meals[player]);
}

/* A stroke that points to the middle of `cells`, or a blank where none would. */
static wchar_t ray_at(rect cells, int32_t x, int32_t y)
{
    const int32_t dx = x - (cells.x + cells.width / 2);
    const int32_t dy = y - (cells.y + cells.height / 2);
    if (dx == 0)
        return L'|';
    if (dy == 0)
        return L'-';
    if (dx == dy)
        return L'\\';
    return dx == -dy ? L'/' : L' ';
}

static sprite decorate(const reward_mark *mark, const view *window, int32_t x, int32_t y,
                       sprite plain)
{
    const bool is_snake = plain.shape == SHAPE_BODY || plain.shape == SHAPE_HEAD;
    if (mark->kind == MARK_CRASH || (mark->kind == MARK_PAST_CRASH && !is_snake)) {
        plain.part = ROLE_CRASH;
        if (plain.shape == SHAPE_FLOOR)
            plain = sprite_on(plain, SHAPE_TILE, ROLE_CRASH, L'%');
    } else if (plain.shape != SHAPE_FLOOR) {
        return plain;
    } else if (mark->kind == MARK_POINTS) {
        const int32_t columns = view_locate(window, 0).width;
        plain = sprite_on(plain, SHAPE_FLOOR, ROLE_POINTS, L' ');
        plain.text = &mark->text[(size_t)(x - mark->cells.x) * (size_t)columns];
    } else {
        const role part = mark->kind == MARK_HALO ? ROLE_HALO : ROLE_SPARK;
        plain = sprite_on(plain, SHAPE_FLOOR, part, ray_at(mark->cells, x, y));
    }
    return plain;
}

sprite rewards_decorate(const rewards *all, const view *window, int32_t x, int32_t y, sprite plain)
{
    for (int32_t i = 0; i < all->mark_count; i++)
        if (rect_holds(all->marks[i].cells, x, y))
            plain = decorate(&all->marks[i], window, x, y, plain);
    return plain;
}
