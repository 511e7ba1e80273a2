/* Plain Snake: every so often the snake moves. */
#include "session/authority.h"

#include "base/numbers.h"

int32_t authority_rate(const authority *self, const timeline *line)
{
    return self->rate ? self->rate : snake_game_speed(line->shown);
}

nanos authority_period(const authority *self, const timeline *line)
{
    return SECOND / min_of(authority_rate(self, line), MOST_FRAMES);
}

static nanos next_due(const authority *self, const timeline *line)
{
    if (snake_game_state(line->settled) == SNAKE_ROUND_OVER)
        return self->last_due + ROUND_BREAK;
    return self->last_due + authority_period(self, line);
}

static verdict decide(authority *self, timeline *line, nanos now)
{
    const nanos due = next_due(self, line);
    if (now >= due) {
        /* Counting from when the move was due keeps the pace exact. But after a hiccup the game
         * must not hurry to catch up, so then it counts from now. */
        const bool is_badly_late = now - due > authority_period(self, line) / 4;
        self->last_due = is_badly_late ? now : due;
        if (snake_game_state(line->settled) == SNAKE_ROUND_OVER)
            return VERDICT_NEXT_ROUND;
        self->batch_left = max_of(1, authority_rate(self, line) / MOST_FRAMES);
    }
    if (self->batch_left == 0 || snake_game_state(line->settled) != SNAKE_PLAYING)
        return VERDICT_WAIT;
    self->batch_left--;
    return VERDICT_MOVE;
}

static nanos show(authority *self, timeline *line, nanos now)
{
    (void)now;
    timeline_show(line, line->present);
    return next_due(self, line);
}

static void steer(authority *self, timeline *line, seat *keys, snake_dir turn, nanos now)
{
    (void)self;
    (void)now;
    seat_press(keys, line->settled, turn, line->present);
}

static void start(authority *self, const timeline *line, nanos now, nanos first_move_at)
{
    (void)now;
    self->last_due = first_move_at - authority_period(self, line);
    self->batch_left = 0;
}

authority authority_of_clock(void)
{
    static const authority_type type = {decide, show, steer, start};
    return (authority){.type = &type};
}
