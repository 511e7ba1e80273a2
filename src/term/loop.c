/* The one loop: show the screen, wait, take signals and keys, make any move that is due. */
#include "term/loop.h"

#include "base/clock.h"
#include "term/audio.h"
#include "term/render.h"
#include "term/signals.h"
#include "term/terminal.h"
#include "term/waiter.h"

#include <errno.h>
#include <signal.h>
#include <unistd.h>

/* How long answers are waited for after a signal that no key has sent: the link may be stalled. */
#define PATIENCE_WHEN_KILLED (10 * SECOND)

enum {
    MOST_BYTES_A_TURN = 4096, /* so that a flood of input cannot hold up the moves */
    MOST_FALSE_ALARMS = 100   /* more mean that the terminal can no longer be read */
};

/* What the loop waits for. The app's descriptors come last. */
enum { INPUT, OUTPUT, SIGNALS, SPEAKER, FIRST_OF_APP };
enum { MOST_SOURCES = FIRST_OF_APP + APP_MOST_WAITS };

typedef struct {
    app *ui;
    terminal tty;
    renderer out;
    decoder keys;
    audio sound;
    waiter sleeper;
    struct pollfd sources[MOST_SOURCES]; /* with what the last wait found */
    int32_t source_count;
    bool blocked; /* the terminal has stopped reading */
    bool hung_up;
    bool has_terminal;        /* else the shell has it, or a child process */
    nanos first_question_at;  /* NEVER once it is asked, or if the terminal cannot be */
    nanos second_question_at; /* 0 for none; nothing wakes the loop for it */
    int32_t false_alarms;     /* times in a row that input was announced and none came */
    int ending;               /* the signal that ends the program, or 0 */
} loop;

void loop_set_clock(app *ui)
{
    ui->clock.now = clock_now();
    ui->clock.wall_time = time(NULL);
}

/* ---- Waiting ---- */

static bool is_ready(const loop *self, int32_t source)
{
    return self->sources[source].revents != 0;
}

/* poll() skips a descriptor of -1. */
static void list_sources(loop *self, bool with_app)
{
    struct pollfd *sources = self->sources;
    sources[INPUT] = (struct pollfd){self->has_terminal ? STDIN_FILENO : -1, POLLIN, 0};
    sources[OUTPUT] = (struct pollfd){with_app && self->blocked ? STDOUT_FILENO : -1, POLLOUT, 0};
    sources[SIGNALS] = (struct pollfd){signals_fd(), POLLIN, 0};
    sources[SPEAKER] = (struct pollfd){self->sound.process ? self->sound.socket : -1, POLLIN, 0};
    self->source_count =
        with_app ? FIRST_OF_APP + app_list_waits(self->ui, sources + FIRST_OF_APP) : SPEAKER;
}

static bool never_pauses(const app *ui)
{
    return ui->screens.top && ui->screens.top->type->never_pauses;
}

static void wait_until(loop *self, nanos due, bool with_app)
{
    /* Such a screen keeps the time of a room, whose many players should each wake seldom. */
    self->sleeper.relaxed = never_pauses(self->ui);
    list_sources(self, with_app);
    waiter_wait(&self->sleeper, self->sources, self->source_count, due);
    /* One more look finds a key that came during usleep(), and whether a frame could be written. */
    self->sources[OUTPUT].fd = STDOUT_FILENO;
    while (poll(self->sources, (nfds_t)self->source_count, 0) < 0 && errno == EINTR)
        continue;
    self->blocked = !is_ready(self, OUTPUT);
    /* After a hang-up getch() looks just as if there were no key, for ever. */
    if (self->sources[INPUT].revents & (POLLHUP | POLLERR | POLLNVAL))
        self->hung_up = true;
    loop_set_clock(self->ui);
}

/* ---- Input ---- */

static void pass_on(loop *self, key pressed, bool answers_only)
{
    if (pressed.code == K_ANSWER || (pressed.code && !answers_only))
        app_press(self->ui, pressed);
}

static void read_input(loop *self, bool answers_only)
{
    const app *ui = self->ui;
    if (++self->false_alarms > MOST_FALSE_ALARMS)
        self->hung_up = true;
    for (int32_t taken = 0; taken < MOST_BYTES_A_TURN; taken++) {
        const int byte = terminal_read();
        if (byte < 0)
            return;
        self->false_alarms = 0;
        self->keys.round_trip = link_round_trip(&ui->link);
        self->keys.typing = ui->screens.top && ui->screens.top->type->takes_text;
        key keys[DECODER_MOST_KEYS];
        const int32_t count = decoder_feed(&self->keys, (unsigned char)byte, ui->clock.now, keys);
        for (int32_t i = 0; i < count; i++)
            pass_on(self, keys[i], answers_only);
    }
}

static void take_keys(loop *self, bool answers_only)
{
    if (is_ready(self, INPUT))
        read_input(self, answers_only);
    pass_on(self, decoder_expire(&self->keys, self->ui->clock.now), answers_only);
}

/* An Esc in the last cell before a wall must pause the game before the move is made. */
static bool must_decide_key_first(const loop *self)
{
    return decoder_due(&self->keys) != NEVER && !never_pauses(self->ui);
}

/* ---- Taking the terminal, and giving it back ---- */

/* An answer that is still on its way would land in the user's shell. Whatever is typed meanwhile is
 * lost, so the wait is no longer than the link needs. It starts afresh with each answer. */
static void collect_answers(loop *self, nanos least_patience)
{
    const terminal_link *link = &self->ui->link;
    const nanos at_least_until = clock_now() + least_patience;
    nanos give_up = max_of(link_give_up_at(link, clock_now()), at_least_until);
    while (link_awaited(link) > 0 && self->has_terminal && !self->hung_up &&
           clock_now() < give_up) {
        const int32_t awaited = link_awaited(link);
        wait_until(self, give_up, false);
        if (is_ready(self, SIGNALS))
            self->ending = signals_take(true).ending;
        take_keys(self, true);
        if (link_awaited(link) < awaited)
            give_up = link_give_up_at(link, clock_now());
    }
}

/* A kiosk's limit on idling holds for a terminal that has stopped reading, too. */
static void begin_output(const loop *self)
{
    signals_begin_output((unsigned)(self->ui->user.idle_limit / SECOND));
}

static void take_terminal(loop *self)
{
    begin_output(self);
    terminal_enter(&self->tty, self->ui);
    signals_end_output();
    self->has_terminal = true;
    loop_set_clock(self->ui);
    if (self->tty.is_ansi)
        self->first_question_at = self->ui->clock.now + terminal_settling_time(&self->tty);
}

static void give_terminal_back(loop *self)
{
    audio_hush(&self->sound);
    collect_answers(self, 0);
    link_set_focus(&self->ui->link, false, self->ui->clock.now);
    self->first_question_at = NEVER;
    self->has_terminal = false;
    begin_output(self);
    terminal_leave(&self->tty);
    signals_end_output();
}

/* Takes the terminal or lends it, as the top screen wants. */
static void follow_top_screen(loop *self)
{
    const screen *top = self->ui->screens.top;
    if (top && top->lends_terminal && self->has_terminal)
        give_terminal_back(self);
    else if (top && !top->lends_terminal && !self->has_terminal)
        take_terminal(self);
}

/* ---- Signals ---- */

static void suspend(loop *self)
{
    app_interrupt(self->ui);
    app_finish_saving(self->ui); /* a stopped game may never be continued */
    give_terminal_back(self);
    signals_suspend();
    self->ending = signals_take(true).ending;
    if (!self->ending)
        follow_top_screen(self);
}

static void take_signals(loop *self)
{
    const signal_news news = signals_take(is_ready(self, SIGNALS));
    self->ending = news.ending;
    if (news.suspend && !self->ending && !self->hung_up)
        suspend(self);
    if (self->ending || self->hung_up || !self->has_terminal)
        return;
    /* After SIGSTOP, a shell may have changed the terminal's modes. */
    if (news.continued && !news.suspend)
        take_terminal(self);
    else if (news.resized)
        terminal_fit(self->ui);
}

/* ---- One turn of the loop ---- */

static void ask_first_questions(loop *self)
{
    terminal_link *link = &self->ui->link;
    const nanos now = self->ui->clock.now;
    if (now >= self->first_question_at) {
        link_start(link, now);
        self->first_question_at = NEVER;
        self->second_question_at = now + SECOND;
    } else if (self->second_question_at && now >= self->second_question_at) {
        link_check_again(link, now);
        self->second_question_at = 0;
    }
}

static void show(loop *self)
{
    app *ui = self->ui;
    if (self->blocked) { /* a write would wait for the terminal, with the score unsaved */
        app_interrupt(ui);
        return;
    }
    begin_output(self);
    audio_play(&self->sound, ui);
    app_draw(ui);
    terminal_show(&self->tty, &self->out, &ui->display, &ui->link);
    terminal_set_mouse(&self->tty, ui->screens.top->mouse);
    signals_end_output();
}

static nanos next_deadline(const loop *self)
{
    const nanos own = min_of(decoder_due(&self->keys), self->first_question_at);
    return must_decide_key_first(self) ? own : min_of(own, app_due(self->ui));
}

static void take_descriptors(loop *self)
{
    if (is_ready(self, SPEAKER))
        audio_stop(&self->sound);
    for (int32_t source = FIRST_OF_APP; source < self->source_count; source++)
        if (is_ready(self, source))
            app_descriptor_ready(self->ui, self->sources[source].fd);
}

static void run(loop *self)
{
    app *ui = self->ui;
    terminal_find_old_arrows(self->keys.old_arrows);
    take_terminal(self);
    follow_top_screen(self);
    while (ui->screens.top && !self->hung_up) {
        ask_first_questions(self);
        if (self->has_terminal)
            show(self);
        wait_until(self, next_deadline(self), true);
        take_signals(self);
        if (self->ending || self->hung_up)
            return;
        take_descriptors(self);
        take_keys(self, false);
        follow_top_screen(self);
        if (!must_decide_key_first(self))
            app_tick(ui);
        follow_top_screen(self);
    }
}

static void finish(loop *self)
{
    /* Restoring the terminal can block, so saving comes first. */
    app_quit(self->ui);
    audio_stop(&self->sound);
    self->ending = signals_take(true).ending;
    signals_stop_waiting();
    collect_answers(self, self->ending == SIGTERM ? PATIENCE_WHEN_KILLED : 0);
    /* This lasts until the program exits, since main() has its last words to print. */
    begin_output(self);
    terminal_close(&self->tty);
    self->ending = signals_take(true).ending;
}

static bool start(loop *self, problem *why)
{
    if (!signals_catch(terminal_rescue, self->ui->user.may.suspend))
        return PROBLEM_ERRNO(why, "pipe");
    return terminal_open(&self->tty, self->ui, why);
}

int loop_run(app *ui)
{
    loop self = {.ui = ui, .first_question_at = NEVER};
    problem why;
    if (!start(&self, &why)) {
        app_fail(ui, &why);
        ui->report.farewell[0] = '\0';
        return 0;
    }
    run(&self);
    finish(&self);
    return self.ending;
}
