#include "sound/speaker.h"

#include "sound/device.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PLAYER_SOCKET = STDERR_FILENO + 1, MOST_DESCRIPTORS = 1024 };

/* Runs in the child, which has a copy of all that the game has open but of no other thread. It
 * touches nothing of the game's, and the C library keeps malloc() usable across fork().
 *
 * It lets go of the terminal, on which audio libraries like to print, and of every other
 * descriptor: a copy would keep a file locked, or a room open, after the game has closed it. */
static void become_player(int socket)
{
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    setsid();
    dup2(socket, PLAYER_SOCKET);
    for (int fd = PLAYER_SOCKET + 1; fd < MOST_DESCRIPTORS; fd++)
        close(fd);
    const int nowhere = open("/dev/null", O_RDWR | O_CLOEXEC);
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        dup2(nowhere, fd);
    fcntl(PLAYER_SOCKET, F_SETFD, FD_CLOEXEC);
    device_serve(PLAYER_SOCKET);
    _exit(0);
}

static bool start_player(speaker *sound)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return false;
    const pid_t child = fork();
    if (child == 0)
        become_player(ends[1]);
    close(ends[1]);
    if (child < 0) {
        close(ends[0]);
        return false;
    }
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    *sound = (speaker){.process = child, .socket = ends[0]};
    return true;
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
