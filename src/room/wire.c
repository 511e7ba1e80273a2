#include "room/wire.h"

#include <assert.h>
#include <errno.h>
#include <string.h>
#include <sys/socket.h>

enum { HEADER_BYTES = 3, MOST_FIELDS = 8 };

/* A number in a message. Its most significant byte comes first. */
typedef struct {
    size_t offset; /* in wire_message */
    size_t bytes;  /* 0 ends a list of fields */
    int64_t least, most;
} field;

#define FIELD(member, bytes, least, most)                                                          \
    {                                                                                              \
        offsetof(wire_message, member), bytes, least, most                                         \
    }
#define ANY(member) FIELD(member, 4, 0, UINT32_MAX)
#define TIME(member) FIELD(member, 8, 0, INT64_MAX / 4)
#define SEAT FIELD(seat, 1, 0, SNAKE_MAX_PLAYERS - 1)
#define TURN FIELD(turn, 1, SNAKE_UP, SNAKE_LEFT)
#define PURPOSE FIELD(purpose, 1, PURPOSE_PLAY, PURPOSE_ASK)
#define MODE FIELD(mode, 1, 0, UINT8_MAX)

static const struct {
    bool has_text;
    field fields[MOST_FIELDS + 1];
} layouts[WIRE_KINDS] = {
    [WIRE_VERSION] = {.has_text = true},
    [WIRE_HELLO] = {.has_text = true, .fields = {PURPOSE}},
    [WIRE_STEER] = {.fields = {ANY(tick), TURN}},
    [WIRE_LAG] = {.fields = {FIELD(milliseconds, 2, 0, UINT16_MAX)}},
    [WIRE_WELCOME] = {.fields = {FIELD(visitor, 4, 1, UINT32_MAX), MODE,
                                 FIELD(speed, 1, 1, SNAKE_MAX_SPEED),
                                 FIELD(limit, 2, 0, UINT16_MAX), TIME(origin), TIME(now),
                                 FIELD(board_bytes, 4, 1, WIRE_MOST_BOARD_BYTES), ANY(backlog)}},
    [WIRE_SUMMARY] = {.fields = {MODE, ANY(process), FIELD(count, 1, 0, UINT8_MAX)}},
    [WIRE_PERSON] = {.has_text = true, .fields = {PURPOSE, ANY(account)}},
    [WIRE_MATCH] = {.fields = {ANY(tick), ANY(count), FIELD(seed, 8, 0, INT64_MAX)}},
    [WIRE_SEAT] = {.has_text = true, .fields = {SEAT, ANY(tick), ANY(visitor), ANY(account)}},
    [WIRE_LEAVE] = {.fields = {SEAT, ANY(tick)}},
    [WIRE_TURN] = {.fields = {SEAT, ANY(tick), TURN}},
    [WIRE_SETTLE] = {.fields = {ANY(tick)}},
};

/* ---- Writing ---- */

static void put_number(uint8_t *bytes, size_t size, uint64_t number)
{
    for (size_t i = size; i > 0; i--) {
        bytes[i - 1] = (uint8_t)(number & 0xFF);
        number >>= 8;
    }
}

void wire_set_text(wire_message *message, const char *text)
{
    snake_text_copy(snake_text_of(text), message->text, sizeof message->text);
}

size_t wire_write(const wire_message *message, uint8_t bytes[WIRE_MOST_BYTES])
{
    size_t size = HEADER_BYTES;
    for (const field *each = layouts[message->kind].fields; each->bytes > 0; each++) {
        int64_t number = 0;
        memcpy(&number, (const char *)message + each->offset, sizeof number);
        put_number(bytes + size, each->bytes, (uint64_t)number);
        size += each->bytes;
    }
    if (layouts[message->kind].has_text) {
        for (const char *letter = message->text; *letter; letter++)
            bytes[size++] = (uint8_t)*letter;
    }
    assert(size <= WIRE_MOST_BYTES);
    bytes[0] = (uint8_t)message->kind;
    put_number(bytes + 1, 2, size - HEADER_BYTES);
    return size;
}

static bool send_whole(int socket, const uint8_t *bytes, size_t size)
{
    return send(socket, bytes, size, MSG_NOSIGNAL) == (ssize_t)size;
}

bool wire_send(int socket, const wire_message *message)
{
    uint8_t bytes[WIRE_MOST_BYTES];
    return send_whole(socket, bytes, wire_write(message, bytes));
}

bool wire_send_hello(int socket, wire_purpose purpose, const char *name)
{
    const wire_message version = {.kind = WIRE_VERSION, .text = WIRE_VERSION_TEXT};
    wire_message hello = {.kind = WIRE_HELLO, .purpose = purpose};
    wire_set_text(&hello, name);
    uint8_t bytes[2 * WIRE_MOST_BYTES];
    size_t size = wire_write(&version, bytes);
    size += wire_write(&hello, bytes + size);
    return send_whole(socket, bytes, size);
}

bool wire_is_our_version(const wire_message *message)
{
    return message->kind == WIRE_VERSION && strcmp(message->text, WIRE_VERSION_TEXT) == 0;
}

/* ---- Reading ---- */

static uint64_t get_number(const uint8_t *bytes, size_t size)
{
    uint64_t number = 0;
    for (size_t i = 0; i < size; i++)
        number = number << 8 | bytes[i];
    return number;
}

wire_result wire_receive(wire_inbox *inbox, int socket)
{
    memmove(inbox->bytes, inbox->bytes + inbox->start, inbox->end - inbox->start);
    inbox->end -= inbox->start;
    inbox->start = 0;
    assert(inbox->end < sizeof inbox->bytes); /* the caller has taken all whole messages */

    const ssize_t got =
        recv(socket, inbox->bytes + inbox->end, sizeof inbox->bytes - inbox->end, 0);
    if (got < 0 && (errno == EAGAIN || errno == EINTR))
        return WIRE_NOT_YET;
    if (got <= 0)
        return WIRE_BROKEN;
    inbox->end += (size_t)got;
    return WIRE_GOT;
}

/* Fills in a message of a known kind from what follows its header. */
static bool read_body(wire_message *message, const uint8_t *bytes, size_t size)
{
    for (const field *each = layouts[message->kind].fields; each->bytes > 0; each++) {
        if (size < each->bytes)
            return false;
        const uint64_t number = get_number(bytes, each->bytes);
        if (number < (uint64_t)each->least || number > (uint64_t)each->most)
            return false;
        memcpy((char *)message + each->offset, &number, sizeof number);
        bytes += each->bytes;
        size -= each->bytes;
    }
    if (!layouts[message->kind].has_text)
        return size == 0;
    if (size >= sizeof message->text)
        return false;
    snake_text_copy((snake_text){(const char *)bytes, size}, message->text, sizeof message->text);
    return true;
}

wire_result wire_take(wire_inbox *inbox, wire_message *message)
{
    const uint8_t *bytes = inbox->bytes + inbox->start;
    const size_t arrived = inbox->end - inbox->start;
    if (arrived < HEADER_BYTES)
        return WIRE_NOT_YET;
    const size_t size = HEADER_BYTES + (size_t)get_number(bytes + 1, 2);
    if (bytes[0] < WIRE_VERSION || bytes[0] >= WIRE_KINDS || size > WIRE_MOST_BYTES)
        return WIRE_BROKEN;
    if (arrived < size)
        return WIRE_NOT_YET;

    *message = (wire_message){.kind = (wire_kind)bytes[0]};
    if (!read_body(message, bytes + HEADER_BYTES, size - HEADER_BYTES))
        return WIRE_BROKEN;
    inbox->start += size;
    return WIRE_GOT;
}

size_t wire_take_bytes(wire_inbox *inbox, char *bytes, size_t most)
{
    const size_t arrived = inbox->end - inbox->start;
    const size_t size = arrived < most ? arrived : most;
    memcpy(bytes, inbox->bytes + inbox->start, size);
    inbox->start += size;
    return size;
}
