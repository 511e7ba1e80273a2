/* Turns the terminal's bytes into keys. It never waits: an unfinished sequence is kept until more
 * arrives, so one that the network has split is still one key, and none of its bytes steers. */
#ifndef TERM_DECODER_H
#define TERM_DECODER_H

#include "term/sequence.h"

#include <wchar.h>

enum { ARROW_COUNT = 4, DECODER_MOST_KEYS = 2 };

/* An arrow of a terminal older than ANSI: one control character, or ESC and one byte. */
typedef struct {
    int32_t code; /* 0 if the terminal has no such arrow */
    bool after_escape;
    unsigned char byte;
} old_arrow;

typedef enum {
    DECODE_PLAIN,
    DECODE_ESCAPE,      /* the Esc key, or the start of a sequence */
    DECODE_LATE_ESCAPE, /* reported as the Esc key, but a sequence may yet follow */
    DECODE_DOUBTFUL,    /* '[' or 'O' long after that: typed, unless more comes at once */
    DECODE_SEQUENCE,
    DECODE_STRING,       /* a terminal's reply, up to a bell or ESC \ */
    DECODE_STRING_ESCAPE /* after an ESC in that */
} decoder_state;

/* All zero is ready for use. */
typedef struct {
    /* The caller may set these at any time. */
    old_arrow old_arrows[ARROW_COUNT];
    nanos round_trip;
    bool typing; /* into a text field, where Ctrl-H erases even if it is also the left arrow */

    decoder_state state;
    nanos state_since; /* in a sequence, since its latest byte */
    sequence begun;
    mbstate_t multibyte;
    nanos pasting_until; /* in the past if no text is being pasted */
} decoder;

/* Returns how many keys the byte completes. */
int32_t decoder_feed(decoder *reader, unsigned char byte, nanos now, key keys[DECODER_MOST_KEYS]);
/* When what is undecided, such as a lone ESC, will count as a key; NEVER if nothing is. */
nanos decoder_due(const decoder *reader);
/* That key, once, when its time has come; until then, a code of 0. */
key decoder_expire(decoder *reader, nanos now);

#endif
