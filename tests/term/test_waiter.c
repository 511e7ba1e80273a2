#include "base/clock.h"
#include "suites.h"
#include "term/waiter.h"

#include <sys/resource.h>
#include <unistd.h>

enum { WAITS = 20 };
#define PERIOD (5 * MILLISECOND + MILLISECOND / 2)

static long wake_ups(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_nvcsw;
}

START_TEST(an_undisturbed_wait_lasts_until_its_deadline)
{
    waiter sleeper = {0};
    for (int32_t i = 0; i < WAITS; i++) {
        const nanos due = clock_now() + PERIOD;
        waiter_wait(&sleeper, NULL, 0, due);
        ck_assert_int_ge(clock_now(), due);
    }
}
END_TEST

START_TEST(a_disturbed_wait_is_finished_with_one_wake_up)
{
    waiter sleeper = {0};
    int ends[2];
    ck_assert_int_eq(pipe(ends), 0);
    ck_assert_int_eq(write(ends[1], "k", 1), 1);
    const long before = wake_ups();
    for (int32_t i = 0; i < WAITS; i++) {
        const nanos due = clock_now() + PERIOD;
        struct pollfd input = {ends[0], POLLIN, 0};
        waiter_wait(&sleeper, &input, 1, due);
        ck_assert_int_eq(input.revents, POLLIN);
        waiter_wait(&sleeper, NULL, 0, due);
        ck_assert_int_ge(clock_now(), due);
    }
    ck_assert_int_le(wake_ups() - before, WAITS + WAITS / 4);
}
END_TEST

void add_waiter_tests(TCase *tests)
{
    tcase_add_test(tests, an_undisturbed_wait_lasts_until_its_deadline);
    tcase_add_test(tests, a_disturbed_wait_is_finished_with_one_wake_up);
}
