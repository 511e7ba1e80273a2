/* The clock, for a person: their hand may be late, and their terminal far away.
 *
 * A move is shown when the clock says so, and settled once the player has seen it: until then a
 * turn may still arrive that belongs before it. The link knows what has been seen, so the settled
 * game is always the one that the player has before them, and their keys go to its next move. On a
 * quick link a frame counts as seen when it is sent, and this does just what the clock does.
 *
 * A move that would end the game is never shown unsettled. The snake is held where it is instead,
 * and the clock stands. If the move would crash a person, the hold lasts a little longer:
 *
 *     last cell shown     move is due       player has seen that      crash
 *           |-- one move ------|-- round trip ------|-- GRACE ----------|
 *                              |-- held: a safe turn is made at once ---|
 *
 * At the console the round trip is nothing, and the grace is all that is left of the hold. */
#include "session/authority.h"

#include "base/numbers.h"

/* A hand is often 50 ms late, and seldom twice that. */
#define GRACE (100 * MILLISECOND)

static const authority_type *plain_clock(void)
{
    return authority_of_clock().type;
}

static bool crashes(const snake_game *game, const snake_input *turns, int32_t player)
{
    return snake_game_foresee(game, turns, player) != SNAKE_HIT_NOTHING;
}

/* In the next move of `game`, which is the settled or the shown one. */
static bool a_person_crashes(const game_timeline *timeline, const snake_game *game)
{
    const snake_input turns = timeline_turns(timeline, game);
    for (int32_t player = 0; player < SNAKE_MAX_PLAYERS; player++) {
        const seat *each = timeline->seats[player];
        if (each && each->type->is_person && crashes(game, &turns, player))
            return true;
    }
    return false;
}

/* Whether the next move, which the player has seen come due, must still wait. Only the first call
 * for a move sets the time, so no key can prolong it. */
static bool is_in_grace(authority *self, const game_timeline *timeline, nanos now)
{
    if (!a_person_crashes(timeline, timeline->settled))
        return false;
    if (self->crash_at == 0) {
        /* After a hiccup two frames arrive together, and the first is still owed its time. */
        const nanos owed_until =
            link_earlier_frame_at(self->source) + authority_period(self, timeline);
        self->crash_at = max_of(now, owed_until) + GRACE;
    }
    return now < self->crash_at;
}

static verdict decide(authority *self, game_timeline *timeline, nanos now)
{
    terminal_link *link = self->source;
    if (snake_game_state(timeline->settled) != SNAKE_PLAYING) {
        if (self->is_held) /* the break between rounds begins now */
            self->last_due = now;
        self->is_held = false;
        return plain_clock()->decide(self, timeline, now);
    }
    if (!self->is_held && plain_clock()->decide(self, timeline, now) == VERDICT_MOVE) {
        timeline_show(timeline, timeline->present);
        timeline->present++;
        link_send_frame(link, timeline->present, a_person_crashes(timeline, timeline->shown), now);
    }
    if (snake_game_moves(timeline->settled) >= link_seen(link) || is_in_grace(self, timeline, now))
        return VERDICT_WAIT;
    self->crash_at = 0;
    return VERDICT_MOVE;
}

static nanos show(authority *self, game_timeline *timeline, nanos now)
{
    /* A correction that the next move would replace at once is only a flicker. They go together. */
    const nanos period = authority_period(self, timeline);
    const nanos due = self->last_due + period;
    const bool was_held = self->is_held;
    if (timeline->ahead_is_wrong && timeline->shown == timeline->ahead && !was_held &&
        !self->crash_at && due - now < period / 4)
        return due;

    timeline_show(timeline, timeline->present);
    self->is_held = timeline_is_held(timeline) || self->crash_at;
    if (self->is_held)
        return self->crash_at ? self->crash_at : NEVER;
    if (was_held) /* a late turn has saved the snake, and the pace goes on from it */
        self->last_due = now;
    return plain_clock()->show(self, timeline, now);
}

/* Whether the snake would crash in its next move, and would not if it went that way. */
static bool would_save(const game_timeline *timeline, int32_t player, snake_dir way)
{
    const snake_game *game = timeline->settled;
    const snake_input as_steered = timeline_turns(timeline, game);
    snake_input with_way = as_steered;
    with_way.turn[player] = way;
    return way != snake_dir_reverse(snake_game_player(game, player)->heading) &&
           crashes(game, &as_steered, player) && !crashes(game, &with_way, player);
}

static void steer(authority *self, game_timeline *timeline, seat *keys, snake_dir turn, nanos now)
{
    const int64_t seen = snake_game_moves(timeline->settled);
    if (would_save(timeline, keys->player, turn)) { /* then it must not queue behind a fatal turn */
        seat_clear(keys);
        timeline_correct(timeline, seen);
    }
    const int64_t move = seat_press(keys, timeline->settled, turn, seen);
    if (move < 0)
        return;
    timeline_correct(timeline, move);
    if (move == timeline->present) /* the head turns on the screen, so a frame goes out anyway */
        link_send_turn(self->source, now);
}

static void start(authority *self, const game_timeline *timeline, nanos now, nanos first_move_at)
{
    plain_clock()->start(self, timeline, now, first_move_at);
    self->is_held = false;
    self->crash_at = 0;
    link_begin_at(self->source, timeline->present, now);
}

authority authority_of_link(terminal_link *link)
{
    static const authority_type type = {decide, show, steer, start};
    return (authority){.type = &type, .source = link};
}
