/* What arrives from the terminal. */
#ifndef UI_KEY_H
#define UI_KEY_H

#include "base/time.h"

#include <stdbool.h>
#include <wctype.h>

/* A code below these is a character. */
enum {
    K_UP = 0x110000,
    K_RIGHT,
    K_DOWN,
    K_LEFT,
    K_ENTER,
    K_ESCAPE,
    K_TAB,
    K_BACKSPACE,
    K_DELETE,
    K_HOME,
    K_END,
    K_PAGE_UP,
    K_PAGE_DOWN,
    K_CLICK,
    K_RIGHT_CLICK,
    K_DRAG,
    K_WHEEL_UP,
    K_WHEEL_DOWN,
    K_ITEM, /* a click on an item of a list, whose index is in x */
    K_FOCUS_LOST,
    K_FOCUS_GAINED,
    K_ANSWER /* the terminal has shown all that was sent before the question whose number is in x */
};

#define K_CONTROL(letter) ((letter) - 'a' + 1)

typedef struct {
    int32_t code;
    int32_t x, y; /* of the mouse, from 0 */
    bool pasted;  /* it is a character of pasted text, and so never a command */
} key;

static inline bool key_is_character(int32_t code)
{
    return code >= ' ' && code < K_UP;
}

/* The terminal sends these by itself. */
static inline bool key_is_report(int32_t code)
{
    return code == K_FOCUS_LOST || code == K_FOCUS_GAINED || code == K_ANSWER;
}

/* Letters mean the same in either case; this gives the small one. */
static inline int32_t key_fold(int32_t code)
{
    if (code >= 'A' && code <= 'Z') /* also in Turkish, whose small I has no dot */
        return code - 'A' + 'a';
    if (key_is_character(code))
        return (int32_t)towlower((wint_t)code);
    return code;
}

#endif
