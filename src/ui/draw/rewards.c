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

static void add_effect(rewards *all, effect shown)
{
    assert(all->effect_count < COUNT(all->effects));
    all->effects[all->effect_count++] = shown;
}

static void add_square(rewards *all, effect_kind kind, const view *window, snake_cell middle,
                       int32_t radius)
{
    const rect cells = {middle % window->width - radius, middle / window->width - radius,
                        2 * radius + 1, 2 * radius + 1};
    add_effect(all, (effect){.kind = kind, .cells = cells});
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
static void add_points(rewards *all, const snake_game *game, const view *window, reward meal)
{
    effect shown = {.kind = EFFECT_POINTS};
    const int32_t length = snprintf(shown.text, sizeof shown.text,
                                    meal.passed_best ? "+%d!!" : "+%d", (int)meal.points);
    const int32_t columns = view_locate(window, meal.place).width;
    const int32_t width = (length + columns - 1) / columns;
    const int32_t x = meal.place % window->width;
    const int32_t y = meal.place / window->width;
    const int32_t rise = 1 + (MEAL_MOVES - meal.moves_left) / MOVES_A_ROW;
    const int32_t rows[] = {y > MEAL_MOVES / MOVES_A_ROW ? y - rise : y + rise, y - 1, y + 1};
    const int32_t lefts[] = {x, x + 1, x - width};
    for (int32_t row = 0; row < COUNT(rows); row++)
        for (int32_t left = 0; left < COUNT(lefts); left++) {
            shown.cells = (rect){lefts[left], rows[row], width, 1};
            if (is_clear(game, window, shown.cells)) {
                add_effect(all, shown);
                return;
            }
        }
}

void rewards_list_effects(rewards *all, const snake_game *shown, const snake_game *settled,
                          const view *window, int32_t player, bool watched)
{
    const snake_player *snake = snake_game_player(shown, player);
    const bool playing = snake_game_state(settled) == SNAKE_PLAYING;
    snake_cell crash = rewards_crash_site(settled, player);
    const bool gone = snake_game_player(settled, player)->presence != SNAKE_ON_BOARD;
    if (gone && all->crashes[player].moves_left > 0)
        crash = all->crashes[player].place;
    if (crash != SNAKE_NO_CELL) {
        add_square(all, gone ? EFFECT_PAST_CRASH : EFFECT_CRASH, window, crash, 0);
        if (watched || !playing)
            add_square(all, EFFECT_SPARKS, window, crash, 1);
    }
    if (!watched || !playing)
        return;
    if (snake->presence == SNAKE_ON_BOARD && snake->starts_in > 0)
        add_square(all, EFFECT_HALO, window, snake->head, HALO_RADIUS);
    else if (all->meals[player].moves_left > 0 && window->size != SCALE_HALF)
        add_points(all, shown, window, all->meals[player]);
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

static sprite decorate(const effect *shown, const view *window, int32_t x, int32_t y, sprite plain)
{
    const bool is_snake = plain.shape == SHAPE_BODY || plain.shape == SHAPE_HEAD;
    if (shown->kind == EFFECT_CRASH || (shown->kind == EFFECT_PAST_CRASH && !is_snake)) {
        plain.part = ROLE_CRASH;
        if (plain.shape == SHAPE_FLOOR)
            plain = sprite_on(plain, SHAPE_TILE, ROLE_CRASH, L'%');
    } else if (plain.shape != SHAPE_FLOOR) {
        return plain;
    } else if (shown->kind == EFFECT_POINTS) {
        const int32_t columns = view_locate(window, 0).width;
        plain = sprite_on(plain, SHAPE_FLOOR, ROLE_POINTS, L' ');
        plain.text = &shown->text[(size_t)(x - shown->cells.x) * (size_t)columns];
    } else {
        const role part = shown->kind == EFFECT_HALO ? ROLE_HALO : ROLE_SPARK;
        plain = sprite_on(plain, SHAPE_FLOOR, part, ray_at(shown->cells, x, y));
    }
    return plain;
}

sprite rewards_decorate(const rewards *all, const view *window, int32_t x, int32_t y, sprite plain)
{
    for (int32_t i = 0; i < all->effect_count; i++)
        if (rect_holds(all->effects[i].cells, x, y))
            plain = decorate(&all->effects[i], window, x, y, plain);
    return plain;
}
