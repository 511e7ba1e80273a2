/* How many turns at a wall end in a crash, for a hand that is not quite on time, beside nsnake.
 *
 * The player is modelled. They run down to a wall, aim at the middle of the snake's stay in the
 * last cell, and miss by a normal error. An early turn is harmless. The errors are the same in
 * every run: one from the middle of each fortieth of the distribution. */
#include "support/laps.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TURNS = 40, AT_ONCE = 8, ERROR_MS = 50, LAST_ROW = 20 };

typedef struct {
    int32_t speed, round_trip_ms;
    int32_t nsnake_level; /* the one with that speed; 0 if it has none */
} trial;

static const trial trials[] = {{8, 0, 7}, {15, 0, 0}, {8, 150, 7}};

/* The error below which that share of all errors lies, found by halving. */
static nanos error_at(double share)
{
    double low = -5;
    double high = 5;
    for (int32_t i = 0; i < 30; i++) {
        const double middle = (low + high) / 2;
        if (erfc(-middle / sqrt(2)) / 2 < share)
            low = middle;
        else
            high = middle;
    }
    return (nanos)(low * ERROR_MS * MILLISECOND);
}

static spot find_head(pty *term, bool ours)
{
    return picture_find_any(pty_text(term), ours ? "^v<>" : "@");
}

/* Both games have their last row of floor on the same row of the screen. */
static bool survives(const trial *how, bool ours, nanos error)
{
    const nanos move = SECOND / how->speed;
    pty term = {.round_trip = how->round_trip_ms * MILLISECOND, .height = ours ? 23 : 24};
    put_box("m", "", 30, LAST_ROW + 1, 5, 5);
    if (ours)
        pty_start(&term, formatted("snake --theme classic -m m --seed 1 -s %d", (int)how->speed));
    else
        laps_start_nsnake(&term, how->nsnake_level);
    pty_wait_until(&term, find_head(&term, ours).glyph);
    pty_send(&term, DOWN);
    pty_wait_until(&term, find_head(&term, ours).y == LAST_ROW - 1);
    if (find_head(&term, ours).y != LAST_ROW - 1)
        _exit(EXIT_FAILURE);
    const int32_t column = find_head(&term, ours).x;
    pty_run_for(&term, term.shown_at + move + move / 2 + error - clock_now());
    pty_send(&term, RIGHT);
    pty_run_for(&term, 5 * move + 2 * term.round_trip);
    const bool has_turned = find_head(&term, ours).x >= column + 3;
    pty_free(&term);
    return has_turned;
}

static int32_t count_crashes(const trial *how, bool ours)
{
    enum { SURVIVED = 10, CRASHED };
    int32_t crashes = 0;
    fflush(stdout);
    for (int32_t turn = 0; turn < TURNS + AT_ONCE; turn++) {
        int status = 0;
        if (turn >= AT_ONCE && wait(&status) > 0 && WEXITSTATUS(status) != SURVIVED) {
            if (WEXITSTATUS(status) != CRASHED)
                exit(EXIT_FAILURE);
            crashes++;
        }
        if (turn < TURNS && fork() == 0) {
            home_enter();
            const bool survived = survives(how, ours, error_at((turn + 0.5) / TURNS));
            home_leave();
            _exit(survived ? SURVIVED : CRASHED);
        }
    }
    return crashes;
}

int main(void)
{
    printf("Crashes in %d turns at a wall, for a modelled hand that is %d ms off\n%16s%16s%8s%8s\n",
           TURNS, ERROR_MS, "moves a second", "round trip, ms", "snake", "nsnake");
    for (const trial *how = trials; how < trials + COUNT(trials); how++) {
        printf("%16d%16d%8d", (int)how->speed, (int)how->round_trip_ms,
               (int)count_crashes(how, true));
        if (how->nsnake_level > 0 && access(NSNAKE, X_OK) == 0)
            printf("%8d\n", (int)count_crashes(how, false));
        else
            printf("%8s\n", "-");
    }
    return EXIT_SUCCESS;
}
