/* Runs the player's own snake ahead of the server, by as many moves as their turns take to get
 * there. At the console that is none.
 *
 * Through `ssh -t` the delay lies between the terminal and this process, and the link measures it.
 * With --via it lies between this process and the server, and the client does. The two add up. */
#include "room/client/ahead.h"

/* The lead covers the longest round trip of about this long, so that it covers jitter too. */
#define TRIP_MEMORY (8 * SECOND)
#define LEAST_SPARE (25 * MILLISECOND)
#define MOST_SPARE (200 * MILLISECOND)
#define MOST_LEAD (3 * SECOND)

/* The ticks that a turn needs to come from the player's terminal, with some to spare. */
static int64_t measure_link(room_match *self, nanos now)
{
    if (!self->link)
        return 0;
    nanos *longest = self->longest_trips;
    if (now - self->trips_since > TRIP_MEMORY) {
        longest[1] = longest[0];
        longest[0] = 0;
        self->trips_since = now;
    }
    if (!link_is_quick(self->link))
        longest[0] = max_of(longest[0], link_round_trip(self->link));
    const nanos trip = max_of(longest[0], longest[1]);
    client_report_round_trip(self->client, longest[0] > 0 ? link_round_trip(self->link) : 0);
    if (trip == 0)
        return 0;
    return ticks_in(self, min_of(trip + LEAST_SPARE + min_of(trip / 2, MOST_SPARE), MOST_LEAD));
}

/* Brings `frame` toward the first tick that a key pressed now would reach. It never goes back. */
static nanos run_ahead(room_match *self, nanos now)
{
    const int64_t open_tick = match_room(self)->open_tick;
    const int64_t reachable =
        is_remote(self) ? client_reachable_tick(self->client, now) : open_tick;
    const int64_t wanted = reachable + measure_link(self, now);
    const bool is_moving = may_steer(self) && self->frame >= next_move(self) + self->idle_ticks;
    int64_t frame = max_of(self->frame, open_tick);
    if (!is_moving)
        frame = max_of(frame, wanted);
    else if (frame == self->frame && frame < wanted && now >= after_a_glimpse(self, self->frame_at))
        frame++;

    if (frame != self->frame) {
        self->frame = frame;
        self->frame_at = now;
        if (self->link && match_room(self)->own != NO_SEAT)
            link_send_frame(self->link, frame, 0, now);
    }
    if (frame < wanted)
        return after_a_glimpse(self, self->frame_at);
    const nanos deadline = is_remote(self) ? client_deadline(self->client, reachable) : NEVER;
    return deadline > now ? deadline : NEVER;
}

static void send_turn(room_match *self, int64_t move, snake_dir turn)
{
    client_steer(self->client, move + self->idle_ticks, turn);
    self->first_unsent = move + 1;
    self->has_steered = true;
}

nanos ahead_show(authority *judge, timeline *line, nanos now)
{
    room_match *self = judge->source;
    const bool is_in = self->is_on && match_room(self)->state == CLIENT_IN;
    const nanos due = is_in ? run_ahead(self, now) : NEVER;
    if (!may_steer(self)) {
        timeline_show(line, 0);
        return due;
    }
    timeline_show_alone(line, self->own, self->frame - self->idle_ticks);
    /* A key is sent as it is pressed, but a program's answer turns up here. */
    const snake_dir turn = line->next.turn[self->own->player];
    if (turn != SNAKE_AHEAD && snake_game_moves(line->shown) >= self->first_unsent)
        send_turn(self, snake_game_moves(line->shown), turn);
    return due;
}

void ahead_steer(authority *judge, timeline *line, seat *keys, snake_dir turn, nanos now)
{
    room_match *self = judge->source;
    if (!may_steer(self))
        return;
    /* Between two answers of the terminal, the frame that it shows may be from before this one. */
    const int64_t seen = min_of(link_seen(self->link), self->frame) - self->idle_ticks;
    const int64_t move = seat_press(keys, line->settled, turn, seen);
    if (move < 0)
        return;
    send_turn(self, move, turn);
    link_send_turn(self->link, now);
}

/* A turn that has come too late counts at the first move that is free, and pushes any later ones
 * on. The server does that, and so the own snake is shown doing it too. */
void ahead_put_off_late_turn(room_match *self)
{
    int64_t move = next_move(self);
    const seat *logged = self->game->timeline.seats[self->own->player];
    if (!self->link || !logged || seat_get(logged, move) != SNAKE_AHEAD)
        return;
    for (snake_dir late = seat_get(self->own, move); late != SNAKE_AHEAD;) {
        const snake_dir displaced = seat_get(self->own, ++move);
        seat_put(self->own, move, late);
        self->first_unsent = max_of(self->first_unsent, move + 1);
        late = displaced;
    }
}
