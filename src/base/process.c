/* The game has other threads, and fork() leaves their locks as they were. So between fork() and
 * exec() the child calls nothing that allocates memory or takes a lock. */
#include "base/process.h"

#include "base/clock.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#elif defined(__linux__) || defined(__FreeBSD__)
#include <sys/auxv.h>
#endif

/* In the child: where it writes errno if it fails. A successful exec() closes it. */
enum { REPORT = STDERR_FILENO + 1, FIRST_UNUSED };

static void close_unused_descriptors(void)
{
#if defined(__FreeBSD__) || (defined(__GLIBC__) && __GLIBC_MINOR__ >= 34)
    closefrom(FIRST_UNUSED);
#else
    for (int descriptor = getdtablesize() - 1; descriptor >= FIRST_UNUSED; descriptor--)
        close(descriptor);
#endif
}

static void place_descriptors(process_setup setup, int report)
{
    const int nowhere = open("/dev/null", O_RDWR);
    int wanted[FIRST_UNUSED] = {setup.input, setup.output, setup.errors, report};
    /* All move out of the way first, since one may be in another's place. */
    for (int place = 0; place < FIRST_UNUSED; place++) {
        const int source = wanted[place] == PROCESS_NOWHERE ? nowhere : wanted[place];
        wanted[place] = fcntl(source, F_DUPFD, FIRST_UNUSED);
    }
    for (int place = 0; place < FIRST_UNUSED; place++)
        dup2(wanted[place], place);
    fcntl(REPORT, F_SETFD, FD_CLOEXEC);
    close_unused_descriptors();
}

static void reset_signals(void)
{
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
}

static _Noreturn void become(const char *const words[], process_setup setup, int terminal,
                             int report)
{
    if (setup.kind == PROCESS_JOB)
        setpgid(0, 0);
    else if (setup.kind != PROCESS_FOREGROUND)
        setsid();
    if (terminal >= 0)
        ioctl(terminal, TIOCSCTTY, 0);
    reset_signals();
    place_descriptors(setup, report);
    const pid_t grandchild = setup.kind == PROCESS_DAEMON ? fork() : 0;
    if (grandchild > 0)
        _exit(EXIT_SUCCESS);
    if (grandchild == 0)
        execvp(words[0], (char *const *)words);
    const int error = errno;
    _exit(write(REPORT, &error, sizeof error) < 0 ? EXIT_FAILURE : EXIT_SUCCESS);
}

static void reap(pid_t child)
{
    while (waitpid(child, NULL, 0) < 0 && errno == EINTR)
        continue;
}

pid_t process_start(const char *const words[], process_setup setup, problem *why)
{
    return process_start_on(-1, words, setup, why);
}

pid_t process_start_on(int terminal, const char *const words[], process_setup setup, problem *why)
{
    int report[2];
    if (pipe(report) != 0) {
        problem_from_errno(why, words[0]);
        return 0;
    }
    const pid_t child = fork();
    if (child == 0)
        become(words, setup, terminal, report[1]);
    int error = child < 0 ? errno : 0;
    close(report[1]);
    while (read(report[0], &error, sizeof error) < 0 && errno == EINTR)
        continue;
    close(report[0]);

    if (child > 0 && (error != 0 || setup.kind == PROCESS_DAEMON))
        reap(child);
    if (error == 0)
        return child;
    errno = error;
    problem_from_errno(why, words[0]);
    return 0;
}

/* argv[0] would not do: a login shell's is "-snake". POSIX has no call for this. */
void process_own_file(char path[PATH_SIZE])
{
    const char *stated = getenv("SNAKE_PROGRAM");
    snprintf(path, PATH_SIZE, "%s", stated && stated[0] ? stated : PACKAGE);
    if (stated && stated[0])
        return;
#ifdef __APPLE__
    _NSGetExecutablePath(path, &(uint32_t){PATH_SIZE});
#elif defined(__FreeBSD__)
    elf_aux_info(AT_EXECPATH, path, PATH_SIZE);
#elif defined(__linux__)
    const char *started = (const char *)getauxval(AT_EXECFN); /* NOLINT(*-int-to-ptr) */
    snprintf(path, PATH_SIZE, "%s%s", started[0] == '/' ? "" : "./", started);
#endif
}

/* It leaves the child a zombie, so that no other process can get its id before it is killed. */
static int wait_for_exit(pid_t child, nanos patience)
{
    const nanos give_up = clock_now() + patience;
    for (;;) {
        siginfo_t news = {0};
        if (waitid(P_PID, (id_t)child, &news, WEXITED | WNOHANG | WNOWAIT) != 0)
            return 0; /* the game's parent had it ignore SIGCHLD, so the status is lost */
        if (news.si_pid == child)
            return news.si_code == CLD_EXITED ? news.si_status : PROCESS_SIGNALLED + news.si_status;
        if (clock_now() >= give_up)
            return PROCESS_KILLED;
        usleep(500);
    }
}

int process_end(pid_t child, nanos patience)
{
    const int status = wait_for_exit(child, patience);
    kill(-child, SIGKILL);
    if (status == PROCESS_KILLED) {
        kill(child, SIGKILL);
        wait_for_exit(child, SECOND / 10); /* not for ever: it may be stuck in a device's driver */
    }
    waitpid(child, NULL, WNOHANG);
    return status;
}

int process_end_if_stuck(pid_t child, nanos patience)
{
    const int status = wait_for_exit(child, patience);
    if (status == PROCESS_KILLED)
        return process_end(child, 0);
    waitpid(child, NULL, WNOHANG);
    return status;
}

int process_stopped_by(pid_t child)
{
    siginfo_t news = {0};
    waitid(P_PID, (id_t)child, &news, WSTOPPED | WNOHANG);
    return news.si_pid == child ? news.si_status : 0;
}

bool process_guard_start(process_guard *guard, pid_t child, problem *why)
{
    int ends[2];
    if (pipe(ends) != 0)
        return PROBLEM_ERRNO(why, "pipe");
    char script[64];
    snprintf(script, sizeof script, "read -r _; kill -s KILL -- -%ld", (long)child);
    const char *const words[] = {"/bin/sh", "-c", script, NULL};
    const process_setup setup = {PROCESS_BACKGROUND, ends[0], PROCESS_NOWHERE, PROCESS_NOWHERE};
    *guard = (process_guard){process_start(words, setup, why), ends[1]};
    close(ends[0]);
    if (!guard->process)
        close(ends[1]);
    return guard->process != 0;
}

void process_guard_end(process_guard *guard)
{
    if (!guard->process)
        return;
    process_end(guard->process, 0);
    close(guard->pipe);
    guard->process = 0;
}
