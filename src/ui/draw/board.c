#include "ui/draw/board.h"

#include <inttypes.h>
#include <stdlib.h>

enum { COUNTDOWN_WIDTH = 8 };

/* Whether a snake runs from this cell into the one on its right, or the other way. */
static bool joins_right(const snake_game *game, snake_cell cell)
{
    const snake_cell right = snake_game_neighbour(game, cell, SNAKE_RIGHT);
    return snake_game_link(game, cell) == SNAKE_RIGHT ||
           (snake_game_tile(game, right) == snake_game_tile(game, cell) &&
            snake_game_link(game, right) == SNAKE_LEFT);
}

static cell_look snake_look(const board *shown, const glyph_set *glyphs, snake_cell cell)
{
    const int32_t index = (int32_t)snake_game_tile(shown->game, cell) - SNAKE_TILE_BODY;
    const snake_player *player = snake_game_player(shown->game, index);
    cell_look look = view_role_look(glyphs, index == 0 ? ROLE_BODY : ROLE_BODY_2);
    if (!joins_right(shown->game, cell) && !glyphs->blocks)
        look.right = L' ';
    if (cell != player->head)
        return look;
    const snake_dir turn = shown->next.turn[index];
    look.left = glyphs->heads[turn == SNAKE_AHEAD || player->hit ? player->heading : turn];
    look.right = glyphs->blocks ? L' ' : look.right;
    look.part = player->hit ? ROLE_CRASH : index == 0 ? ROLE_HEAD : ROLE_HEAD_2;
    return look;
}

static cell_look look_at(const void *context, const glyph_set *glyphs, snake_cell cell)
{
    static const role roles[] = {
        [SNAKE_TILE_FOOD] = ROLE_FOOD,
        [SNAKE_TILE_BONUS] = ROLE_BONUS,
        [SNAKE_TILE_WALL] = ROLE_WALL,
        [SNAKE_TILE_ROCK] = ROLE_ROCK,
    };
    const board *shown = context;
    const snake_tile tile = snake_game_tile(shown->game, cell);
    if (tile >= SNAKE_TILE_BODY)
        return snake_look(shown, glyphs, cell);
    if (tile == SNAKE_TILE_FLOOR && cell == shown->pointer)
        return view_role_look(glyphs, ROLE_POINTER);
    if (tile == SNAKE_TILE_FLOOR)
        return view_floor_look(glyphs, shown->views[0].width, shown->views[0].height, cell);
    cell_look look = view_role_look(glyphs, roles[tile]);
    look.part = cell == shown->pointer ? ROLE_POINTER : look.part;
    return look;
}

static void draw_cell(const board *shown, display *out, snake_cell cell)
{
    for (int32_t i = 0; i < shown->view_count && cell != SNAKE_NO_CELL; i++)
        view_draw_cell(&shown->views[i], out, (painter){look_at, shown}, cell);
}

/* If no food shows, points to the piece that is nearest to the first player. */
static void aim_pointer(board *shown)
{
    const view *window = &shown->views[0];
    const snake_cell head = snake_game_player(shown->game, 0)->head;
    int32_t least = INT32_MAX;
    shown->far_food = shown->pointer = SNAKE_NO_CELL;
    for (int32_t i = 0; i < snake_game_food_count(shown->game); i++) {
        const snake_cell food = snake_game_food(shown->game, i);
        const int32_t distance = abs(food % window->width - head % window->width) +
                                 abs(food / window->width - head / window->width);
        if (view_shows(window, food)) {
            shown->far_food = SNAKE_NO_CELL;
            return;
        }
        shown->far_food = distance < least ? food : shown->far_food;
        least = min_of(least, distance);
    }
    if (shown->far_food != SNAKE_NO_CELL)
        shown->pointer = view_nearest(window, shown->far_food);
}

static void add_compass(const board *shown, bar *line)
{
    const int32_t width = shown->views[0].width;
    const int32_t dx = shown->far_food % width - shown->pointer % width;
    const int32_t dy = shown->far_food / width - shown->pointer / width;
    bar_add(line, "Food %s%s", dy < 0 ? "N" : dy > 0 ? "S" : "", dx < 0 ? "W" : dx > 0 ? "E" : "");
}

static void draw_bar(board *shown, display *out)
{
    const snake_rules *rules = snake_game_rules(shown->game);
    const snake_player *first = snake_game_player(shown->game, 0);
    const snake_bonus *bonus = snake_game_bonus(shown->game);
    bar line = {.right = shown->title};
    if (rules->players > 1) {
        const snake_player *second = snake_game_player(shown->game, 1);
        bar_add(&line, "Score %" PRId64 " : %" PRId64, first->score, second->score);
        bar_add(&line, "Rounds %d : %d", (int)first->rounds, (int)second->rounds);
    } else {
        bar_add(&line, "Score %" PRId64, first->score);
    }
    if (bonus->cell != SNAKE_NO_CELL) {
        const int left = (bonus->moves_left * COUNTDOWN_WIDTH - 1) / bonus->moves_given + 1;
        if (out->page.width < 2 * LEAST_WIDTH)
            bar_add(&line, "Bonus %d", (int)bonus->moves_left);
        else
            bar_add(&line, "Bonus %2d [%-*.*s]", (int)bonus->moves_left, COUNTDOWN_WIDTH, left,
                    "========");
    }
    if (shown->word && shown->layout.footer >= out->page.height)
        bar_add(&line, "%s", shown->word);
    if (shown->far_food != SNAKE_NO_CELL)
        add_compass(shown, &line);
    if (rules->goal > 0 && rules->players == 1)
        bar_add(&line, "Goal %d/%d", (int)first->eaten, (int)rules->goal);
    if (shown->slow_link)
        bar_add(&line, "slow link");
    if (rules->players == 1)
        bar_add(&line, "Length %d", (int)(first->length + first->growth));
    if (shown->best >= 0)
        bar_add(&line, "Best %" PRId64, shown->best > first->score ? shown->best : first->score);
    bar_draw(&line, out, shown->layout.bar);
    shown->bar_is_counting = bonus->cell != SNAKE_NO_CELL || rules->trail;
}

static void lay_out(board *shown, display *out)
{
    const int32_t width = snake_game_width(shown->game);
    const int32_t height = snake_game_height(shown->game);
    const bool halves = out->look->glyphs->blocks;
    rect space = layout_space(out, shown->needs_footer ? 0 : height);
    view whole = shown->views[0];
    view_fit(&whole, space, width, height, halves);
    shown->view_count = shown->split && !view_is_whole(&whole) ? 2 : 1;
    shown->layout = layout_around(out, shown->view_count == 1 ? whole.area : space);
    if (shown->view_count == 1) {
        shown->views[0] = whole;
        return;
    }
    space.width = (space.width - 1) / 2;
    canvas_fill(&out->page, (rect){space.width, space.y, 1, space.height}, L' ', ROLE_BAR);
    view_fit(&shown->views[0], space, width, height, halves);
    space.x = space.width + 1;
    view_fit(&shown->views[1], space, width, height, halves);
}

static bool follow_heads(board *shown)
{
    bool jumped = false;
    for (int32_t i = 0; i < shown->view_count; i++)
        jumped |= view_follow(&shown->views[i], snake_game_player(shown->game, i)->head);
    return jumped;
}

void board_draw(board *shown, display *out)
{
    lay_out(shown, out);
    follow_heads(shown);
    aim_pointer(shown);
    for (int32_t i = 0; i < shown->view_count; i++)
        view_draw(&shown->views[i], out, (painter){look_at, shown});
    draw_bar(shown, out);
}

void board_show_step(board *shown, display *out, const snake_events *events)
{
    if (out->stale || follow_heads(shown)) {
        out->stale = true;
        return;
    }
    for (int32_t i = 0; i < events->changed_count; i++)
        draw_cell(shown, out, events->changed[i]);
    if (events->ate) {
        const snake_cell old = shown->pointer;
        aim_pointer(shown);
        draw_cell(shown, out, old);
        draw_cell(shown, out, shown->pointer);
    }
    if (events->ate || shown->bar_is_counting)
        draw_bar(shown, out);
}

void board_show_head(const board *shown, display *out, int32_t player)
{
    if (!out->stale)
        draw_cell(shown, out, snake_game_player(shown->game, player)->head);
}

rect board_head_area(const board *shown)
{
    return view_locate(&shown->views[0], snake_game_player(shown->game, 0)->head);
}
