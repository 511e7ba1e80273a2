/* Plain Snake: every so often the snake moves. */
#include "session/authority.h"

#include "base/numbers.h"

int32_t authority_rate(const authority *self, const game_timeline *timeline)
{
    return self->rate ? self->rate : snake_game_speed(timeline->shown);
}

nanos authority_period(const authority *self, const game_timeline *timeline)
{
    return SECOND / min_of(authority_rate(self, timeline), MOST_FRAMES);
}

static nanos next_due(const authority *self, const game_timeline *timeline)
{
    if (snake_game_state(timeline->settled) == SNAKE_ROUND_OVER)
        return self->last_due + ROUND_BREAK;
    return self->last_due + authority_period(self, timeline);
}

static verdict decide(authority *self, game_timeline *timeline, nanos now)
{
    const nanos due = next_due(self, timeline);
    if (now >= due) {
        /* Counting from when the move was due keeps the pace exact. But after a hiccup the game
         * must not hurry to catch up, so then it counts from now. */
        const bool is_badly_late = now - due > authority_period(self, timeline) / 4;
        self->last_due = is_badly_late ? now : due;
        if (snake_game_state(timeline->settled) == SNAKE_ROUND_OVER)
            return VERDICT_NEXT_ROUND;
        self->batch_left = max_of(1, authority_rate(self, timeline) / MOST_FRAMES);
    }
    if (self->batch_left == 0 || snake_game_state(timeline->settled) != SNAKE_PLAYING)
        return VERDICT_WAIT;
    self->batch_left--;
    return VERDICT_MOVE;
}

static nanos show(authority *self, game_timeline *timeline, nanos now)
{
    (void)now;
    timeline_show(timeline, timeline->present);
    return next_due(self, timeline);
}

static void start(authority *self, const game_timeline *timeline, nanos now, nanos first_move_at)
{
    (void)now;
    self->last_due = first_move_at - authority_period(self, timeline);
    self->batch_left = 0;
}

authority authority_of_clock(void)
{
    static const authority_type type = {.decide = decide, .show = show, .start = start};
    return (authority){.type = &type};
}
