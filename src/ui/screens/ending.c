/* A cup, what has been won, and confetti that comes down for a moment. */
#include "ui/screens/ending.h"

#include "base/printable.h"
#include "ui/draw/chrome.h"
#include "ui/draw/logo.h"
#include "ui/list.h"
#include "ui/screens/stars.h"

#include <inttypes.h>

#define FRAME_TIME (100 * MILLISECOND)

enum {
    FRAMES = 15,
    TEXT_WIDTH = 52,
    TEXT_ROWS = 8,
    METER_WIDTH = 30,
    MOST_NAMED = 3,
    MOST_DELAY = 5, /* frames */
    CELLS_A_FLAKE = 13
};

typedef struct {
    screen base;
    int32_t frame;
    int32_t stars, most_stars;
    char heading[LINE_SIZE], tally[LINE_SIZE], moves[LINE_SIZE], to_win[LINE_SIZE];
} ending;

/* ---- Drawing ---- */

/* A hash of each place says whether it gets a flake, of what kind, and how late. The higher ones
 * come first, and none moves, so that a slow link has little to carry. */
static void draw_confetti(const ending *self, display *out)
{
    static const role colours[] = {ROLE_PRIZE, ROLE_TITLE, ROLE_WARNING, ROLE_EDGE, ROLE_SEALED};
    const wchar_t flakes[] = {L'*', L'+', L'.', L'\''};
    const int32_t height = out->page.height - 1;
    for (int32_t y = 0; y < height; y++)
        for (int32_t x = 0; x < out->page.width; x++) {
            uint32_t hash = (uint32_t)(x + y * 1021) * 2654435761U;
            hash = ((hash ^ (hash >> 15)) * 2246822519U) >> 8;
            const int32_t frame =
                y * (FRAMES - MOST_DELAY) / height + (int32_t)(hash >> 16) % MOST_DELAY;
            if (hash % CELLS_A_FLAKE == 0 && frame <= self->frame)
                canvas_put(&out->page, x, y, flakes[(hash >> 8) % COUNT(flakes)],
                           colours[(hash >> 12) % COUNT(colours)]);
        }
}

static void draw_line(display *out, rect *area, const char *text, role part)
{
    const int32_t rows = canvas_paragraph(&out->page, *area, text, part);
    area->y += rows;
    area->height -= rows;
}

static void draw_text(const ending *self, display *out, rect area)
{
    const bool has_space = area.height >= TEXT_ROWS && area.width == TEXT_WIDTH;
    draw_line(out, &area, self->heading, ROLE_TITLE);
    if (has_space) {
        /* The meter fills while the confetti falls. */
        const int32_t width = min_of(self->most_stars, METER_WIDTH);
        const int32_t won =
            width * self->stars / max_of(1, self->most_stars) * self->frame / FRAMES;
        for (int32_t i = 0; i < width; i++)
            canvas_print(&out->page, area.x + (area.width - width) / 2 + i, area.y + 1, 1,
                         prize_star_text(out, i < won), i < won ? ROLE_PRIZE : ROLE_FAINT);
        area.y += 2;
        area.height -= 2;
    }
    draw_line(out, &area, self->tally, ROLE_PRIZE);
    draw_line(out, &area, self->moves, ROLE_TEXT);
    if (has_space) {
        area.y++;
        area.height--;
    }
    draw_line(out, &area, self->to_win, ROLE_TEXT);
}

static void draw(const screen *base, const app *ui, display *out)
{
    const ending *self = (const ending *)base;
    const int32_t width = out->page.width;
    const int32_t height = out->page.height - 1;
    const int32_t cup_height = logo_cup_height(width, height - TEXT_ROWS - 1);
    const int32_t cup_rows = cup_height > 0 ? cup_height + 1 : 0;
    const int32_t top = max_of(0, (height - cup_rows - TEXT_ROWS + 1) / 2);
    const int32_t text_width = min_of(TEXT_WIDTH, width);
    const rect text = {(width - text_width) / 2, top + cup_rows, text_width,
                       height - top - cup_rows};
    draw_confetti(self, out);
    canvas_fill(&out->page, (rect){text.x - 1, text.y - 1, text.width + 2, TEXT_ROWS + 1}, L' ',
                ROLE_TEXT);
    logo_draw_cup(out, (rect){0, top, width, cup_height});
    draw_text(self, out, text);
    const hint hints[] = {{K_ENTER, "go on", NULL}, {app_key_for(ui, ACTION_QUIT), "quit", NULL}};
    chrome_footer(out, height, hints, COUNT(hints));
}

/* ---- The screen ---- */

static void tick(screen *base, app *ui)
{
    ending *self = (ending *)base;
    self->frame++;
    base->due = self->frame < FRAMES ? ui->clock.now + FRAME_TIME : NEVER;
}

static void press(screen *base, app *ui, key pressed)
{
    (void)base;
    if (pressed.code == K_ENTER || pressed.code == ' ')
        app_pop(ui);
    else
        list_leave_for(ui, pressed);
}

static void describe_rest(const campaign *levels, char text[LINE_SIZE])
{
    char names[LINE_SIZE] = "";
    int32_t stars = 0;
    int32_t unwon = 0;
    for (int32_t i = 0; i < levels->pack.count; i++) {
        const int32_t missing = PROGRESS_MAX_STARS - levels->progress.levels[i].stars;
        if (missing == 0 || levels->pack.levels[i].broken)
            continue;
        if (unwon < MOST_NAMED)
            text_append(names, sizeof names, "%s%.30s", unwon > 0 ? ", " : "",
                        levels->pack.levels[i].title);
        stars += missing;
        unwon++;
    }
    if (unwon == 0)
        text_append(text, LINE_SIZE, "Every star is yours. Can you do it in fewer moves?");
    else
        text_append(text, LINE_SIZE, "Left to win: %d star%s, on %s", (int)stars, plural(stars),
                    names);
    if (unwon > MOST_NAMED)
        text_append(text, LINE_SIZE, " and %d more", (int)(unwon - MOST_NAMED));
}

void ending_open(app *ui)
{
    static const screen_type type = {.draw = draw, .press = press, .tick = tick};
    const campaign *levels = &ui->campaign;
    ending *self = app_push(ui, &type, sizeof *self);
    if (!self)
        return;
    const int64_t moves = stars_total_moves(&levels->progress);
    self->stars = levels->progress.stars;
    self->most_stars = stars_most(levels);
    self->base.due = ui->clock.now + FRAME_TIME;
    if (levels->pack.origin == LEVEL_BUILTIN)
        text_append(self->heading, LINE_SIZE, "Campaign complete!");
    else
        text_append(self->heading, LINE_SIZE, "Pack %.60s complete!", levels->pack.name);
    text_append(self->tally, LINE_SIZE, "%d of %d stars", (int)self->stars, (int)self->most_stars);
    text_append(self->moves, LINE_SIZE, "%d level%s", (int)levels->progress.cleared,
                plural(levels->progress.cleared));
    if (moves > 0)
        text_append(self->moves, LINE_SIZE, ", %" PRId64 " move%s", moves, plural(moves));
    describe_rest(levels, self->to_win);
}
