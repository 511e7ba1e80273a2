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

/* For the terminal's loop. */
static inline void link_start(terminal_link *link, nanos now)
{
    link_ask(link, now);
}

/* How many questions are to go out with the next frame. */
static inline int32_t link_take_unsent(terminal_link *link)
{
    const int32_t count = link->unsent;
    link->unsent = 0;
    return count;
}

/* How many have gone out and have no answer yet. */
static inline int32_t link_awaited(const terminal_link *link)
{
    return link->open - link->unsent;
}

/* When to stop waiting for those at exit. */
static inline nanos link_give_up_at(const terminal_link *link, nanos now, nanos patience)
{
    return link->answers ? now + patience : link->asked_at + 700 * MILLISECOND;
}

/* As last measured, or as --lag states it; 0 if it is not known. */
static inline nanos link_round_trip(const terminal_link *link)
{
    return link->round_trip;
}

#endif
