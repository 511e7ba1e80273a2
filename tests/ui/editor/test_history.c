#include "suites.h"
#include "support/support.h"
#include "ui/editor/shape.h"

#include <stdlib.h>

static uint64_t seed;

static int32_t below(int32_t bound)
{
    seed = seed * UINT64_C(6364136223846793005) + 1;
    return (int32_t)((seed >> 33) % (uint64_t)bound);
}

static shape random_shape(const snake_map *map)
{
    const int32_t cells = snake_map_width(map) * snake_map_height(map);
    shape figure = {.kind = (shape_kind)below(3)};
    figure.from = cell_point(below(cells), map);
    figure.to = cell_point(below(cells), map);
    figure.images.across = below(2) == 0;
    figure.images.down = below(2) == 0;
    return figure;
}

static void edit_at_random(history *edits)
{
    const int32_t width = snake_map_width(edits->map);
    const int32_t height = snake_map_height(edits->map);
    history_begin_step(edits);
    if (below(10) == 0)
        ck_assert(history_replace(edits, snake_map_crop(edits->map, 0, 0, height, width)));
    /* Starts and portals are limited in number, so the order of undoing them matters. */
    for (int32_t i = below(12); i > 0; i--)
        history_set(edits, below(width * height), (snake_mark)below(SNAKE_MARK_PORTAL + 2));
    ck_assert(shape_paint(random_shape(edits->map), edits, (snake_mark)below(2)));
}

START_TEST(undo_and_redo_retrace_every_step)
{
    enum { STEPS = 40 };
    uint64_t ids[STEPS + 1];
    history edits;
    seed = (uint64_t)_i;
    history_init(&edits, _i % 2 ? snake_map_new(23, 19) : snake_map_new(6, 5), 0);
    ids[0] = snake_map_id(edits.map);
    for (int32_t done = 0; done < STEPS;) {
        const int32_t before = edits.done;
        edit_at_random(&edits);
        if (edits.done != before)
            ids[++done] = snake_map_id(edits.map);
    }
    for (int32_t done = STEPS; done > 0; done--)
        ck_assert(history_undo(&edits) && snake_map_id(edits.map) == ids[done - 1]);
    ck_assert(!history_undo(&edits));
    for (int32_t done = 1; done <= STEPS; done++)
        ck_assert(history_redo(&edits) && snake_map_id(edits.map) == ids[done]);
    ck_assert(!history_redo(&edits));
    history_free(&edits);
}
END_TEST

START_TEST(a_shape_paints_exactly_the_cells_that_it_showed)
{
    seed = 1;
    for (int32_t i = 0; i < 300; i++) {
        history edits;
        const int32_t width = 1 + below(12);
        const int32_t height = 1 + below(12);
        history_init(&edits, snake_map_new(width, height), 0);
        const shape figure = random_shape(edits.map);
        ck_assert(shape_paint(figure, &edits, SNAKE_MARK_WALL));
        int32_t wrong = 0;
        for (snake_cell cell = 0; cell < width * height; cell++)
            if (shape_covers(figure, edits.map, cell) !=
                (snake_map_mark(edits.map, cell) == SNAKE_MARK_WALL))
                wrong++;
        ck_assert_int_eq(wrong, 0);
        history_free(&edits);
    }
}
END_TEST

START_TEST(undo_stays_within_its_limit_by_forgetting_the_oldest)
{
    enum { FILLS = 12, ROWS = 256, FILL_BYTES = sizeof(history_change) * ROWS * SNAKE_MAX_SIDE };
    const shape fill = {.kind = SHAPE_BLOCK, .to = {SNAKE_MAX_SIDE - 1, ROWS - 1}};
    history edits;
    history_init(&edits, snake_map_new(SNAKE_MAX_SIDE, ROWS), 0);
    edits.done_when_saved = 0;
    for (int32_t i = 0; i < FILLS; i++) {
        history_begin_step(&edits);
        ck_assert(shape_paint(fill, &edits, i % 2 ? SNAKE_MARK_FLOOR : SNAKE_MARK_WALL));
        ck_assert_uint_le(edits.bytes, HISTORY_MOST_BYTES + FILL_BYTES);
    }
    int32_t undone = 0;
    while (history_undo(&edits))
        undone++;
    ck_assert_int_eq(undone, HISTORY_MOST_BYTES / FILL_BYTES + 1);
    ck_assert_int_eq(snake_map_mark(edits.map, 0), SNAKE_MARK_WALL);
    ck_assert_int_ne(edits.done, edits.done_when_saved);
    history_free(&edits);
}
END_TEST

void add_history_tests(TCase *tests)
{
    tcase_add_loop_test(tests, undo_and_redo_retrace_every_step, 0, 4);
    tcase_add_test(tests, a_shape_paints_exactly_the_cells_that_it_showed);
    tcase_add_test(tests, undo_stays_within_its_limit_by_forgetting_the_oldest);
}
