#include "sound/synth.h"
#include "suites.h"
#include "support/support.h"

#include <stdlib.h>

START_TEST(eating_is_a_short_square_wave_of_the_right_pitch)
{
    enum { SAMPLES = SYNTH_RATE / 40 };
    synth player = {0};
    int16_t samples[SYNTH_RATE / 4];
    synth_play(&player, EFFECT_EAT);
    synth_play(&player, EFFECT_MOVE);
    synth_render(&player, samples, (size_t)COUNT(samples));
    int32_t flips = 0;
    for (int32_t i = 1; i < SAMPLES; i++) {
        ck_assert_int_eq(abs(samples[i]), 4000);
        flips += samples[i] != samples[i - 1];
    }
    ck_assert_int_eq(flips, 2 * 880 / 40 - 1);
    ck_assert(synth_is_silent(&player) && samples[COUNT(samples) - 1] == 0);
}
END_TEST

START_TEST(the_tune_loops_until_it_is_stopped)
{
    static int16_t samples[30 * SYNTH_RATE];
    const int32_t period = 64 * (180 * SYNTH_RATE / 1000);
    synth player = {0};
    synth_set_music(&player, true);
    synth_render(&player, samples, (size_t)COUNT(samples));
    ck_assert_int_ne(samples[0], 0);
    ck_assert_mem_eq(samples, samples + period, (size_t)period * sizeof *samples);
    synth_set_music(&player, false);
    ck_assert(synth_is_silent(&player));
}
END_TEST

void add_synth_tests(TCase *tests)
{
    tcase_add_test(tests, eating_is_a_short_square_wave_of_the_right_pitch);
    tcase_add_test(tests, the_tune_loops_until_it_is_stopped);
}
