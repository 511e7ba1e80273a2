/* How many turns land where the player saw the head, beside nsnake on the same links.
 * Each turn is pressed 10 to 80% of a move after the head is seen in a corner. All the games run at
 * once, each in a process and a home of its own.
 *
 * Then the same through the ssh in PATH and the sshd that $SSHD names. From 9.5 on, OpenSSH holds
 * back keys and answers, and sends chaff after them. */
#include "support/laps.h"
#include "support/sshd.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TURNS = 24, NOT_RUN = 255 };

typedef struct {
    int32_t round_trip_ms, jitter_ms, speed;
    int32_t nsnake_level; /* the one with that speed; 0 if it has none */
} trial;

static const trial trials[] = {
    {0, 0, 8, 7},   {30, 0, 8, 7},  {50, 0, 8, 7},    {80, 0, 8, 7},   {150, 0, 8, 7},
    {300, 0, 8, 7}, {600, 0, 8, 7}, {150, 200, 8, 7}, {150, 0, 15, 0}, {600, 0, 15, 0},
};

static lap_course start_snake(pty *term, const trial *link)
{
    term->width = 90;
    term->height = 46;
    laps_put_field();
    pty_start(term, formatted("snake --theme classic -m field --seed 1 -s %d", (int)link->speed));
    return laps_on_field(term, 13);
}

static lap_course start_nsnake(pty *term, const trial *link)
{
    laps_start_nsnake(term, link->nsnake_level);
    return (lap_course){
        .heads = "@", .top_left = {20, 9, 0}, .bottom_right = {33, 14, 0}, .columns_a_cell = 1};
}

/* The process exits with the number of turns that landed. */
static pid_t begin_trial(const trial *link, bool ours)
{
    const pid_t process = fork();
    if (process != 0)
        return process;
    if (!ours && (link->nsnake_level == 0 || access(NSNAKE, X_OK) != 0))
        _exit(NOT_RUN);
    home_enter();
    pty term = {.round_trip = link->round_trip_ms * MILLISECOND};
    lap_course course = ours ? start_snake(&term, link) : start_nsnake(&term, link);
    course.turns = TURNS;
    course.least_reaction = SECOND / link->speed / 10;
    course.most_reaction = 8 * course.least_reaction;
    course.jitter = link->jitter_ms * MILLISECOND;
    const int32_t landed = laps_run(&term, &course);
    pty_free(&term);
    home_leave();
    _exit(landed);
}

static void print_result(pid_t process)
{
    int status = 0;
    waitpid(process, &status, 0);
    if (WIFEXITED(status) && WEXITSTATUS(status) != NOT_RUN)
        printf("%8d", WEXITSTATUS(status));
    else
        printf("%8s", "-");
}

/* Makes two turns, and then runs straight on round a torus. */
static void measure_traffic(pty *term, const sshd *server)
{
    enum { SECONDS = 8, SPEED = 8, LOOKS_A_SECOND = 20 };
    pty_wait_until(term, pty_shows(term, "to start"));
    pty_send(term, RIGHT);
    pty_run_for(term, SECOND / 2);
    pty_send(term, DOWN RIGHT);
    pty_run_for(term, 4 * SECOND); /* until the chaff for those keys is over */
    const double before = sshd_sent(server, "bytes_sent:");
    int32_t blinks = 0;
    for (int32_t look = 0; look < SECONDS * LOOKS_A_SECOND; look++) {
        const bool had_label = pty_shows(term, "slow link");
        pty_run_for(term, SECOND / LOOKS_A_SECOND);
        blinks += had_label != pty_shows(term, "slow link");
    }
    printf("%14.0f%8d", (sshd_sent(server, "bytes_sent:") - before) / (SECONDS * SPEED),
           (int)blinks);
}

static void try_through_ssh(int32_t round_trip_ms)
{
    sshd server;
    home_enter();
    laps_put_field();
    put_file("ring", "....>...................\n........................\n");
    if (!sshd_start(&server, "\"$SNAKE\" --theme classic --seed 1 -m \"$SSH_ORIGINAL_COMMAND\""))
        return;
    printf("%14d", (int)round_trip_ms);
    pty term = {.round_trip = round_trip_ms * MILLISECOND};
    pty_start(&term, formatted("%s ring", sshd_client(&server)));
    measure_traffic(&term, &server);
    pty_free(&term);

    term = (pty){.width = 90, .height = 46, .round_trip = round_trip_ms * MILLISECOND};
    pty_start(&term, formatted("%s field", sshd_client(&server)));
    lap_course course = laps_on_field(&term, 8);
    course.turns = TURNS;
    course.least_reaction = SECOND / 8 / 10;
    course.most_reaction = 8 * course.least_reaction;
    printf("%8d\n", (int)laps_run(&term, &course));
    pty_free(&term);
    sshd_stop(&server);
    home_leave();
}

int main(void)
{
    pid_t ours[COUNT(trials)];
    pid_t theirs[COUNT(trials)];
    for (int32_t i = 0; i < COUNT(trials); i++) {
        ours[i] = begin_trial(&trials[i], true);
        theirs[i] = begin_trial(&trials[i], false);
    }
    printf("Turns of %d that land\n%14s%12s%16s%8s%8s\n", TURNS, "round trip, ms", "jitter, ms",
           "moves a second", "snake", "nsnake");
    for (int32_t i = 0; i < COUNT(trials); i++) {
        printf("%14d%12d%16d", (int)trials[i].round_trip_ms, (int)trials[i].jitter_ms,
               (int)trials[i].speed);
        print_result(ours[i]);
        print_result(theirs[i]);
        putchar('\n');
    }
    if (sshd_is_installed()) {
        home_enter();
        printf("\nThrough %s%14s%14s%8s%8s\n", run_command("ssh -V")->err, "round trip, ms",
               "bytes a move", "blinks", "landed");
        home_leave();
        try_through_ssh(0);
        try_through_ssh(30);
    }
    return EXIT_SUCCESS;
}
