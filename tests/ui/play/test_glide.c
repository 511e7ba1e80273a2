/* The gliding head is seen in the cell in which a key turns it, and never jumps. */
#include "suites.h"
#include "support/driver.h"
#include "ui/play/state.h"

#include <stdlib.h>

enum { WIDTH = 20, HEIGHT = 14, LEAST_SIZE = 3, MOST_SIZE = 10, GLANCE_MS = 5 };

typedef struct {
    int32_t x, y;
} pixel;

static const play *game_of(const app *ui)
{
    return (const play *)ui->screens.top;
}

static const snake_player *snake_of(const app *ui)
{
    return snake_game_player(game_of(ui)->game.timeline.settled, 0);
}

static app *start_with_cells_of(int32_t size, const char *options)
{
    put_box("m", "", WIDTH, HEIGHT, 6, 6);
    app *ui = start(formatted("-m m --seed 3 --theme blocks %s", options));
    app_resize(ui, WIDTH * size, HEIGHT * size / 2 + 2);
    app_draw(ui);
    ck_assert_int_eq(scene_glide_steps(&game_of(ui)->picture), size);
    return ui;
}

/* The middle of the face on the canvas, in pixels from the top left of the board. */
static pixel find_head(app *ui)
{
    const rect area = game_of(ui)->picture.views[0].area;
    pixel least = {INT32_MAX, INT32_MAX};
    pixel most = {0, 0};
    for (int32_t y = 0; y < 2 * area.height; y++)
        for (int32_t x = 0; x < area.width; x++) {
            const canvas_cell *cell = canvas_at(&ui->display.page, area.x + x, area.y + y / 2);
            const role part = y % 2 == 0 ? cell->role : cell->under;
            if (part != role_of_snake(COLOUR_GREEN, PART_FACE) && part != ROLE_EYE)
                continue;
            least = (pixel){min_of(least.x, x), min_of(least.y, y)};
            most = (pixel){max_of(most.x, x), max_of(most.y, y)};
        }
    return (pixel){(least.x + most.x) / 2, (least.y + most.y) / 2};
}

static snake_cell cell_under(pixel middle, int32_t size)
{
    return middle.y / size * WIDTH + middle.x / size;
}

START_TEST(the_head_is_seen_in_the_cell_that_it_has_in_every_direction)
{
    app *ui = start_with_cells_of(_i, "");
    for (const char *turn = "ljhk"; *turn; turn++) {
        press(formatted("%c", *turn));
        for (int32_t ms = 0; ms < 3 * MOVE_MS; ms += GLANCE_MS) {
            ck_assert_int_eq(cell_under(find_head(ui), _i), snake_of(ui)->head);
            pass(GLANCE_MS);
        }
    }
}
END_TEST

/* Lets that long pass, and checks each frame against the one before. */
static void watch(app *ui, int32_t ms, int32_t longest_step, pixel *last)
{
    for (int32_t passed = 0; passed <= ms; passed++) {
        const pixel now = find_head(ui);
        ck_assert_int_le(abs(now.x - last->x), longest_step);
        ck_assert_int_le(abs(now.y - last->y), longest_step);
        *last = now;
        if (passed < ms)
            pass(1);
    }
}

START_TEST(a_turn_lands_in_the_column_that_the_head_covers_and_is_smooth)
{
    const int32_t step = (_i + 6) / 7; /* a move has seven frames at most */
    for (int32_t ms = 0; ms < MOVE_MS; ms += 31) {
        app *ui = start_with_cells_of(_i, "");
        pixel last = find_head(ui);
        press(RIGHT);
        watch(ui, 2 * MOVE_MS + ms, step, &last);
        const int32_t column = last.x / _i;
        press(ms == 62 ? DOWN LEFT : DOWN);
        watch(ui, MOVE_MS, 2 * step, &last);
        ck_assert_int_eq(snake_of(ui)->head, 7 * WIDTH + column);
        watch(ui, MOVE_MS, 2 * step, &last);
        ck_assert_int_eq(cell_under(last, _i), snake_of(ui)->head);
    }
}
END_TEST

START_TEST(the_head_waits_before_a_wall_and_slides_away_when_it_is_saved)
{
    app *ui = start_with_cells_of(_i, "");
    press(UP);
    pass(5 * MOVE_MS + MOVE_MS * 3 / 4);
    pixel last = find_head(ui);
    ck_assert_int_eq(last.y, _i + (_i - 1) / 2);
    pass(MOVE_MS / 4 + GRACE_MS / 2);
    press(RIGHT);
    watch(ui, MOVE_MS / 2, 2 * ((_i + 6) / 7), &last);
    ck_assert_int_eq(cell_under(last, _i), WIDTH + 7);
}
END_TEST

START_TEST(a_snake_that_has_crashed_lies_in_its_cells)
{
    app *ui = start_with_cells_of(_i, "");
    press(UP);
    pass(6 * MOVE_MS + GRACE_MS);
    ck_assert_int_eq(snake_of(ui)->hit, SNAKE_HIT_WALL);
    const glide *slide = &game_of(ui)->picture.facts.glides[0];
    ck_assert(slide->along == 0 && slide->aside == 0 && slide->tail_behind == 0);
}
END_TEST

START_TEST(the_smallest_face_has_its_arrow_in_the_cell_that_the_head_has)
{
    app *ui = start_with_cells_of(2, "");
    const rect area = game_of(ui)->picture.views[0].area;
    for (const char *turn = "ljhk"; *turn; turn++) {
        press(formatted("%c", *turn));
        for (int32_t ms = 0; ms < 3 * MOVE_MS; ms += GLANCE_MS) {
            const spot arrow = picture_find_any(picture(), "^v<>");
            const int32_t x = arrow.glyph == '>' ? arrow.x + 1 : arrow.x;
            if (arrow.glyph == "^>v<"[snake_of(ui)->heading])
                ck_assert_int_eq((arrow.y - area.y) * WIDTH + (x - area.x) / 2, snake_of(ui)->head);
            pass(GLANCE_MS);
        }
    }
}
END_TEST

void add_glide_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_head_is_seen_in_the_cell_that_it_has_in_every_direction,
                        LEAST_SIZE, MOST_SIZE);
    tcase_add_loop_test(tests, a_turn_lands_in_the_column_that_the_head_covers_and_is_smooth,
                        LEAST_SIZE, MOST_SIZE);
    tcase_add_loop_test(tests, the_head_waits_before_a_wall_and_slides_away_when_it_is_saved,
                        LEAST_SIZE, MOST_SIZE);
    tcase_add_loop_test(tests, a_snake_that_has_crashed_lies_in_its_cells, 2, LEAST_SIZE + 2);
    tcase_add_test(tests, the_smallest_face_has_its_arrow_in_the_cell_that_the_head_has);
}
