/* How a server keeps a game in order without running it.
 *
 * A game follows from its seed and its turns, so clients agree on the game if they agree on a list:
 * who sat down, turned or left at which tick. The referee writes that list, the log. A client sends
 * each turn with the tick that it is meant for, and it waits in its seat's queue. When the open
 * tick is due, the referee logs the first turn of each queue that is not for later, and then a
 * SETTLE. A late turn so counts at the next tick, and nothing that is in the log is ever taken
 * back.
 *
 * The referee does not know where any snake is, or who leads. It knows when an arena's match ends,
 * since that is a number of ticks. It learns the winner, and that a duel is over, by the players'
 * votes.
 *
 *     an arena   WAITING --somebody comes--> RUNNING: [warm-up,] match, break, match, break ...
 *
 *     a duel     WAITING --both are ready--> RUNNING --both have voted--> STOPPED
 *                   ^                        |   ^                        |   |
 *                   |                        |   +-----both are ready-----+   |
 *                   +-------one leaves-------+--------------------------------+
 *
 * A warm-up is a match that never ends. Its starter cuts it short with the first real one, and
 * until then another warm-up does, just before its time is up. */
#include "room/server/referee.h"

#include "base/numbers.h"

#include <string.h>

/* These two are so that a client who never rests cannot fill the log. */
#define BETWEEN_MATCHES SECOND
#define BETWEEN_REMARKS (2 * SECOND)
/* Nobody joins an arena's match that has less time left. */
#define LEAST_TIME_TO_JOIN (2 * SECOND)
/* A turn may come during a countdown, over a slow link. */
#define EARLIEST_TURN (5 * SECOND)

static bool is_arena(const room_referee *self)
{
    return room_is_arena(self->settings);
}

static bool may_return(const room_person *person, nanos now)
{
    return person->left_at > 0 && !person->is_present && person->seat != NO_SEAT &&
           now - person->left_at < REFEREE_RESERVATION;
}

/* ---- Wins. The clients run the game, and so they say who has won. ---- */

static bool has_majority(const room_referee *self, int64_t number)
{
    int32_t lead = 0;
    for (int32_t index = 0; index < self->seating.count; index++)
        if (self->seating.seats[index].has_voted)
            lead += self->seating.seats[index].vote == number ? 1 : -1;
    return lead > 0;
}

static void count_votes(room_referee *self)
{
    wire_message result = {.kind = WIRE_WINS};
    for (int32_t i = 0; i < PEOPLE_SIZE; i++) {
        room_person *each = &self->people.all[i];
        if (each->number != 0 && has_majority(self, each->number)) {
            result.person = each->number;
            result.wins = ++each->wins;
        }
    }
    log_add(&self->log, &result);
    for (int32_t index = 0; index < self->seating.count; index++)
        self->seating.seats[index].may_vote = self->seating.seats[index].has_voted = false;
    if (!is_arena(self) && self->phase == ROOM_RUNNING)
        self->phase = ROOM_STOPPED;
}

/* With `impatient`, the votes that are missing are not waited for. */
static void close_vote(room_referee *self, bool impatient)
{
    bool any = false;
    bool all = true;
    for (int32_t index = 0; index < self->seating.count; index++) {
        any = any || self->seating.seats[index].has_voted;
        all = all && self->seating.seats[index].has_voted == self->seating.seats[index].may_vote;
    }
    if (any && (all || impatient))
        count_votes(self);
}

/* ---- Matches ---- */

/* What a latecomer reads first: a MATCH or a WAIT, and who is seated. */
static void start_afresh(room_referee *self, const wire_message *start)
{
    self->phase = start->kind == WIRE_MATCH ? ROOM_RUNNING : ROOM_WAITING;
    self->latest_start = self->log.end;
    self->starter = NO_SEAT;
    log_add(&self->log, start);
    seating_start_afresh(&self->seating, self->phase == ROOM_RUNNING);
}

static void begin_wait(room_referee *self)
{
    start_afresh(
        self, &(wire_message){.kind = WIRE_WAIT, .tick = self->open_tick, .board = self->matches});
}

static void begin_match(room_referee *self, nanos countdown, nanos now)
{
    close_vote(self, true);
    if (self->phase != ROOM_RUNNING)
        self->open_tick = room_ticks_in(self->settings, now - self->opened_at);
    self->first_tick = self->open_tick + room_ticks_in(self->settings, countdown);
    self->seed = (int64_t)(((uint64_t)self->seed * UINT64_C(6364136223846793005) + 1) & INT64_MAX);
    self->began_at = now;
    start_afresh(self, &(wire_message){.kind = WIRE_MATCH,
                                       .tick = self->open_tick,
                                       .first = self->first_tick,
                                       .board = self->matches,
                                       .seed = self->seed,
                                       .warm_up = self->is_warm_up});
    if (!self->is_warm_up)
        self->matches++;
}

/* ---- The warm-up ---- */

/* The starter is the seated person who first came to the room. That is its opener, whenever they
 * are there. A bot has no key to start with. */
static void name_starter(room_referee *self)
{
    const room_person *first = NULL;
    for (int32_t index = 0; index < self->seating.count; index++) {
        const room_person *each = self->seating.seats[index].person;
        if (self->seating.seats[index].is_taken && each->player == PLAYER_PERSON &&
            (!first || each->number < first->number))
            first = each;
    }
    if (first && first->seat != self->starter)
        log_add(&self->log, &(wire_message){.kind = WIRE_STARTER, .seat = first->seat});
    self->starter = first ? first->seat : NO_SEAT;
}

/* They would otherwise warm up for ever. */
static bool has_only_bots(const room_referee *self, nanos now)
{
    for (int32_t i = 0; i < PEOPLE_SIZE; i++) {
        const room_person *each = &self->people.all[i];
        if (each->player == PLAYER_PERSON && (each->is_present || may_return(each, now)))
            return false;
    }
    return true;
}

/* ---- Ticks ---- */

static void pass_on_turn(room_referee *self, int32_t index)
{
    room_seat *place = &self->seating.seats[index];
    if (place->turn_count == 0 || place->turns[0].tick > self->open_tick)
        return;
    log_add(&self->log,
            &(wire_message){.kind = WIRE_TURN, .seat = index, .turn = place->turns[0].turn});
    place->turn_count--;
    memmove(place->turns, place->turns + 1, (size_t)place->turn_count * sizeof *place->turns);
}

static void settle(room_referee *self)
{
    for (int32_t index = 0; index < self->seating.count; index++)
        pass_on_turn(self, index);
    log_add(&self->log, &(wire_message){.kind = WIRE_SETTLE});
    self->open_tick++;
}

/* Seats change only here, just before a tick is settled. A new seat has no turns waiting, and one
 * that was cleared must rest, so no seat has two inputs in one tick. */
static void run_arena_tick(room_referee *self, nanos now)
{
    const int64_t end = self->first_tick + self->settings->limit;
    const int64_t next_start =
        self->is_warm_up ? end - 1 : end + room_ticks_in(self->settings, ROOM_BREAK);
    if (self->is_warm_up && (self->is_start_asked || has_only_bots(self, now))) {
        self->is_warm_up = false;
        begin_match(self, ROOM_COUNTDOWN, now);
    } else if (self->open_tick >= next_start) {
        begin_match(self, 0, now);
    } else {
        seating_clear_leavers(&self->seating, now);
    }
    if (self->is_warm_up || referee_time_left(self) > LEAST_TIME_TO_JOIN) {
        seating_add_people(&self->seating, now);
        seating_add_computers(&self->seating, now);
    }
    if (self->is_warm_up)
        name_starter(self);
    settle(self);
}

/* Whoever leaves a duel forfeits it, by a move of its own. */
static void run_duel_tick(room_referee *self, nanos now)
{
    const bool is_forfeited = seating_clear_leavers(&self->seating, now);
    settle(self);
    if (is_forfeited)
        begin_wait(self);
}

static void prepare_arena(room_referee *self, nanos now)
{
    for (int32_t i = 0; i < PEOPLE_SIZE && self->phase == ROOM_WAITING; i++) {
        const room_person *each = &self->people.all[i];
        if (each->is_ready || (each->is_present && !each->wants_seat))
            begin_match(self, 0, now);
    }
}

static void prepare_duel(room_referee *self, nanos now)
{
    if (self->phase != ROOM_RUNNING) {
        if (seating_clear_leavers(&self->seating, now) && self->phase == ROOM_STOPPED)
            begin_wait(self);
        seating_add_people(&self->seating, now);
    }
    room_person *first = self->seating.seats[0].person;
    room_person *second = self->seating.seats[1].person;
    const bool both_are_ready = first && second && first->is_ready && second->is_ready;
    const bool too_long_for_latecomers = self->log.end - self->latest_start > LOG_SIZE / 2;
    if (too_long_for_latecomers && self->phase != ROOM_RUNNING) {
        begin_wait(self);
    } else if (too_long_for_latecomers) {
        begin_match(self, ROOM_COUNTDOWN, now);
    } else if (both_are_ready && now - self->began_at >= BETWEEN_MATCHES) {
        first->active_at = second->active_at = now;
        begin_match(self, ROOM_COUNTDOWN, now);
    }
}

bool referee_advance(room_referee *self, nanos now)
{
    bool has_news = self->phase != ROOM_RUNNING;
    while (self->phase == ROOM_RUNNING && referee_due(self, now) <= now) {
        if (is_arena(self))
            run_arena_tick(self, now);
        else
            run_duel_tick(self, now);
        has_news = true;
    }
    close_vote(self, false);
    if (is_arena(self))
        prepare_arena(self, now);
    else
        prepare_duel(self, now);
    return has_news || self->phase != ROOM_RUNNING;
}

nanos referee_due(const room_referee *self, nanos now)
{
    if (self->phase != ROOM_RUNNING)
        return now + SEATING_REST;
    return self->opened_at + room_time_of(self->settings, self->open_tick + 1);
}

int64_t referee_board(const room_referee *self)
{
    return self->phase == ROOM_WAITING || self->is_warm_up ? self->matches : self->matches - 1;
}

nanos referee_time_left(const room_referee *self)
{
    if (self->phase != ROOM_RUNNING || self->is_warm_up)
        return 0;
    if (!is_arena(self))
        return NEVER;
    const int64_t ticks = self->first_tick + self->settings->limit - self->open_tick;
    return room_time_of(self->settings, max_of(ticks, 0));
}

/* ---- People ---- */

void referee_init(room_referee *self, const room_settings *settings, uint64_t seed, nanos now)
{
    self->settings = settings;
    self->opened_at = now;
    self->seed = (int64_t)(seed >> 1);
    self->is_warm_up = settings->warms_up && room_is_arena(settings);
    self->seating = (room_seating){.count = room_seats(settings),
                                   .is_arena = room_is_arena(settings),
                                   .people = &self->people,
                                   .log = &self->log};
    people_init(&self->people);
    begin_wait(self);
}

bool referee_is_needed(const room_referee *self, nanos now)
{
    for (int32_t i = 0; i < PEOPLE_SIZE; i++) {
        const room_person *each = &self->people.all[i];
        const bool is_expected = each->has_promised_return || person_is_reconnecting(each);
        if (each->is_present || (is_arena(self) && is_expected && may_return(each, now)))
            return true;
    }
    return false;
}

/* A full arena sends a player on to the next room. For a duel, they wait for a seat. */
static bool has_space_to_play(const room_referee *self, const room_person *known, nanos now)
{
    if (!is_arena(self) || (known && known->seat != NO_SEAT))
        return true;
    int32_t players = 0;
    for (int32_t i = 0; i < PEOPLE_SIZE; i++) {
        const room_person *each = &self->people.all[i];
        if (each != known && (each->wants_seat || may_return(each, now)))
            players++;
    }
    return players < SNAKE_MAX_PLAYERS;
}

room_person *referee_admit(room_referee *self, const room_account *account,
                           const wire_message *hello, nanos now)
{
    room_person *known = people_recognise(&self->people, account, hello);
    const bool adds_client = !known || !known->is_present;
    if ((adds_client && people_present(&self->people) >= WIRE_MOST_CLIENTS) ||
        (!hello->watching && !has_space_to_play(self, known, now)))
        return NULL;
    room_person *person = people_admit(&self->people, known, account, hello, now);
    person->active_at = now;
    if (hello->watching)
        referee_unseat(person, LEAVE_LEFT);
    else
        person->wants_seat = true;
    return person;
}

void referee_unseat(room_person *person, wire_reason reason)
{
    if (person->wants_seat)
        person->reason = reason;
    person->wants_seat = person->is_ready = false;
}

void referee_dismiss(room_person *person, wire_reason reason, nanos now)
{
    referee_unseat(person, reason);
    person->is_present = false;
    person->left_at = now;
}

static void hear_ready(room_referee *self, room_person *person)
{
    person->wants_seat = true;
    if (person->is_ready || (is_arena(self) && seating_has(&self->seating, person)))
        return;
    person->is_ready = true;
    if (seating_has(&self->seating, person))
        log_add(&self->log, &(wire_message){.kind = WIRE_EAGER, .seat = person->seat});
}

/* A person's late turn counts at the first free tick. A bot's was meant for one position. */
static void queue_turn(room_referee *self, room_seat *place, const wire_message *steer)
{
    const int64_t earliest = place->person->player == PLAYER_BOT ? self->open_tick : 0;
    const int64_t furthest = self->open_tick + room_ticks_in(self->settings, EARLIEST_TURN);
    if (self->phase == ROOM_RUNNING && steer->tick >= max_of(earliest, self->first_tick) &&
        steer->tick <= furthest && place->turn_count < SEAT_MOST_TURNS_WAITING)
        place->turns[place->turn_count++] = (early_turn){steer->tick, (snake_dir)steer->turn};
}

/* The rest of what a client says counts only if it has a seat. */
static void hear_player(room_referee *self, room_person *person, const wire_message *message,
                        nanos now)
{
    room_seat *place = &self->seating.seats[person->seat];
    const bool is_over = !is_arena(self) || (referee_time_left(self) == 0 && !self->is_warm_up);
    if (message->kind == WIRE_STEER)
        queue_turn(self, place, message);
    if (message->kind == WIRE_START && person->seat == self->starter)
        self->is_start_asked = true;
    if (message->kind == WIRE_SAY && now - person->spoke_at >= BETWEEN_REMARKS) {
        person->spoke_at = now;
        log_add(
            &self->log,
            &(wire_message){.kind = WIRE_PHRASE, .seat = person->seat, .phrase = message->phrase});
    }
    if (message->kind == WIRE_PING && message->milliseconds != person->round_trip &&
        now - person->round_trip_at >= BETWEEN_REMARKS) {
        person->round_trip = message->milliseconds;
        person->round_trip_at = now;
        log_add(&self->log, &(wire_message){.kind = WIRE_ROUND_TRIP,
                                            .seat = person->seat,
                                            .milliseconds = person->round_trip});
    }
    if (message->kind == WIRE_VOTE && message->seed == self->seed && is_over && place->may_vote) {
        place->has_voted = true;
        place->vote = message->person;
    }
}

bool referee_hear(room_referee *self, room_person *person, const wire_message *message, nanos now)
{
    switch (message->kind) {
    case WIRE_READY:
        hear_ready(self, person);
        person->active_at = now;
        return true;
    case WIRE_LATER:
        person->has_promised_return = true;
        return true;
    case WIRE_START:
    case WIRE_STEER:
    case WIRE_SAY:
    case WIRE_AWAKE:
        person->active_at = now;
        break;
    case WIRE_PING:
    case WIRE_VOTE:
        break;
    default:
        return false;
    }
    if (seating_has(&self->seating, person))
        hear_player(self, person, message, now);
    return true;
}
