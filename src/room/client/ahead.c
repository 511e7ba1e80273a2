#include "room/client/ahead.h"

#include "base/numbers.h"

/* The lead covers the longest round trip of about this long, so that it covers jitter too. */
#define TRIP_MEMORY (8 * SECOND)
#define LEAST_SPARE (25 * MILLISECOND)
#define MOST_SPARE (200 * MILLISECOND)
#define MOST_LEAD (3 * SECOND)

void ahead_begin(room_ahead *self, int64_t tick, nanos now)
{
    self->shown_tick = tick;
    self->first_unsent = 0;
    seat_clear(self->own);
    if (self->link)
        link_begin_at(self->link, tick, now);
}

bool ahead_may_steer(ahead_base base)
{
    const client_status *room = client_view(base.client);
    const snake_game *board = base.timeline->settled;
    return room->is_running && room->state == CLIENT_IN && room->own != NO_SEAT &&
           snake_game_state(board) == SNAKE_PLAYING &&
           snake_game_player(board, room->own)->presence == SNAKE_ON_BOARD;
}

/* ---- Showing ---- */

/* The ticks that a turn needs to come from the player's terminal, with some to spare. */
static int64_t measure_link(room_ahead *self, room_client *client, nanos now)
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
    client_report_round_trip(client, longest[0] > 0 ? link_round_trip(self->link) : 0);
    if (trip == 0)
        return 0;
    const nanos lead = min_of(trip + LEAST_SPARE + min_of(trip / 2, MOST_SPARE), MOST_LEAD);
    return room_ticks_to_cover(&client_view(client)->settings, lead);
}

/* Brings the shown tick toward the first that a key pressed now would reach. It never goes back,
 * and while the own snake moves it skips none. */
static nanos run_ahead(room_ahead *self, ahead_base base, nanos now)
{
    const client_status *room = client_view(base.client);
    const nanos frame_time = ahead_least_frame_time(&room->settings);
    const bool is_far = client_round_trip(base.client) > 0;
    const int64_t reachable = is_far ? client_reachable_tick(base.client, now) : room->open_tick;
    const int64_t wanted = reachable + measure_link(self, base.client, now);
    const int64_t tick_of_next_move = snake_game_moves(base.timeline->settled) + base.tick_offset;
    const bool is_moving = ahead_may_steer(base) && self->shown_tick >= tick_of_next_move;

    int64_t tick = max_of(self->shown_tick, room->open_tick);
    if (!is_moving)
        tick = max_of(tick, wanted);
    else if (tick == self->shown_tick && tick < wanted && now >= self->shown_at + frame_time)
        tick++;
    if (tick != self->shown_tick) {
        self->shown_tick = tick;
        self->shown_at = now;
        if (self->link && room->own != NO_SEAT)
            link_send_frame(self->link, tick, false, now);
    }
    if (tick < wanted)
        return self->shown_at + frame_time;
    const nanos deadline = is_far ? client_deadline(base.client, reachable) : NEVER;
    return deadline > now ? deadline : NEVER;
}

static void send_turn(room_ahead *self, ahead_base base, int64_t move, snake_dir turn)
{
    client_steer(base.client, move + base.tick_offset, turn);
    self->first_unsent = move + 1;
    self->has_steered = true;
}

nanos ahead_show(room_ahead *self, ahead_base base, nanos now)
{
    const client_status *room = client_view(base.client);
    const bool is_in = room->is_running && room->state == CLIENT_IN;
    const nanos due = is_in ? run_ahead(self, base, now) : NEVER;
    if (!ahead_may_steer(base)) {
        timeline_show(base.timeline, 0);
        return due;
    }
    timeline_show_alone(base.timeline, self->own, self->shown_tick - base.tick_offset);
    /* A key is sent as it is pressed, but a program's answer turns up here. */
    const snake_dir turn = base.timeline->next.turn[self->own->player];
    const int64_t move = snake_game_moves(base.timeline->shown);
    if (turn != SNAKE_AHEAD && move >= self->first_unsent)
        send_turn(self, base, move, turn);
    return due;
}

/* ---- Steering ---- */

void ahead_steer(room_ahead *self, ahead_base base, snake_dir turn, nanos now)
{
    if (!ahead_may_steer(base))
        return;
    /* Between two answers of the terminal, the frame that it shows may be from before this one. */
    const int64_t seen = min_of(link_seen(self->link), self->shown_tick) - base.tick_offset;
    const int64_t move = seat_press(self->own, base.timeline->settled, turn, seen);
    if (move < 0)
        return;
    send_turn(self, base, move, turn);
    link_send_turn(self->link, now);
}

/* A turn that has come too late counts at the first move that is free, and pushes any later ones
 * on. The server does that, and so the own snake is shown doing it too. */
void ahead_put_off_late_turn(room_ahead *self, const game_timeline *timeline)
{
    int64_t move = snake_game_moves(timeline->settled);
    const seat *logged = timeline->seats[self->own->player];
    if (!self->link || !logged || seat_get(logged, move) != SNAKE_AHEAD)
        return;
    for (snake_dir late = seat_get(self->own, move); late != SNAKE_AHEAD;) {
        const snake_dir displaced = seat_get(self->own, ++move);
        seat_put(self->own, move, late);
        self->first_unsent = max_of(self->first_unsent, move + 1);
        late = displaced;
    }
}
