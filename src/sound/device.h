/* The sound process's side: the only user of libao. */
#ifndef SOUND_DEVICE_H
#define SOUND_DEVICE_H

/* Opens the audio device and plays each sound_order that comes from `socket`. Returns when the
 * socket closes or the device fails. */
void device_serve(int socket);

#endif
