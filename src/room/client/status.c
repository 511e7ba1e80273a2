#include "room/client/status.h"

#include "base/numbers.h"

#include <string.h>
#include <unistd.h>

static bool hear_board(client_status *status, const wire_message *message)
{
    status->has_board = true;
    status->is_running = message->kind == WIRE_MATCH;
    status->first_tick = message->first;
    status->is_warm_up = message->warm_up;
    if (status->is_running) {
        status->seed = message->seed;
        /* If this client has to open the room again, it goes on from where the room was. */
        status->settings.warms_up = status->is_warm_up;
    }
    status->open_tick = message->tick;
    status->own = status->starter = NO_SEAT;
    memset(status->seats, 0, sizeof status->seats);
    const int64_t countdown = message->first - message->tick;
    return !status->is_running ||
           (countdown >= 0 && countdown <= room_ticks_in(&status->settings, ROOM_COUNTDOWN));
}

static bool hear_seat(client_status *status, const wire_message *message)
{
    client_seat *place = &status->seats[message->seat];
    const bool is_own = message->person == status->person;
    if (place->is_taken ||
        (is_own && (status->own != NO_SEAT || message->player == PLAYER_COMPUTER)))
        return false;
    const bool is_same_account = message->player == PLAYER_PERSON && !message->remote &&
                                 !status->is_remote && message->account == geteuid();
    *place = (client_seat){.is_taken = true,
                           .person = message->person,
                           .player = (wire_player)message->player,
                           .colour = (int32_t)message->colour,
                           .wins = (int32_t)message->wins,
                           .round_trip = message->milliseconds * MILLISECOND,
                           .shares_scores = is_own || is_same_account};
    memcpy(place->name, message->text, sizeof place->name);
    if (is_own) {
        status->own = (int32_t)message->seat;
        status->is_ready = status->is_ready && !status->is_running;
    }
    return true;
}

static bool hear_of_seat(client_status *status, wire_message *message)
{
    if (message->seat >= room_seats(&status->settings))
        return false;
    message->tick = max_of(message->tick, status->first_tick);
    if (message->kind == WIRE_SEAT)
        return hear_seat(status, message);
    client_seat *place = &status->seats[message->seat];
    if (!place->is_taken)
        return false;
    if (message->kind == WIRE_ROUND_TRIP)
        place->round_trip = message->milliseconds * MILLISECOND;
    if (message->kind == WIRE_EAGER)
        place->is_eager = true;
    if (message->kind == WIRE_STARTER)
        status->starter = (int32_t)message->seat;
    if (message->kind == WIRE_LEAVE && message->seat == status->starter)
        status->starter = NO_SEAT;
    if (message->kind == WIRE_LEAVE)
        place->is_taken = false;
    if (message->kind == WIRE_LEAVE && message->seat == status->own) {
        status->own = NO_SEAT;
        /* A latecomer reads of its own earlier leaving too. */
        if (status->state == CLIENT_IN && message->reason == LEAVE_IDLE && !status->is_ready)
            status->watching = true;
    }
    return true;
}

static void hear_wins(client_status *status, const wire_message *message)
{
    for (int32_t index = 0; index < SNAKE_MAX_PLAYERS; index++)
        if (status->seats[index].person == message->person)
            status->seats[index].wins = (int32_t)message->wins;
    if (!room_is_arena(&status->settings))
        status->is_running = false;
}

bool status_hear(client_status *status, wire_message *message)
{
    if (message->kind == WIRE_MATCH || message->kind == WIRE_WAIT)
        return hear_board(status, message);
    if (!status->has_board)
        return false;
    message->tick = status->open_tick;
    if (message->kind == WIRE_WINS) {
        hear_wins(status, message);
        return true;
    }
    if (message->kind == WIRE_SETTLE)
        status->open_tick++;
    if ((message->kind == WIRE_SETTLE || message->kind == WIRE_TURN) && !status->is_running)
        return false;
    return message->kind == WIRE_SETTLE || hear_of_seat(status, message);
}
