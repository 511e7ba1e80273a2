/* The one loop: wait, take signals and keys, make any move that is due, show the result. */
#include "term/loop.h"

#include "sound/speaker.h"
#include "sound/synth.h"
#include "term/clock.h"
#include "term/decoder.h"
#include "term/render.h"
#include "term/signals.h"
#include "term/terminal.h"

#include <poll.h>
#include <signal.h>
#include <unistd.h>

enum {
    MOST_BYTES_A_TURN = 4096, /* so that a flood of input cannot hold up the moves */
    MOST_FALSE_ALARMS = 100   /* more mean that the terminal can no longer be read */
};

_Static_assert(CUE_MOVE == 1 << EFFECT_MOVE && CUE_EAT == 1 << EFFECT_EAT &&
                   CUE_OVER == 1 << EFFECT_OVER && CUE_WIN == 1 << EFFECT_WIN,
               "cues go to the speaker as they are");

typedef struct {
    app *ui;
    terminal tty;
    renderer out;
    decoder keys;
    speaker synth;
    bool told_of_bell, hung_up;
    int32_t false_alarms; /* times in a row that input was announced and none came */
    int ending;
} loop;

void loop_set_clock(app *ui)
{
    ui->clock.now = clock_now();
    ui->clock.wall_time = time(NULL);
}

static nanos earlier(nanos a, nanos b)
{
    return a < b ? a : b;
}

/* poll() wakes for a key at once but counts whole milliseconds, so usleep() does the last one.
 * Returns whether a signal has come. */
static bool wait_until(loop *self, nanos due, bool writable)
{
    int descriptors[APP_DESCRIPTORS];
    app_descriptors(self->ui, descriptors);
    struct pollfd sources[4 + APP_DESCRIPTORS] = {
        {STDIN_FILENO, POLLIN, 0},
        {signals_fd(), POLLIN, 0},
        {speaker_fd(&self->synth), POLLIN, 0},
        {writable ? -1 : STDOUT_FILENO, POLLOUT, 0},
    };
    for (int32_t i = 0; i < APP_DESCRIPTORS; i++)
        sources[4 + i] = (struct pollfd){descriptors[i], POLLIN, 0};
    const nanos left = earlier(due - clock_now(), 3600 * SECOND);
    /* The kernel may oversleep by a thousandth. */
    const int timeout = left <= 0 ? 0 : (int)((left - left / 1000) / MILLISECOND);
    if (poll(sources, (nfds_t)COUNT(sources), due == NEVER ? -1 : timeout) == 0) {
        const nanos rest = due - clock_now();
        if (rest > 0 && rest < 4 * MILLISECOND)
            usleep((useconds_t)(rest / 1000 + 1));
    }
    /* After a hang-up getch() looks just as if there were no key, for ever. */
    self->hung_up |= (sources[0].revents & (POLLHUP | POLLERR | POLLNVAL)) != 0;
    self->false_alarms += (sources[0].revents & POLLIN) != 0;
    if (sources[2].revents)
        speaker_note_failure(&self->synth);
    loop_set_clock(self->ui);
    for (int32_t i = 0; i < APP_DESCRIPTORS; i++)
        if (sources[4 + i].revents)
            app_descriptor_ready(self->ui, descriptors[i]);
    return sources[1].revents != 0;
}

static void take_keys(loop *self)
{
    int byte = 0;
    self->hung_up |= self->false_alarms > MOST_FALSE_ALARMS;
    for (int32_t left = MOST_BYTES_A_TURN; left > 0 && (byte = terminal_read()) >= 0; left--) {
        self->false_alarms = 0;
        key keys[DECODER_MOST_KEYS];
        const int32_t count =
            decoder_feed(&self->keys, (unsigned char)byte, self->ui->clock.now, keys);
        for (int32_t i = 0; i < count; i++)
            app_press(self->ui, keys[i]);
    }
    if (decoder_expire(&self->keys, self->ui->clock.now))
        app_press(self->ui, (key){.code = K_ESCAPE});
}

/* An answer that is still on its way would land in the user's shell. */
static void collect_answers(loop *self, nanos patience)
{
    const terminal_link *link = &self->ui->link;
    const nanos give_up = link_give_up_at(link, clock_now(), patience);
    while (link_awaited(link) > 0 && !self->hung_up && clock_now() < give_up) {
        if (wait_until(self, give_up, true))
            self->ending = signals_take(true).ending;
        take_keys(self);
    }
}

static void take_signals(loop *self, bool drain)
{
    signal_news news = signals_take(drain);
    self->ending = news.ending;
    if (self->ending || self->hung_up)
        return;
    if (news.suspend) {
        app_interrupt(self->ui);
        speaker_play(&self->synth, 0, false);
        collect_answers(self, 3 * SECOND);
        terminal_leave(&self->tty);
        signals_suspend();
        self->ending = signals_take(true).ending;
    }
    if (self->ending)
        return;
    if (news.suspend || news.continued)
        terminal_enter(&self->tty, self->ui);
    else if (news.resized)
        terminal_fit(self->ui);
}

static void make_sound(loop *self)
{
    app *ui = self->ui;
    sound_kind kind = app_sound(ui);
    if (kind == SOUND_SYNTH && (!ui->user.may.use_audio_device || !speaker_start(&self->synth))) {
        kind = SOUND_BELL;
        if (!self->told_of_bell)
            app_notify(ui, "No audio device, so the bell is used");
        self->told_of_bell = true;
    }
    speaker_play(&self->synth, kind == SOUND_SYNTH ? ui->sound.cues : 0,
                 kind == SOUND_SYNTH && ui->sound.music);
    if (kind == SOUND_BELL && (ui->sound.cues & ~(uint32_t)CUE_MOVE))
        terminal_ring();
    ui->sound.cues = 0;
}

static void send_questions(app *ui)
{
    for (int32_t count = link_take_unsent(&ui->link); count > 0; count--)
        terminal_ask();
}

/* False if the terminal has stopped reading: a write would block, with the score unsaved. */
static bool show(loop *self)
{
    app *ui = self->ui;
    if (poll(&(struct pollfd){STDOUT_FILENO, POLLOUT, 0}, 1, 0) == 0) {
        app_interrupt(ui);
        return false;
    }
    make_sound(self);
    app_draw(ui);
    render_frame(&self->out, &ui->display);
    terminal_set_mouse(&self->tty, ui->screens.top->mouse);
    send_questions(ui);
    return true;
}

static void run(loop *self)
{
    app *ui = self->ui;
    terminal_enter(&self->tty, ui);
    loop_set_clock(ui);
    /* Only a terminal that answers this is ever waited for. */
    if (self->tty.is_ansi)
        link_start(&ui->link, ui->clock.now);
    send_questions(ui);
    while (ui->screens.top && !self->ending && !self->hung_up) {
        const bool writable = show(self);
        take_signals(self,
                     wait_until(self, earlier(app_due(ui), decoder_due(&self->keys)), writable));
        if (self->ending || self->hung_up)
            break;
        take_keys(self);
        app_tick(ui);
    }
}

int loop_run(app *ui)
{
    loop self = {.ui = ui};
    problem why;
    if (!(signals_catch(terminal_rescue, ui->user.may.suspend) || PROBLEM_ERRNO(&why, "pipe")) ||
        !terminal_open(&self.tty, ui, &why)) {
        app_fail(ui, &why);
        ui->report.farewell[0] = '\0';
        return 0;
    }
    run(&self);
    /* Restoring the terminal can block, so saving comes first. */
    app_quit(ui);
    speaker_stop(&self.synth);
    self.ending = signals_take(true).ending;
    signals_stop_waiting();
    collect_answers(&self, self.ending == SIGHUP ? SECOND / 2
                           : self.ending         ? 10 * SECOND
                                                 : 3 * SECOND);
    if (self.ending && poll(&(struct pollfd){STDOUT_FILENO, POLLOUT, 0}, 1, 500) == 0) {
        terminal_rescue();
        signals_die(self.ending);
    }
    terminal_close(&self.tty);
    return self.ending;
}
