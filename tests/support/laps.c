#include "laps.h"

#include "core/rng.h"

typedef struct {
    const char *key;
    int32_t dx, dy;
} way;

static const way clockwise[] = {{RIGHT, 1, 0}, {DOWN, 0, 1}, {LEFT, -1, 0}, {UP, 0, -1}};

/* How many cells `place` lies beyond `mark`, going that way. */
static int32_t beyond(const lap_course *course, spot place, spot mark, way going)
{
    return (place.x - mark.x) * going.dx / course->columns_a_cell + (place.y - mark.y) * going.dy;
}

/* The first place where the head is seen at least so far beyond `mark`; no glyph if it never is. */
static spot wait_for_head(pty *term, const lap_course *course, spot mark, way going, int32_t cells)
{
    for (const nanos give_up = clock_now() + PATIENCE; clock_now() < give_up;) {
        const spot head = picture_find_any(pty_text(term), course->heads);
        if (head.glyph && beyond(course, head, mark, going) >= cells)
            return head;
        pty_pump(term, give_up);
    }
    return (spot){0};
}

static nanos up_to(rng *dice, nanos most)
{
    return most * rng_below(dice, 1001) / 1000;
}

int32_t laps_run(pty *term, const lap_course *course)
{
    const nanos round_trip = term->round_trip;
    rng dice = {1};
    int32_t landed = 0;
    pty_send(term, RIGHT);
    for (int32_t turn = 0; turn < course->turns; turn++) {
        const way going = clockwise[turn % 4];
        const way next = clockwise[(turn + 1) % 4];
        const spot goal = going.dx + going.dy > 0 ? course->bottom_right : course->top_left;
        term->round_trip = round_trip + up_to(&dice, course->jitter);
        const spot corner = wait_for_head(term, course, goal, going, 0);
        if (!corner.glyph)
            break;
        pty_run_for(term, course->least_reaction +
                              up_to(&dice, course->most_reaction - course->least_reaction));
        pty_send(term, next.key);
        const spot later = wait_for_head(term, course, corner, next, 2);
        if (later.glyph && beyond(course, later, corner, going) == 0)
            landed++;
    }
    return landed;
}

void laps_put_field(void)
{
    put_box("field", "", 40, 40, 13, 13);
}

lap_course laps_on_field(pty *term, int32_t side)
{
    lap_course course = {.heads = "^v<>", .columns_a_cell = 2};
    pty_wait_until(term, pty_shows(term, "to start") && picture_head(pty_text(term)).glyph);
    course.top_left = picture_head(pty_text(term));
    course.bottom_right = (spot){course.top_left.x + 2 * side, course.top_left.y + side, 0};
    return course;
}

void laps_start_nsnake(pty *term, int32_t level)
{
    put_file(".local/share/nsnake/settings.ini",
             formatted("[game]\nstarting_speed = %d\n", (int)level));
    pty_start(term, NSNAKE);
    pty_wait_until(term, pty_shows(term, "Arcade"));
    pty_send(term, "\r");
    pty_wait_until(term, picture_find_any(pty_text(term), "@").glyph);
}
