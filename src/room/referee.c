#include "room/referee.h"

#include "base/numbers.h"

#include <string.h>

/* These three are so that a client who never rests cannot fill the log. */
#define SEAT_REST (SECOND / 2)
#define BETWEEN_MATCHES SECOND
#define BETWEEN_REMARKS (2 * SECOND)
/* Nobody joins an arena's match that is as near to its end as this. */
#define LAST_CALL (2 * SECOND)
/* A turn may come during a countdown, over a slow link. */
#define EARLIEST_TURN (5 * SECOND)

static int32_t seat_count(const referee *self)
{
    return room_seats(self->settings);
}

static bool is_arena(const referee *self)
{
    return room_is_arena(self->settings);
}

static bool is_seated(const referee *self, const room_person *person)
{
    return person->seat != NO_SEAT && self->seats[person->seat].is_taken;
}

static bool has_computer(const room_seat *place)
{
    return place->is_taken && place->person->player == PLAYER_COMPUTER;
}

static bool is_kept(const room_seat *place)
{
    return !place->is_taken && place->person;
}

/* ---- Colours ---- */

/* The seat whose snake has that colour, or NO_SEAT. */
static int32_t seat_in_colour(const referee *self, int32_t colour)
{
    for (int32_t index = 0; index < seat_count(self); index++)
        if (self->seats[index].is_taken && self->seats[index].person->colour == colour)
            return index;
    return NO_SEAT;
}

static bool is_spare_colour(const referee *self, int32_t colour)
{
    for (int32_t index = 0; index < seat_count(self); index++)
        if (self->seats[index].person && self->seats[index].person->colour == colour)
            return false;
    return true;
}

/* Whoever returns keeps the colour that the others know them by. */
static int32_t wanted_colour(const room_person *person)
{
    return person->seat != NO_SEAT ? person->colour : person->wanted_colour;
}

/* For somebody whose seat is empty. People get the most striking spare colour and the computer the
 * least, and a leaver's is not spare. */
static int32_t choose_colour(const referee *self, const room_person *person)
{
    static const colour_id spares[WIRE_COLOURS] = {COLOUR_BLUE,   COLOUR_ORANGE, COLOUR_PINK,
                                                   COLOUR_GREEN,  COLOUR_YELLOW, COLOUR_CYAN,
                                                   COLOUR_PURPLE, COLOUR_WHITE};
    const bool is_computer = person->player == PLAYER_COMPUTER;
    if (!is_computer && seat_in_colour(self, wanted_colour(person)) == NO_SEAT)
        return wanted_colour(person);
    int32_t place = is_computer ? WIRE_COLOURS - 1 : 0;
    while (!is_spare_colour(self, (int32_t)spares[place]))
        place += is_computer ? -1 : 1;
    return (int32_t)spares[place];
}

/* ---- Seats ---- */

static void announce_seat(referee *self, int32_t index, bool returns)
{
    room_seat *place = &self->seats[index];
    room_person *person = place->person;
    wire_message message = {.kind = WIRE_SEAT,
                            .seat = index,
                            .person = person->number,
                            .account = person->account,
                            .remote = person->is_remote,
                            .player = person->player,
                            .colour = person->colour,
                            .returns = returns,
                            .wins = person->wins,
                            .milliseconds = person->round_trip};
    wire_set_text(&message, person->name);
    log_add(&self->log, &message);
    if (self->phase == ROOM_RUNNING) {
        person->is_ready = false;
        place->may_vote = person->player != PLAYER_COMPUTER;
    } else if (person->is_ready) {
        log_add(&self->log, &(wire_message){.kind = WIRE_EAGER, .seat = index});
    }
}

static void forget_leaver(room_seat *place)
{
    if (is_kept(place)) {
        place->person->seat = NO_SEAT;
        place->person = NULL;
    }
}

static void fill_seat(referee *self, int32_t index, room_person *person, nanos now)
{
    room_seat *place = &self->seats[index];
    const bool returns = place->person == person;
    if (!returns)
        forget_leaver(place);
    place->person = NULL;
    person->colour = choose_colour(self, person);
    person->seat = index;
    person->active_at = now;
    *place = (room_seat){.person = person, .is_taken = true};
    announce_seat(self, index, returns);
}

static void clear_seat(referee *self, int32_t index, nanos now)
{
    room_seat *place = &self->seats[index];
    room_person *person = place->person;
    *place = (room_seat){.person = person, .left_at = now};
    if (!is_arena(self) || person->player == PLAYER_COMPUTER)
        forget_leaver(place);
    log_add(&self->log,
            &(wire_message){.kind = WIRE_LEAVE, .seat = index, .reason = person->reason});
}

/* False if nobody has left. */
static bool clear_seats_of_leavers(referee *self, nanos now)
{
    bool any = false;
    for (int32_t index = 0; index < seat_count(self); index++) {
        const room_seat *place = &self->seats[index];
        if (place->is_taken && !has_computer(place) && !place->person->wants_seat) {
            clear_seat(self, index, now);
            any = true;
        }
    }
    return any;
}

static bool has_rested(const room_seat *place, nanos now)
{
    return !place->is_taken && now - place->left_at >= SEAT_REST;
}

/* How much is lost if a newcomer gets this seat. */
static int32_t cost_of_seat(const room_seat *place)
{
    enum { UNUSED, OF_COMPUTER, KEPT, OF_PLAYER };
    if (place->is_taken)
        return has_computer(place) ? OF_COMPUTER : OF_PLAYER;
    return is_kept(place) ? KEPT : UNUSED;
}

static int32_t cheapest_seat(const referee *self)
{
    int32_t best = 0;
    for (int32_t index = 1; index < seat_count(self); index++) {
        const room_seat *place = &self->seats[index];
        const int32_t extra = cost_of_seat(place) - cost_of_seat(&self->seats[best]);
        if (extra < 0 || (extra == 0 && place->left_at < self->seats[best].left_at))
            best = index;
    }
    return best;
}

/* A computer's snake gives up its seat or its colour to a person. False if they must wait. */
static bool try_to_seat(referee *self, room_person *person, nanos now)
{
    const int32_t index = person->seat != NO_SEAT ? person->seat : cheapest_seat(self);
    if (has_computer(&self->seats[index]))
        clear_seat(self, index, now);
    if (!has_rested(&self->seats[index], now))
        return false;
    const int32_t wearer = seat_in_colour(self, wanted_colour(person));
    if (wearer != NO_SEAT && has_computer(&self->seats[wearer]))
        clear_seat(self, wearer, now);
    fill_seat(self, index, person, now);
    return true;
}

/* Those whose seat is kept for them, and then the others as they came. */
static bool comes_before(const room_person *one, const room_person *other)
{
    if ((one->seat == NO_SEAT) != (other->seat == NO_SEAT))
        return one->seat != NO_SEAT;
    return one->came_at < other->came_at;
}

static room_person *first_in_line(referee *self)
{
    room_person *first = NULL;
    for (int32_t i = 0; i < PEOPLE_SIZE; i++) {
        room_person *each = &self->people.all[i];
        if (each->is_ready && !is_seated(self, each) && (!first || comes_before(each, first)))
            first = each;
    }
    return first;
}

static void seat_people(referee *self, nanos now)
{
    room_person *next = first_in_line(self);
    while (next && try_to_seat(self, next, now))
        next = first_in_line(self);
}

/* The computer makes up the numbers, but never in a seat that holds a leaver's points. */
static void seat_computers(referee *self, nanos now)
{
    int32_t snakes = 0;
    for (int32_t index = 0; index < SNAKE_MAX_PLAYERS; index++)
        if (self->seats[index].is_taken)
            snakes++;
    for (int32_t index = SNAKE_MAX_PLAYERS - 1; index >= 0; index--) {
        if (snakes > REFEREE_LEAST_SNAKES && has_computer(&self->seats[index])) {
            clear_seat(self, index, now);
            snakes--;
        }
    }
    for (int32_t index = 0; index < SNAKE_MAX_PLAYERS && snakes < REFEREE_LEAST_SNAKES; index++) {
        if (!self->seats[index].person && has_rested(&self->seats[index], now)) {
            fill_seat(self, index, &self->people.all[index], now);
            snakes++;
        }
    }
}

/* ---- Wins. The clients run the game, and so they say who has won. ---- */

static bool has_majority(const referee *self, int64_t number)
{
    int32_t lead = 0;
    for (int32_t index = 0; index < seat_count(self); index++)
        if (self->seats[index].has_voted)
            lead += self->seats[index].vote == number ? 1 : -1;
    return lead > 0;
}

static void count_votes(referee *self)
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
    for (int32_t index = 0; index < seat_count(self); index++)
        self->seats[index].may_vote = self->seats[index].has_voted = false;
    if (!is_arena(self) && self->phase == ROOM_RUNNING)
        self->phase = ROOM_STOPPED;
}

/* With `impatient`, the votes that are missing are not waited for. */
static void close_vote(referee *self, bool impatient)
{
    bool any = false;
    bool all = true;
    for (int32_t index = 0; index < seat_count(self); index++) {
        any = any || self->seats[index].has_voted;
        all = all && self->seats[index].has_voted == self->seats[index].may_vote;
    }
    if (any && (all || impatient))
        count_votes(self);
}

/* ---- Matches ---- */

/* What a latecomer reads first: a MATCH or a WAIT, and who is seated. */
static void start_afresh(referee *self, const wire_message *start)
{
    self->phase = start->kind == WIRE_MATCH ? ROOM_RUNNING : ROOM_WAITING;
    self->latest_start = self->log.end;
    log_add(&self->log, start);
    for (int32_t index = 0; index < seat_count(self); index++) {
        room_seat *place = &self->seats[index];
        place->turn_count = 0;
        forget_leaver(place);
        if (place->is_taken)
            announce_seat(self, index, false);
    }
}

static void begin_wait(referee *self)
{
    start_afresh(
        self, &(wire_message){.kind = WIRE_WAIT, .tick = self->open_tick, .board = self->matches});
}

/* The computer's snakes and the leavers are not carried over: the first tick seats who is needed.
 */
static void begin_match(referee *self, nanos now)
{
    close_vote(self, true);
    if (self->phase != ROOM_RUNNING)
        self->open_tick = room_ticks_in(self->settings, now - self->opened_at);
    for (int32_t index = 0; index < seat_count(self); index++) {
        room_seat *place = &self->seats[index];
        if (is_arena(self)) {
            place->is_taken = place->is_taken && place->person->wants_seat;
            place->left_at = 0;
        } else {
            place->person->active_at = now;
        }
    }
    const nanos countdown = is_arena(self) ? 0 : ROOM_COUNTDOWN;
    self->first_tick = self->open_tick + room_ticks_in(self->settings, countdown);
    self->seed = (int64_t)(((uint64_t)self->seed * UINT64_C(6364136223846793005) + 1) & INT64_MAX);
    self->began_at = now;
    start_afresh(self, &(wire_message){.kind = WIRE_MATCH,
                                       .tick = self->open_tick,
                                       .first = self->first_tick,
                                       .board = self->matches++,
                                       .seed = self->seed});
}

/* ---- Ticks ---- */

static void pass_on_turn(referee *self, int32_t index)
{
    room_seat *place = &self->seats[index];
    if (place->turn_count == 0 || place->turns[0].tick > self->open_tick)
        return;
    log_add(&self->log,
            &(wire_message){.kind = WIRE_TURN, .seat = index, .turn = place->turns[0].turn});
    place->turn_count--;
    memmove(place->turns, place->turns + 1, (size_t)place->turn_count * sizeof *place->turns);
}

static void settle(referee *self)
{
    for (int32_t index = 0; index < seat_count(self); index++)
        pass_on_turn(self, index);
    log_add(&self->log, &(wire_message){.kind = WIRE_SETTLE});
    self->open_tick++;
}

/* Seats change only here, just before a tick is settled. A new seat has no turns waiting, and one
 * that was cleared must rest, so no seat has two inputs in one tick. */
static void run_arena_tick(referee *self, nanos now)
{
    const int64_t end = self->first_tick + self->settings->limit;
    if (self->open_tick >= end + room_ticks_in(self->settings, ROOM_BREAK))
        begin_match(self, now);
    else
        clear_seats_of_leavers(self, now);
    if (referee_time_left(self) > LAST_CALL) {
        seat_people(self, now);
        seat_computers(self, now);
    }
    settle(self);
}

/* Whoever leaves a duel forfeits it, by a move of its own. */
static void run_duel_tick(referee *self, nanos now)
{
    const bool is_forfeited = clear_seats_of_leavers(self, now);
    settle(self);
    if (is_forfeited)
        begin_wait(self);
}

static void prepare_arena(referee *self, nanos now)
{
    for (int32_t i = 0; i < PEOPLE_SIZE && self->phase == ROOM_WAITING; i++) {
        const room_person *each = &self->people.all[i];
        if (each->is_ready || (each->is_present && !each->wants_seat))
            begin_match(self, now);
    }
}

static void prepare_duel(referee *self, nanos now)
{
    if (self->phase != ROOM_RUNNING) {
        if (clear_seats_of_leavers(self, now) && self->phase == ROOM_STOPPED)
            begin_wait(self);
        seat_people(self, now);
    }
    const room_person *first = self->seats[0].person;
    const room_person *second = self->seats[1].person;
    const bool both_are_ready = first && second && first->is_ready && second->is_ready;
    const bool too_long_for_latecomers = self->log.end - self->latest_start > LOG_SIZE / 2;
    if (too_long_for_latecomers && self->phase != ROOM_RUNNING)
        begin_wait(self);
    else if (too_long_for_latecomers || (both_are_ready && now - self->began_at >= BETWEEN_MATCHES))
        begin_match(self, now);
}

bool referee_advance(referee *self, nanos now)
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

nanos referee_due(const referee *self, nanos now)
{
    if (self->phase != ROOM_RUNNING)
        return now + SEAT_REST;
    return self->opened_at + room_time_of(self->settings, self->open_tick + 1);
}

int64_t referee_board(const referee *self)
{
    return self->phase == ROOM_WAITING ? self->matches : self->matches - 1;
}

nanos referee_time_left(const referee *self)
{
    if (self->phase != ROOM_RUNNING)
        return 0;
    if (!is_arena(self))
        return NEVER;
    const int64_t ticks = self->first_tick + self->settings->limit - self->open_tick;
    return room_time_of(self->settings, max_of(ticks, 0));
}

/* ---- People ---- */

void referee_init(referee *self, const room_settings *settings, uint64_t seed, nanos now)
{
    self->settings = settings;
    self->opened_at = now;
    self->seed = (int64_t)(seed >> 1);
    people_init(&self->people);
    begin_wait(self);
}

static bool may_return(const room_person *person, nanos now)
{
    return person->left_at > 0 && !person->is_present && person->seat != NO_SEAT &&
           now - person->left_at < REFEREE_RESERVATION;
}

bool referee_is_needed(const referee *self, nanos now)
{
    for (int32_t i = 0; i < PEOPLE_SIZE; i++) {
        const room_person *each = &self->people.all[i];
        const bool is_reconnecting = each->is_remote && each->reason == LEAVE_DROPPED;
        if (each->is_present || (is_reconnecting && may_return(each, now)))
            return true;
    }
    return false;
}

/* A full arena sends a player on to the next room. For a duel, they wait in line. */
static bool has_space_to_play(const referee *self, const room_person *known, nanos now)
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

room_person *referee_admit(referee *self, const room_account *account, const wire_message *hello,
                           nanos now)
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

static void hear_ready(referee *self, room_person *person)
{
    person->wants_seat = true;
    if (person->is_ready || (is_arena(self) && is_seated(self, person)))
        return;
    person->is_ready = true;
    if (is_seated(self, person))
        log_add(&self->log, &(wire_message){.kind = WIRE_EAGER, .seat = person->seat});
}

/* A person's late turn counts at the first tick that is free. A bot's was meant for one position.
 */
static void queue_turn(referee *self, room_seat *place, const wire_message *steer)
{
    const int64_t earliest = place->person->player == PLAYER_BOT ? self->open_tick : 0;
    const int64_t furthest = self->open_tick + room_ticks_in(self->settings, EARLIEST_TURN);
    if (self->phase == ROOM_RUNNING && steer->tick >= max_of(earliest, self->first_tick) &&
        steer->tick <= furthest && place->turn_count < REFEREE_MOST_TURNS_WAITING)
        place->turns[place->turn_count++] = (early_turn){steer->tick, (snake_dir)steer->turn};
}

/* The rest of what a client says counts only if it has a seat. */
static void hear_player(referee *self, room_person *person, const wire_message *message, nanos now)
{
    room_seat *place = &self->seats[person->seat];
    const bool is_over = !is_arena(self) || referee_time_left(self) == 0;
    if (message->kind == WIRE_STEER)
        queue_turn(self, place, message);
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

bool referee_hear(referee *self, room_person *person, const wire_message *message, nanos now)
{
    switch (message->kind) {
    case WIRE_READY:
        hear_ready(self, person);
        person->active_at = now;
        return true;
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
    if (is_seated(self, person))
        hear_player(self, person, message, now);
    return true;
}
