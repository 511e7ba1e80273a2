/* Plays the synthesizer through libao, in a process of its own. Opening a device can take seconds
 * and writing to one blocks; the game only ever drops an order into a socket. */
#ifndef SOUND_SPEAKER_H
#define SOUND_SPEAKER_H

#include "sound/synth.h"

#include <sys/types.h>

/* With this option the program is that process, and runs device_main(). */
#define SPEAKER_OPTION "--internal-sound"

/* All zero is one that has not started. */
typedef struct {
    pid_t process; /* 0 if there is none */
    int socket;
    bool failed;
    bool music; /* as last ordered */
} speaker;

/* Starts it if need be. False once it is known that there is no audio device. */
bool speaker_start(speaker *sound);
/* Becomes readable if the device fails; then call speaker_note_failure(). -1 if not started. */
int speaker_fd(const speaker *sound);
void speaker_note_failure(speaker *sound);
/* Never blocks. */
void speaker_play(speaker *sound, const sound_order *order);
void speaker_stop(speaker *sound);

#endif
