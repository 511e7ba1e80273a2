/* The link to the player's terminal, and which frame of a game the player has before them.
 *
 * A terminal answers a question in order with the keys. So when the question that went out with a
 * frame is answered, the player has seen that frame, and every key that they pressed before it has
 * arrived. A frame is known by the number of moves that it shows.
 *
 * Answers can get lost, as while tmux shows a message, or come twice, as when two terminals are
 * attached to it. So questions are numbered, and the answer repeats the number. It stands for all
 * earlier questions too, and an answer whose number is not awaited is ignored. A lone question on
 * a quick link goes without a number, which is shorter, unless the terminal has yet to show that it
 * answers those: st answers only the numbered kind. */
#ifndef LINK_LINK_H
#define LINK_LINK_H

#include "base/time.h"

#include <stdbool.h>
#include <stddef.h>

/* In the first three a frame counts as seen once it is sent, and the terminal is asked only with
 * each turn, to notice a change. */
typedef enum {
    LINK_SILENT,  /* the terminal has not answered yet */
    LINK_QUICK,   /* it answers so soon that no turn misses its move */
    LINK_STALLED, /* its answers are overdue, and the game no longer waits for them */
    LINK_SLOW,    /* it is asked with every move */
    LINK_STATED,  /* by --lag: it is never asked, and a frame counts as seen after that long */
    LINK_IGNORED  /* by --lag 0 */
} link_state;

typedef enum {
    LINK_NO_NEWS,
    LINK_NEWS, /* the player has seen more, or the round trip has changed */
    LINK_BROKE /* the player has not been seeing the game */
} link_news;

enum { LINK_MOST_QUESTIONS = 240, LINK_UNNUMBERED = 0, LINK_HIGHEST_NUMBER = 140 };

typedef struct {
    nanos asked_at;
    int64_t frame;
    int32_t number;
} link_question;

typedef struct {
    link_state state;
    bool started, out_of_focus;
    bool needs_numbers; /* an unnumbered question has gone out, and none has been answered */
    link_question questions[LINK_MOST_QUESTIONS]; /* those without an answer, the oldest first */
    int32_t count;
    int32_t unsent;      /* of those, to go out with the next frame */
    int32_t last_number; /* that any question has had */
    int64_t seen;
    nanos frame_sent_at;
    nanos quick_limit;      /* the longest round trip that is quick at this speed */
    int32_t quick_answers;  /* in a row */
    nanos answered_at;      /* of the latest answer */
    nanos earlier_frame_at; /* see link_earlier_frame_at() */
    nanos round_trip;
    int32_t shown_ms;
    bool shown_in_doubt; /* the last round trip was far from it */
} terminal_link;

/* ---- For a game ---- */

/* A game begins, or goes on after a pause, with `frame` on the screen. Answers that are still on
 * their way say nothing about it. */
void link_begin_at(terminal_link *link, int64_t frame, nanos now);
/* The frame of a new move is about to go out. If that move is fatal, even a quick link is asked. */
void link_send_frame(terminal_link *link, int64_t frame, bool is_fatal, nanos now);
/* A frame that shows a turn is about to go out. */
void link_send_turn(terminal_link *link, nanos now);
/* The frame that the player has before them. No later key can belong to an earlier one. */
int64_t link_seen(const terminal_link *link);
/* When the frame before that one may have reached them, at the latest; 0 if it was on time. */
nanos link_earlier_frame_at(const terminal_link *link);
/* As last measured, or as --lag states it; 0 if it is not known. */
nanos link_round_trip(const terminal_link *link);
/* For the status line: the round trip, rounded and steadied; "" if it is not worth a mention. */
void link_describe(const terminal_link *link, char *text, size_t size);
/* Whether the player sees each frame at once, as far as is known. It can change with any frame. */
bool link_is_quick(const terminal_link *link);
bool link_is_stalled(const terminal_link *link);

/* ---- For the app ---- */

/* The user has stated the round trip. */
void link_state_lag(terminal_link *link, nanos round_trip);
/* Nothing is asked without the focus, since tmux would type the answers into another pane. */
void link_set_focus(terminal_link *link, bool has_focus, nanos now);
link_news link_take_answer(terminal_link *link, int32_t number, nanos now);
/* When link_pass_time() will have news; NEVER if it waits for nothing. */
nanos link_due(const terminal_link *link);
link_news link_pass_time(terminal_link *link, nanos now);

/* ---- For the terminal's loop ---- */

/* The game has taken over a terminal that can be asked, at first or again. */
void link_start(terminal_link *link, nanos now);
/* Asks again if the link is slow but idle: the terminal may only have been busy with its first,
 * large frame. */
void link_check_again(terminal_link *link, nanos now);
/* How many questions have come up since the last frame. The newest goes out for them all. */
int32_t link_take_unsent(terminal_link *link);
int32_t link_newest_number(const terminal_link *link);
/* How many have gone out and have no answer yet. */
int32_t link_awaited(const terminal_link *link);
/* When to stop waiting for those, given that something has just come through from the terminal. */
nanos link_give_up_at(const terminal_link *link, nanos now);

#endif
