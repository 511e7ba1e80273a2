/* What the targets for a room's messages share. */
#ifndef TESTS_FUZZ_WIRE_H
#define TESTS_FUZZ_WIRE_H

#include "fuzz.h"
#include "room/wire/settings.h"

#include <fcntl.h>
#include <sys/socket.h>

enum { BYTES_A_MESSAGE = 5 };

static inline void make_pair(int ends[2])
{
    require(socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0);
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    fcntl(ends[1], F_SETFL, O_NONBLOCK);
}

static inline void require_text(const char *text)
{
    for (; *text; text++)
        require((unsigned char)*text >= ' ' && *text != 0x7F);
}

static inline const room_settings *small_room(bool is_arena)
{
    static room_settings both[2];
    room_settings *settings = &both[is_arena];
    if (!settings->boards) {
        const snake_mode mode = is_arena ? SNAKE_ARENA : SNAKE_DUEL;
        snake_map *map = snake_map_new(10, 8);
        snake_rules rules = snake_mode_rules(mode);
        rules.limit = is_arena ? 60 : 0;
        problem why;
        settings->mode = mode_find(snake_mode_name(mode));
        require(room_settings_add_board(settings, map, &rules, "Field", &why));
        snake_map_free(map);
    }
    return settings;
}

/* Makes a message of any kind that is mostly within its bounds, and about a tick near `tick`. */
static inline wire_message plausible(const uint8_t bytes[BYTES_A_MESSAGE], int64_t tick)
{
    return (wire_message){.kind = (wire_kind)(WIRE_MATCH + bytes[0] % (WIRE_KINDS - WIRE_MATCH)),
                          .seat = bytes[1] % SNAKE_MAX_PLAYERS,
                          .colour = bytes[1] / 32,
                          .room = bytes[1] % 3,
                          .tick = tick + bytes[2] % 8,
                          .first = tick + bytes[2] % 8 + bytes[2] / 64,
                          .arrived = (tick + bytes[2]) * 100000,
                          .milliseconds = 100 * (int64_t)bytes[2],
                          .turn = bytes[3] % 4,
                          .phrase = bytes[3] % 4 + 1,
                          .reason = bytes[3] % 3,
                          .answer = bytes[3] % 4,
                          .mode = bytes[3] % 8,
                          .player = bytes[3] / 4 % 3,
                          .returns = bytes[3] / 16 % 2,
                          .watching = bytes[3] / 32 % 2,
                          .remote = bytes[3] / 64 % 2,
                          .warm_up = bytes[4] / 128,
                          .person = bytes[4] % 12,
                          .token = bytes[4] % 3,
                          .text = {(char)bytes[4], (char)bytes[1]}};
}

/* Sends the next few bytes as they are or as a plausible message, and returns how many. */
static inline size_t send_some(connection *to, const uint8_t *bytes, size_t size, bool as_they_are,
                               int64_t tick)
{
    if (as_they_are || size < BYTES_A_MESSAGE) {
        size = size < 24 ? size : 24;
        connection_send_bytes(to, bytes, size);
    } else {
        const wire_message message = plausible(bytes, tick);
        size = BYTES_A_MESSAGE;
        connection_send(to, &message);
    }
    connection_flush(to);
    return size;
}

#endif
