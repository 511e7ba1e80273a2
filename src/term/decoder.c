#include "term/decoder.h"

#include <string.h>

#define ESCAPE_WAIT (400 * MILLISECOND) /* a slow link may split a sequence by 300 ms */
#define ALT_WAIT (50 * MILLISECOND)     /* a letter so soon after ESC was typed with Alt */
#define GIVE_UP (2 * SECOND)            /* on a sequence that does not go on */

enum { ESC = 0x1B, BELL = 0x07, DEL = 0x7F, PASTE_BEGINS = 200, PASTE_ENDS = 201 };
enum {
    MOUSE_OFFSET = 32,
    MOUSE_MOTION = 32,
    MOUSE_WHEEL = 64,
    MOUSE_BUTTON = 3,
    MOUSE_EXTRA = 128
};

static int32_t plain_code(decoder *reader, unsigned char byte)
{
    if (byte < 0x80)
        reader->multibyte = (mbstate_t){0};
    switch (byte) {
    case '\r':
    case '\n':
        return K_ENTER;
    case '\t':
        return K_TAB;
    case '\b':
    case DEL:
        return K_BACKSPACE;
    default:
        break;
    }
    wchar_t c = 0;
    const size_t size = mbrtowc(&c, (const char *)&byte, 1, &reader->multibyte);
    if (size == (size_t)-1)
        reader->multibyte = (mbstate_t){0};
    return size == 1 && c < K_UP ? (int32_t)c : 0;
}

static key mouse_key(int32_t buttons, int32_t x, int32_t y)
{
    static const int32_t presses[] = {K_CLICK, 0, K_RIGHT_CLICK, 0};
    static const int32_t wheels[] = {K_WHEEL_UP, K_WHEEL_DOWN, 0, 0};
    int32_t code = (buttons & MOUSE_WHEEL ? wheels : presses)[buttons & MOUSE_BUTTON];
    if (code && (buttons & (MOUSE_MOTION | MOUSE_WHEEL)) == MOUSE_MOTION)
        code = K_DRAG;
    return (key){buttons & MOUSE_EXTRA ? 0 : code, x - 1, y - 1, false};
}

static int32_t tilde_code(int32_t number)
{
    static const int32_t codes[] = {0,         K_HOME,      0,      K_DELETE, K_END,
                                    K_PAGE_UP, K_PAGE_DOWN, K_HOME, K_END};
    return number < (int32_t)(sizeof codes / sizeof *codes) ? codes[number] : 0;
}

static key finish_sequence(decoder *reader, unsigned char last)
{
    static const char finals[] = "ACBDHF";
    static const int32_t codes[] = {K_UP, K_RIGHT, K_DOWN, K_LEFT, K_HOME, K_END};
    const int32_t *numbers = reader->numbers;
    const bool bare = reader->count == 0 && !reader->marker;
    const bool bracket = reader->introducer == '[';
    reader->state = DECODE_PLAIN;
    if (bracket && bare && (last == 'M' || last == '[')) {
        reader->state = DECODE_RAW;
        reader->raw_left = last == 'M' ? 3 : 1;
        return (key){0};
    }
    if (reader->marker)
        return reader->marker == '<' && last == 'M' ? mouse_key(numbers[0], numbers[1], numbers[2])
                                                    : (key){0};
    if (last == '~' && (numbers[0] == PASTE_BEGINS || numbers[0] == PASTE_ENDS))
        reader->pasting = numbers[0] == PASTE_BEGINS;
    if (last == '~')
        return (key){.code = tilde_code(numbers[0])};
    if (strchr(finals, last) && numbers[0] <= 1) /* with Shift or Ctrl an arrow is still an arrow */
        return (key){.code = codes[strchr(finals, last) - finals]};
    if (bracket && last == 'n' && numbers[0] == 0)
        return (key){.code = K_ANSWER};
    if (bare && last == (bracket ? 'O' : 'M'))
        return (key){.code = bracket ? K_FOCUS_LOST : K_ENTER};
    return (key){0};
}

static key continue_sequence(decoder *reader, unsigned char byte)
{
    enum { LARGEST = 100000 };
    /* rxvt ends some keys with '$', which elsewhere comes before the final byte. */
    if (byte >= '@' || (byte == '$' && reader->count == 1 && !reader->marker))
        return finish_sequence(reader, byte);
    if (byte >= '0' && byte <= ';' && reader->count == 0)
        reader->count = 1;
    if (byte == ';' && reader->count < LARGEST)
        reader->count++;
    else if (byte >= '0' && byte <= '9' && reader->count <= 3 &&
             reader->numbers[reader->count - 1] < LARGEST)
        reader->numbers[reader->count - 1] = 10 * reader->numbers[reader->count - 1] + byte - '0';
    else if (byte < '0' || byte > ';')
        reader->marker = byte;
    return (key){0};
}

static key continue_raw(decoder *reader, unsigned char byte)
{
    reader->numbers[reader->count++] = byte - MOUSE_OFFSET;
    if (--reader->raw_left > 0)
        return (key){0};
    reader->state = DECODE_PLAIN;
    return reader->count == 3 && reader->numbers[0] >= 0
               ? mouse_key(reader->numbers[0], reader->numbers[1], reader->numbers[2])
               : (key){0};
}

/* The byte after ESC. */
static int32_t introduce(decoder *reader, unsigned char byte, nanos now, key *keys)
{
    const bool late = reader->state == DECODE_LATE_ESCAPE;
    const bool together = now - reader->began < ALT_WAIT;
    const bool string = byte && strchr(together ? "]P_^X" : "]_^", byte);
    /* The rest are escape sequences of their own, such as ESC ( B, with one more byte. */
    const bool shifted = together && (byte == 'N' || (byte > ' ' && byte < '0'));
    if (byte == '[' || byte == 'O' || string || shifted) {
        *reader = (decoder){.state = string    ? DECODE_STRING
                                     : shifted ? DECODE_RAW
                                               : DECODE_SEQUENCE,
                            .began = now,
                            .last_byte_at = now,
                            .introducer = byte,
                            .raw_left = 1,
                            .pasting = reader->pasting};
        return 0;
    }
    reader->state = DECODE_PLAIN;
    if (together && byte >= ' ')
        return 0;
    keys[0] = (key){.code = late ? 0 : K_ESCAPE};
    keys[1] = (key){.code = plain_code(reader, byte)};
    return 2;
}

static int32_t advance(decoder *reader, unsigned char byte, nanos now, key *keys)
{
    const decoder_state state = reader->state;
    if (state == DECODE_STRING && byte != ESC) {
        reader->state = byte == BELL ? DECODE_PLAIN : state;
    } else if (state == DECODE_STRING_ESCAPE && byte == '\\') {
        reader->state = DECODE_PLAIN;
    } else if (byte == ESC) {
        reader->state = state == DECODE_STRING ? DECODE_STRING_ESCAPE : DECODE_ESCAPE;
        reader->began = now;
        keys[0].code = state == DECODE_ESCAPE ? K_ESCAPE : 0;
    } else if (state == DECODE_RAW) {
        keys[0] = continue_raw(reader, byte);
    } else if (state == DECODE_SEQUENCE && byte >= ' ' && byte < DEL) {
        keys[0] = continue_sequence(reader, byte);
    } else if (state == DECODE_PLAIN || state == DECODE_SEQUENCE) {
        reader->state = DECODE_PLAIN;
        keys[0].code = plain_code(reader, byte);
    } else {
        return introduce(reader, byte, now, keys);
    }
    return 1;
}

int32_t decoder_feed(decoder *reader, unsigned char byte, nanos now, key keys[DECODER_MOST_KEYS])
{
    /* A string is timed from its beginning, or Alt-] and a held key would swallow all input. */
    if (now - (reader->state == DECODE_STRING ? reader->began : reader->last_byte_at) > GIVE_UP)
        *reader = (decoder){0};
    reader->last_byte_at = now;
    key found[DECODER_MOST_KEYS] = {{0}};
    const int32_t count = advance(reader, byte, now, found);
    int32_t kept = 0;
    for (int32_t i = 0; i < count; i++)
        if (found[i].code && !reader->pasting)
            keys[kept++] = found[i];
    return kept;
}

nanos decoder_due(const decoder *reader)
{
    return reader->state == DECODE_ESCAPE ? reader->began + ESCAPE_WAIT : NEVER;
}

bool decoder_expire(decoder *reader, nanos now)
{
    if (now < decoder_due(reader))
        return false;
    reader->state = DECODE_LATE_ESCAPE;
    return true;
}
