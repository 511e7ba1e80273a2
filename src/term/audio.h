/* Plays the sounds that the app asks for: with the synthesizer if it can, else with the bell.
 *
 * The synthesizer is a process of its own, since opening a device can take seconds and writing to
 * one blocks. The game only ever drops an order into a socket. */
#ifndef TERM_AUDIO_H
#define TERM_AUDIO_H

#include "ui/app.h"

#include <sys/types.h>

/* All zero is ready for use. */
typedef struct {
    pid_t process; /* 0 if there is none */
    int socket;    /* it becomes readable if the device fails; then call audio_stop() */
    bool was_started;
    bool music; /* as last ordered */
    bool told_of_bell;
} audio;

/* Takes the app's cues. Never blocks. */
void audio_play(audio *sound, app *ui);
/* Stops the tune, until the next audio_play(). */
void audio_hush(audio *sound);
/* Ends the synthesizer for good. */
void audio_stop(audio *sound);

#endif
