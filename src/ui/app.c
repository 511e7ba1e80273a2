#include "ui/app.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void app_init(app *ui)
{
    *ui = (app){.user = {.scope = LEVELS_NAMED, .may = permissions_of_owner()}};
    settings_init(&ui->user.set);
    choices_init(&ui->user.chosen);
    choices_init(&ui->user.remembered);
    display_choose(&ui->display, &ui->user.chosen, THEME_MONO);
}

static void close_top(app *ui)
{
    screen *closing = ui->screens.top;
    ui->screens.top = closing->below;
    if (closing->type->close)
        closing->type->close(closing, ui);
    free(closing);
    ui->display.stale = true;
}

void app_quit(app *ui)
{
    while (ui->screens.top)
        close_top(ui);
}

void app_free(app *ui)
{
    app_quit(ui);
    canvas_free(&ui->display.page);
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
    problem_set(&why, NULL, "out of memory");
    app_fail(ui, &why);
}

void *app_push(app *ui, const screen_type *type, size_t size)
{
    screen *opened = calloc(1, size);
    if (!opened) {
        fail_for_memory(ui);
        return NULL;
    }
    *opened = (screen){type, ui->screens.top, NEVER, MOUSE_CLICKS, -1};
    ui->screens.top = opened;
    ui->display.stale = true;
    return opened;
}

void app_pop(app *ui)
{
    close_top(ui);
    if (ui->screens.top && ui->screens.top->type->uncover)
        ui->screens.top->type->uncover(ui->screens.top, ui);
}

static bool is_too_small(const app *ui)
{
    return ui->display.page.width < LEAST_WIDTH || ui->display.page.height < LEAST_HEIGHT;
}

void app_interrupt(app *ui)
{
    if (ui->screens.top && ui->screens.top->type->interrupt)
        ui->screens.top->type->interrupt(ui->screens.top, ui);
    ui->display.stale = true;
}

void app_resize(app *ui, int32_t width, int32_t height)
{
    if (ui->display.page.cells)
        app_interrupt(ui);
    if (!canvas_resize(&ui->display.page, width, height))
        fail_for_memory(ui);
    ui->display.stale = true;
}

static void note_answer(app *ui)
{
    const bool was_slow = link_is_slow(&ui->link);
    /* Keys typed into a stalled link arrive before its answer, and may have resumed the game. */
    if (ui->link.overdue)
        app_interrupt(ui);
    link_note_answer(&ui->link, ui->clock.now);
    ui->display.stale |= was_slow != link_is_slow(&ui->link);
    if (ui->screens.top && ui->screens.top->type->answered)
        ui->screens.top->type->answered(ui->screens.top, ui);
}

void app_press(app *ui, key pressed)
{
    if (pressed.code == K_ANSWER) {
        note_answer(ui);
    } else if (!ui->screens.top || (pressed.pasted && !ui->screens.top->type->takes_text)) {
        return;
    } else if (pressed.code == K_FOCUS_LOST) {
        app_interrupt(ui);
    } else if (pressed.code == K_CONTROL('l')) {
        ui->display.repaint = ui->display.stale = true;
    } else if (is_too_small(ui)) {
        if (app_action(ui, pressed) == ACTION_QUIT)
            app_quit(ui);
    } else {
        if (pressed.code == K_CLICK) {
            app_draw(ui);
            pressed = canvas_resolve_click(&ui->display.page, pressed);
        }
        if (pressed.code == K_WHEEL_UP || pressed.code == K_WHEEL_DOWN) {
            if (ui->screens.top->mouse !=
                MOUSE_CLICKS) /* the wheel scrolls lists; it never steers */
                return;
            pressed.code = pressed.code == K_WHEEL_UP ? K_UP : K_DOWN;
        }
        ui->display.stale |= ui->display.notice[0] != '\0';
        ui->display.notice[0] = '\0';
        if (ui->screens.top->type->press(ui->screens.top, ui, pressed))
            ui->display.stale = true;
        ui->screens.last_key_at = ui->clock.now;
    }
}

static nanos idle_deadline(const app *ui)
{
    return ui->user.idle_limit ? ui->screens.last_key_at + ui->user.idle_limit : NEVER;
}

static nanos screen_deadline(const app *ui)
{
    return ui->screens.top && !is_too_small(ui) ? ui->screens.top->due : NEVER;
}

nanos app_due(const app *ui)
{
    return idle_deadline(ui) < screen_deadline(ui) ? idle_deadline(ui) : screen_deadline(ui);
}

void app_tick(app *ui)
{
    if (ui->screens.top && ui->clock.now >= idle_deadline(ui)) {
        app_quit(ui);
        problem_set(&ui->report.trouble, NULL, "no key for %d seconds, so the game has ended",
                    (int)(ui->user.idle_limit / SECOND));
    }
    if (ui->screens.top && ui->clock.now >= screen_deadline(ui))
        ui->screens.top->type->tick(ui->screens.top, ui);
}

static void draw_screen(screen *shown, app *ui)
{
    if (shown->type->lay_out)
        shown->type->lay_out(shown, ui);
    if (shown->type->draw)
        shown->type->draw(shown, ui, &ui->display);
    else
        shown->type->old_draw(shown, ui);
}

void app_descriptors(const app *ui, int descriptors[APP_DESCRIPTORS])
{
    descriptors[0] = ui->screens.top ? ui->screens.top->descriptor : -1;
    descriptors[1] = -1;
}

void app_descriptor_ready(app *ui, int descriptor)
{
    if (ui->screens.top && descriptor == ui->screens.top->descriptor)
        ui->screens.top->type->readable(ui->screens.top, ui);
}

void app_draw(app *ui)
{
    if (!ui->display.stale || !ui->screens.top)
        return;
    display_choose(&ui->display, &ui->user.chosen,
                   ui->user.wants_no_colour ? THEME_MONO : THEME_GARDEN);
    canvas_clear(&ui->display.page);
    if (is_too_small(ui)) {
        canvas_paragraph(&ui->display.page,
                         (rect){0, 0, ui->display.page.width, ui->display.page.height},
                         "Too small: snake needs 20x8", ROLE_TEXT);
        return; /* still stale, so that nothing draws on the message */
    }
    screen *base = ui->screens.top;
    while (base->type->overlay && base->below)
        base = base->below;
    if (base != ui->screens.top && !base->type->overlay) {
        draw_screen(base, ui);
        ui->display.page.hotspot_count = 0;
    }
    draw_screen(ui->screens.top, ui);
    ui->display.stale = false;
}

void app_notify(app *ui, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(ui->display.notice, sizeof ui->display.notice, format, arguments);
    va_end(arguments);
    ui->display.stale = true;
}

uint64_t app_random(app *ui)
{
    /* The entropy is random already, and the game's generator mixes its seed: this only has to
     * give a different number each time. */
    ui->entropy = ui->entropy * UINT64_C(6364136223846793005) + 1;
    return ui->entropy;
}

action app_action(const app *ui, key pressed)
{
    return keymap_action(&ui->user.set.keys, pressed.code);
}

int32_t app_key_for(const app *ui, action what)
{
    return ui->user.set.keys.keys[what][0];
}

sound_kind app_sound(const app *ui)
{
    return ui->sound.muted ? SOUND_OFF
                           : (sound_kind)choices_get(&ui->user.chosen, CHOICE_SOUND, SOUND_OFF);
}
