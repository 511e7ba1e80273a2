/* Any terminal: types, locales, sizes and keys. */
#include "game.h"
#include "suites.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>

static const char *const types[] = {
    "xterm-256color", "xterm", "screen",       "tmux-256color",    "linux", "vt100", "vt220",
    "ansi",           "rxvt",  "xterm-direct", "xterm-of-tomorrow"};

START_TEST(it_plays_on_each_terminal_in_ascii)
{
    setenv("TERM", types[_i], 1);
    for (int32_t utf8 = 0; utf8 < 2; utf8++) {
        pty term = {0};
        setenv("LANG", utf8 ? "C.UTF-8" : "C", 1);
        run_command("rm -rf " DATA);
        pty_start(&term, "snake --seed 3 --speed 30");
        pty_expect(&term, "Enter play");
        pty_send(&term, "\r");
        pty_expect(&term, "o=o=");
        pty_send(&term, utf8 ? UP : "\033[A");
        pty_expect(&term, "Esc menu");
        ck_assert_int_eq(count_of(pty_text(&term), "#"), 2L * (2 * 32 + 2 * 20));
        ck_assert(head_on(&term).glyph == '^' && head_on(&term).y == 2);
        quit(&term);
        pty_expect(&term, "Score 10 on Box, rank 1");
        for (size_t i = 0; i < term.output_size; i++)
            ck_assert((unsigned char)term.output[i] < 0x80);
        pty_free(&term);
    }
}
END_TEST

static const char *const unfit[] = {"env TERM=dumb", "env -u TERM", "env TERM=", "sh no-input",
                                    "sh no-output"};

START_TEST(an_unfit_terminal_gets_one_line_and_status_1)
{
    pty term = {.width = 200};
    put_file("no-input", "exec \"$1\" </dev/null\n");
    put_file("no-output", "exec \"$1\" >/dev/null\n");
    pty_start(&term, formatted("%s snake", unfit[_i]));
    ck_assert_int_eq(pty_finish(&term), 1);
    assert_has(term.output, "snake: ");
    assert_lacks(term.output, "\033");
    ck_assert_int_eq(count_of(term.output, "\n"), 1);
    pty_free(&term);
}
END_TEST

/* As 0xRRGGBB, or -1 for the terminal's own. */
static int32_t rgb_of(pty *term, VTermColor shade)
{
    if (VTERM_COLOR_IS_DEFAULT_FG(&shade) || VTERM_COLOR_IS_DEFAULT_BG(&shade))
        return -1;
    vterm_screen_convert_color_to_rgb(vterm_obtain_screen(term->vterm), &shade);
    return shade.rgb.red << 16 | shade.rgb.green << 8 | shade.rgb.blue;
}

static VTermScreenCell cell_with(pty *term, const char *text)
{
    return pty_cell(term, picture_find(pty_text(term), text));
}

/* The colour that the eye takes for that of the first such character. */
static int32_t colour_of(pty *term, const char *text)
{
    const VTermScreenCell cell = cell_with(term, text);
    return rgb_of(term, VTERM_COLOR_IS_DEFAULT_BG(&cell.bg) ? cell.fg : cell.bg);
}

static bool is_solid(pty *term, const char *text)
{
    const VTermScreenCell cell = cell_with(term, text);
    return cell.attrs.reverse || !VTERM_COLOR_IS_DEFAULT_BG(&cell.bg);
}

static const struct {
    const char *environment, *options;
    bool coloured;
} palettes[] = {
    {"TERM=xterm-256color", "", true},
    {"TERM=linux", "", true},
    {"NO_COLOR=", "", true},
    {"NO_COLOR=1", "", false},
    {"NO_COLOR=1", "--theme classic", true},
    {"A=1", "--theme mono", false},
};

START_TEST(colours_differ_and_suit_light_and_dark_backgrounds)
{
    static const char *const pieces[] = {">", "o=o", "*", "#"};
    pty term = {0};
    begin(&term,
          formatted("env %s snake -m box %s", palettes[_i].environment, palettes[_i].options));
    pty_expect(&term, "quit");
    for (int32_t i = 0; i < COUNT(pieces); i++) {
        const int32_t shade = colour_of(&term, pieces[i]);
        const int32_t light = ((shade >> 16) * 3 + (shade >> 8 & 0xFF) * 6 + (shade & 0xFF)) / 10;
        ck_assert(shade == -1 || palettes[_i].coloured);
        ck_assert(shade == -1 || is_solid(&term, pieces[i]) || (light > 60 && light < 170));
        for (int32_t j = 0; j < i && palettes[_i].coloured; j++)
            ck_assert_int_ne(shade, colour_of(&term, pieces[j]));
    }
    pty_free(&term);
}
END_TEST

static const char *const painted[] = {"garden", "lcd", "colourblind", "blocks"};

START_TEST(a_painted_theme_gives_every_cell_its_colours)
{
    pty term = {.width = 120, .height = 35};
    setenv("LANG", "C.UTF-8", 1);
    setenv("TERM", _i < COUNT(painted) ? "xterm-256color" : "screen", 1);
    pty_start(&term, formatted("snake -m box -s 30 --theme %s", painted[_i % COUNT(painted)]));
    pty_expect(&term, "quit");
    pty_send(&term, UP);
    pty_expect(&term, "Esc menu");
    pty_expect_that(&term, !pty_shows(&term, "help"));
    for (int32_t i = 0; i < term.width * term.height; i++) {
        const VTermScreenCell cell = pty_cell(&term, (spot){i % term.width, i / term.width, ' '});
        if (VTERM_COLOR_IS_DEFAULT_BG(&cell.bg) ||
            (cell.chars[0] > ' ' && VTERM_COLOR_IS_DEFAULT_FG(&cell.fg)))
            ck_abort_msg("the terminal's own colour at %d, %d", i % term.width, i / term.width);
    }
    pty_free(&term);
}
END_TEST

START_TEST(blocks_need_a_utf8_locale)
{
    for (int32_t utf8 = 0; utf8 < 2; utf8++) {
        pty term = {0};
        setenv("LANG", utf8 ? "C.UTF-8" : "C", 1);
        pty_start(&term, "snake -m box --theme blocks");
        pty_expect(&term, utf8 && HAVE_WIDE_CURSES ? "%%%%%%%%" : "########");
        pty_free(&term);
    }
}
END_TEST

START_TEST(blocks_yield_on_the_linux_console)
{
    pty term = {0};
    setenv("LANG", "C.UTF-8", 1);
    setenv("TERM", "linux", 1);
    pty_start(&term, "snake -m box --theme blocks");
    pty_expect(&term, "########");
    ck_assert(!pty_shows(&term, "%"));
    pty_free(&term);
}
END_TEST

START_TEST(a_resize_pauses_and_loses_nothing)
{
    pty term = {0};
    setenv("LINES", "24", 1);
    setenv("COLUMNS", "80", 1);
    begin_scoring(&term, "");
    pty_resize(&term, 120, 40);
    pty_expect(&term, "Paused");
    pty_expect_that(&term, picture_find(pty_text(&term), "#").x == (120 - 64) / 2);
    const int32_t length = count_of(pty_text(&term), "o=");
    pty_resize(&term, 15, 5);
    pty_expect(&term, "20x8");
    pty_resize(&term, 20, 8);
    pty_expect(&term, "oo>");
    pty_resize(&term, 80, 24);
    pty_expect_that(&term, count_of(pty_text(&term), "o=") == length && pty_shows(&term, "Paused"));
    quit(&term);
    pty_free(&term);
}
END_TEST

static const struct winsize sizes[] = {
    {.ws_col = 0, .ws_row = 0},         {.ws_col = 4000, .ws_row = 4000},
    {.ws_col = 65535, .ws_row = 65535}, {.ws_col = 0, .ws_row = 65535},
    {.ws_col = 2000, .ws_row = 1000},
};

static void wait_for_output(pty *term, size_t from, const char *text)
{
    pty_expect_that(term, strstr(term->output + from, text));
}

START_TEST(any_window_size_gives_a_picture_in_little_memory)
{
    enum { MOST_KILOBYTES = 64 * 1024 };
    const bool believable = sizes[_i].ws_col == 2000;
    pty term = {0};
    put_file("wait", "read -r _; exec \"$SNAKE\" -m box\n");
    pty_start(&term, "sh wait");
    ioctl(term.master, TIOCSWINSZ, &sizes[_i]);
    pty_send(&term, "\n");
    wait_for_output(&term, 0, "quit");
    if (!believable) {
        pty_expect(&term, "Score 0");
        ck_assert(head_on(&term).glyph);
    }
    const size_t before = term.output_size;
    kill(term.process, SIGWINCH);
    wait_for_output(&term, before, "Score");
    const int64_t most_used = process_counter(term.process, "status", "VmHWM");
    const bool sanitized = process_counter(term.process, "status", "VmSize") > INT32_MAX;
    pty_free(&term);
    if (most_used < 0 || sanitized)
        skip_test("the game's own memory cannot be measured here");
    ck_assert_int_lt(most_used, MOST_KILOBYTES);
}
END_TEST

START_TEST(the_users_terminfo_folder_is_used)
{
    put_file("mine.ti", "mine|a test,\n\tcivis=\\E[?25l\\E[?7777l, use=xterm,\n");
    if (run_command("tic -o terminfo mine.ti")->status != 0)
        skip_test("there is no tic");
    setenv("TERM", "mine", 1);
    setenv("TERMINFO", "terminfo", 1);
    pty term = {0};
    begin(&term, "snake -m box");
    assert_has(term.output, "\033[?7777l");
    pty_free(&term);
}
END_TEST

START_TEST(focus_pauses_ctrl_s_does_not_freeze_and_ctrl_l_redraws)
{
    pty term = {0};
    begin_scoring(&term, "");
    ck_assert(pty_mode_is_on(&term, 1004) && !pty_mode_is_on(&term, 1000));
    pty_send(&term, "\023\033[O");
    pty_expect(&term, "Esc menu");
    vterm_input_write(term.vterm, "\033[2J", 4);
    pty_send(&term, "\f");
    pty_expect(&term, "Paused");
    pty_expect_that(&term, pty_mode_is_on(&term, 1000));
    const spot menu = picture_find(pty_text(&term), "Esc menu");
    pty_send(&term, formatted("\033[<0;%d;%dM", menu.x + 1, menu.y + 1));
    pty_expect(&term, "Continue");
    quit(&term);
    pty_free(&term);
}
END_TEST

static const struct {
    const char *theme;
    int32_t most_bytes;
} thrift[] = {{"garden", 160}, {"classic", 46}};

START_TEST(steady_play_neither_scrolls_nor_repaints)
{
    pty term = {.mute = true}; /* on a busy machine its answers would look like a slow link's */
    put_box("m", "", 32, 22, 10, 1);
    begin(&term, formatted("snake -m m --speed 20 --seed 1 --theme %s", thrift[_i].theme));
    pty_send(&term, DOWN);
    pty_expect_that(&term, head_on(&term).y >= 4);
    const size_t from = term.output_size;
    const int32_t first = head_on(&term).y;
    pty_expect_that(&term, head_on(&term).y >= 15);
    assert_lacks(term.output + from, "#");
    ck_assert_int_le((int32_t)(term.output_size - from) / (head_on(&term).y - first),
                     thrift[_i].most_bytes);
    pty_free(&term);
}
END_TEST

START_TEST(users_text_never_reaches_the_terminal_as_controls)
{
    pty term = {0};
    put_file("m\033]0;a\a", "name = \033]0;b\a\xC2\x9B"
                            "7m\nfood = 9\n#..>.#\n");
    put_file(CONFIG, "\033]0;c\a = 1\nx = \033]0;d\a\n");
    begin(&term, "snake -m m\033]0;a\a --name \033]0;e\a");
    pty_send(&term, RIGHT);
    pty_expect(&term, "edit name");
    pty_run_for(&term, SECOND / 4); /* or the key counts as mashed */
    pty_send(&term, "n");
    pty_expect(&term, "]0;e");
    pty_send(&term, "\r");
    pty_expect(&term, "Saved as ]0;e");
    quit(&term);
    assert_lacks(term.output, "\033]");
    assert_lacks(term.output, "\xC2\x9B");
    assert_lacks(term.output, "\a");
    pty_free(&term);
}
END_TEST

void add_terminals_tests(TCase *tests)
{
    tcase_add_loop_test(tests, it_plays_on_each_terminal_in_ascii, 0, COUNT(types));
    tcase_add_loop_test(tests, an_unfit_terminal_gets_one_line_and_status_1, 0, COUNT(unfit));
    tcase_add_loop_test(tests, colours_differ_and_suit_light_and_dark_backgrounds, 0,
                        COUNT(palettes));
    tcase_add_loop_test(tests, a_painted_theme_gives_every_cell_its_colours, 0,
                        HAVE_WIDE_CURSES ? 2 * COUNT(painted) : 3);
    tcase_add_test(tests, blocks_need_a_utf8_locale);
    tcase_add_test(tests, blocks_yield_on_the_linux_console);
    tcase_add_test(tests, a_resize_pauses_and_loses_nothing);
    tcase_add_loop_test(tests, any_window_size_gives_a_picture_in_little_memory, 0, COUNT(sizes));
    tcase_add_test(tests, the_users_terminfo_folder_is_used);
    tcase_add_test(tests, focus_pauses_ctrl_s_does_not_freeze_and_ctrl_l_redraws);
    tcase_add_loop_test(tests, steady_play_neither_scrolls_nor_repaints, 0, COUNT(thrift));
    tcase_add_test(tests, users_text_never_reaches_the_terminal_as_controls);
}
