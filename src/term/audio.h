/* Plays the sounds that the app asks for: through the speaker if it can, else with the bell. */
#ifndef TERM_AUDIO_H
#define TERM_AUDIO_H

#include "sound/speaker.h"
#include "ui/app.h"

/* All zero is ready for use. */
typedef struct {
    speaker synth;
    bool told_of_bell;
} audio;

/* Takes the app's cues. Never blocks. */
void audio_play(audio *sound, app *ui);
/* Stops the tune, until the next audio_play(). */
void audio_hush(audio *sound);

#endif
