/* Plays a replay back. */
#include "ui/screens/watch.h"

#include "base/printable.h"
#include "store/replays.h"
#include "ui/draw/board.h"
#include "ui/pace.h"
#include "ui/screens/help.h"

#include <inttypes.h>
#include <stdio.h>

enum { SEEK_STEPS = 20, LEAST_SEEK = 10, LONGEST_TRACK = 24, BOOKMARK_EVERY = 1 << 15 };

typedef struct {
    screen base;
    snake_replay *replay;
    snake_game *game;
    snake_game *bookmark; /* the game as it was somewhat before the last long seek; or NULL */
    board shown;
    char title[LINE_SIZE];
    int64_t wanted; /* the move to show; seeks add up here until the next frame */
    int32_t rate;   /* 0 for the game's own */
    rect track;
} watch;

static const help_row help[] = {
    {NULL, "Watching a replay"},
    {"Space, p", "Pause and resume"},
    {". and ,", "One move on, one move back"},
    {"Right, Left", "Seek on, seek back; or click on the bar"},
    {"Home, End", "To the beginning, to the end"},
    {"+ and -, Up, Down", "Faster, slower"},
    {"Esc", "Leave"},
};

static int32_t rate_of(const watch *self)
{
    return self->rate ? self->rate : snake_game_speed(self->game);
}

static void draw_footer(watch *self, app *ui)
{
    const int64_t all = snake_replay_moves(self->replay);
    const bool paused = self->base.due == NEVER;
    const rect row = {0, min_of(self->shown.layout.footer, ui->display.page.height - 1),
                      ui->display.page.width, 1};
    char place[64];
    char speed[32];
    snprintf(place, sizeof place, " %*" PRId64 "/%" PRId64, snprintf(NULL, 0, "%" PRId64, all),
             self->wanted, all);
    snprintf(speed, sizeof speed, "speed %d", (int)rate_of(self));
    const hint hints[] = {
        {' ', paused ? "play " : "pause", NULL}, {'?', "help", NULL}, {0, speed, "+ -"}};
    const int32_t hints_width = row.width >= 72 ? 40 : row.width >= 50 ? 22 : 0;
    const int32_t place_width = text_width(snake_text_of(place));
    const int32_t width = min_of(LONGEST_TRACK, row.width - hints_width - place_width - 2);
    self->track = (rect){(row.width - width - place_width - hints_width) / 2, row.y, width, 1};
    const int32_t done = all ? (int32_t)(self->wanted * width / all) : width;
    for (int32_t i = 0; i < width; i++)
        canvas_put(&ui->display.page, self->track.x + i, row.y, i < done ? L'=' : L'-',
                   i < done ? ROLE_TITLE : ROLE_FAINT);
    canvas_put(&ui->display.page, self->track.x - 1, row.y, L'[', ROLE_FAINT);
    canvas_put(&ui->display.page, self->track.x + width, row.y, L']', ROLE_FAINT);
    canvas_print(&ui->display.page, self->track.x + width + 1, row.y, place_width, place,
                 ROLE_TEXT);
    if (ui->display.stale && hints_width)
        chrome_hints(&ui->display,
                     (rect){self->track.x + width + 1 + place_width, row.y, hints_width, 1}, hints,
                     COUNT(hints));
}

/* A game cannot run backwards, so an earlier move is reached from the bookmark, or else from the
 * beginning. */
static void go_back(watch *self, app *ui)
{
    const bool marked = self->bookmark && snake_game_moves(self->bookmark) <= self->wanted;
    snake_game *earlier =
        marked ? snake_game_copy(self->bookmark) : snake_replay_begin(self->replay, NULL);
    if (!earlier) {
        app_notify(ui, "Out of memory");
        return;
    }
    snake_game_free(self->game);
    self->shown.game = self->game = earlier;
}

static void catch_up(watch *self, app *ui)
{
    snake_events events;
    if (self->wanted < snake_game_moves(self->game))
        go_back(self, ui);
    const int64_t mark_at = self->wanted - self->wanted % BOOKMARK_EVERY - BOOKMARK_EVERY;
    while (snake_game_moves(self->game) < self->wanted) {
        if (snake_game_moves(self->game) == mark_at) {
            snake_game_free(self->bookmark);
            self->bookmark = snake_game_copy(self->game);
        }
        ui->display.stale |= snake_game_state(self->game) != SNAKE_PLAYING; /* a new round begins */
        snake_replay_advance(self->replay, self->game, &events);
        if (!ui->display.stale)
            board_show_step(&self->shown, &ui->display, &events);
    }
    self->wanted = snake_game_moves(self->game);
}

static void draw(screen *base, app *ui)
{
    static const char *const endings[] = {"End", "End", "Game over", "You win"};
    watch *self = (watch *)base;
    catch_up(self, ui);
    const bool ended = self->wanted == snake_replay_moves(self->replay);
    snprintf(self->title, sizeof self->title, "%s: %s on %s",
             ended                ? endings[snake_game_state(self->game)]
             : base->due == NEVER ? "Paused"
                                  : "Replay",
             snake_replay_note(self->replay, "player"), snake_replay_note(self->replay, "level"));
    board_draw(&self->shown, &ui->display);
    draw_footer(self, ui);
}

static void seek(watch *self, int64_t move)
{
    const int64_t all = snake_replay_moves(self->replay);
    self->wanted = move < 0 ? 0 : move > all ? all : move;
    if (self->wanted == all)
        self->base.due = NEVER;
}

static void tick(screen *base, app *ui)
{
    watch *self = (watch *)base;
    const int32_t rate = rate_of(self);
    base->due = pace_next(base->due, ui->clock.now, rate);
    seek(self, self->wanted + pace_batch(rate));
    catch_up(self, ui);
    ui->display.stale |= base->due == NEVER || rate != rate_of(self);
    if (!ui->display.stale)
        draw_footer(self, ui);
}

static void pause_watch(screen *base, app *ui)
{
    (void)ui;
    base->due = NEVER;
}

static bool press(screen *base, app *ui, key pressed)
{
    watch *self = (watch *)base;
    const int64_t all = snake_replay_moves(self->replay);
    const int64_t leap = all / SEEK_STEPS > LEAST_SEEK ? all / SEEK_STEPS : LEAST_SEEK;
    const snake_dir dir = keymap_direction(&ui->user.set.keys, pressed.code);
    const action what = app_action(ui, pressed);
    const int32_t way = pace_way_of(pressed.code) + (dir == SNAKE_UP) - (dir == SNAKE_DOWN);
    if (pressed.code == K_ESCAPE) {
        app_pop(ui);
    } else if (what == ACTION_QUIT) {
        app_quit(ui);
    } else if (what == ACTION_HELP || pressed.code == '?') {
        base->due = NEVER;
        help_open(ui, help, COUNT(help));
    } else if (what == ACTION_PAUSE || pressed.code == ' ' || pressed.code == K_ENTER) {
        self->wanted = self->wanted == all ? 0 : self->wanted;
        base->due = base->due == NEVER ? ui->clock.now + pace_period(rate_of(self)) : NEVER;
    } else if (pressed.code == '.' || pressed.code == ',') {
        base->due = NEVER;
        seek(self, self->wanted + (pressed.code == '.' ? 1 : -1));
    } else if (way) {
        self->rate = pace_shift(rate_of(self), way);
        base->due = base->due == NEVER ? NEVER : ui->clock.now + pace_period(self->rate);
    } else if (dir != SNAKE_AHEAD) {
        seek(self, self->wanted + (dir == SNAKE_RIGHT ? leap : -leap));
    } else if (pressed.code == K_HOME || pressed.code == K_END) {
        seek(self, pressed.code == K_HOME ? 0 : all);
    } else if (pressed.code == K_CLICK && rect_holds(self->track, pressed.x, pressed.y)) {
        seek(self, all * (pressed.x - self->track.x) / max_of(1, self->track.width - 1));
    }
    return true;
}

static void close_watch(screen *base, app *ui)
{
    (void)ui;
    snake_game_free(((watch *)base)->game);
    snake_game_free(((watch *)base)->bookmark);
    snake_replay_free(((watch *)base)->replay);
}

bool watch_open(app *ui, const char *path, problem *why)
{
    static const screen_type type = {.old_draw = draw,
                                     .press = press,
                                     .tick = tick,
                                     .interrupt = pause_watch,
                                     .close = close_watch};
    snake_replay *replay = replays_load(path, NULL, why);
    if (!replay)
        return false;
    snake_game *game = snake_replay_begin(replay, NULL);
    watch *self = game ? app_push(ui, &type, sizeof *self) : NULL;
    if (!self) {
        snake_game_free(game);
        snake_replay_free(replay);
        return game || PROBLEM_MEMORY(why);
    }
    self->replay = replay;
    self->game = game;
    self->shown = (board){.game = game,
                          .title = self->title,
                          .best = -1,
                          .next = {{SNAKE_AHEAD, SNAKE_AHEAD}},
                          .needs_footer = true};
    self->base.due = ui->clock.now + SECOND / 2;
    return true;
}
