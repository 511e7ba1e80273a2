/* Turns the terminal's bytes into keys. It never waits: an unfinished sequence is kept until more
 * arrives, so one that the network has split is still one key, and none of its bytes steers. */
#ifndef TERM_DECODER_H
#define TERM_DECODER_H

#include "ui/key.h"

#include <stdbool.h>
#include <wchar.h>

typedef enum {
    DECODE_PLAIN,
    DECODE_ESCAPE,
    DECODE_LATE_ESCAPE, /* already reported as the Esc key, but its sequence may yet follow */
    DECODE_SEQUENCE,
    DECODE_RAW,    /* a fixed number of bytes: an old mouse report, or a console's function key */
    DECODE_STRING, /* up to a bell or ESC \ */
    DECODE_STRING_ESCAPE
} decoder_state;

typedef struct {
    decoder_state state;
    nanos began, last_byte_at;
    unsigned char introducer, marker;
    int32_t numbers[3], count;
    int32_t raw_left;
    bool pasting;
    mbstate_t multibyte;
} decoder;

enum { DECODER_MOST_KEYS = 2 };

/* Returns how many keys the byte completes. */
int32_t decoder_feed(decoder *reader, unsigned char byte, nanos now, key keys[DECODER_MOST_KEYS]);
/* When a lone ESC will count as the Esc key; NEVER if there is none. */
nanos decoder_due(const decoder *reader);
/* True, once, when that time has come. */
bool decoder_expire(decoder *reader, nanos now);

#endif
