/* The sound process's side: the only user of libao. */
#ifndef SOUND_DEVICE_H
#define SOUND_DEVICE_H

enum { DEVICE_MUSIC = 0x80 };

/* Opens the audio device and plays what each byte from `socket` orders: a bit for each effect, and
 * DEVICE_MUSIC while the tune should run. Returns when the socket closes or the device fails. */
void device_serve(int socket);

#endif
