#include "sound/speaker.h"
#include "suites.h"

#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

/* A copy of a descriptor in the player would keep a file locked, or a room open. */
START_TEST(the_player_holds_none_of_the_games_descriptors)
{
    enum { ABOVE_THE_SOCKET = 100, PATIENCE_MS = 10000 };
    int ends[2];
    speaker sound = {0};
    setenv("SNAKE_SOUND_FILE", "out.wav", 1);
    ck_assert_int_eq(pipe(ends), 0);
    ck_assert_int_eq(dup2(ends[1], ABOVE_THE_SOCKET), ABOVE_THE_SOCKET);
    ck_assert(speaker_start(&sound));
    close(ends[1]);
    close(ABOVE_THE_SOCKET);
    ck_assert_int_eq(poll(&(struct pollfd){ends[0], POLLIN, 0}, 1, PATIENCE_MS), 1);
    speaker_stop(&sound);
}
END_TEST

void add_speaker_tests(TCase *tests)
{
    tcase_add_test(tests, the_player_holds_none_of_the_games_descriptors);
}
