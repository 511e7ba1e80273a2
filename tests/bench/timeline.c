/* What an ordinary move and a correction cost on a slow link, in CPU time. The autopilot makes up
 * the person's turns, and each is put five moves back, as at 600 ms and 8 moves a second. */
#include "session/session.h"
#include "support/support.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { MOVES = 400, LATE = 5 };

static const struct {
    int32_t width, height;
    const char *mode;
} trials[] = {{32, 22, "classic"}, {32, 22, "duel"}, {1024, 1024, "classic"}, {1024, 1024, "duel"}};

static double cpu_us(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static void start_game(session *game, const char *mode)
{
    game_request request = {.level = "map", .scope = LEVELS_ANYWHERE};
    game_plan plan;
    problem why;
    choices_init(&request.chosen);
    request.chosen.value[CHOICE_MODE] = mode_find(mode);
    request.chosen.value[CHOICE_RIVAL] = RIVAL_HARD;
    if (!plan_make(&plan, &request, (moment){0, 1}, &why) ||
        !session_start(game, &plan, "", &why)) {
        fprintf(stderr, "%s\n", why.text);
        exit(EXIT_FAILURE);
    }
}

static void measure(session *game)
{
    game_timeline *timeline = &game->timeline;
    snake_pilot *person = snake_pilot_new(timeline->settled, 0, SNAKE_HARD);
    double moving = 0;
    double correcting = 0;
    double worst = 0;
    int32_t moves = 0;
    int32_t corrections = 0;
    timeline_show(timeline, LATE);
    for (; moves < MOVES && snake_game_state(timeline->settled) == SNAKE_PLAYING; moves++) {
        const int64_t seen = snake_game_moves(timeline->settled);
        const snake_dir turn = snake_pilot_choose(person, timeline->settled);
        double began = cpu_us();
        if (turn != SNAKE_AHEAD &&
            seat_press(game->people[0], timeline->settled, turn, seen) >= 0) {
            timeline_correct(timeline, seen);
            timeline_show(timeline, timeline->present);
            const double took = cpu_us() - began;
            worst = took > worst ? took : worst;
            correcting += took;
            corrections++;
        }
        began = cpu_us();
        timeline_settle(timeline);
        timeline_show(timeline, seen + 1 + LATE);
        moving += cpu_us() - began;
    }
    printf("%12.1f%16.1f%12.1f\n", moving / moves, correcting / corrections, worst);
    snake_pilot_free(person);
}

int main(void)
{
    home_enter();
    printf("%-22s%12s%16s%12s\n", "The timeline, in us", "a move", "a correction", "the worst");
    for (int32_t i = 0; i < COUNT(trials); i++) {
        session game;
        char *text = box_text(trials[i].width, trials[i].height);
        put_file("map", text);
        free(text);
        start_game(&game, trials[i].mode);
        printf("%-22s",
               formatted("%dx%d %s", (int)trials[i].width, (int)trials[i].height, trials[i].mode));
        measure(&game);
        session_close(&game);
    }
    home_leave();
    return EXIT_SUCCESS;
}
