#include "room/server/seating.h"

/* A link that drops for a moment does not forfeit a duel. The snake goes straight on meanwhile. */
#define DUEL_GRACE (5 * SECOND)

enum { LEAST_SNAKES = 4 };

bool seating_has(const room_seating *self, const room_person *person)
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
static int32_t seat_in_colour(const room_seating *self, int32_t colour)
{
    for (int32_t index = 0; index < self->count; index++)
        if (self->seats[index].is_taken && self->seats[index].person->colour == colour)
            return index;
    return NO_SEAT;
}

static bool is_spare_colour(const room_seating *self, int32_t colour)
{
    for (int32_t index = 0; index < self->count; index++)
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
static int32_t choose_colour(const room_seating *self, const room_person *person)
{
    static const colour_id spares[WIRE_COLOURS] = {COLOUR_BLUE,  COLOUR_ORANGE, COLOUR_PINK,
                                                   COLOUR_GREEN, COLOUR_YELLOW, COLOUR_CYAN,
                                                   COLOUR_BROWN, COLOUR_PURPLE};
    const bool is_computer = person->player == PLAYER_COMPUTER;
    if (!is_computer && seat_in_colour(self, wanted_colour(person)) == NO_SEAT)
        return wanted_colour(person);
    int32_t place = is_computer ? WIRE_COLOURS - 1 : 0;
    while (!is_spare_colour(self, (int32_t)spares[place]))
        place += is_computer ? -1 : 1;
    return (int32_t)spares[place];
}

/* ---- Seats ---- */

static void announce_seat(room_seating *self, int32_t index, bool returns, bool for_match)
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
    log_add(self->log, &message);
    if (for_match) {
        person->is_ready = false;
        place->may_vote = person->player != PLAYER_COMPUTER;
    } else if (person->is_ready) {
        log_add(self->log, &(wire_message){.kind = WIRE_EAGER, .seat = index});
    }
}

static void forget_leaver(room_seat *place)
{
    if (is_kept(place)) {
        place->person->seat = NO_SEAT;
        place->person = NULL;
    }
}

static void fill_seat(room_seating *self, int32_t index, room_person *person, nanos now)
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
    /* An arena's seats are filled during a match, and a duel's before one. */
    announce_seat(self, index, returns, self->is_arena);
}

static void clear_seat(room_seating *self, int32_t index, nanos now)
{
    room_seat *place = &self->seats[index];
    room_person *person = place->person;
    *place = (room_seat){.person = person, .left_at = now};
    if (!self->is_arena || person->player == PLAYER_COMPUTER)
        forget_leaver(place);
    log_add(self->log,
            &(wire_message){.kind = WIRE_LEAVE, .seat = index, .reason = person->reason});
}

static bool has_left(const room_seating *self, const room_person *person, nanos now)
{
    const bool has_grace =
        !self->is_arena && person_is_reconnecting(person) && now - person->left_at < DUEL_GRACE;
    return !person->wants_seat && !has_grace;
}

bool seating_clear_leavers(room_seating *self, nanos now)
{
    bool any = false;
    for (int32_t index = 0; index < self->count; index++) {
        const room_seat *place = &self->seats[index];
        if (place->is_taken && !has_computer(place) && has_left(self, place->person, now)) {
            clear_seat(self, index, now);
            any = true;
        }
    }
    return any;
}

static bool has_rested(const room_seat *place, nanos now)
{
    return !place->is_taken && now - place->left_at >= SEATING_REST;
}

/* How much is lost if a newcomer gets this seat. */
static int32_t cost_of_seat(const room_seat *place)
{
    enum { UNUSED, OF_COMPUTER, KEPT, OF_PLAYER };
    if (place->is_taken)
        return has_computer(place) ? OF_COMPUTER : OF_PLAYER;
    return is_kept(place) ? KEPT : UNUSED;
}

static int32_t cheapest_seat(const room_seating *self)
{
    int32_t best = 0;
    for (int32_t index = 1; index < self->count; index++) {
        const room_seat *place = &self->seats[index];
        const int32_t extra = cost_of_seat(place) - cost_of_seat(&self->seats[best]);
        if (extra < 0 || (extra == 0 && place->left_at < self->seats[best].left_at))
            best = index;
    }
    return best;
}

/* A computer's snake gives up its seat or its colour to a person. False if they must wait. */
static bool try_to_seat(room_seating *self, room_person *person, nanos now)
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

static room_person *first_waiting(room_seating *self)
{
    room_person *first = NULL;
    for (int32_t i = 0; i < PEOPLE_SIZE; i++) {
        room_person *each = &self->people->all[i];
        if (each->is_ready && !seating_has(self, each) && (!first || comes_before(each, first)))
            first = each;
    }
    return first;
}

void seating_add_people(room_seating *self, nanos now)
{
    room_person *next = first_waiting(self);
    while (next && try_to_seat(self, next, now))
        next = first_waiting(self);
}

void seating_add_computers(room_seating *self, nanos now)
{
    int32_t snakes = 0;
    for (int32_t index = 0; index < SNAKE_MAX_PLAYERS; index++)
        if (self->seats[index].is_taken)
            snakes++;
    for (int32_t index = SNAKE_MAX_PLAYERS - 1; index >= 0; index--) {
        if (snakes > LEAST_SNAKES && has_computer(&self->seats[index])) {
            clear_seat(self, index, now);
            snakes--;
        }
    }
    for (int32_t index = 0; index < SNAKE_MAX_PLAYERS && snakes < LEAST_SNAKES; index++) {
        if (!self->seats[index].person && has_rested(&self->seats[index], now)) {
            fill_seat(self, index, &self->people->all[index], now);
            snakes++;
        }
    }
}

/* ---- From match to match ---- */

void seating_start_afresh(room_seating *self, bool for_match)
{
    for (int32_t index = 0; index < self->count; index++) {
        room_seat *place = &self->seats[index];
        place->turn_count = 0;
        if (self->is_arena) {
            place->is_taken = place->is_taken && place->person->wants_seat;
            place->left_at = 0;
        }
        forget_leaver(place);
        if (place->is_taken)
            announce_seat(self, index, false, for_match);
    }
}
