#include "term/terminal.h"

#include "term/description.h"

#include <curses.h>
#include <errno.h>
#include <fcntl.h>
#include <langinfo.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <term.h>
#include <termios.h>
#include <unistd.h>

/* The terminal is to report when it loses the focus, and to mark pasted text. */
#define REPORTS_ON "\033[?1004h\033[?2004h"
#define REPORTS_OFF "\033[?2004l\033[?1004l"
#define MOUSE_OFF_ALL "\033[?1002l\033[?1000l\033[?1006l"
/* It reserves the space for the longest question: see terminal_show(). */
#define PLACEHOLDER "------------------------------------------------"

/* Curses keeps about 100 bytes for each cell, so the game uses no more of a window than this. */
enum { MOST_COLUMNS = 1000, MOST_ROWS = 250 };
/* No display is this large. Such a size is a mistake, and says nothing of the real one. */
enum { ABSURD_COLUMNS = 2000, ABSURD_ROWS = 1000 };
enum { USUAL_COLUMNS = 80, USUAL_ROWS = 24 };

/* For terminal_rescue(), which can have no arguments. Written once, before it can be needed. */
static struct {
    struct termios modes;
    char sequences[256];
} shell;

/* A signal cuts a write short, and a lost sequence would leave the mouse on in the user's shell.
 * Nothing can be done about a terminal that is gone, and the loop will notice it. */
static void send_now(const char *text)
{
    while (text[0]) {
        const ssize_t sent = write(STDOUT_FILENO, text, strlen(text));
        if (sent > 0)
            text += sent;
        else if (sent == 0 || errno != EINTR)
            return;
    }
}

static void prepare_rescue(bool is_ansi)
{
    const char *parts[] = {is_ansi ? MOUSE_OFF_ALL REPORTS_OFF : NULL, exit_attribute_mode,
                           cursor_normal, exit_ca_mode};
    char sequences[sizeof shell.sequences] = "";
    size_t used = 0;
    for (int32_t i = 0; i < COUNT(parts); i++)
        if (parts[i] && used < sizeof sequences) /* without any padding, as in "$<2>" */
            used += (size_t)snprintf(sequences + used, sizeof sequences - used, "%.*s",
                                     (int)strcspn(parts[i], "$"), parts[i]);
    memcpy(shell.sequences, sequences, sizeof sequences);
}

static void set_modes(bool may_suspend)
{
    struct termios modes;
    cbreak();
    noecho();
    nonl();
    tcgetattr(STDIN_FILENO, &modes);
    /* Ctrl-S must not freeze the screen, nor Ctrl-C throw away an answer that is on its way. */
    modes.c_iflag &= ~(tcflag_t)IXON;
    modes.c_lflag |= NOFLSH;
    modes.c_lflag &= ~(tcflag_t)IEXTEN;
    if (!may_suspend) {
        modes.c_cc[VSUSP] = _POSIX_VDISABLE;
        modes.c_cc[VQUIT] = _POSIX_VDISABLE;
    }
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    def_prog_mode();
    nodelay(stdscr, TRUE);
    leaveok(stdscr, TRUE);
    idcok(stdscr, FALSE);
    typeahead(-1);
}

/* A serial line reports a size of 0, and then a variable such as LINES may say. */
static long side_or_variable(long reported, const char *variable)
{
    const char *value = getenv(variable);
    return reported == 0 && value ? strtol(value, NULL, 10) : reported;
}

static void find_size(int32_t *width, int32_t *height)
{
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    const long across = side_or_variable(size.ws_col, "COLUMNS");
    const long down = side_or_variable(size.ws_row, "LINES");
    const bool absurd = across > ABSURD_COLUMNS || down > ABSURD_ROWS;
    *width = absurd || across <= 0 ? USUAL_COLUMNS : min_of((int32_t)across, MOST_COLUMNS);
    *height = absurd || down <= 0 ? USUAL_ROWS : min_of((int32_t)down, MOST_ROWS);
}

static bool is_set(const char *variable)
{
    const char *value = getenv(variable);
    return value && value[0];
}

/* With one inside the other, TERM names the inner. */
static multiplexer find_multiplexer(void)
{
    const char *type = getenv("TERM");
    const bool type_is_tmux = type && strncmp(type, "tmux", strlen("tmux")) == 0;
    if (is_set("TMUX") && (type_is_tmux || !is_set("STY")))
        return MULTIPLEXER_TMUX;
    return is_set("STY") ? MULTIPLEXER_SCREEN : MULTIPLEXER_NONE;
}

/* The usual fonts of the Linux console lack it. Its types are "linux", "linux-16color",
 * "screen.linux" and the like. */
static bool has_half_block(void)
{
    const char *type = getenv("TERM");
    const bool is_linux_console = type && strstr(type, "linux");
    return HAVE_WIDE_CURSES && strcmp(nl_langinfo(CODESET), "UTF-8") == 0 && !is_linux_console;
}

/* macOS cannot poll() a terminal that was opened as /dev/tty, but standard output or standard
 * error most likely has the same one under its real name. */
static bool make_input_pollable(void)
{
    for (int other = STDOUT_FILENO;; other++) {
        struct pollfd input = {STDIN_FILENO, POLLIN, 0};
        if (poll(&input, 1, 0) <= 0 || !(input.revents & POLLNVAL))
            return true;
        if (other > STDERR_FILENO || !isatty(other))
            return false;
        dup2(other, STDIN_FILENO);
    }
}

static int32_t count_colours(void)
{
    if (!has_colors() || max_colors < 8)
        return 0;
    if (max_colors >= 256)
        return 256;
    return max_colors >= 16 ? 16 : 8;
}

bool terminal_open(terminal *tty, app *ui, problem *why)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return PROBLEM(why, NULL, "standard %s is not a terminal; over SSH, use ssh -t",
                       isatty(STDIN_FILENO) ? "output" : "input");
    if (!make_input_pollable())
        return PROBLEM(why, NULL,
                       "this system cannot wait for /dev/tty; leave out the redirection");
    description_changes changes = {.meta_string = PLACEHOLDER};
    find_size(&changes.width, &changes.height);
    tcgetattr(STDIN_FILENO, &shell.modes);
    *tty = (terminal){.screen = description_start_curses(&changes, why)};
    if (!tty->screen)
        return false;
    tty->is_ansi = strncmp(cursor_address, "\033[", 2) == 0;
    tty->inside = find_multiplexer();
    if (meta_on && strcmp(meta_on, PLACEHOLDER) == 0)
        tty->meta_string = tigetstr("smm");
    prepare_rescue(tty->is_ansi);
    set_modes(ui->user.may.suspend);
    ui->display.colours = count_colours();
    ui->display.has_half_block = has_half_block();
    return true;
}

void terminal_fit(app *ui)
{
    int32_t width = 0;
    int32_t height = 0;
    find_size(&width, &height);
    resize_term(height, width);
    app_resize(ui, COLS, LINES);
    ui->display.repaint = true;
}

void terminal_enter(terminal *tty, app *ui)
{
    /* Coming back from endwin() sets every mode again, whatever a shell has done to them. It also
     * ends a start-up state in which curses splits each frame over several writes. */
    terminal_leave(tty);
    refresh();
    curs_set(0);
    if (tty->is_ansi)
        send_now(REPORTS_ON);
    terminal_fit(ui);
}

void terminal_leave(terminal *tty)
{
    if (isendwin())
        return;
    terminal_set_mouse(tty, MOUSE_OFF);
    if (tty->is_ansi)
        send_now(REPORTS_OFF);
    endwin();
}

void terminal_close(terminal *tty)
{
    if (!isendwin()) /* keys that were mashed at the end are not for the shell */
        flushinp();
    terminal_leave(tty);
    shell.sequences[0] = '\0';
    delscreen(tty->screen);
}

void terminal_rescue(void)
{
    if (!shell.sequences[0])
        return;
    tcsetattr(STDIN_FILENO, TCSANOW, &shell.modes);
    /* The terminal may have stopped reading, and dying must not wait for it. */
    const int flags = fcntl(STDOUT_FILENO, F_GETFL);
    fcntl(STDOUT_FILENO, F_SETFL, flags | O_NONBLOCK);
    send_now(shell.sequences);
    fcntl(STDOUT_FILENO, F_SETFL, flags);
}

nanos terminal_settling_time(const terminal *tty)
{
    /* tmux passes nothing on while it redraws a window, as it does after a change of screens. */
    return tty->inside == MULTIPLEXER_TMUX ? 200 * MILLISECOND : 0;
}

void terminal_find_old_arrows(old_arrow arrows[ARROW_COUNT])
{
    const struct {
        int32_t code;
        const char *bytes;
    } known[ARROW_COUNT] = {
        {K_UP, key_up}, {K_RIGHT, key_right}, {K_DOWN, key_down}, {K_LEFT, key_left}};
    for (int32_t i = 0; i < ARROW_COUNT; i++) {
        const char *bytes = known[i].bytes ? known[i].bytes : "";
        const bool after_escape = bytes[0] == '\033';
        const char *rest = after_escape ? bytes + 1 : bytes;
        const unsigned char byte = (unsigned char)rest[0];
        if (strlen(rest) == 1 && (after_escape || byte < ' '))
            arrows[i] = (old_arrow){known[i].code, after_escape, byte};
    }
}

int terminal_read(void)
{
    int byte = getch();
    while (byte >= KEY_MIN) /* a resize, which the loop knows of already */
        byte = getch();
    return byte;
}

void terminal_set_mouse(terminal *tty, mouse_use use)
{
    static const char *const sequences[] = {
        [MOUSE_OFF] = MOUSE_OFF_ALL,
        [MOUSE_CLICKS] = "\033[?1002l\033[?1000h\033[?1006h",
        [MOUSE_DRAGS] = "\033[?1000h\033[?1002h\033[?1006h",
    };
    if (tty->is_ansi && use != tty->mouse)
        send_now(sequences[use]);
    tty->mouse = use;
}

/* screen and tmux would answer by themselves, which says nothing of the link beyond them. Each has
 * a wrapping in which it passes sequences on. Only tmux then forgets where the cursor was. */
static void write_question(multiplexer inside, int32_t number, char *text, size_t size)
{
    static const char *const unnumbered[] = {
        [MULTIPLEXER_NONE] = "\033[5n",
        [MULTIPLEXER_SCREEN] = "\033P\033[5n\033\\",
        [MULTIPLEXER_TMUX] = "\033Ptmux;\033\033[5n\033\\",
    };
    const int row = FIRST_NUMBERED_ROW + (number - 1) / NUMBERS_A_ROW;
    const int column = 1 + (number - 1) % NUMBERS_A_ROW;
    if (number == LINK_UNNUMBERED) {
        snprintf(text, size, "%s", unnumbered[inside]);
    } else if (inside == MULTIPLEXER_TMUX) {
        snprintf(text, size, "\033Ptmux;\033\033[%d;%dH\033\033[6n\033\\", row, column);
    } else if (inside == MULTIPLEXER_SCREEN) {
        snprintf(text, size, "\033P\0337\033[%d;%dH\033[6n\0338\033\\", row, column);
    } else {
        /* Saving the cursor with ESC 7 would make some terminals forget the shell's. So it is put
         * back by its position, which curses keeps track of only without leaveok(). */
        if (is_leaveok(stdscr)) {
            leaveok(stdscr, FALSE);
            refresh();
        }
        snprintf(text, size, "\033[%d;%dH\033[6n\033[%d;%dH", row, column, getcury(curscr) + 1,
                 getcurx(curscr) + 1);
    }
}

/* A question in a write of its own would double the packets on a slow link. Curses has no call to
 * add bytes to a frame, but meta() puts a capability into the same buffer without flushing it, so
 * the question is written over that capability. It is then the first thing in the frame's write. A
 * terminal takes in a whole write before its user sees any of it, so first is as good as last. */
void terminal_show(const terminal *tty, renderer *out, display *shown, terminal_link *link)
{
    char question[sizeof PLACEHOLDER] = "";
    if (link_take_unsent(link) > 0)
        write_question(tty->inside, link_newest_number(link), question, sizeof question);
    if (question[0] && tty->meta_string) {
        memcpy(tty->meta_string, question, sizeof question);
        meta(stdscr, TRUE);
    } else if (question[0]) {
        send_now(question);
    }
    if (!render_frame(out, shown) && question[0])
        doupdate();
}

void terminal_ring(void)
{
    send_now("\a"); /* not beep(), which may fall back on flash() and sleep */
}
