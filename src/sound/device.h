/* The sound process's side: the only user of libao. */
#ifndef SOUND_DEVICE_H
#define SOUND_DEVICE_H

/* With this option the program is that process. */
#define DEVICE_OPTION "--internal-sound"

/* Opens the audio device and plays each sound_order that comes from standard input, which is a
 * socket. Returns an exit status when that closes or the device fails. */
int device_main(int argc, char **argv);

#endif
