/* Square waves: one voice for effects and one for the tune. It only computes samples. */
#ifndef SOUND_SYNTH_H
#define SOUND_SYNTH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { SYNTH_RATE = 22050 };

/* In rising order of importance: one does not cut off a more important one. */
typedef enum { EFFECT_MOVE, EFFECT_EAT, EFFECT_OVER, EFFECT_WIN, EFFECT_COUNT } effect;

typedef struct {
    uint16_t hertz;        /* 0 for a rest */
    uint16_t milliseconds; /* 0 ends a list */
} note;

typedef struct {
    const note *playing; /* NULL while silent */
    int32_t sample;      /* within the note */
    int32_t volume;
} voice;

/* All zero is silent. */
typedef struct {
    voice effects, tune;
    effect current;
} synth;

void synth_play(synth *player, effect which);
void synth_set_music(synth *player, bool on);
bool synth_is_silent(const synth *player);
/* Mono, at SYNTH_RATE. */
void synth_render(synth *player, int16_t *samples, size_t count);

#endif
