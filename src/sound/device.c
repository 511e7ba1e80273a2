#include "sound/device.h"

#ifdef HAVE_LIBAO
#include "base/clock.h"
#include "sound/synth.h"

#include <ao/ao.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

enum { CHUNK_MS = 20, CHUNK = SYNTH_RATE * CHUNK_MS / 1000, LEAD_MS = 60 };

static ao_device *open_device(void)
{
    char channels[] = "M";
    ao_sample_format format = {.bits = 16,
                               .rate = SYNTH_RATE,
                               .channels = 1,
                               .byte_format = AO_FMT_NATIVE,
                               .matrix = channels};
    const char *file = getenv("SNAKE_SOUND_FILE");
    if (file && file[0])
        return ao_open_file(ao_driver_id("wav"), file, 1, &format, NULL);
    return ao_open_live(ao_default_driver_id(), &format, NULL);
}

static bool take_order(int socket, synth *player)
{
    sound_order order;
    if (recv(socket, &order, sizeof order, MSG_WAITALL) != sizeof order)
        return false;
    for (int32_t which = 0; which < EFFECT_COUNT; which++)
        if (order.effects & 1U << which)
            synth_play(player, (effect)which);
    synth_set_music(player, order.music);
    return true;
}

/* How long to wait for an order before the next chunk is due; -1 is for ever. */
static int time_to_wait(const synth *player, nanos written_until)
{
    if (synth_is_silent(player))
        return -1;
    const int64_t wait = (written_until - clock_now()) / MILLISECOND - LEAD_MS;
    return wait > 0 ? (int)wait : 0;
}

/* Stays only a little ahead of the clock, so that an effect is heard at once however much the
 * device would buffer, and sleeps while there is nothing to play. */
static void play(ao_device *device, int socket)
{
    synth player = {0};
    nanos written_until = 0;
    for (;;) {
        const int timeout = time_to_wait(&player, written_until);
        const int ready = poll(&(struct pollfd){socket, POLLIN, 0}, 1, timeout);
        if (ready > 0 && !take_order(socket, &player))
            return;
        if (ready != 0)
            continue;
        int16_t samples[CHUNK];
        synth_render(&player, samples, CHUNK);
        if (written_until < clock_now())
            written_until = clock_now();
        written_until += CHUNK_MS * MILLISECOND;
        if (!ao_play(device, (char *)samples, sizeof samples))
            return;
    }
}

static void serve(int socket)
{
    ao_initialize();
    ao_device *device = open_device();
    if (device) {
        play(device, socket);
        ao_close(device);
    }
    ao_shutdown();
}
#endif

int device_main(int argc, char **argv)
{
    (void)argc;
    (void)argv;
#ifdef HAVE_LIBAO /* without it there is never a device */
    serve(STDIN_FILENO);
#endif
    return 0;
}
