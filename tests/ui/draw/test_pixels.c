/* The block theme, and how its snakes glide. */
#include "easel.h"
#include "suites.h"

enum { WIDTH = 14, HEIGHT = 8, LEAST_SIZE = 2, MOST_SIZE = 12 };

/* A window in which a board of WIDTH by HEIGHT has cells of just that many pixels. */
static terminal_kind window_for(int32_t size)
{
    return (terminal_kind){THEME_BLOCKS, WIDTH * size, HEIGHT * size / 2 + 2, 0, 0};
}

/* A pixel of the board. A character counts as the colour behind it. */
static role pixel_at(const easel *at, int32_t x, int32_t y)
{
    const rect area = at->shown.views[0].area;
    const canvas_cell cell = easel_cell(at, area.x + x, area.y + y / 2);
    return y % 2 == 0 && cell.glyph == HALF_BLOCK ? cell.role : cell.under;
}

static bool is_snake(role part)
{
    return part >= ROLE_FIRST_SNAKE;
}

/* The smallest rectangle of pixels that holds all the snakes. */
static rect extent_of_snakes(const easel *at)
{
    const int32_t size = at->shown.views[0].cell_width;
    int32_t left = INT32_MAX;
    int32_t top = INT32_MAX;
    int32_t right = 0;
    int32_t bottom = 0;
    for (int32_t y = 0; y < HEIGHT * size; y++)
        for (int32_t x = 0; x < WIDTH * size; x++)
            if (is_snake(pixel_at(at, x, y))) {
                left = min_of(left, x);
                top = min_of(top, y);
                right = max_of(right, x + 1);
                bottom = max_of(bottom, y + 1);
            }
    return (rect){left, top, right - left, bottom - top};
}

static rect extent_at_step(easel *at, int32_t step)
{
    const int32_t to_go = scene_glide_steps(&at->shown) - step;
    at->shown.facts.glides[0] = (glide){.along = -to_go, .tail_behind = to_go};
    easel_draw_all(at);
    return extent_of_snakes(at);
}

START_TEST(head_and_tail_slide_one_pixel_in_each_step)
{
    easel *at =
        easel_open(box_game("", (rect){4, 3, WIDTH, HEIGHT}, SNAKE_CLASSIC, 0), window_for(_i));
    ck_assert_int_eq(scene_glide_steps(&at->shown), _i);
    rect last = extent_of_snakes(at);
    for (int32_t move = 0; move < 3; move++) {
        easel_turn(at, SNAKE_RIGHT);
        ck_assert_int_eq(extent_at_step(at, 0).x, last.x);
        for (int32_t step = 1; step <= _i; step++) {
            const rect now = extent_at_step(at, step);
            ck_assert_int_eq(now.x, last.x + 1);
            ck_assert_int_eq(now.width, last.width);
            last = now;
        }
    }
    easel_close();
}
END_TEST

START_TEST(the_tail_of_a_growing_snake_stays_put)
{
    easel *at = easel_open(box_game("length = 30", (rect){9, 3, WIDTH, HEIGHT}, SNAKE_CLASSIC, 0),
                           window_for(_i));
    easel_turn(at, SNAKE_RIGHT);
    ck_assert_int_eq(extent_at_step(at, 1).x, extent_at_step(at, _i).x);
    ck_assert_int_lt(extent_at_step(at, 1).width, extent_at_step(at, _i).width);
    easel_close();
}
END_TEST

START_TEST(only_pixels_glide)
{
    const terminal_kind kinds[] = {{THEME_GARDEN, 200, 55, 0, 0}, {THEME_BLOCKS, 20, 8, 0, 0}};
    const easel *at = easel_open(game_of(GARDEN_MAP, SNAKE_CLASSIC, 1, 1), kinds[_i]);
    ck_assert_int_eq(scene_glide_steps(&at->shown), 0);
    easel_close();
}
END_TEST

static bool shows_tile(snake_tile tile, role part)
{
    if (tile == SNAKE_TILE_FLOOR)
        return !is_snake(part);
    if (tile == SNAKE_TILE_WALL)
        return part == ROLE_FIRST_WALL || part == role_shaded(ROLE_FIRST_WALL);
    if (tile == SNAKE_TILE_FOOD)
        return part == ROLE_FOOD || part == role_lit(ROLE_FOOD) || part == role_shaded(ROLE_FOOD);
    return snake_tile_owner(tile) < 0 || is_snake(part);
}

/* Through portals and over edges too. A tail may be too thin to cover the middle of its cell. */
START_TEST(the_middle_of_each_cell_shows_what_is_in_it)
{
    easel *at = easel_open(game_of(GARDEN_MAP, SNAKE_CLASSIC, 4, (uint64_t)_i), window_for(_i));
    const snake_player *snake = snake_game_player(at->game, 0);
    for (int32_t move = 0; move < 150; move++) {
        easel_step(at, easel_wander(at));
        for (snake_cell cell = 0; cell < WIDTH * HEIGHT && snake->hit == SNAKE_HIT_NOTHING;
             cell++) {
            const role part =
                pixel_at(at, cell % WIDTH * _i + (_i - 1) / 2, cell / WIDTH * _i + (_i - 1) / 2);
            const bool is_small_detail =
                part == ROLE_TONGUE || part == ROLE_LEAF || part == role_lit(ROLE_FIRST_WALL);
            if (!shows_tile(snake_game_tile(at->game, cell), part) && !is_small_detail &&
                cell != snake->tail)
                ck_abort_msg("cell %d has role %d after %d moves", cell, part, move);
        }
    }
    easel_close();
}
END_TEST

START_TEST(coils_have_a_gap_or_a_seam_between_them)
{
    easel *at = easel_open(box_game("length = 30", (rect){1, 2, WIDTH, HEIGHT}, SNAKE_CLASSIC, 0),
                           window_for(_i));
    steer(at->game, ">>>>>>>>>v<<<<<<<<", NULL);
    easel_draw_all(at);
    for (int32_t x = 5 * _i; x < 9 * _i; x++) {
        const role between = pixel_at(at, x, 3 * _i - 1);
        ck_assert(!is_snake(between) || between == role_of_snake(COLOUR_GREEN, PART_SEAM));
    }
    easel_close();
}
END_TEST

void add_pixel_tests(TCase *tests)
{
    tcase_add_loop_test(tests, head_and_tail_slide_one_pixel_in_each_step, LEAST_SIZE, MOST_SIZE);
    tcase_add_loop_test(tests, the_tail_of_a_growing_snake_stays_put, LEAST_SIZE, MOST_SIZE);
    tcase_add_loop_test(tests, only_pixels_glide, 0, 2);
    tcase_add_loop_test(tests, the_middle_of_each_cell_shows_what_is_in_it, LEAST_SIZE, MOST_SIZE);
    tcase_add_loop_test(tests, coils_have_a_gap_or_a_seam_between_them, LEAST_SIZE, MOST_SIZE);
}
