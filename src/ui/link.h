/* What is known of the link to the player's terminal. A terminal answers a status question in
 * order with the keys, so an answer means that the player has seen every earlier frame and that
 * every earlier key has arrived. */
#ifndef UI_LINK_H
#define UI_LINK_H

#include "ui/key.h"

#include <stdbool.h>

typedef struct {
    bool answers;   /* it has answered at least once */
    bool overdue;   /* the game has given up waiting for the open questions */
    int32_t unsent; /* questions to go out after the next frame */
    int32_t open;   /* questions without an answer yet */
    nanos asked_at; /* the last one */
    nanos round_trip;
} terminal_link;

static inline void link_ask(terminal_link *link, nanos now)
{
    link->unsent++;
    link->open++;
    link->asked_at = now;
}

static inline void link_note_answer(terminal_link *link, nanos now)
{
    if (link->open == 0)
        return;
    link->answers = true;
    if (--link->open == 0) {
        link->overdue = false;
        link->round_trip = now - link->asked_at;
    }
}

/* Whether an answer is worth waiting for. One that has stopped answering must not stop the game. */
static inline bool link_is_trusted(const terminal_link *link)
{
    return link->answers && !link->overdue;
}

static inline bool link_is_slow(const terminal_link *link)
{
    return link->round_trip > 100 * MILLISECOND;
}

#endif
