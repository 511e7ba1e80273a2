#include "sound/speaker.h"

#include "base/process.h"

#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

/* Its output goes nowhere, since audio libraries like to print. */
static bool start_player(speaker *sound)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return false;
    char program[PATH_SIZE];
    process_own_file(program);
    const char *const words[] = {program, SPEAKER_OPTION, NULL};
    const process_setup setup = {PROCESS_BACKGROUND, ends[1], PROCESS_NOWHERE, PROCESS_NOWHERE};
    problem why;
    *sound = (speaker){.process = process_start(words, setup, &why), .socket = ends[0]};
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    close(ends[1]);
    if (!sound->process)
        close(ends[0]);
    return sound->process != 0;
}

bool speaker_start(speaker *sound)
{
    if (!sound->process && !sound->failed)
        sound->failed = !start_player(sound);
    return !sound->failed;
}

int speaker_fd(const speaker *sound)
{
    return sound->process ? sound->socket : -1;
}

void speaker_note_failure(speaker *sound)
{
    speaker_stop(sound);
    sound->failed = true;
}

static bool changes_anything(const speaker *sound, const sound_order *order)
{
    for (int32_t which = 0; which < EFFECT_COUNT; which++)
        if (order->effects[which])
            return true;
    return order->music != sound->music;
}

void speaker_play(speaker *sound, const sound_order *order)
{
    if (!sound->process || !changes_anything(sound, order))
        return;
    /* If the player has fallen so far behind that the socket is full, the order is dropped. */
    if (write(sound->socket, order, sizeof *order) == sizeof *order)
        sound->music = order->music;
}

void speaker_stop(speaker *sound)
{
    if (!sound->process)
        return;
    /* The child closes its device and ends when the socket does, unless the device hangs. */
    close(sound->socket);
    process_end(sound->process, SECOND / 5);
    sound->process = 0;
}
