/* The clock, for a player whose terminal may be far away.
 *
 * A move is shown when the clock says so, and settled once the player has seen it: until then a
 * turn may still arrive that belongs before it. The link knows what has been seen, and each turn
 * goes where the player saw the head. On a quick link a frame counts as seen when it is sent, and
 * this does just what the clock does.
 *
 * A move that would end the game is never shown unsettled. The snake stands still instead, until
 * the player has had that last frame for as long as any other. */
#include "session/authority.h"

static const authority_type *plain_clock(void)
{
    return authority_of_clock().type;
}

static bool next_move_is_fatal(const timeline *line)
{
    for (int32_t player = 0; player < snake_game_rules(line->shown)->players; player++)
        if (snake_game_foresee(line->shown, &line->next, player) != SNAKE_HIT_NOTHING)
            return true;
    return false;
}

static verdict decide(authority *self, timeline *line, nanos now)
{
    terminal_link *link = self->source;
    if (snake_game_state(line->settled) != SNAKE_PLAYING) {
        if (self->is_held) /* the break between rounds begins now */
            self->last_due = now;
        self->is_held = false;
        return plain_clock()->decide(self, line, now);
    }
    if (!self->is_held && plain_clock()->decide(self, line, now) == VERDICT_MOVE) {
        timeline_show(line, line->present);
        const nanos grace = next_move_is_fatal(line) ? authority_period(self, line) : 0;
        line->present++;
        link_send_frame(link, line->present, grace, now);
    }
    return snake_game_moves(line->settled) < link_seen(link) ? VERDICT_MOVE : VERDICT_WAIT;
}

static nanos show(authority *self, timeline *line, nanos now)
{
    /* A correction that the next move would replace at once is only a flicker. They go together. */
    const nanos period = authority_period(self, line);
    const nanos due = self->last_due + period;
    if (line->ahead_is_wrong && line->shown == line->ahead && !self->is_held &&
        due - now < period / 4)
        return due;

    timeline_show(line, line->present);
    if (self->is_held && !timeline_is_held(line)) { /* a late turn has saved the snake */
        link_end_grace(self->source);
        self->last_due = now;
    }
    self->is_held = timeline_is_held(line);
    return self->is_held ? NEVER : plain_clock()->show(self, line, now);
}

static void steer(authority *self, timeline *line, seat *keys, snake_dir turn, nanos now)
{
    terminal_link *link = self->source;
    const int64_t move = seat_press(keys, line->settled, turn, link_seen(link));
    if (move < 0)
        return;
    timeline_correct(line, move);
    if (move == line->present) /* the head turns on the screen, so a frame goes out anyway */
        link_send_turn(link, now);
}

static void start(authority *self, const timeline *line, nanos now, nanos first_move_at)
{
    plain_clock()->start(self, line, now, first_move_at);
    self->is_held = false;
    link_begin_at(self->source, line->present, now);
}

authority authority_of_link(terminal_link *link)
{
    static const authority_type type = {decide, show, steer, start};
    return (authority){.type = &type, .source = link};
}
