/* Whatever a host sends, a guest stays in bounds and its names stay text. The first byte says how
 * far the host has behaved before the rest comes, and whether that is bytes or whole messages. */
#include "fuzz.h"
#include "room/guest.h"

#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

enum { BYTES_AT_ONCE = 24 };

static void check_names(void *context, const room_match *match)
{
    (void)context;
    for (int32_t player = 0; player < SNAKE_MAX_PLAYERS; player++)
        for (const char *letter = match->names[player]; *letter; letter++)
            require((unsigned char)*letter >= ' ' && *letter != 0x7F);
}

static void moved(void *context, const room_match *match, const snake_events *events)
{
    (void)events;
    check_names(context, match);
}

static const room_terms *terms_for(snake_mode mode)
{
    static room_terms all[SNAKE_MODE_COUNT];
    room_terms *terms = &all[mode];
    if (!terms->boards) {
        snake_map *map = snake_map_new(10, 8);
        snake_rules rules = snake_mode_rules(mode);
        rules.limit = mode == SNAKE_ARENA ? 200 : 0;
        problem why;
        terms->mode = mode_find(snake_mode_name(mode));
        require(terms_add_board(terms, map, &rules, "Field", &why));
        snake_map_free(map);
    }
    return terms;
}

static void behave(int socket, const room_terms *terms, int steps)
{
    if (steps > 0)
        wire_send(socket, &(wire_message){.kind = WIRE_VERSION, .text = WIRE_VERSION_TEXT});
    if (steps > 1) {
        wire_send(socket, &(wire_message){.kind = WIRE_WELCOME,
                                          .visitor = 1,
                                          .mode = terms->mode,
                                          .speed = terms->speed,
                                          .limit = terms->limit,
                                          .board_bytes = (int64_t)terms->board_bytes});
        send(socket, terms->boards, terms->board_bytes, 0);
    }
    if (steps > 2) {
        wire_send(socket, &(wire_message){.kind = WIRE_MATCH});
        wire_send(socket, &(wire_message){.kind = WIRE_SEAT, .visitor = 1, .text = "Ada"});
        wire_send(socket, &(wire_message){.kind = WIRE_SEAT, .seat = 1});
    }
}

/* Four bytes make a well-formed message of the log, about a tick near the present. */
static void send_as_log(int socket, const uint8_t *bytes, size_t size, int64_t *tick)
{
    for (size_t at = 0; at + 4 <= size; at += 4) {
        const wire_message message = {
            .kind = (wire_kind)(WIRE_MATCH + bytes[at] % (WIRE_KINDS - WIRE_MATCH)),
            .seat = bytes[at + 1] % SNAKE_MAX_PLAYERS,
            .tick = *tick + bytes[at + 2] % 16,
            .turn = bytes[at + 3] % 4,
            .visitor = bytes[at + 3] % 3,
            .text = {(char)bytes[at + 3]}};
        if (message.kind == WIRE_SETTLE)
            *tick = message.tick;
        wire_send(socket, &message);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0)
        return 0;
    int ends[2];
    require(socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0);
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    static room_guest guest;
    const guest_request request = {
        .name = "Ada", .listener = {.began = check_names, .moved = moved, .scored = check_names}};
    nanos now = 0;
    int64_t tick = 0;
    guest_open(&guest, ends[0], &request, now);
    behave(ends[1], terms_for(data[0] % 2 == 0 ? SNAKE_ARENA : SNAKE_DUEL), data[0] / 2 % 4);

    for (size_t at = 1; at < size && guest.trouble == GUEST_FINE; at += BYTES_AT_ONCE) {
        const size_t count = size - at < BYTES_AT_ONCE ? size - at : BYTES_AT_ONCE;
        if (data[0] / 8 % 2 == 0)
            send(ends[1], data + at, count, 0);
        else
            send_as_log(ends[1], data + at, count, &tick);
        now = (tick + 3) * SECOND / 8;
        guest_update(&guest, now);
        if (guest.trouble == GUEST_FINE && guest.stage == GUEST_IS_IN) {
            require(guest_due(&guest, now) > now);
            match_countdown(&guest.match, now);
            guest_is_listening(&guest);
            guest_steer(&guest, (snake_dir)(data[at] % 4), match_shown_tick(&guest.match) - 1);
        }
    }
    guest_close(&guest);
    close(ends[1]);
    return 0;
}
