#include "term/audio.h"

#include "sound/synth.h"
#include "term/terminal.h"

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

/* The kind that the user chose, or the bell in place of a synthesizer that cannot be had. */
static sound_kind available_kind(audio *sound, app *ui)
{
    const sound_kind chosen = app_sound(ui);
    if (chosen != SOUND_SYNTH)
        return chosen;
    if (ui->user.may.use_audio_device && speaker_start(&sound->synth))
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
        order.effects[cue_sounds[i].played] = true;
        if (cue_sounds[i].rings)
            rings = true;
    }
    ui->sound.cues = 0;
    if (kind == SOUND_SYNTH)
        speaker_play(&sound->synth, &order);
    else
        audio_hush(sound);
    if (kind == SOUND_BELL && rings)
        terminal_ring();
}

void audio_hush(audio *sound)
{
    speaker_play(&sound->synth, &(sound_order){0});
}
