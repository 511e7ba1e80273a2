/* The timing, on a link whose round trip is two and a half moves. Time runs down.
 *
 *       the game                          the terminal
 *     frame 7 and question 7 ---.
 *     frame 8 and question 8 ---.`-->   shows frame 7, and answers 7
 *     frame 9 and question 9 ---.`.     the player presses Up
 *     answer 7: `seen` is 7  <--' `-->  shows frame 8, and answers 8
 *     Up, which follows 7    <--'
 *     answer 8: `seen` is 8  <--'
 *
 * The game has shown frame 9 by the time that Up arrives, yet the key lies between two answers, and
 * so belongs to frame 7. No clock is compared with another, and jitter does not matter.
 *
 * The time from a question to its answer is the round trip. It decides the state:
 *
 *     SILENT --- an answer within `quick_limit` ---> QUICK
 *        |                                           |   ^
 *        | a later answer      an answer that is late|   |four quick answers in a row
 *        |                                           v   |
 *        `-----------------------------------------> SLOW
 *                                                    |   ^
 *        an answer is overdue (see overdue_at), here |   |all that were owed have come
 *        or in QUICK, and the game pauses            v   |
 *                                                   STALLED
 */
#include "link/link.h"

#include "base/numbers.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A link is quick if its round trip is under a quarter of a move, within these bounds. The upper
 * one is just above the 20 ms for which OpenSSH holds back every key, even over loopback. */
#define LEAST_QUICK_LIMIT (8 * MILLISECOND)
#define MOST_QUICK_LIMIT (25 * MILLISECOND)
#define LONGEST_ROUND_TRIP (3 * SECOND)
#define FIRST_ANSWER_PATIENCE (700 * MILLISECOND)

enum { QUICK_ANSWERS_TO_RECOVER = 4, LEAST_SHOWN_MS = 40, USUAL_JITTER_MS = 25, NO_FRAME = -1 };

/* ---- The queue of questions ---- */

static link_question take_oldest(terminal_link *link)
{
    const link_question taken = link->questions[0];
    link->count--;
    memmove(link->questions, link->questions + 1, (size_t)link->count * sizeof taken);
    return taken;
}

static void ask(terminal_link *link, link_question question)
{
    if (link->count > 0 || link->state == LINK_SLOW || link->needs_numbers) {
        link->last_number = link->last_number % LINK_HIGHEST_NUMBER + 1;
        question.number = link->last_number;
    }
    if (link->state == LINK_SILENT)
        link->needs_numbers = true;
    if (link->count == LINK_MOST_QUESTIONS)
        take_oldest(link);
    link->questions[link->count++] = question;
    if (link->state != LINK_STATED)
        link->unsent++;
}

static bool may_ask(const terminal_link *link)
{
    return link->started && !link->out_of_focus && link->state != LINK_STATED &&
           link->state != LINK_IGNORED;
}

/* A question that only measures the round trip. */
static void probe(terminal_link *link, nanos now)
{
    if (may_ask(link))
        ask(link, (link_question){.asked_at = now, .frame = NO_FRAME});
}

static bool waits_for_answers(const terminal_link *link)
{
    return may_ask(link) && (link->state == LINK_QUICK || link->state == LINK_SLOW);
}

static void slow_down(terminal_link *link)
{
    link->state = LINK_SLOW;
    link->quick_answers = 0;
}

/* ---- Frames ---- */

void link_begin_at(terminal_link *link, int64_t frame, nanos now)
{
    link->seen = frame;
    link->earlier_frame_at = 0;
    for (int32_t i = 0; i < link->count; i++)
        link->questions[i].frame = NO_FRAME;
    /* Whatever kept the answers away may be over. */
    if (!waits_for_answers(link) || link->count > 0)
        probe(link, now);
}

void link_send_frame(terminal_link *link, int64_t frame, bool is_fatal, nanos now)
{
    if (now > link->frame_sent_at) {
        const nanos quarter = (now - link->frame_sent_at) / 4;
        link->quick_limit = max_of(LEAST_QUICK_LIMIT, min_of(quarter, MOST_QUICK_LIMIT));
    }
    link->frame_sent_at = now;
    const bool waits = waits_for_answers(link);
    if (waits && link->count > 0 && now - link->questions[0].asked_at > link->quick_limit)
        slow_down(link);
    if (link->state == LINK_STATED || (waits && (link->state == LINK_SLOW || is_fatal)))
        ask(link, (link_question){.asked_at = now, .frame = frame});
    else
        link->seen = frame;
}

void link_send_turn(terminal_link *link, nanos now)
{
    if (link->state != LINK_SLOW && link->unsent == 0)
        probe(link, now);
}

int64_t link_seen(const terminal_link *link)
{
    return link->seen;
}

nanos link_earlier_frame_at(const terminal_link *link)
{
    return link->earlier_frame_at;
}

/* ---- Answers ---- */

/* A figure that followed every answer would flicker, and cost bytes. So it changes only when two
 * round trips in a row are far from it. */
static void note_round_trip(terminal_link *link, nanos round_trip)
{
    link->round_trip = min_of(round_trip, LONGEST_ROUND_TRIP);
    const int32_t ms = (int32_t)(link->round_trip / MILLISECOND);
    const bool is_far = abs(ms - link->shown_ms) > USUAL_JITTER_MS + link->shown_ms / 4;
    const bool changes = link->state == LINK_SILENT || (is_far && link->shown_in_doubt);
    if (changes)
        link->shown_ms = (ms + 5) / 10 * 10;
    link->shown_in_doubt = is_far && !changes;
}

static void note_frame(terminal_link *link, link_question answered, nanos now)
{
    /* A quick link was not asked about the frame before. If this answer is late, then that frame
     * too may have arrived only now. */
    const bool is_late = now - answered.asked_at > link->quick_limit;
    if (link->state == LINK_QUICK)
        link->earlier_frame_at = is_late ? now : 0;
    else
        link->earlier_frame_at = link->answered_at;
    link->answered_at = now;
    link->seen = max_of(link->seen, answered.frame);
}

static nanos overdue_at(const terminal_link *link, const link_question *question)
{
    return question->asked_at + SECOND + 2 * link->round_trip;
}

/* The place in the queue of the question that is answered, or -1. */
static int32_t find_question(const terminal_link *link, int32_t number)
{
    for (int32_t place = 0; place < link_awaited(link); place++)
        if (number == LINK_UNNUMBERED || number == link->questions[place].number)
            return place;
    return -1;
}

link_news link_take_answer(terminal_link *link, int32_t number, nanos now)
{
    const int32_t place = find_question(link, number);
    if (place < 0)
        return LINK_NO_NEWS;
    const link_question answered = link->questions[place];
    if (number == LINK_UNNUMBERED)
        link->needs_numbers = false;
    for (int32_t i = 0; i <= place; i++)
        note_frame(link, take_oldest(link), now);

    /* Keys typed into a stalled link arrive before its answers, and may have resumed the game. */
    if (link->state == LINK_STALLED && now >= overdue_at(link, &answered)) {
        if (link->count == 0) {
            note_round_trip(link, now - answered.asked_at);
            slow_down(link);
            probe(link, now); /* what was just measured may be the stall, not the link */
        }
        return LINK_BROKE;
    }
    note_round_trip(link, now - answered.asked_at);
    if (link->round_trip > link->quick_limit)
        slow_down(link);
    else if (link->state != LINK_SLOW || ++link->quick_answers >= QUICK_ANSWERS_TO_RECOVER)
        link->state = LINK_QUICK;
    else if (answered.frame == NO_FRAME)
        link_check_again(link, now);
    return LINK_NEWS;
}

/* That is when the oldest question is overdue, or with --lag counts as answered. */
nanos link_due(const terminal_link *link)
{
    if (link->count == 0)
        return NEVER;
    if (link->state == LINK_STATED)
        return link->questions[0].asked_at + link->round_trip;
    if (!waits_for_answers(link))
        return NEVER;
    if (link->count == LINK_MOST_QUESTIONS)
        return link->questions[0].asked_at;
    return overdue_at(link, &link->questions[0]);
}

link_news link_pass_time(terminal_link *link, nanos now)
{
    if (now < link_due(link))
        return LINK_NO_NEWS;
    if (link->state != LINK_STATED) {
        link->state = LINK_STALLED;
        return LINK_BROKE;
    }
    while (now >= link_due(link)) {
        const link_question answered = take_oldest(link);
        link->seen = max_of(link->seen, answered.frame);
    }
    return LINK_NEWS;
}

nanos link_round_trip(const terminal_link *link)
{
    return link->round_trip;
}

void link_describe(const terminal_link *link, char *text, size_t size)
{
    text[0] = '\0';
    if (link->shown_ms >= LEAST_SHOWN_MS)
        snprintf(text, size, "slow link %d ms", (int)link->shown_ms);
}

bool link_is_quick(const terminal_link *link)
{
    return link->state == LINK_SILENT || link->state == LINK_QUICK || link->state == LINK_IGNORED;
}

bool link_is_stalled(const terminal_link *link)
{
    return link->state == LINK_STALLED;
}

/* ---- Beginning and end ---- */

void link_state_lag(terminal_link *link, nanos round_trip)
{
    link->round_trip = min_of(round_trip, LONGEST_ROUND_TRIP);
    link->shown_ms = (int32_t)(link->round_trip / MILLISECOND);
    link->state = round_trip > 0 ? LINK_STATED : LINK_IGNORED;
}

void link_start(terminal_link *link, nanos now)
{
    link->started = true;
    link->out_of_focus = false;
    link->quick_limit = MOST_QUICK_LIMIT;
    /* Any answers that are still owed have gone elsewhere. */
    if (may_ask(link))
        link->count = link->unsent = 0;
    probe(link, now);
}

void link_check_again(terminal_link *link, nanos now)
{
    if (link->state == LINK_SLOW && link->count == 0)
        probe(link, now);
}

void link_set_focus(terminal_link *link, bool has_focus, nanos now)
{
    if (has_focus && link->out_of_focus && link->started)
        link_start(link, now);
    link->out_of_focus = !has_focus;
    if (!has_focus)
        link->count -= link_take_unsent(link);
}

int32_t link_take_unsent(terminal_link *link)
{
    const int32_t count = link->unsent;
    link->unsent = 0;
    return count;
}

int32_t link_newest_number(const terminal_link *link)
{
    return link->count > 0 ? link->questions[link->count - 1].number : LINK_UNNUMBERED;
}

int32_t link_awaited(const terminal_link *link)
{
    return link->state == LINK_STATED ? 0 : link->count - link->unsent;
}

nanos link_give_up_at(const terminal_link *link, nanos now)
{
    if (link->count == 0)
        return now;
    /* A terminal that has been silent this long since its first question never answers. */
    if (link->state == LINK_SILENT)
        return link->questions[0].asked_at + FIRST_ANSWER_PATIENCE;
    /* A question that a stall has held up is answered one round trip after the stall ends. */
    const nanos if_held_up = now + link->round_trip + 2 * MOST_QUICK_LIMIT;
    return max_of(if_held_up,
                  link->questions[link->count - 1].asked_at + 2 * link->round_trip + SECOND / 4);
}
