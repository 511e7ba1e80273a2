#include "term/terminal.h"

#include "term/description.h"

#include <curses.h>
#include <fcntl.h>
#include <langinfo.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <term.h>
#include <termios.h>
#include <unistd.h>

#define FOCUS_ON "\033[?1004h"
#define FOCUS_OFF "\033[?1004l"
#define MOUSE_OFF_ALL "\033[?1002l\033[?1000l\033[?1006l"

enum { LARGEST_SIDE = 2048 };

/* For terminal_rescue(), which can have no arguments. Written once, before it can be needed. */
static struct {
    struct termios modes;
    char sequences[256];
} shell;

static void send_now(const char *sequence)
{
    /* Nothing can be done about a terminal that is gone, and the loop will notice it. */
    if (write(STDOUT_FILENO, sequence, strlen(sequence)) < 0)
        return;
}

static void prepare_rescue(bool is_ansi)
{
    const char *parts[] = {is_ansi ? MOUSE_OFF_ALL FOCUS_OFF : NULL, exit_attribute_mode,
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
    modes.c_lflag = (modes.c_lflag | NOFLSH) & ~(tcflag_t)IEXTEN;
    if (!may_suspend)
        modes.c_cc[VSUSP] = modes.c_cc[VQUIT] = _POSIX_VDISABLE;
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    def_prog_mode();
    nodelay(stdscr, TRUE);
    leaveok(stdscr, TRUE);
    idcok(stdscr, FALSE);
    typeahead(-1);
}

static bool read_size(struct winsize *size)
{
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, size) == 0 && size->ws_row > 0 && size->ws_col > 0;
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
    struct winsize size;
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return PROBLEM(why, NULL, "standard %s is not a terminal; over SSH, use ssh -t",
                       isatty(STDIN_FILENO) ? "output" : "input");
    if (read_size(&size)) { /* or these would outrank it, and never change */
        unsetenv("LINES");
        unsetenv("COLUMNS");
    }
    const char *type = description_prepare(why);
    if (!type)
        return false;
    tcgetattr(STDIN_FILENO, &shell.modes);
    *tty = (terminal){.screen = newterm(type, stdout, stdin)};
    if (!tty->screen)
        return PROBLEM(why, NULL, "cannot start curses on the terminal '%s'", type);
    tty->is_ansi = strncmp(cursor_address, "\033[", 2) == 0;
    prepare_rescue(tty->is_ansi);
    set_modes(ui->user.may.suspend);
    ui->display.colours = count_colours();
    ui->display.has_unicode = HAVE_WIDE_CURSES && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    return true;
}

void terminal_fit(app *ui)
{
    struct winsize size;
    if (read_size(&size))
        resize_term(min_of(size.ws_row, LARGEST_SIDE), min_of(size.ws_col, LARGEST_SIDE));
    app_resize(ui, COLS, LINES);
    ui->display.repaint = true;
}

void terminal_enter(terminal *tty, app *ui)
{
    /* Coming back from endwin() sets every mode again, whatever a shell has done to them. It also
     * ends a start-up state in which curses splits each frame over several writes. */
    if (!isendwin())
        terminal_leave(tty);
    refresh();
    curs_set(0);
    if (tty->is_ansi)
        send_now(FOCUS_ON);
    terminal_fit(ui);
}

void terminal_leave(terminal *tty)
{
    terminal_set_mouse(tty, MOUSE_OFF);
    if (tty->is_ansi)
        send_now(FOCUS_OFF);
    endwin();
}

void terminal_close(terminal *tty)
{
    if (!isendwin()) { /* else it was killed while suspended, and the shell has the terminal */
        flushinp();    /* keys that were mashed at the end are not for the shell */
        terminal_leave(tty);
    }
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

void terminal_ask(void)
{
    send_now("\033[5n");
}

void terminal_ring(void)
{
    send_now("\a"); /* not beep(), which may fall back on flash() and sleep */
}
