#include "room/referee.h"

#include "session/timeline.h"

#include <string.h>

/* So that a guest who comes and goes without end cannot fill the log. */
#define SEAT_REST (SECOND / 2)
/* For the first visitor to be in the match from its first move. */
#define OPENING_TIME (SECOND / 10)
/* Nobody joins an arena's match that is as near to its end as this. */
#define LAST_CALL (2 * SECOND)

static int64_t later_tick(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

/* A tick that no guest has shown yet, nor will before it has read the log. */
static int64_t coming_tick(const referee *self, nanos now)
{
    return later_tick(beat_ticks(self->pace, now) + 1, self->first_tick);
}

static int32_t count_seats(const referee *self, seat_holder holder)
{
    int32_t count = 0;
    for (int32_t index = 0; index < terms_seats(self->terms); index++)
        if (self->seats[index].holder == holder)
            count++;
    return count;
}

/* ---- Seats ---- */

static void announce_seat(referee *self, int32_t index, int64_t tick)
{
    room_seat *place = &self->seats[index];
    wire_message message = {.kind = WIRE_SEAT, .seat = index, .tick = tick};
    if (place->holder == HOLDER_PERSON) {
        message.visitor = place->person->number;
        message.account = place->person->account;
        memcpy(message.text, place->person->name, sizeof message.text);
        place->person->ready = false;
    }
    log_add(&self->log, &message);
    /* In the arena, joining is itself the input of that tick. */
    place->next_input = terms_are_arena(self->terms) ? tick + 1 : tick;
}

/* To `person`, or to the computer if that is NULL. False if no seat is free. */
static bool give_seat(referee *self, room_visitor *person, nanos now)
{
    for (int32_t index = 0; index < terms_seats(self->terms); index++) {
        room_seat *place = &self->seats[index];
        if (place->holder != HOLDER_NOBODY || place->free_from > self->settled)
            continue;
        place->holder = person ? HOLDER_PERSON : HOLDER_COMPUTER;
        place->person = person;
        if (person) {
            person->seat = index;
            person->active_at = now;
        }
        if (terms_are_arena(self->terms))
            announce_seat(self, index, coming_tick(self, now));
        return true;
    }
    return false;
}

static void clear_seat(referee *self, int32_t index, nanos now)
{
    room_seat *place = &self->seats[index];
    const int64_t tick = later_tick(coming_tick(self, now), place->next_input);
    if (place->person)
        place->person->seat = NO_SEAT;
    *place = (room_seat){.holder = HOLDER_NOBODY};
    if (!self->running)
        return;

    log_add(&self->log, &(wire_message){.kind = WIRE_LEAVE, .seat = index, .tick = tick});
    if (terms_are_arena(self->terms)) {
        place->free_from = tick + beat_span(self->pace, SEAT_REST);
    } else {
        self->running = false;
        self->match_position = self->log.end;
    }
}

static room_visitor *first_in_line(referee *self)
{
    room_visitor *first = NULL;
    for (int32_t i = 0; i < WIRE_MOST_VISITORS; i++) {
        room_visitor *visitor = &self->visitors[i];
        if (visitor->ready && visitor->seat == NO_SEAT &&
            (!first || visitor->number < first->number))
            first = visitor;
    }
    return first;
}

static void seat_people(referee *self, nanos now)
{
    room_visitor *next = first_in_line(self);
    while (next && give_seat(self, next, now))
        next = first_in_line(self);
}

/* The computer makes up the numbers, and gives way to people. */
static void seat_computers(referee *self, nanos now)
{
    int32_t snakes = SNAKE_MAX_PLAYERS - count_seats(self, HOLDER_NOBODY);
    while (snakes < REFEREE_LEAST_SNAKES && give_seat(self, NULL, now))
        snakes++;
    for (int32_t index = SNAKE_MAX_PLAYERS - 1; index >= 0; index--) {
        if (snakes > REFEREE_LEAST_SNAKES && self->seats[index].holder == HOLDER_COMPUTER) {
            clear_seat(self, index, now);
            snakes--;
        }
    }
}

static void unseat_idlers(referee *self, nanos now)
{
    for (int32_t i = 0; i < WIRE_MOST_VISITORS; i++) {
        room_visitor *visitor = &self->visitors[i];
        if (!visitor->wants_seat || visitor->ready || now - visitor->active_at < REFEREE_IDLE_LIMIT)
            continue;
        visitor->wants_seat = false;
        if (visitor->seat != NO_SEAT)
            clear_seat(self, visitor->seat, now);
    }
}

/* ---- Matches ---- */

static void begin_match(referee *self, int64_t first_tick)
{
    self->seed = self->seed * UINT64_C(6364136223846793005) + 1;
    self->running = true;
    self->first_tick = first_tick;
    self->match_position = self->log.end;
    log_add(&self->log, &(wire_message){.kind = WIRE_MATCH,
                                        .tick = first_tick,
                                        .count = self->matches++,
                                        .seed = (int64_t)(self->seed >> 1)});
    for (int32_t index = 0; index < terms_seats(self->terms); index++) {
        self->seats[index].free_from = 0;
        if (self->seats[index].holder != HOLDER_NOBODY)
            announce_seat(self, index, first_tick);
    }
}

static void run_arena(referee *self, nanos now)
{
    const int64_t end = self->first_tick + self->terms->limit;
    if (self->settled >= end + beat_span(self->pace, ROOM_BREAK))
        begin_match(self, coming_tick(self, now));
    else if (coming_tick(self, now) + beat_span(self->pace, LAST_CALL) >= end)
        return;
    seat_people(self, now);
    /* In a new room, the computer lets the first visitor sit down first. */
    if (count_seats(self, HOLDER_PERSON) > 0 || beat_ticks(self->pace, now) >= self->first_tick)
        seat_computers(self, now);
}

/* The guests see for themselves when a round or the match is over. The next match begins when both
 * players ask for it. */
static void run_game_for_two(referee *self, nanos now)
{
    seat_people(self, now);
    room_visitor *first = self->seats[0].person;
    room_visitor *second = self->seats[1].person;
    if (!first || !second)
        return;
    const bool too_long_for_latecomers = self->log.end - self->match_position > LOG_SIZE / 2;
    if ((first->ready && second->ready) || too_long_for_latecomers) {
        first->active_at = second->active_at = now;
        if (!self->running)
            self->settled = beat_ticks(self->pace, now);
        begin_match(self, beat_ticks(self->pace, now + ROOM_COUNTDOWN));
    }
}

/* ---- Ticks ---- */

static nanos hold_time(const referee *self)
{
    nanos longest = 0;
    for (int32_t index = 0; index < terms_seats(self->terms); index++) {
        const room_visitor *person = self->seats[index].person;
        if (person && person->round_trip > longest)
            longest = person->round_trip;
    }
    return min_of(REFEREE_LEAST_HOLD + longest + longest / 2, REFEREE_MOST_HOLD);
}

static void settle(referee *self, nanos now)
{
    const int64_t due = beat_ticks(self->pace, now - hold_time(self));
    while (self->settled < due) {
        self->settled += ROOM_MOST_SETTLED_AT_ONCE;
        if (self->settled > due)
            self->settled = due;
        log_add(&self->log, &(wire_message){.kind = WIRE_SETTLE, .tick = self->settled});
    }
}

/* A turn counts at the tick that it asks for, or else at the first after that which is open. */
static void order_turn(referee *self, room_visitor *visitor, const wire_message *steer, nanos now)
{
    if (!self->running || visitor->seat == NO_SEAT || steer->tick < self->first_tick)
        return;
    room_seat *place = &self->seats[visitor->seat];
    const int64_t tick = later_tick(steer->tick, later_tick(self->settled, place->next_input));
    const nanos countdown = terms_are_arena(self->terms) ? 0 : ROOM_COUNTDOWN;
    if (tick > beat_ticks(self->pace, now + countdown) + TURNS_WAITING)
        return;
    place->next_input = tick + 1;
    visitor->active_at = now;
    log_add(&self->log,
            &(wire_message){
                .kind = WIRE_TURN, .seat = visitor->seat, .tick = tick, .turn = steer->turn});
}

void referee_advance(referee *self, nanos now)
{
    if (self->running)
        settle(self, now);
    unseat_idlers(self, now);
    if (terms_are_arena(self->terms))
        run_arena(self, now);
    else
        run_game_for_two(self, now);
}

nanos referee_due(const referee *self, nanos now)
{
    if (!self->running)
        return now + SECOND;
    return beat_time(self->pace, self->settled + 1) + hold_time(self);
}

/* ---- Visitors ---- */

void referee_init(referee *self, const room_terms *terms, uint64_t seed, nanos now)
{
    self->terms = terms;
    self->pace = (beat){.origin = now, .speed = terms->speed};
    self->seed = seed;
    if (terms_are_arena(terms))
        begin_match(self, beat_span(self->pace, OPENING_TIME));
}

room_visitor *referee_admit(referee *self, const wire_message *hello, int64_t account, nanos now)
{
    room_visitor *entry = NULL;
    int32_t players = 0;
    for (int32_t i = 0; i < WIRE_MOST_VISITORS; i++) {
        if (!entry && self->visitors[i].number == 0)
            entry = &self->visitors[i];
        if (self->visitors[i].wants_seat)
            players++;
    }
    /* A full arena sends a player on to the next room. In a game for two, they wait in line. */
    const bool wants_seat = hello->purpose == PURPOSE_PLAY;
    if (!entry || (wants_seat && terms_are_arena(self->terms) && players >= SNAKE_MAX_PLAYERS))
        return NULL;

    *entry = (room_visitor){.number = ++self->arrivals,
                            .account = account,
                            .wants_seat = wants_seat,
                            .seat = NO_SEAT,
                            .active_at = now};
    memcpy(entry->name, hello->text, sizeof entry->name);
    return entry;
}

void referee_dismiss(referee *self, room_visitor *visitor, nanos now)
{
    if (visitor->seat != NO_SEAT)
        clear_seat(self, visitor->seat, now);
    *visitor = (room_visitor){0};
}

bool referee_hear(referee *self, room_visitor *visitor, const wire_message *message, nanos now)
{
    switch (message->kind) {
    case WIRE_READY:
        visitor->wants_seat = true;
        visitor->ready = visitor->seat == NO_SEAT || !terms_are_arena(self->terms);
        return true;
    case WIRE_STEER:
        order_turn(self, visitor, message, now);
        return true;
    case WIRE_LAG:
        visitor->round_trip = message->milliseconds * MILLISECOND;
        return true;
    default:
        return false;
    }
}

int32_t referee_count_visitors(const referee *self)
{
    int32_t count = 0;
    for (int32_t i = 0; i < WIRE_MOST_VISITORS; i++)
        if (self->visitors[i].number != 0)
            count++;
    return count;
}
