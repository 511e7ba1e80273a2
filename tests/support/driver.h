/* The whole program but for its terminal, on a clock that the test turns. */
#ifndef TESTS_SUPPORT_DRIVER_H
#define TESTS_SUPPORT_DRIVER_H

#include "picture.h"
#include "support.h"
#include "ui/app.h"

/* As a terminal sends them. */
#define UP "\033[A"
#define DOWN "\033[B"
#define RIGHT "\033[C"
#define LEFT "\033[D"
#define END "\033[F"
#define ANSWER "\033[0n"

enum { MOVE_MS = 125, GRACE_MS = 100, A_DAY = 86400, NEW_YEAR_2027 = 1798761600 };

/* Ends any earlier app, and starts one at 80x24 with these arguments. */
app *start(const char *arguments);
app *start_at(const char *arguments, int64_t wall_time);
void press(const char *bytes);
/* As the terminal answers the question with that number. */
void answer_question(int32_t number);
void escape(void);
void click(spot place);
void pass(int32_t milliseconds);
/* Characters outside ASCII are '%'. Valid until the next call. */
const char *picture(void);
/* Ends the app as a signal would. */
void stop(void);

static inline spot head(void)
{
    return picture_head(picture());
}

#define assert_shows(text) assert_has(picture(), text)
#define assert_hides(text) assert_lacks(picture(), text)
/* In cells from `from`. */
#define assert_head(from, dx, dy, facing)                                                          \
    ck_assert_msg(head().x == (from).x + 2 * (dx) && head().y == (from).y + (dy) &&                \
                      head().glyph == (facing),                                                    \
                  "the head is not %c at %d, %d from %d, %d:\n%s", facing, dx, dy, (int)(from).x,  \
                  (int)(from).y, picture())

/* A corridor with food in every cell, in which each move right scores until the game is won. */
void put_corridor(const char *path);

#endif
