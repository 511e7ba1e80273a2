/* Bots in a room. Each is a client like any other, with a program for its keys and no screen. */
#include "cli/bots.h"

#include "base/clock.h"
#include "cli/output.h"
#include "cli/record.h"
#include "cli/request.h"
#include "room/client/match.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct {
    bot *program;
    room_match match;
    session game;
    bool has_result; /* the present match is over, and that has been told */
    bool has_recorded;
    int32_t entries; /* into the room, as far as they have been told */
} room_bot;

enum { WAITS_A_BOT = BOT_PIPES + 1 };

static bool join(room_bot *self, const options *given, uint64_t random, problem *why)
{
    char name[WIRE_NAME_SIZE];
    snake_text_copy(snake_text_of(self->program->name), name, sizeof name);
    const game_request game = {.chosen = given->chosen,
                               .level = given->chosen.map,
                               .scope = LEVELS_ANYWHERE,
                               .has_seed = given->has_seed,
                               .seed = given->seed};
    char via[DESTINATION_SIZE];
    client_request request = {.room = given->room,
                              .via = via,
                              .name = name,
                              .colour = choices_get(&given->chosen, CHOICE_COLOUR, UNSET),
                              .is_bot = true,
                              .random = random,
                              .game = &game};
    if (!request_log_in(given, via, &request.tunnel, why))
        return false;
    room_client *client = client_open(&request, why);
    seat *own = client ? seat_open_program(self->program, 0, why) : NULL;
    match_open(&self->match, client, &self->game, own, NULL);
    return own != NULL;
}

static bool has_played(const room_bot *self)
{
    return self->game.timeline.settled && session_people(&self->game) > 0;
}

static bool tell_result(room_bot *self, const options *given, problem *why)
{
    const client_status *room = match_room(&self->match);
    const snake_game *board = self->game.timeline.settled;
    const int32_t own = session_snake_of(&self->game, 0);
    const int32_t winner = snake_game_winner(board);
    self->has_result = true;
    self->has_recorded = true;
    output_line(stdout, "%s: %s scored %" PRId64 ", and %s won", room->title, room->seats[own].name,
                snake_game_player(board, own)->score,
                winner < 0 ? "nobody" : room->seats[winner].name);
    client_ready(self->match.client); /* for another duel */
    return !given->record || record_game(&self->game, given, why);
}

/* To its bot, each round is a game. */
static bool begin_round(room_bot *self, problem *why)
{
    seat_begin_program(self->match.own);
    return bot_begin_game(self->program, why);
}

static bool begin_next_match(room_bot *self, nanos now, problem *why)
{
    session next;
    if (!match_start_next(&self->match, &next, "", now))
        return true; /* the client looks for another server */
    session_close(&self->game);
    self->game = next;
    self->has_result = false;
    return request_fits(next.timeline.settled, why) && begin_round(self, why);
}

static bool keep_up(room_bot *self, const options *given, problem *why)
{
    const nanos now = clock_now();
    bot_serve(self->program);
    if (!match_update(&self->match, now, why))
        return false;
    client_stay(self->match.client); /* going straight on is not idling */
    do {
        if (self->match.has_next && !begin_next_match(self, now, why))
            return false;
        for (verdict done = VERDICT_MOVE; self->game.timeline.settled && done != VERDICT_WAIT;) {
            done = session_advance(&self->game, now);
            if (done == VERDICT_NEXT_ROUND && !begin_round(self, why))
                return false;
        }
        const bool is_over = has_played(self) && session_is_over(&self->game);
        if (is_over && !self->has_result && !tell_result(self, given, why))
            return false;
    } while (self->match.has_next);

    const client_status *room = match_room(&self->match);
    if (room->state == CLIENT_IN && self->entries != room->entries) {
        self->entries = room->entries;
        output_line(stdout, "%s: bot %d has joined; Ctrl-C ends it", room->title,
                    (int)self->program->number);
    }
    fflush(stdout);
    return true;
}

static void wait_for_any(const room_bot *players, int32_t count)
{
    struct pollfd waits[SNAKE_MAX_PLAYERS * WAITS_A_BOT];
    const nanos now = clock_now();
    nanos due = now + SECOND; /* to notice a signal that came just now, or a hang */
    for (int32_t i = 0; i < count; i++) {
        struct pollfd *own = waits + (ptrdiff_t)i * WAITS_A_BOT;
        bot_list_waits(players[i].program, own);
        own[BOT_PIPES] = (struct pollfd){client_descriptor(players[i].match.client), POLLIN, 0};
        due = min_of(due, match_due(&players[i].match, now));
    }
    poll(waits, (nfds_t)count * WAITS_A_BOT, due > now ? (int)((due - now) / MILLISECOND) + 1 : 0);
}

int bots_play_in_room(const options *given, uint64_t entropy)
{
    bot_list bots = {0};
    problem why;
    room_bot *players = calloc((size_t)given->bot_count, sizeof *players);
    bool ok = players ? bots_create_unseen(&bots, given, &why) : PROBLEM_MEMORY(&why);
    ok = ok && record_prepare(given, &why);
    for (int32_t i = 0; ok && i < bots.count; i++) {
        players[i].program = bots.each[i];
        /* Clients with the same random number would be taken for one that reconnects. */
        ok = join(&players[i], given, entropy * (2 * (uint64_t)i + 1), &why);
    }
    while (ok && !bots_ending() && !bots_have_failed(&bots)) {
        for (int32_t i = 0; ok && i < bots.count; i++)
            ok = keep_up(&players[i], given, &why);
        if (ok)
            wait_for_any(players, bots.count);
    }
    /* A match that has only just begun is not to replace the replay of a whole one. */
    if (ok && given->record && has_played(&players[0]) && !players[0].has_recorded)
        ok = record_game(&players[0].game, given, &why);
    for (int32_t i = 0; i < bots.count; i++) {
        match_close(&players[i].match);
        session_close(&players[i].game);
    }
    free(players);
    return bots_finish_unseen(&bots, ok, &why);
}
