#include "ui/app.h"

#include "base/printable.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void app_init(app *ui)
{
    memset(ui, 0, sizeof *ui);
    preferences_init(&ui->user);
    display_choose(&ui->display, &ui->user.chosen, THEME_MONO);
}

void app_free(app *ui)
{
    app_quit(ui);
    worker_finish(&ui->background);
    campaign_close(&ui->campaign);
    canvas_free(&ui->display.page);
}

/* ---- The stack of screens ---- */

static void close_top(app *ui)
{
    screen *closing = ui->screens.top;
    ui->screens.top = closing->below;
    if (closing->type->close)
        closing->type->close(closing, ui);
    free(closing);
}

void app_finish_saving(app *ui)
{
    worker_finish(&ui->background);
}

void app_quit(app *ui)
{
    while (ui->screens.top)
        close_top(ui);
    app_finish_saving(ui);
}

void app_fail(app *ui, const problem *why)
{
    app_quit(ui);
    ui->report.trouble = *why;
    ui->report.failed = true;
}

static void fail_for_memory(app *ui)
{
    problem why;
    problem_set_no_memory(&why);
    app_fail(ui, &why);
}

void *app_push(app *ui, const screen_type *type, size_t size)
{
    screen *opened = calloc(1, size);
    if (!opened) {
        fail_for_memory(ui);
        return NULL;
    }
    *opened = (screen){.type = type,
                       .below = ui->screens.top,
                       .due = NEVER,
                       .mouse = MOUSE_CLICKS,
                       .descriptor = -1};
    ui->screens.top = opened;
    return opened;
}

void app_pop(app *ui)
{
    close_top(ui);
    screen *top = ui->screens.top;
    if (top && top->type->uncover)
        top->type->uncover(top, ui);
}

/* ---- What comes in ---- */

static bool is_too_small(const app *ui)
{
    return ui->display.page.width < LEAST_WIDTH || ui->display.page.height < LEAST_HEIGHT;
}

static void keep_up(app *ui)
{
    screen *top = ui->screens.top;
    if (top && top->type->keep_up)
        top->type->keep_up(top, ui);
}

void app_interrupt(app *ui)
{
    screen *top = ui->screens.top;
    if (top && top->type->interrupt)
        top->type->interrupt(top, ui);
    keep_up(ui);
}

void app_resize(app *ui, int32_t width, int32_t height)
{
    if (ui->display.page.cells)
        app_interrupt(ui);
    if (!canvas_resize(&ui->display.page, width, height))
        fail_for_memory(ui);
}

static void pass_on_news(app *ui, link_news news)
{
    if (news == LINK_BROKE)
        app_interrupt(ui);
    else if (news == LINK_NEWS)
        keep_up(ui);
}

static void hand_to_screen(app *ui, key pressed)
{
    screen *top = ui->screens.top;
    if (pressed.code == K_CLICK) {
        app_draw(ui);
        pressed = canvas_resolve_click(&ui->display.page, pressed);
    }
    if (pressed.code == K_WHEEL_UP || pressed.code == K_WHEEL_DOWN) {
        if (top->mouse != MOUSE_CLICKS) /* the wheel scrolls lists; it never steers */
            return;
        pressed.code = pressed.code == K_WHEEL_UP ? K_UP : K_DOWN;
    }
    ui->display.notice[0] = '\0';
    if (!top->type->takes_text && keymap_is_wrong_layout(&ui->user.set.keys, pressed.code))
        app_notify(ui, "Letter keys need a Latin keyboard layout");
    top->type->press(top, ui, pressed);
    ui->screens.last_key_at = ui->clock.now;
    ui->screens.idle_ends_at = 0;
    keep_up(ui);
}

void app_press(app *ui, key pressed)
{
    if (pressed.code == K_ANSWER) {
        pass_on_news(ui, link_take_answer(&ui->link, pressed.x, ui->clock.now));
        return;
    }
    link_set_focus(&ui->link, pressed.code != K_FOCUS_LOST, ui->clock.now);
    if (pressed.code == K_FOCUS_GAINED)
        return;
    /* An Esc came a while ago, and no frame that was seen since then may count before it. */
    if (pressed.code != K_ESCAPE)
        pass_on_news(ui, link_pass_time(&ui->link, ui->clock.now));
    if (!ui->screens.top || (pressed.pasted && !ui->screens.top->type->takes_text))
        return;
    if (pressed.code == K_FOCUS_LOST) {
        app_interrupt(ui);
    } else if (pressed.code == K_CONTROL('l')) {
        ui->display.repaint = true;
    } else if (!is_too_small(ui)) {
        hand_to_screen(ui, pressed);
    } else if (!pressed.pasted && app_action(ui, pressed) == ACTION_QUIT) {
        app_quit(ui);
    }
}

int32_t app_list_waits(const app *ui, struct pollfd waits[APP_MOST_WAITS])
{
    int32_t count = 0;
    waits[count++] = (struct pollfd){ui->screens.top ? ui->screens.top->descriptor : -1, POLLIN, 0};
    waits[count++] = (struct pollfd){worker_descriptor(&ui->background), POLLIN, 0};
    for (int32_t i = 0; i < ui->bots.count; i++, count += BOT_PIPES)
        bot_list_waits(ui->bots.each[i], waits + count);
    return count;
}

static void serve_bots(app *ui)
{
    for (int32_t i = 0; i < ui->bots.count; i++)
        bot_serve(ui->bots.each[i]);
}

void app_descriptor_ready(app *ui, int descriptor)
{
    screen *top = ui->screens.top;
    if (top && descriptor == top->descriptor)
        top->type->readable(top, ui);
    else if (descriptor == worker_descriptor(&ui->background))
        worker_deliver(&ui->background);
    else
        serve_bots(ui);
    keep_up(ui);
}

/* ---- Time ---- */

static nanos idle_warning_time(const app *ui)
{
    return min_of(ui->user.idle_limit / 2, 10 * SECOND);
}

/* When the player is warned, and after that when the program ends. */
static nanos idle_deadline(const app *ui)
{
    if (ui->screens.idle_ends_at)
        return ui->screens.idle_ends_at;
    if (!ui->user.idle_limit || !ui->screens.top || ui->screens.top->watching)
        return NEVER;
    return ui->screens.last_key_at + ui->user.idle_limit - idle_warning_time(ui);
}

static nanos screen_deadline(const app *ui)
{
    const screen *top = ui->screens.top;
    if (!top || (is_too_small(ui) && !top->type->never_pauses))
        return NEVER;
    return top->due;
}

nanos app_due(const app *ui)
{
    nanos due = min_of(min_of(idle_deadline(ui), screen_deadline(ui)), link_due(&ui->link));
    for (int32_t i = 0; i < ui->bots.count; i++)
        due = min_of(due, bot_due(ui->bots.each[i]));
    return due;
}

static void warn_of_idling(app *ui)
{
    ui->screens.idle_ends_at = ui->clock.now + idle_warning_time(ui);
    app_notify(ui, "Still there? Press a key, or the game ends");
}

static void end_for_idling(app *ui)
{
    const int seconds = (int)(ui->user.idle_limit / SECOND);
    app_quit(ui);
    if (!ui->report.trouble.text[0]) /* a score that was not saved matters more */
        problem_set(&ui->report.trouble, NULL, "no key for %d second%s, so the game has ended",
                    seconds, plural(seconds));
}

void app_tick(app *ui)
{
    serve_bots(ui);
    if (ui->bots.count > 0) /* the screen may be waiting for an answer */
        keep_up(ui);
    pass_on_news(ui, link_pass_time(&ui->link, ui->clock.now));
    const bool is_idle = ui->screens.top && ui->clock.now >= idle_deadline(ui);
    if (is_idle && ui->screens.idle_ends_at)
        end_for_idling(ui);
    else if (is_idle)
        warn_of_idling(ui);
    if (ui->screens.top && ui->clock.now >= screen_deadline(ui)) {
        ui->screens.top->type->tick(ui->screens.top, ui);
        keep_up(ui);
    }
}

/* ---- What goes out ---- */

static void draw_screen(screen *shown, app *ui)
{
    if (shown->type->lay_out)
        shown->type->lay_out(shown, ui);
    shown->type->draw(shown, ui, &ui->display);
}

void app_draw(app *ui)
{
    display *out = &ui->display;
    screen *top = ui->screens.top;
    if (!top)
        return;
    display_choose(out, &ui->user.chosen, ui->user.wants_no_colour ? THEME_MONO : THEME_GARDEN);
    canvas_clear(&out->page);
    if (is_too_small(ui)) {
        canvas_paragraph(&out->page, (rect){0, 0, out->page.width, out->page.height},
                         "Too small: snake needs 20x8", ROLE_TEXT);
        return;
    }
    const bot *failed = bot_in_trouble(&ui->bots);
    if (failed && !out->notice[0])
        app_notify(ui, "Bot %d, %s, %s", (int)failed->number, failed->name, failed->trouble);
    screen *behind = top;
    while (behind->type->overlay && behind->below)
        behind = behind->below;
    if (behind != top && !behind->type->overlay) {
        draw_screen(behind, ui);
        out->page.hotspot_count = 0;
    }
    draw_screen(top, ui);
}

void app_notify(app *ui, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(ui->display.notice, sizeof ui->display.notice, format, arguments);
    va_end(arguments);
}

sound_kind app_sound(const app *ui)
{
    if (ui->sound.muted)
        return SOUND_OFF;
    return (sound_kind)choices_get(&ui->user.chosen, CHOICE_SOUND, SOUND_OFF);
}

void app_toggle_mute(app *ui)
{
    if (choices_get(&ui->user.chosen, CHOICE_SOUND, SOUND_OFF) == SOUND_OFF) {
        app_notify(ui, "Sound is off; choose one in the menu or with --sound");
        return;
    }
    ui->sound.muted = !ui->sound.muted;
    app_notify(ui, "%s", ui->sound.muted ? "Muted" : "Sound on");
}

/* ---- For screens ---- */

moment app_moment(app *ui)
{
    /* The entropy is random already, and the game's generator mixes its seed: this only has to
     * give a different number each time. */
    ui->entropy = ui->entropy * UINT64_C(6364136223846793005) + 1;
    return (moment){ui->clock.wall_time, ui->entropy};
}

bool app_open_pack(app *ui, const char *name, level_scope scope, problem *why)
{
    return campaign_open(&ui->campaign, name, scope, preferences_kept_profile(&ui->user), why);
}

action app_action(const app *ui, key pressed)
{
    return keymap_action(&ui->user.set.keys, pressed.code);
}

int32_t app_key_for(const app *ui, action what)
{
    return ui->user.set.keys.keys[what][0];
}
