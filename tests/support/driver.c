#include "driver.h"

#include "cli/launch.h"
#include "term/decoder.h"

#include <stdio.h>

static app ui;
static decoder keys;
static char line[PATH_SIZE];
static const char *words[32];

void stop(void)
{
    app_free(&ui);
}

app *start_at(const char *arguments, int64_t wall_time)
{
    static uint64_t launches;
    options given;
    problem why;
    stop();
    snprintf(line, sizeof line, "snake %s", arguments);
    app_init(&ui);
    keys = (decoder){0};
    ui.clock.now = 100 * SECOND;
    ui.clock.wall_time = wall_time;
    ui.entropy = ++launches;
    ui.display.colours = 256;
    ui.display.has_half_block = true;
    ck_assert_msg(options_parse(&given, split_words(line, words, COUNT(words)), words, &why) &&
                      launch(&ui, &given, &why),
                  "%s", why.text);
    app_resize(&ui, 80, 24);
    app_draw(&ui);
    return &ui;
}

app *start(const char *arguments)
{
    static int64_t starts;
    return start_at(arguments, NEW_YEAR_2027 + starts++);
}

/* What the loop does after any event. Saving is waited for, so that tests need no clock for it. */
static void settle(void)
{
    app_finish_saving(&ui);
    app_draw(&ui);
}

void press(const char *bytes)
{
    for (const char *byte = bytes; *byte; byte++) {
        key found[DECODER_MOST_KEYS];
        const int32_t count = decoder_feed(&keys, (unsigned char)*byte, ui.clock.now, found);
        for (int32_t i = 0; i < count; i++) {
            app_press(&ui, found[i]);
            settle();
        }
    }
}

void answer_question(int32_t number)
{
    const int row = FIRST_NUMBERED_ROW + (number - 1) / NUMBERS_A_ROW;
    const int column = 1 + (number - 1) % NUMBERS_A_ROW;
    press(number == LINK_UNNUMBERED ? ANSWER : formatted("\033[%d;%dR", row, column));
}

void escape(void)
{
    app_press(&ui, (key){.code = K_ESCAPE});
    settle();
}

void click(spot place)
{
    ck_assert_msg(place.glyph, "nothing to click on:\n%s", picture());
    press(formatted("\033[<0;%d;%dM", (int)place.x + 1, (int)place.y + 1));
}

void pass(int32_t milliseconds)
{
    const nanos until = ui.clock.now + milliseconds * MILLISECOND;
    while (ui.screens.top && app_due(&ui) <= until) {
        ui.clock.now = app_due(&ui) > ui.clock.now ? app_due(&ui) : ui.clock.now;
        app_tick(&ui);
        settle();
    }
    ui.clock.now = until;
}

const char *picture(void)
{
    static char text[1 << 16];
    char *at = text;
    app_draw(&ui);
    for (int32_t y = 0; y < ui.display.page.height; y++, *at++ = '\n')
        for (int32_t x = 0; x < ui.display.page.width; x++) {
            const wchar_t c = ui.display.page.cells[y * ui.display.page.width + x].glyph;
            *at++ = (char)(c > 0 && c < 0x80 ? c : '%');
        }
    *at = '\0';
    return text;
}

void put_corridor(const char *path)
{
    put_file(path, "food = 20\n##############\n#..>.........#\n##############\n");
}
