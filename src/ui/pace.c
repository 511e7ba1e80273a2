#include "ui/pace.h"

#include "base/numbers.h"
#include "base/problem.h"

static const int32_t rates[] = {1, 2, 4, 8, 12, 20, 30, 60, 120, 240, 480, 960, 1920, 3840};

nanos pace_period(int32_t rate)
{
    return SECOND / min_of(rate, PACE_MOST_FRAMES);
}

int32_t pace_batch(int32_t rate)
{
    return max_of(1, rate / PACE_MOST_FRAMES);
}

nanos pace_next(nanos due, nanos now, int32_t rate)
{
    const nanos period = pace_period(rate);
    const bool badly_late = now - due > period / 4;
    return (badly_late ? now : due) + period;
}

int32_t pace_shift(int32_t rate, int32_t way)
{
    int32_t slower = rate;
    for (int32_t i = 0; i < COUNT(rates); i++) {
        if (way > 0 && rates[i] > rate)
            return rates[i];
        if (rates[i] < rate)
            slower = rates[i];
    }
    return way < 0 ? slower : rate;
}

int32_t pace_way_of(int32_t code)
{
    if (code == '+' || code == '=')
        return 1;
    if (code == '-' || code == '_')
        return -1;
    return 0;
}
