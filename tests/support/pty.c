#include "pty.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

struct packet {
    packet *next;
    nanos due;
    size_t size;
    char bytes[];
};

static void *must(void *pointer)
{
    if (!pointer)
        abort();
    return pointer;
}

static void enqueue(packet **queue, const char *bytes, size_t size, nanos due)
{
    while (*queue)
        queue = &(*queue)->next;
    *queue = must(malloc(sizeof **queue + size));
    **queue = (packet){NULL, due, size};
    memcpy((*queue)->bytes, bytes, size);
}

static void dequeue(packet **queue)
{
    packet *first = *queue;
    *queue = first->next;
    free(first);
}

void pty_resize(pty *term, int width, int height)
{
    term->width = width;
    term->height = height;
    term->text = must(realloc(term->text, (size_t)height * ((size_t)width + 1) + 1));
    vterm_set_size(term->vterm, height, width);
    ioctl(term->master, TIOCSWINSZ,
          &(struct winsize){.ws_row = (uint16_t)height, .ws_col = (uint16_t)width});
}

void pty_start(pty *term, const char *command)
{
    term->master = posix_openpt(O_RDWR | O_NOCTTY);
    if (term->master < 0 || grantpt(term->master) != 0 || unlockpt(term->master) != 0)
        abort();
    term->slave = open(ptsname(term->master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    fcntl(term->master, F_SETFD, FD_CLOEXEC);
    tcgetattr(term->slave, &term->modes);
    term->output = must(calloc(1, 1));
    term->vterm = vterm_new(term->height ? term->height : 24, term->width ? term->width : 80);
    vterm_set_utf8(term->vterm, 1);
    vterm_screen_enable_altscreen(vterm_obtain_screen(term->vterm), 1);
    vterm_screen_reset(vterm_obtain_screen(term->vterm), 1);
    pty_resize(term, term->width ? term->width : 80, term->height ? term->height : 24);
    term->started_at = clock_now();
    term->process = fork();
    if (term->process != 0)
        return;
    setsid();
    ioctl(term->slave, TIOCSCTTY, 0);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    /* A suite that runs in the background inherits these as ignored. */
    signal(SIGINT, SIG_DFL);
    signal(SIGQUIT, SIG_DFL);
    signal(SIGTSTP, SIG_DFL);
    /* This terminal is not inside a multiplexer, even if the suite is. */
    unsetenv("TMUX");
    unsetenv("STY");
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        dup2(term->slave, fd);
    exec_command(command);
}

void pty_hang_up(pty *term)
{
    if (term->master < 0)
        return;
    close(term->master);
    close(term->slave);
    term->master = term->slave = -1;
}

void pty_free(pty *term)
{
    if (!term->ended) {
        kill(term->process, SIGKILL);
        waitpid(term->process, NULL, 0);
    }
    pty_hang_up(term);
    while (term->down)
        dequeue(&term->down);
    while (term->up)
        dequeue(&term->up);
    vterm_free(term->vterm);
    free(term->output);
    free(term->text);
    *term = (pty){0};
}

/* libvterm 0.1 wraps a column early after "repeat this character", which peers use. */
static void show(VTerm *vterm, const char *bytes, size_t size)
{
    size_t done = 0;
    for (size_t i = 1; i + 3 < size; i++) {
        size_t end = i + 2;
        int repeats = 0;
        while (end + 1 < size && bytes[i] == '\033' && bytes[end] >= '0' && bytes[end] <= '9' &&
               repeats < 999)
            repeats = 10 * repeats + bytes[end++] - '0';
        if (repeats == 0 || bytes[i + 1] != '[' || bytes[end] != 'b')
            continue;
        vterm_input_write(vterm, bytes + done, i - done);
        while (repeats-- > 0)
            vterm_input_write(vterm, bytes + i - 1, 1);
        done = end + 1;
    }
    vterm_input_write(vterm, bytes + done, size - done);
}

static bool deliver(pty *term)
{
    bool shown = false;
    for (; !term->stalled && term->down && term->down->due <= clock_now(); dequeue(&term->down)) {
        char reply[4096];
        term->shown_at = clock_now();
        show(term->vterm, term->down->bytes, term->down->size);
        const size_t size = vterm_output_read(term->vterm, reply, sizeof reply);
        if (size > 0 && !term->mute)
            enqueue(&term->up, reply, size, term->shown_at + term->round_trip / 2);
        shown = true;
    }
    for (; !term->stalled && term->up && term->up->due <= clock_now(); dequeue(&term->up))
        if (term->master >= 0 && write(term->master, term->up->bytes, term->up->size) < 0)
            abort();
    return shown;
}

void pty_send(pty *term, const char *keys)
{
    enqueue(&term->up, keys, strlen(keys), clock_now() + term->round_trip / 2);
    deliver(term);
}

static void receive(pty *term)
{
    char bytes[1 << 14];
    const ssize_t got = read(term->master, bytes, sizeof bytes);
    if (got <= 0)
        return;
    enqueue(&term->down, bytes, (size_t)got, clock_now() + term->round_trip / 2);
    term->output = must(realloc(term->output, term->output_size + (size_t)got + 1));
    memcpy(term->output + term->output_size, bytes, (size_t)got);
    term->output_size += (size_t)got;
    term->output[term->output_size] = '\0';
}

static nanos first_due(const packet *queue, nanos latest)
{
    return queue && queue->due < latest ? queue->due : latest;
}

bool pty_pump(pty *term, nanos until)
{
    int status = 0;
    if (!term->ended && waitpid(term->process, &status, WNOHANG) == term->process) {
        term->ended = true;
        term->status = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
    }
    for (;;) {
        const nanos wake =
            term->stalled ? until : first_due(term->down, first_due(term->up, until));
        const nanos left = wake - clock_now();
        if (poll(&(struct pollfd){term->master, POLLIN, 0}, 1,
                 left > 0 ? (int)(left / MILLISECOND) + 1 : 0) > 0)
            receive(term);
        if (deliver(term))
            return true;
        if (clock_now() >= until)
            return false;
    }
}

void pty_run_for(pty *term, nanos time)
{
    for (const nanos until = clock_now() + time; clock_now() < until;)
        pty_pump(term, until);
}

VTermScreenCell pty_cell(const pty *term, spot place)
{
    VTermScreenCell cell = {0};
    vterm_screen_get_cell(vterm_obtain_screen(term->vterm), (VTermPos){place.y, place.x}, &cell);
    return cell;
}

static char as_ascii(uint32_t character)
{
    if (character == 0)
        return ' ';
    return (char)(character < 0x80 ? character : '%');
}

const char *pty_text(pty *term)
{
    char *at = term->text;
    for (int y = 0; y < term->height; y++, *at++ = '\n')
        for (int x = 0; x < term->width; x++) {
            const uint32_t c = pty_cell(term, (spot){x, y, 0}).chars[0];
            *at++ = as_ascii(c);
        }
    *at = '\0';
    return term->text;
}

bool pty_shows(pty *term, const char *text)
{
    return strstr(pty_text(term), text) != NULL;
}

int pty_finish(pty *term)
{
    pty_expect_that(term, term->ended);
    while (pty_pump(term, 0) || (!term->stalled && (term->down || term->up)))
        pty_pump(term, clock_now() + MILLISECOND);
    return term->status;
}

static const char *last_of(const pty *term, const char *sequence)
{
    const char *last = term->output;
    for (size_t i = 0; i < term->output_size; i++) /* the output may hold NUL as padding */
        if (strncmp(term->output + i, sequence, strlen(sequence)) == 0)
            last = term->output + i + 1;
    return last;
}

bool pty_mode_is_on(const pty *term, int mode)
{
    return last_of(term, formatted("\033[?%dh", mode)) >
           last_of(term, formatted("\033[?%dl", mode));
}

bool pty_is_restored(const pty *term)
{
    static const int modes[] = {1000, 1002, 1004, 1006, 1049, 2004};
    struct termios now;
    bool restored = tcgetattr(term->slave, &now) == 0 && now.c_iflag == term->modes.c_iflag &&
                    now.c_oflag == term->modes.c_oflag && now.c_lflag == term->modes.c_lflag &&
                    memcmp(now.c_cc, term->modes.c_cc, sizeof now.c_cc) == 0 &&
                    last_of(term, "\033[?25h") >= last_of(term, "\033[?25l");
    for (int32_t i = 0; i < COUNT(modes); i++)
        restored = restored && !pty_mode_is_on(term, modes[i]);
    return restored;
}

int pty_unread(const pty *term)
{
    struct termios raw = term->modes;
    char bytes[256];
    raw.c_lflag &= ~(tcflag_t)ICANON;
    raw.c_cc[VMIN] = 0;
    raw.c_cc[VTIME] = 1;
    tcsetattr(term->slave, TCSANOW, &raw);
    return (int)read(term->slave, bytes, sizeof bytes);
}

int64_t process_counter(pid_t process, const char *file, const char *name)
{
    const char *text = get_file(formatted("/proc/%d/%s", (int)process, file));
    const char *at = name[0] ? strstr(text, formatted("\n%s:", name)) : text;
    if (!at || !at[0])
        return -1;
    return strtoll(name[0] ? strchr(at, ':') + 1 : at, NULL, 10);
}
