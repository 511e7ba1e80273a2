#include "game.h"
#include "suites.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *options, *keys;
    int32_t rings;
} bells[] = {{"", RIGHT, 0},
             {"--sound bell", RIGHT, 3},
             {"--sound bell", "m" RIGHT, 0},
             {"--sound synth", RIGHT, 3}};

START_TEST(the_bell_rings_for_food_and_for_the_end)
{
    pty term = {0};
    const bool synth = strstr(bells[_i].options, "synth");
    setenv("SNAKE_SOUND_FILE", "no-such-folder/out.wav", 1);
    put_file("m", "food = 9\n#..>..#.\n#....##.\n");
    begin(&term, formatted("snake -m m %s", bells[_i].options));
    if (synth)
        pty_expect(&term, "No audio device");
    pty_send(&term, bells[_i].keys);
    pty_expect(&term, "Game over");
    quit(&term);
    ck_assert_int_eq(count_of(term.output, "\a"), bells[_i].rings);
    ck_assert_int_eq(count_of(term.output, "audio device"), synth);
    pty_free(&term);
}
END_TEST

#ifdef HAVE_LIBAO
static int32_t samples_at(int32_t volume)
{
    enum { HEADER = 44 };
    file_text file;
    problem why;
    int32_t count = 0;
    file_read("out.wav", INT32_MAX, &file, &why);
    for (size_t i = HEADER; i + 1 < file.size; i += 2)
        count += abs((int16_t)((unsigned char)file.bytes[i] | (unsigned char)file.bytes[i + 1]
                                                                  << 8)) == volume;
    free(file.bytes);
    return count;
}

START_TEST(the_synthesizer_plays_tune_and_effects_through_libao)
{
    enum { TUNE = 1200, STEP = 900, EFFECT = 4000 };
    pty term = {0};
    setenv("SNAKE_SOUND_FILE", "out.wav", 1);
    put_box("m", "", 32, 22, 20, 10);
    begin(&term, "snake -m m --sound synth --seed 3");
    pty_send(&term, RIGHT);
    pty_expect_that(&term, samples_at(TUNE) > 5000 && samples_at(TUNE + STEP) > 50);
    pty_expect(&term, "Game over");
    pty_expect_that(&term, samples_at(EFFECT) > 10000);
    quit(&term);
    assert_lacks(term.output, "\a");
    pty_free(&term);
}
END_TEST
#endif

void add_sound_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_bell_rings_for_food_and_for_the_end, 0, COUNT(bells));
#ifdef HAVE_LIBAO
    tcase_add_test(tests, the_synthesizer_plays_tune_and_effects_through_libao);
#endif
}
