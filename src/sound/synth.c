#include "sound/synth.h"

/* Pitches, in hertz. */
enum {
    REST = 0,
    D3 = 147,
    F3 = 175,
    G3 = 196,
    A3 = 220,
    C4 = 262,
    D4 = 294,
    E4 = 330,
    F4 = 349,
    G4 = 392,
    A4 = 440,
    C5 = 523,
    D5 = 587,
    F5 = 698,
    A5 = 880,
    D6 = 1175
};
enum { BEAT = 180, TUNE_VOLUME = 1200, FADE_SAMPLES = 200 };

static const struct {
    int32_t importance, volume;
    note notes[7];
} effects[EFFECT_COUNT] = {
    [EFFECT_MOVE] = {1, 900, {{D3, 14}}},
    [EFFECT_EAT] = {2, 4000, {{A5, 45}, {D6, 70}}},
    [EFFECT_OVER] = {3, 4000, {{A4, 120}, {F4, 120}, {D4, 120}, {A3, 120}, {D3, 360}}},
    [EFFECT_WIN] = {4, 4000, {{D4, 100}, {A4, 100}, {D5, 100}, {F5, 100}, {A5, 100}, {D6, 360}}},
};

/* Eight bars in D minor that wind up and back, like a snake. */
static const note tune[] = {
    {D4, BEAT},       {F4, BEAT},       {E4, BEAT},       {G4, BEAT}, {F4, BEAT}, {A4, BEAT},
    {G4, 2 * BEAT},   {E4, BEAT},       {G4, BEAT},       {F4, BEAT}, {E4, BEAT}, {C4, 2 * BEAT},
    {REST, 2 * BEAT}, {D4, BEAT},       {F4, BEAT},       {E4, BEAT}, {G4, BEAT}, {A4, BEAT},
    {C5, BEAT},       {D5, 2 * BEAT},   {C5, BEAT},       {G4, BEAT}, {A4, BEAT}, {F4, BEAT},
    {A4, 2 * BEAT},   {REST, 2 * BEAT}, {F4, BEAT},       {D4, BEAT}, {E4, BEAT}, {C4, BEAT},
    {D4, BEAT},       {A3, BEAT},       {C4, 2 * BEAT},   {G3, BEAT}, {C4, BEAT}, {A3, BEAT},
    {G3, BEAT},       {F3, 2 * BEAT},   {REST, 2 * BEAT}, {G3, BEAT}, {A3, BEAT}, {C4, BEAT},
    {A3, BEAT},       {E4, BEAT},       {C4, BEAT},       {F4, BEAT}, {E4, BEAT}, {D4, 2 * BEAT},
    {A3, 2 * BEAT},   {D3, 2 * BEAT},   {REST, 2 * BEAT}, {0, 0},
};

void synth_play(synth *player, effect which)
{
    if (player->effects.playing && effects[which].importance < effects[player->current].importance)
        return;
    player->effects = (voice){effects[which].notes, 0, effects[which].volume};
    player->current = which;
}

void synth_set_music(synth *player, bool on)
{
    if (!on)
        player->tune.playing = NULL;
    else if (!player->tune.playing)
        player->tune = (voice){tune, 0, TUNE_VOLUME};
}

bool synth_is_silent(const synth *player)
{
    return !player->effects.playing && !player->tune.playing;
}

/* At the end of its notes a voice goes on with `again`. */
static int32_t next_sample(voice *line, const note *again)
{
    const note *now = line->playing;
    if (!now)
        return 0;
    const int32_t left = now->milliseconds * SYNTH_RATE / 1000 - line->sample;
    /* A short fade keeps notes apart and stops them clicking. */
    const int32_t volume = left < FADE_SAMPLES ? line->volume * left / FADE_SAMPLES : line->volume;
    /* A square wave is high for half of each period, and low for the other half. */
    const int32_t half_periods = 2 * line->sample * now->hertz / SYNTH_RATE;
    line->sample++;
    if (left <= 1) {
        line->playing = now[1].milliseconds ? now + 1 : again;
        line->sample = 0;
    }
    if (now->hertz == REST)
        return 0;
    return half_periods % 2 == 0 ? volume : -volume;
}

void synth_render(synth *player, int16_t *samples, size_t count)
{
    for (size_t i = 0; i < count; i++)
        samples[i] =
            (int16_t)(next_sample(&player->effects, NULL) + next_sample(&player->tune, tune));
}
