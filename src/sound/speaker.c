#include "sound/speaker.h"

#include "sound/device.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

/* The child lets go of the terminal, on which audio libraries like to print. */
static void become_player(int socket)
{
    const int nowhere = open("/dev/null", O_RDWR);
    setsid();
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        dup2(nowhere, fd);
    for (int fd = STDERR_FILENO + 1; fd < socket; fd++) /* the game's locks, and its end */
        close(fd);
    signal(SIGTERM, SIG_DFL);
    device_serve(socket);
    _exit(0);
}

bool speaker_start(speaker *sound)
{
    int ends[2];
    if (sound->process || sound->failed)
        return !sound->failed;
    sound->failed = socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0;
    if (sound->failed)
        return false;
    const pid_t child = fork();
    if (child == 0)
        become_player(ends[1]);
    close(ends[1]);
    if (child < 0)
        close(ends[0]);
    else
        fcntl(ends[0], F_SETFL, O_NONBLOCK);
    *sound = (speaker){.process = child < 0 ? 0 : child, .socket = ends[0], .failed = child < 0};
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

void speaker_play(speaker *sound, uint32_t effects, bool music)
{
    const uint8_t order = (uint8_t)(effects | (music ? DEVICE_MUSIC : 0));
    if (sound->process && (effects || music != sound->music) &&
        write(sound->socket, &order, 1) == 1)
        sound->music = music;
}

void speaker_stop(speaker *sound)
{
    enum { PATIENCE_MS = 200 };
    if (!sound->process)
        return;
    /* The child closes its device and ends when the socket does, unless the device hangs. */
    close(sound->socket);
    for (int waited = 0; waitpid(sound->process, NULL, WNOHANG) == 0; waited++) {
        if (waited == PATIENCE_MS) {
            kill(sound->process, SIGKILL);
            break;
        }
        usleep(1000);
    }
    sound->process = 0;
}
