#include "session/link.h"

#include <stdio.h>
#include <stdlib.h>

#define QUICK (8 * MILLISECOND) /* a turn that is later than this may miss its move */
#define LONGEST_ROUND_TRIP (3 * SECOND)
#define LOST (5 * SECOND)
#define FIRST_ANSWER_PATIENCE (700 * MILLISECOND)

enum { QUICK_ANSWERS_TO_RECOVER = 4, LEAST_SHOWN_MS = 40, NO_FRAME = -1 };

/* ---- The queue of questions ---- */

static const link_question *oldest(const terminal_link *link)
{
    return &link->questions[link->first];
}

/* From 0, which is the oldest. */
static link_question *question_at(terminal_link *link, int32_t place)
{
    return &link->questions[(link->first + place) % LINK_MOST_QUESTIONS];
}

static void ask(terminal_link *link, link_question question)
{
    if (link->count == LINK_MOST_QUESTIONS)
        return;
    *question_at(link, link->count) = question;
    link->count++;
    if (link->state != LINK_STATED)
        link->unsent++;
}

/* A question that only measures the round trip. */
static void probe(terminal_link *link, nanos now)
{
    ask(link, (link_question){.asked_at = now, .frame = NO_FRAME});
}

static link_question take_oldest(terminal_link *link)
{
    const link_question taken = *oldest(link);
    link->first = (link->first + 1) % LINK_MOST_QUESTIONS;
    link->count--;
    return taken;
}

static void count_as_seen(terminal_link *link, int64_t frame)
{
    if (frame > link->seen)
        link->seen = frame;
}

static void stop_withholding(terminal_link *link)
{
    count_as_seen(link, link->frame_in_grace);
    link->grace_ends_at = 0;
}

/* ---- Frames ---- */

void link_begin_at(terminal_link *link, int64_t frame, nanos now)
{
    link->seen = frame;
    link->grace_ends_at = 0;
    for (int32_t i = 0; i < link->count; i++)
        question_at(link, i)->frame = NO_FRAME;

    /* Questions can get lost, as in a pane of tmux that is out of sight. Start over. */
    const bool in_doubt = link->state == LINK_STALLED || link->state == LINK_SILENT;
    if (in_doubt && link->count > 0 && now - oldest(link)->asked_at > LOST) {
        if (link->state == LINK_STALLED)
            link->written_off += link->count;
        link->count = 0;
        link->state = LINK_SILENT;
        probe(link, now);
    }
}

void link_send_frame(terminal_link *link, int64_t frame, nanos grace, nanos now)
{
    if (link->state == LINK_QUICK && link->count > 0 && now - oldest(link)->asked_at > QUICK) {
        link->state = LINK_SLOW;
        link->quick_answers = 0;
    }
    if (link->state == LINK_SLOW || link->state == LINK_STATED ||
        (link->state == LINK_QUICK && grace > 0))
        ask(link, (link_question){now, frame, grace});
    else
        link->seen = frame;
}

void link_end_grace(terminal_link *link)
{
    for (int32_t i = 0; i < link->count; i++)
        question_at(link, i)->grace = 0;
    if (link->grace_ends_at)
        stop_withholding(link);
}

void link_send_turn(terminal_link *link, nanos now)
{
    if (link->state == LINK_QUICK && link->count == 0)
        probe(link, now);
}

int64_t link_seen(const terminal_link *link)
{
    return link->seen;
}

/* ---- Answers ---- */

/* A figure that changed with every answer would flicker, and cost bytes. */
static void note_round_trip(terminal_link *link, nanos round_trip)
{
    link->round_trip = min_of(round_trip, LONGEST_ROUND_TRIP);
    const int32_t ms = (int32_t)(link->round_trip / MILLISECOND);
    if (ms < LEAST_SHOWN_MS)
        link->shown_ms = 0;
    else if (abs(ms - link->shown_ms) > link->shown_ms / 3)
        link->shown_ms = (ms + 5) / 10 * 10;
}

static void note_frame(terminal_link *link, link_question answered, nanos now)
{
    /* A quick link was not asked about the frame before, which may have arrived only now. */
    nanos earlier_frame_at = link->answered_at;
    if (link->state == LINK_QUICK)
        earlier_frame_at = link->round_trip > QUICK ? now : answered.asked_at - answered.grace;
    link->answered_at = now;

    if (now >= earlier_frame_at + answered.grace) {
        count_as_seen(link, answered.frame);
        return;
    }
    link->frame_in_grace = answered.frame;
    link->grace_ends_at = earlier_frame_at + answered.grace;
}

link_news link_take_answer(terminal_link *link, nanos now)
{
    if (link_awaited(link) == 0) {
        if (link->written_off == 0)
            return LINK_NO_NEWS;
        link->written_off--;
        return LINK_BROKE;
    }
    const link_question answered = take_oldest(link);
    note_round_trip(link, now - answered.asked_at);
    note_frame(link, answered, now);

    /* Keys typed into a stalled link arrive before its answers, and may have resumed the game. */
    if (link->state == LINK_STALLED) {
        if (link->count == 0) {
            link->state = LINK_SLOW;
            probe(link, now); /* what was just measured is the stall, not the link */
        }
        link->quick_answers = 0;
        return LINK_BROKE;
    }
    if (link->round_trip > QUICK) {
        link->state = LINK_SLOW;
        link->quick_answers = 0;
    } else if (link->state == LINK_SILENT || ++link->quick_answers >= QUICK_ANSWERS_TO_RECOVER) {
        link->state = LINK_QUICK;
        link->quick_answers = 0;
    }
    return LINK_NEWS;
}

/* When the oldest question is overdue, or with --lag counts as answered. */
static nanos question_due(const terminal_link *link)
{
    if (link->count == 0)
        return NEVER;
    if (link->state == LINK_STATED)
        return oldest(link)->asked_at + link->round_trip;
    if (link->state != LINK_QUICK && link->state != LINK_SLOW)
        return NEVER;
    if (link->count == LINK_MOST_QUESTIONS)
        return oldest(link)->asked_at;
    return oldest(link)->asked_at + SECOND + 2 * link->round_trip;
}

nanos link_due(const terminal_link *link)
{
    return min_of(question_due(link), link->grace_ends_at ? link->grace_ends_at : NEVER);
}

link_news link_pass_time(terminal_link *link, nanos now)
{
    if (now < link_due(link))
        return LINK_NO_NEWS;
    if (link->state != LINK_STATED && now >= question_due(link)) {
        link->state = LINK_STALLED;
        link->grace_ends_at = 0;
        return LINK_BROKE;
    }
    while (now >= question_due(link))
        count_as_seen(link, take_oldest(link).frame);
    if (link->grace_ends_at && now >= link->grace_ends_at)
        stop_withholding(link);
    return LINK_NEWS;
}

nanos link_round_trip(const terminal_link *link)
{
    return link->round_trip;
}

void link_describe(const terminal_link *link, char *text, size_t size)
{
    text[0] = '\0';
    if (link->shown_ms > 0)
        snprintf(text, size, "slow link %d ms", (int)link->shown_ms);
}

bool link_is_stalled(const terminal_link *link)
{
    return link->state == LINK_STALLED;
}

/* ---- Beginning and end ---- */

void link_state_lag(terminal_link *link, nanos round_trip)
{
    link->state = round_trip > 0 ? LINK_STATED : LINK_IGNORED;
    note_round_trip(link, round_trip);
}

void link_start(terminal_link *link, nanos now)
{
    if (link->state == LINK_SILENT)
        probe(link, now);
}

int32_t link_take_unsent(terminal_link *link)
{
    const int32_t count = link->unsent;
    link->unsent = 0;
    return count;
}

int32_t link_awaited(const terminal_link *link)
{
    return link->state == LINK_STATED ? 0 : link->count - link->unsent;
}

nanos link_give_up_at(const terminal_link *link, nanos now, nanos patience)
{
    /* A terminal that has been silent this long since its first question never answers. */
    if (link->state == LINK_SILENT)
        return oldest(link)->asked_at + FIRST_ANSWER_PATIENCE;
    return now + patience + link->round_trip;
}
