#include "term/audio.h"

#include "base/process.h"
#include "sound/device.h"
#include "sound/synth.h"
#include "term/terminal.h"

#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

static const struct {
    cue heard_at;
    effect played;
    bool rings; /* the bell, where that is all there is */
} cue_sounds[] = {
    {CUE_MOVE, EFFECT_MOVE, false},
    {CUE_EAT, EFFECT_EAT, true},
    {CUE_OVER, EFFECT_OVER, true},
    {CUE_WIN, EFFECT_WIN, true},
};

/* Its output goes nowhere, since audio libraries like to print. */
static void start_synth(audio *sound)
{
    int ends[2];
    sound->was_started = true;
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return;
    char program[PATH_SIZE];
    process_own_file(program);
    const char *const words[] = {program, DEVICE_OPTION, NULL};
    const process_setup setup = {PROCESS_BACKGROUND, ends[1], PROCESS_NOWHERE, PROCESS_NOWHERE};
    problem ignored;
    sound->process = process_start(words, setup, &ignored);
    sound->socket = ends[0];
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    close(ends[1]);
    if (!sound->process)
        close(ends[0]);
}

/* If the synthesizer has fallen so far behind that the socket is full, the order is dropped. */
static void send_order(audio *sound, sound_order order)
{
    const bool is_news = order.effects != 0 || order.music != sound->music;
    if (sound->process && is_news && write(sound->socket, &order, sizeof order) == sizeof order)
        sound->music = order.music;
}

/* The kind that the user chose, or the bell in place of a synthesizer that cannot be had. */
static sound_kind available_kind(audio *sound, app *ui)
{
    const sound_kind chosen = app_sound(ui);
    if (chosen != SOUND_SYNTH)
        return chosen;
    if (ui->user.may.use_audio_device && !sound->was_started)
        start_synth(sound);
    if (sound->process)
        return SOUND_SYNTH;
    if (!sound->told_of_bell)
        app_notify(ui, "No audio device, so the bell is used");
    sound->told_of_bell = true;
    return SOUND_BELL;
}

void audio_play(audio *sound, app *ui)
{
    const sound_kind kind = available_kind(sound, ui);
    sound_order order = {.music = ui->sound.music};
    bool rings = false;
    for (int32_t i = 0; i < COUNT(cue_sounds); i++) {
        if (!(ui->sound.cues & (uint32_t)cue_sounds[i].heard_at))
            continue;
        order.effects |= 1U << cue_sounds[i].played;
        if (cue_sounds[i].rings)
            rings = true;
    }
    ui->sound.cues = 0;
    if (kind == SOUND_SYNTH)
        send_order(sound, order);
    else
        audio_hush(sound);
    if (kind == SOUND_BELL && rings)
        terminal_ring();
}

void audio_hush(audio *sound)
{
    send_order(sound, (sound_order){0});
}

void audio_stop(audio *sound)
{
    if (!sound->process)
        return;
    /* It closes its device and ends when the socket does, unless the device hangs. */
    close(sound->socket);
    process_end(sound->process, SECOND / 5);
    sound->process = 0;
}
