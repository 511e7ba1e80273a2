#include "ui/app.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void app_init(app *ui)
{
    *ui = (app){.scope = LEVELS_NAMED, .look = theme_resolve(THEME_MONO, false, false)};
    settings_init(&ui->set);
    choices_init(&ui->chosen);
    choices_init(&ui->remembered);
}

static void close_top(app *ui)
{
    screen *closing = ui->top;
    ui->top = closing->below;
    if (closing->type->close)
        closing->type->close(closing, ui);
    free(closing);
    ui->stale = true;
}

void app_quit(app *ui)
{
    while (ui->top)
        close_top(ui);
}

void app_free(app *ui)
{
    app_quit(ui);
    canvas_free(&ui->page);
}

void app_fail(app *ui, const problem *why)
{
    app_quit(ui);
    ui->trouble = *why;
    ui->failed = true;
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
    *opened = (screen){type, ui->top, NEVER, MOUSE_CLICKS};
    ui->top = opened;
    ui->stale = true;
    return opened;
}

void app_pop(app *ui)
{
    close_top(ui);
    if (ui->top && ui->top->type->uncover)
        ui->top->type->uncover(ui->top, ui);
}

static bool is_too_small(const app *ui)
{
    return ui->page.width < LEAST_WIDTH || ui->page.height < LEAST_HEIGHT;
}

void app_interrupt(app *ui)
{
    if (ui->top && ui->top->type->interrupt)
        ui->top->type->interrupt(ui->top, ui);
    ui->stale = true;
}

void app_resize(app *ui, int32_t width, int32_t height)
{
    if (ui->page.cells)
        app_interrupt(ui);
    if (!canvas_resize(&ui->page, width, height))
        fail_for_memory(ui);
    ui->stale = true;
}

static void note_answer(app *ui)
{
    const bool was_slow = link_is_slow(&ui->link);
    /* Keys typed into a stalled link arrive before its answer, and may have resumed the game. */
    if (ui->link.overdue)
        app_interrupt(ui);
    link_note_answer(&ui->link, ui->now);
    ui->stale |= was_slow != link_is_slow(&ui->link);
    if (ui->top && ui->top->type->answered)
        ui->top->type->answered(ui->top, ui);
}

void app_press(app *ui, key pressed)
{
    if (pressed.code == K_ANSWER) {
        note_answer(ui);
    } else if (!ui->top) {
        return;
    } else if (pressed.code == K_FOCUS_LOST) {
        app_interrupt(ui);
    } else if (pressed.code == K_CONTROL('l')) {
        ui->repaint = ui->stale = true;
    } else if (is_too_small(ui)) {
        if (app_action(ui, pressed) == ACTION_QUIT)
            app_quit(ui);
    } else {
        if (pressed.code == K_CLICK) {
            app_draw(ui);
            pressed = canvas_resolve_click(&ui->page, pressed);
        }
        if (pressed.code == K_WHEEL_UP || pressed.code == K_WHEEL_DOWN) {
            if (ui->top->mouse != MOUSE_CLICKS) /* the wheel scrolls lists; it never steers */
                return;
            pressed.code = pressed.code == K_WHEEL_UP ? K_UP : K_DOWN;
        }
        ui->stale |= ui->notice[0] != '\0';
        ui->notice[0] = '\0';
        if (ui->top->type->press(ui->top, ui, pressed))
            ui->stale = true;
        ui->last_key_at = ui->now;
    }
}

static nanos idle_deadline(const app *ui)
{
    return ui->idle_limit ? ui->last_key_at + ui->idle_limit : NEVER;
}

static nanos screen_deadline(const app *ui)
{
    return ui->top && !is_too_small(ui) ? ui->top->due : NEVER;
}

nanos app_due(const app *ui)
{
    return idle_deadline(ui) < screen_deadline(ui) ? idle_deadline(ui) : screen_deadline(ui);
}

void app_tick(app *ui)
{
    if (ui->top && ui->now >= idle_deadline(ui)) {
        app_quit(ui);
        problem_set(&ui->trouble, NULL, "no key for %d seconds, so the game has ended",
                    (int)(ui->idle_limit / SECOND));
    }
    if (ui->top && ui->now >= screen_deadline(ui))
        ui->top->type->tick(ui->top, ui);
}

void app_draw(app *ui)
{
    if (!ui->stale || !ui->top)
        return;
    const int32_t usual = ui->wants_no_colour ? THEME_MONO : THEME_CLASSIC;
    ui->look = theme_resolve(choices_get(&ui->chosen, CHOICE_THEME, usual), ui->has_colour,
                             ui->has_unicode);
    canvas_clear(&ui->page);
    if (is_too_small(ui)) {
        canvas_paragraph(&ui->page, (rect){0, 0, ui->page.width, ui->page.height},
                         "Too small: snake needs 20x8", ROLE_TEXT);
        return; /* still stale, so that nothing draws on the message */
    }
    screen *base = ui->top;
    while (base->type->overlay && base->below)
        base = base->below;
    if (base != ui->top && !base->type->overlay) {
        base->type->draw(base, ui);
        ui->page.hotspot_count = 0;
    }
    ui->top->type->draw(ui->top, ui);
    ui->stale = false;
}

void app_notify(app *ui, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(ui->notice, sizeof ui->notice, format, arguments);
    va_end(arguments);
    ui->stale = true;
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
    return keymap_action(&ui->set.keys, pressed.code);
}

int32_t app_key_for(const app *ui, action what)
{
    return ui->set.keys.keys[what][0];
}

sound_kind app_sound(const app *ui)
{
    return ui->muted ? SOUND_OFF : (sound_kind)choices_get(&ui->chosen, CHOICE_SOUND, SOUND_OFF);
}
