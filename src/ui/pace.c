#include "ui/pace.h"

#include "base/problem.h"

static const int32_t rates[] = {1, 2, 4, 8, 12, 20, 30, 60, 120, 240, 480, 960, 1920, 3840};

nanos pace_period(int32_t rate)
{
    return SECOND / (rate < PACE_MOST_FRAMES ? rate : PACE_MOST_FRAMES);
}

int32_t pace_batch(int32_t rate)
{
    return rate > PACE_MOST_FRAMES ? rate / PACE_MOST_FRAMES : 1;
}

nanos pace_next(nanos due, nanos now, int32_t rate)
{
    const nanos period = pace_period(rate);
    return (now - due > period / 4 ? now : due) + period;
}

int32_t pace_shift(int32_t rate, int32_t way)
{
    for (int32_t i = 0; i < COUNT(rates); i++) {
        const int32_t next = rates[way > 0 ? i : COUNT(rates) - 1 - i];
        if ((next - rate) * way > 0)
            return next;
    }
    return rate;
}

int32_t pace_way_of(int32_t code)
{
    return (code == '+' || code == '=') - (code == '-' || code == '_');
}
