#include "ui/screens/watch.h"

#include "base/printable.h"
#include "store/scores/replays.h"
#include "ui/draw/scene.h"
#include "ui/pace.h"
#include "ui/screens/help.h"
#include "ui/screens/playback.h"

#include <inttypes.h>
#include <stdio.h>

enum { SEEKS_A_REPLAY = 20, LEAST_SEEK = 10, LONGEST_TRACK = 24, COUNTER_SIZE = 48 };

typedef struct {
    screen base; /* `due` is NEVER while it is paused */
    playback place;
    scene board;
    char title[LINE_SIZE];
    int64_t wanted;             /* the move to show; seeks add up here until the next frame */
    int32_t rate;               /* in moves a second; 0 for the game's own */
    int32_t followed;           /* the snake that the view follows */
    rect track, counter, hints; /* the parts of the footer */
} watch;

static const help_row help[] = {
    {NULL, "Watching a replay"},
    {"Space, p", "Pause and resume"},
    {". and ,", "One move on, one move back"},
    {"Right, Left", "Seek on, seek back; or click on the bar"},
    {"Home, End", "To the beginning, to the end"},
    {"+ and -, Up, Down", "Faster, slower"},
    {"Tab", "Follow the next snake, if there are several"},
    {"Esc", "Leave"},
};

static int64_t last_move(const watch *self)
{
    return snake_replay_moves(self->place.replay);
}

static int32_t player_count(const watch *self)
{
    return snake_game_rules(self->place.game)->players;
}

static int32_t rate_of(const watch *self)
{
    return self->rate ? self->rate : snake_game_speed(self->place.game);
}

static bool is_paused(const watch *self)
{
    return self->base.due == NEVER;
}

/* ---- What the scene shows ---- */

/* NULL if the replay does not say. */
static const char *name_of(const watch *self, int32_t player)
{
    char note[8];
    snprintf(note, sizeof note, "name%c", 'a' + (int)player);
    const char *name = snake_replay_note(self->place.replay, note);
    if (!name[0] && player == replays_seat(self->place.replay, self->place.game))
        name = snake_replay_note(self->place.replay, "player");
    return name[0] ? name : NULL;
}

static void make_title(watch *self, const char *plain_title)
{
    const char *player = snake_replay_note(self->place.replay, "player");
    const char *level_name = snake_replay_note(self->place.replay, "level");
    if (player[0] && level_name[0])
        snprintf(self->title, sizeof self->title, "%s on %s", player, level_name);
    else if (player[0] || level_name[0])
        snprintf(self->title, sizeof self->title, "%s%s", player, level_name);
    else
        snake_text_copy(snake_text_of(plain_title), self->title, sizeof self->title);
}

static const char *state_of(const watch *self)
{
    if (self->wanted < last_move(self))
        return is_paused(self) ? "Paused" : "Replay";
    if (snake_game_state(self->place.game) == SNAKE_OVER)
        return "Game over";
    if (snake_game_state(self->place.game) == SNAKE_WON)
        return "You win";
    return "End";
}

static void tell_scene(watch *self)
{
    scene_facts *facts = &self->board.facts;
    facts->title = self->title;
    facts->own = self->followed;
    facts->needs_footer = true;
    for (int32_t player = 0; player < player_count(self); player++)
        facts->names[player] = name_of(self, player);
    snprintf(facts->items[0], sizeof facts->items[0], "%s", state_of(self));
}

/* ---- The footer: [====----] 120/431  hints ---- */

static void format_counter(const watch *self, char text[COUNTER_SIZE])
{
    const int digits = snprintf(NULL, 0, "%" PRId64, last_move(self));
    snprintf(text, COUNTER_SIZE, " %*" PRId64 "/%" PRId64, digits, self->wanted, last_move(self));
}

static int32_t hints_width(int32_t page_width)
{
    if (page_width >= 72)
        return 40;
    return page_width >= 50 ? 22 : 0;
}

static void lay_out_footer(watch *self, const canvas *page)
{
    char text[COUNTER_SIZE];
    format_counter(self, text);
    const int32_t y = min_of(self->board.layout.footer, page->height - 1);
    const int32_t counter = text_width(snake_text_of(text));
    const int32_t hints = hints_width(page->width);
    const int32_t track = clamp(page->width - counter - hints - 2, 0, LONGEST_TRACK);
    const int32_t left = max_of(0, page->width - (track + 2) - counter - hints) / 2;
    self->track = (rect){left + 1, y, track, 1};
    self->counter = (rect){left + track + 2, y, counter, 1};
    self->hints = (rect){self->counter.x + counter, y, hints, 1};
}

static void draw_progress(const watch *self, canvas *page)
{
    const rect track = self->track;
    int32_t done = track.width;
    if (last_move(self) > 0)
        done = (int32_t)(self->wanted * track.width / last_move(self));
    canvas_put(page, track.x - 1, track.y, L'[', ROLE_FAINT);
    canvas_fill(page, (rect){track.x, track.y, done, 1}, L'=', ROLE_TITLE);
    canvas_fill(page, (rect){track.x + done, track.y, track.width - done, 1}, L'-', ROLE_FAINT);
    canvas_put(page, track.x + track.width, track.y, L']', ROLE_FAINT);

    char text[COUNTER_SIZE];
    format_counter(self, text);
    canvas_print(page, self->counter.x, self->counter.y, self->counter.width, text, ROLE_TEXT);
}

/* ---- The screen ---- */

/* Makes the seeks that have added up. The rewards that were showing belong to another move. */
static void catch_up(watch *self)
{
    if (self->wanted == snake_game_moves(self->place.game))
        return;
    playback_seek(&self->place, self->wanted);
    scene_init(&self->board, self->place.game);
}

static void lay_out(screen *base, const app *ui)
{
    watch *self = (watch *)base;
    catch_up(self);
    tell_scene(self);
    scene_lay_out(&self->board, &ui->display);
    lay_out_footer(self, &ui->display.page);
}

static void draw(const screen *base, const app *ui, display *out)
{
    const watch *self = (const watch *)base;
    (void)ui;
    scene_draw(&self->board, out);
    draw_progress(self, &out->page);
    if (self->hints.width == 0)
        return;
    char speed[32];
    snprintf(speed, sizeof speed, "speed %d", (int)rate_of(self));
    const hint hints[] = {
        {' ', is_paused(self) ? "play " : "pause", NULL}, {'?', "help", NULL}, {0, speed, "+ -"}};
    chrome_hints(out, self->hints, hints, COUNT(hints));
}

static void seek(watch *self, int64_t move)
{
    self->wanted = move < 0 ? 0 : move;
    if (self->wanted >= last_move(self)) {
        self->wanted = last_move(self);
        self->base.due = NEVER;
    }
}

/* Makes moves one by one, with their rewards, and draws only what they change. */
static void play(watch *self, int32_t moves)
{
    catch_up(self);
    seek(self, self->wanted + moves);
    while (snake_game_moves(self->place.game) < self->wanted) {
        snake_events events;
        const bool begins_round = snake_game_state(self->place.game) != SNAKE_PLAYING;
        if (!snake_replay_advance(self->place.replay, self->place.game, &events))
            break;
        if (begins_round)
            scene_init(&self->board, self->place.game);
        scene_note_move(&self->board, &events);
    }
}

static void tick(screen *base, app *ui)
{
    watch *self = (watch *)base;
    const int32_t rate = rate_of(self);
    base->due = pace_next(base->due, ui->clock.now, rate);
    play(self, pace_batch(rate));
}

static void pause_watching(screen *base, app *ui)
{
    (void)ui;
    base->due = NEVER;
}

static void toggle_pause(watch *self, const app *ui)
{
    if (!is_paused(self)) {
        self->base.due = NEVER;
        return;
    }
    if (self->wanted == last_move(self))
        self->wanted = 0;
    self->base.due = ui->clock.now + pace_period(rate_of(self));
}

/* `way` is 1 for faster and -1 for slower. */
static void change_rate(watch *self, const app *ui, int32_t way)
{
    self->rate = pace_shift(rate_of(self), way);
    if (!is_paused(self))
        self->base.due = ui->clock.now + pace_period(self->rate);
}

/* The keys that move through the replay, or change its pace. */
static void navigate(watch *self, app *ui, key pressed)
{
    const snake_dir dir = keymap_direction(&ui->user.set.keys, pressed.code);
    const int64_t leap = max_of(LEAST_SEEK, (int32_t)(last_move(self) / SEEKS_A_REPLAY));
    const rect track = self->track;
    if (pressed.code == '.') {
        self->base.due = NEVER;
        play(self, 1);
    } else if (pressed.code == ',') {
        self->base.due = NEVER;
        seek(self, self->wanted - 1);
    } else if (pace_way_of(pressed.code) != 0) {
        change_rate(self, ui, pace_way_of(pressed.code));
    } else if (dir == SNAKE_UP || dir == SNAKE_DOWN) {
        change_rate(self, ui, dir == SNAKE_UP ? 1 : -1);
    } else if (dir == SNAKE_RIGHT || dir == SNAKE_LEFT) {
        seek(self, self->wanted + (dir == SNAKE_RIGHT ? leap : -leap));
    } else if (pressed.code == K_HOME || pressed.code == K_END) {
        seek(self, pressed.code == K_HOME ? 0 : last_move(self));
    } else if (pressed.code == K_CLICK && rect_holds(track, pressed.x, pressed.y)) {
        seek(self, last_move(self) * (pressed.x - track.x) / max_of(1, track.width - 1));
    }
}

static void press(screen *base, app *ui, key pressed)
{
    watch *self = (watch *)base;
    const action what = app_action(ui, pressed);
    if (pressed.code == K_ESCAPE) {
        app_pop(ui);
    } else if (what == ACTION_QUIT) {
        app_quit(ui);
    } else if (what == ACTION_HELP || pressed.code == '?') {
        base->due = NEVER;
        help_open(ui, help, COUNT(help));
    } else if (what == ACTION_PAUSE || pressed.code == ' ' || pressed.code == K_ENTER) {
        toggle_pause(self, ui);
    } else if (pressed.code == K_TAB) {
        self->followed = (self->followed + 1) % player_count(self);
    } else {
        navigate(self, ui, pressed);
    }
}

static void close_watch(screen *base, app *ui)
{
    (void)ui;
    playback_close(&((watch *)base)->place);
}

bool watch_open_replay(app *ui, snake_replay *replay, const char *title, problem *why)
{
    static const screen_type type = {.lay_out = lay_out,
                                     .draw = draw,
                                     .press = press,
                                     .tick = tick,
                                     .interrupt = pause_watching,
                                     .close = close_watch};
    playback place;
    if (!playback_open(&place, replay))
        return PROBLEM_MEMORY(why);
    watch *self = app_push(ui, &type, sizeof *self);
    if (!self) {
        playback_close(&place);
        return true;
    }
    self->place = place;
    scene_init(&self->board, place.game);
    make_title(self, title);
    self->followed = replays_seat(replay, place.game);
    self->base.due = ui->clock.now + SECOND / 2;
    return true;
}

bool watch_open(app *ui, const char *path, problem *why)
{
    snake_replay *replay = replays_load(path, NULL, why);
    if (!replay)
        return false;
    return watch_open_replay(ui, replay, file_name_of(path), why);
}
