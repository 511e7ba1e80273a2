/* Plays the synthesizer through libao, in a process of its own. Opening a device can take seconds
 * and writing to one blocks; the game only ever drops a byte into a socket. */
#ifndef SOUND_SPEAKER_H
#define SOUND_SPEAKER_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

/* All zero is one that has not started. */
typedef struct {
    pid_t process; /* 0 if there is none */
    int socket;
    bool failed, music;
} speaker;

/* Starts it if need be. False once it is known that there is no audio device. */
bool speaker_start(speaker *sound);
/* Becomes readable if the device fails; then call speaker_note_failure(). -1 if not started. */
int speaker_fd(const speaker *sound);
void speaker_note_failure(speaker *sound);
/* `effects` has the bit 1 << effect for each to play. Never blocks. */
void speaker_play(speaker *sound, uint32_t effects, bool music);
void speaker_stop(speaker *sound);

#endif
