/* A state machine, with one function for each state. What makes it hard is that the Esc key sends
 * the byte with which every sequence begins, so only time can tell them apart:
 *
 *   PLAIN --ESC--> ESCAPE --'[' or 'O'--> SEQUENCE --last byte--> PLAIN, and its key
 *                    |                       ^
 *          a short wait: the Esc key         | '[' or 'O'
 *                    v                       |
 *               LATE_ESCAPE -----------------+
 *
 * The wait is short so that Esc feels instant, and a slow link can outlast it. Then a false Esc is
 * reported, which only pauses; the rest of the sequence is still read as one, not as letters.
 *
 * Pasted text passes through the same states, and is filtered afterwards. */
#include "term/decoder.h"

#include <string.h>

/* A terminal sends the bytes of one key closer together than this, and nobody types as fast. */
#define TOGETHER (25 * MILLISECOND)
#define LONGEST_ESCAPE_WAIT (500 * MILLISECOND)
/* After so long, what comes is more likely a new key than the rest of an old one. */
#define SILENCE (2 * SECOND)
/* Pasted text comes faster than one character in this time, and a key that is held down slower. */
#define PASTE_PACE (15 * MILLISECOND)

enum { ESC = 0x1B, BELL = 0x07, DEL = 0x7F };

static void enter(decoder *reader, decoder_state state, nanos now)
{
    reader->state = state;
    reader->state_since = now;
}

static bool is_pasting(const decoder *reader, nanos now)
{
    return now < reader->pasting_until;
}

static bool is_one_of(unsigned char byte, const char *bytes)
{
    return byte != '\0' && strchr(bytes, byte) != NULL;
}

static int32_t old_arrow_code(const decoder *reader, bool after_escape, unsigned char byte)
{
    for (int32_t i = 0; i < ARROW_COUNT; i++) {
        const old_arrow *arrow = &reader->old_arrows[i];
        if (arrow->code && arrow->after_escape == after_escape && arrow->byte == byte)
            return arrow->code;
    }
    return 0;
}

/* 0 until the last byte of a character has come, and for bytes that are no character. */
static int32_t character_code(decoder *reader, unsigned char byte)
{
    wchar_t character = 0;
    const size_t size = mbrtowc(&character, (const char *)&byte, 1, &reader->multibyte);
    if (size == (size_t)-1)
        reader->multibyte = (mbstate_t){0};
    return size == 1 && character < K_UP ? (int32_t)character : 0;
}

static key in_plain(decoder *reader, unsigned char byte, nanos now)
{
    enter(reader, byte == ESC ? DECODE_ESCAPE : DECODE_PLAIN, now);
    if (byte <= DEL) /* it ends any character that was cut short */
        reader->multibyte = (mbstate_t){0};
    if (byte == '\b' && reader->typing)
        return (key){.code = K_BACKSPACE};
    if (old_arrow_code(reader, false, byte))
        return (key){.code = old_arrow_code(reader, false, byte)};
    switch (byte) {
    case ESC:
        return (key){0};
    case '\r':
    case '\n':
        return (key){.code = K_ENTER};
    case '\t':
        return (key){.code = K_TAB};
    case '\b':
    case DEL:
        return (key){.code = K_BACKSPACE};
    default:
        return (key){.code = character_code(reader, byte)};
    }
}

static void begin_sequence(decoder *reader, decoder_state state, unsigned char byte, nanos now)
{
    reader->begun = (sequence){.bytes = {byte}, .size = 1};
    enter(reader, state, now);
}

/* Sets `was_key` if the byte shows that the ESC before it was the Esc key. */
static key after_escape(decoder *reader, unsigned char byte, nanos now, bool *was_key)
{
    const nanos waited = now - reader->state_since;
    const bool together = reader->state != DECODE_LATE_ESCAPE && waited < TOGETHER;
    const bool recent = waited < SILENCE;
    if (recent && old_arrow_code(reader, true, byte)) {
        enter(reader, DECODE_PLAIN, now);
        return (key){.code = old_arrow_code(reader, true, byte)};
    }
    if (is_one_of(byte, "[O")) {
        begin_sequence(reader, recent ? DECODE_SEQUENCE : DECODE_DOUBTFUL, byte, now);
    } else if (together && is_one_of(byte, "N!\"#$%&'()*+,-./")) { /* one more byte follows */
        begin_sequence(reader, DECODE_SEQUENCE, byte, now);
    } else if ((recent && is_one_of(byte, "]_^")) || (together && is_one_of(byte, "PX"))) {
        enter(reader, DECODE_STRING, now);
    } else if (together && byte >= ' ') { /* a key with Alt, or the end of a string */
        enter(reader, DECODE_PLAIN, now);
    } else {
        *was_key = reader->state == DECODE_ESCAPE;
        return in_plain(reader, byte, now);
    }
    return (key){0};
}

static key in_sequence(decoder *reader, unsigned char byte, nanos now)
{
    /* Alt-[ looks like the start of a sequence, and must not swallow a command typed much later.
     * The arrows and the answer do not end in these. */
    const bool is_new_key =
        now - reader->state_since >= SILENCE && is_one_of(byte, " ?abcdefghijklmopqrstuvwxyz");
    if (byte == ESC || is_new_key || !sequence_accepts(&reader->begun, byte))
        return in_plain(reader, byte, now);
    if (!sequence_add(&reader->begun, byte)) {
        enter(reader, DECODE_SEQUENCE, now);
        return (key){0};
    }
    enter(reader, DECODE_PLAIN, now);
    return sequence_key(&reader->begun);
}

static key in_string(decoder *reader, unsigned char byte, nanos now)
{
    /* It is timed from its beginning, or Alt-] and a held key would swallow all input. */
    if (now - reader->state_since >= SILENCE)
        return in_plain(reader, byte, now);
    if (byte == BELL)
        enter(reader, DECODE_PLAIN, now);
    else if (byte == ESC)
        enter(reader, DECODE_STRING_ESCAPE, now);
    return (key){0};
}

static key advance(decoder *reader, unsigned char byte, nanos now, bool *escape_first)
{
    switch (reader->state) {
    case DECODE_PLAIN:
        return in_plain(reader, byte, now);
    case DECODE_DOUBTFUL:
    case DECODE_SEQUENCE:
        return in_sequence(reader, byte, now);
    case DECODE_STRING:
        return in_string(reader, byte, now);
    case DECODE_STRING_ESCAPE:
        if (byte == '\\') {
            enter(reader, DECODE_PLAIN, now);
            return (key){0};
        }
        break;
    case DECODE_ESCAPE:
    case DECODE_LATE_ESCAPE:
        break;
    }
    return after_escape(reader, byte, now, escape_first);
}

/* Of pasted text, only characters that can be printed pass. The mark at its end may be lost, so a
 * paste also ends when it runs out of time, and each character buys it a little more. */
static key filter_paste(decoder *reader, key found, nanos now)
{
    if (found.code == PASTE_BEGINS || found.code == PASTE_ENDS) {
        reader->pasting_until = found.code == PASTE_BEGINS ? now + SILENCE : 0;
        return (key){0};
    }
    if (!is_pasting(reader, now) || key_is_report(found.code))
        return found;
    if (!key_is_character(found.code) || !iswprint((wint_t)found.code))
        return (key){0};
    reader->pasting_until = min_of(reader->pasting_until + PASTE_PACE, now + SILENCE);
    return (key){.code = found.code, .pasted = true};
}

int32_t decoder_feed(decoder *reader, unsigned char byte, nanos now, key keys[DECODER_MOST_KEYS])
{
    int32_t count = 0;
    bool escape_first = false;
    const key found = advance(reader, byte, now, &escape_first);
    if (escape_first && !is_pasting(reader, now))
        keys[count++] = (key){.code = K_ESCAPE};
    const key passed = filter_paste(reader, found, now);
    if (passed.code)
        keys[count++] = passed;
    return count;
}

nanos decoder_due(const decoder *reader)
{
    if (reader->state != DECODE_ESCAPE && reader->state != DECODE_DOUBTFUL)
        return NEVER;
    return reader->state_since + min_of(TOGETHER + reader->round_trip / 2, LONGEST_ESCAPE_WAIT);
}

key decoder_expire(decoder *reader, nanos now)
{
    if (now < decoder_due(reader))
        return (key){0};
    if (reader->state == DECODE_DOUBTFUL) {
        reader->state = DECODE_PLAIN;
        return filter_paste(reader, (key){.code = reader->begun.bytes[0]}, now);
    }
    reader->state = DECODE_LATE_ESCAPE;
    return filter_paste(reader, (key){.code = K_ESCAPE}, now);
}
