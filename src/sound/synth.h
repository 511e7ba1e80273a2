/* Square waves: one voice for effects and one for the tune. It only computes samples. */
#ifndef SOUND_SYNTH_H
#define SOUND_SYNTH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { SYNTH_RATE = 22050 };

typedef enum { EFFECT_MOVE, EFFECT_EAT, EFFECT_OVER, EFFECT_WIN, EFFECT_COUNT } effect;

/* What the game asks for at one moment. */
typedef struct {
    uint32_t effects; /* those to start, a bit for each */
    bool music;       /* whether the tune is to run */
} sound_order;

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

/* An effect does not cut off a more important one. */
void synth_play(synth *player, effect which);
void synth_set_music(synth *player, bool on);
bool synth_is_silent(const synth *player);
/* Mono, at SYNTH_RATE. */
void synth_render(synth *player, int16_t *samples, size_t count);

#endif
