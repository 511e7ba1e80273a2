#include "room/wire/wire.h"

#include "room/wire/address.h"

#include <assert.h>
#include <string.h>

enum { MOST_FIELDS = 9, MORE_FOLLOWS = 0x80, LONGEST_NUMBER = 9 };

/* A number in a message. */
typedef struct {
    size_t offset;       /* in wire_message */
    int64_t least, most; /* a `most` of 0 ends a list of fields */
} field;

#define FIELD(member, least, most)                                                                 \
    {                                                                                              \
        offsetof(wire_message, member), least, most                                                \
    }
#define FLAG(member) FIELD(member, 0, 1)
#define NUMBER(member) FIELD(member, 0, UINT32_MAX)
#define BITS(member) FIELD(member, 0, INT64_MAX)
#define TIME(member) FIELD(member, 0, INT64_MAX / 8 / MICROSECOND)
#define SEAT FIELD(seat, 0, SNAKE_MAX_PLAYERS - 1)
#define TURN FIELD(turn, SNAKE_UP, SNAKE_LEFT)
#define PHRASE FIELD(phrase, 1, WIRE_PHRASES)
#define COLOUR FIELD(colour, 0, WIRE_COLOURS - 1)
#define PLAYER FIELD(player, PLAYER_PERSON, PLAYER_COMPUTER)
#define WINS FIELD(wins, 0, INT32_MAX)
#define ROUND_TRIP FIELD(milliseconds, 0, WIRE_LONGEST_ROUND_TRIP)
#define ROOM FIELD(room, 0, ROOM_MOST_NUMBERS)
#define MODE FIELD(mode, 0, UINT8_MAX)

static const struct {
    size_t text_size; /* with its NUL; 0 for a kind without a text */
    field fields[MOST_FIELDS + 1];
    bool is_in_log;
} layouts[WIRE_KINDS] = {
    [WIRE_VERSION] = {.text_size = WIRE_NAME_SIZE},

    [WIRE_MATCH] = {.fields = {NUMBER(tick), NUMBER(first), NUMBER(board), BITS(seed),
                               FLAG(warm_up)},
                    .is_in_log = true},
    [WIRE_WAIT] = {.fields = {NUMBER(tick), NUMBER(board)}, .is_in_log = true},
    [WIRE_SEAT] = {.text_size = WIRE_NAME_SIZE,
                   .fields = {SEAT, NUMBER(person), NUMBER(account), FLAG(remote), PLAYER, COLOUR,
                              FLAG(returns), WINS, ROUND_TRIP},
                   .is_in_log = true},
    [WIRE_LEAVE] = {.fields = {SEAT, FIELD(reason, LEAVE_LEFT, LEAVE_DROPPED)}, .is_in_log = true},
    [WIRE_TURN] = {.fields = {SEAT, TURN}, .is_in_log = true},
    [WIRE_SETTLE] = {.is_in_log = true},
    [WIRE_PHRASE] = {.fields = {SEAT, PHRASE}, .is_in_log = true},
    [WIRE_ROUND_TRIP] = {.fields = {SEAT, ROUND_TRIP}, .is_in_log = true},
    [WIRE_WINS] = {.fields = {NUMBER(person), WINS}, .is_in_log = true},
    [WIRE_EAGER] = {.fields = {SEAT}, .is_in_log = true},
    [WIRE_STARTER] = {.fields = {SEAT}, .is_in_log = true},

    [WIRE_WELCOME] = {.fields = {NUMBER(person), ROOM, FLAG(opened), FLAG(second)}},
    [WIRE_SETTINGS] = {.fields = {MODE, FIELD(speed, 0, SNAKE_MAX_SPEED),
                                  FIELD(limit, 0, UINT16_MAX),
                                  FIELD(rival, 0, SNAKE_SKILL_COUNT - 1), FLAG(warm_up),
                                  FIELD(size, 0, WIRE_MOST_BOARD_BYTES)}},
    [WIRE_PONG] = {.fields = {TIME(sent), TIME(arrived), TIME(held)}},
    [WIRE_IDLE] = {.fields = {FIELD(reason, LEAVE_IDLE, LEAVE_KIOSK), NUMBER(milliseconds)}},
    [WIRE_REFUSAL] = {.text_size = WIRE_TEXT_SIZE},
    [WIRE_SUMMARY] = {.text_size = WIRE_TEXT_SIZE,
                      .fields = {MODE, FIELD(process, 0, INT32_MAX), FLAG(warm_up),
                                 NUMBER(milliseconds)}},
    [WIRE_PERSON] = {.text_size = WIRE_NAME_SIZE, .fields = {PLAYER, FLAG(watching)}},

    [WIRE_HELLO] = {.text_size = WIRE_NAME_SIZE,
                    .fields = {FIELD(player, PLAYER_PERSON, PLAYER_BOT), FLAG(watching), COLOUR,
                               BITS(token), FLAG(remote), ROOM, NUMBER(milliseconds)}},
    [WIRE_PING] = {.fields = {TIME(sent), ROUND_TRIP}},
    [WIRE_STEER] = {.fields = {NUMBER(tick), TURN}},
    [WIRE_SAY] = {.fields = {PHRASE}},
    [WIRE_VOTE] = {.fields = {BITS(seed), NUMBER(person)}},

    [WIRE_ROOM] = {.text_size = WIRE_TEXT_SIZE, .fields = {ROOM, FIELD(answer, 0, UINT8_MAX)}},
    [WIRE_CHOICE] = {.text_size = WIRE_TEXT_SIZE},
};

bool wire_is_in_log(wire_kind kind)
{
    return layouts[kind].is_in_log;
}

/* ---- Writing ---- */

void wire_set_text(wire_message *message, const char *text)
{
    snake_text_copy(snake_text_of(text), message->text, layouts[message->kind].text_size);
}

/* Seven bits a byte, the lowest first. */
static size_t put_number(uint8_t *bytes, uint64_t number)
{
    size_t size = 0;
    for (; number >= MORE_FOLLOWS; number >>= 7)
        bytes[size++] = (uint8_t)(number | MORE_FOLLOWS);
    bytes[size++] = (uint8_t)number;
    return size;
}

size_t wire_write(const wire_message *message, uint8_t bytes[WIRE_MOST_BYTES])
{
    size_t size = 0;
    bytes[size++] = (uint8_t)message->kind;
    for (const field *each = layouts[message->kind].fields; each->most > 0; each++) {
        uint64_t number = 0;
        memcpy(&number, (const char *)message + each->offset, sizeof number);
        size += put_number(bytes + size, number);
    }
    /* A text has its length in two bytes, of which the first is 0. */
    if (layouts[message->kind].text_size > 0) {
        const size_t length = strlen(message->text);
        bytes[size++] = 0;
        bytes[size++] = (uint8_t)length;
        memcpy(bytes + size, message->text, length);
        size += length;
    }
    assert(size <= WIRE_MOST_BYTES);
    return size;
}

/* ---- Reading ---- */

typedef struct {
    const uint8_t *at, *end;
} cursor;

static wire_result read_field(cursor *from, const field *layout, wire_message *message)
{
    uint64_t number = 0;
    uint8_t byte = MORE_FOLLOWS;
    for (int32_t place = 0; byte & MORE_FOLLOWS; place++) {
        if (place == LONGEST_NUMBER)
            return WIRE_BROKEN;
        if (from->at == from->end)
            return WIRE_NOT_YET;
        byte = *from->at++;
        number |= (uint64_t)(byte & ~MORE_FOLLOWS) << (7 * place);
    }
    if (number < (uint64_t)layout->least || number > (uint64_t)layout->most)
        return WIRE_BROKEN;
    memcpy((char *)message + layout->offset, &number, sizeof number);
    return WIRE_GOT;
}

static wire_result read_text(cursor *from, wire_message *message)
{
    if (from->end - from->at < 2)
        return WIRE_NOT_YET;
    const uint8_t length = from->at[1];
    if (from->at[0] != 0 || length >= layouts[message->kind].text_size)
        return WIRE_BROKEN;
    from->at += 2;
    if (from->end - from->at < length)
        return WIRE_NOT_YET;
    snake_text_copy((snake_text){(const char *)from->at, length}, message->text,
                    sizeof message->text);
    from->at += length;
    return WIRE_GOT;
}

wire_result wire_read(const uint8_t *bytes, size_t size, wire_message *message, size_t *used)
{
    if (size == 0)
        return WIRE_NOT_YET;
    if (bytes[0] < WIRE_VERSION || bytes[0] >= WIRE_KINDS)
        return WIRE_BROKEN;
    *message = (wire_message){.kind = (wire_kind)bytes[0]};
    cursor from = {bytes + 1, bytes + size};
    wire_result result = WIRE_GOT;
    for (const field *each = layouts[message->kind].fields; each->most > 0; each++)
        if (result == WIRE_GOT)
            result = read_field(&from, each, message);
    if (result == WIRE_GOT && layouts[message->kind].text_size > 0)
        result = read_text(&from, message);
    *used = (size_t)(from.at - bytes);
    return result;
}
