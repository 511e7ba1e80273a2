/* The play screen for a replay, which adds a bar to seek by. */
#include "ui/play/play.h"

#include "base/printable.h"
#include "store/scores/replays.h"
#include "ui/play/state.h"
#include "ui/screens/help.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { SEEKS_A_REPLAY = 20, LEAST_SEEK = 10, LONGEST_TRACK = 24, COUNTER_SIZE = 48 };

enum { BOOKMARK_SPACING = 1 << 15 }; /* in moves */

typedef struct {
    play base;
    snake_replay *replay;
    char title[LINE_SIZE];
    int64_t wanted; /* the move to seek, or -1; seeks add up here until the next frame */
    /* A game cannot run backwards, so an earlier move is reached from one of these. */
    snake_game *beginning;
    snake_game *bookmark;       /* somewhat before the move that the last long seek went to */
    rect track, counter, hints; /* the parts of the footer */
} replay_screen;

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

static int64_t last_move(const replay_screen *self)
{
    return self->base.game.last_move;
}

static int64_t position(const replay_screen *self)
{
    return self->wanted >= 0 ? self->wanted : snake_game_moves(self->base.game.timeline.settled);
}

static bool is_at_end(const replay_screen *self)
{
    return position(self) == last_move(self);
}

static bool is_paused(const replay_screen *self)
{
    return self->base.game.state == SESSION_PAUSED || is_at_end(self);
}

/* ---- Seeking ---- */

static void seek(replay_screen *self, int64_t move)
{
    self->wanted = max_of(0, min_of(move, last_move(self)));
}

/* Makes the seeks that have added up. */
static void catch_up(replay_screen *self)
{
    session *game = &self->base.game;
    snake_game *board = game->timeline.settled;
    const int64_t move = self->wanted;
    if (move < 0)
        return;
    self->wanted = -1;
    if (move < snake_game_moves(board)) {
        const bool bookmark_is_earlier = snake_game_moves(self->bookmark) <= move;
        snake_game_assign(board, bookmark_is_earlier ? self->bookmark : self->beginning);
    }
    /* A whole spacing lies between the bookmark and `move`, so many steps back stay quick. */
    const int64_t bookmark_move = move - move % BOOKMARK_SPACING - BOOKMARK_SPACING;
    if (bookmark_move > snake_game_moves(board)) {
        session_run(game, bookmark_move);
        snake_game_assign(self->bookmark, board);
    }
    session_run(game, move);
    timeline_show(&game->timeline, move);
    play_show_round(&self->base); /* the rewards that were showing belong to another move */
}

/* ---- What the scene shows ---- */

static void name_snakes(replay_screen *self)
{
    lineup who = lineup_of_replay(self->replay, self->base.game.timeline.settled);
    if (!is_at_end(self)) /* a bot's fault is the cause of the end, but not of an earlier round's */
        memset(who.faults, 0, sizeof who.faults);
    play_name_snakes(&self->base, &who);
}

static void make_title(replay_screen *self, const char *plain_title)
{
    const char *player = snake_replay_note(self->replay, "player");
    if (!player[0] && !replays_name(self->replay, 1)[0]) /* a bot, by itself */
        player = replays_name(self->replay, 0);
    const char *level_name = snake_replay_note(self->replay, "level");
    if (player[0] && level_name[0])
        snprintf(self->title, sizeof self->title, "%s on %s", player, level_name);
    else if (player[0] || level_name[0])
        snprintf(self->title, sizeof self->title, "%s%s", player, level_name);
    else
        snake_text_copy(snake_text_of(plain_title), self->title, sizeof self->title);
}

static const char *state_of(const replay_screen *self)
{
    if (!is_at_end(self))
        return is_paused(self) ? "Paused" : "Replay";
    if (snake_game_state(self->base.game.timeline.settled) == SNAKE_OVER)
        return "Game over";
    if (snake_game_state(self->base.game.timeline.settled) == SNAKE_WON)
        return "You win";
    return "End";
}

/* ---- The footer: [====----] 120/431  hints ---- */

static void format_counter(const replay_screen *self, char text[COUNTER_SIZE])
{
    const int digits = snprintf(NULL, 0, "%" PRId64, last_move(self));
    snprintf(text, COUNTER_SIZE, " %*" PRId64 "/%" PRId64, digits, position(self), last_move(self));
}

static int32_t hints_width(int32_t page_width)
{
    if (page_width >= 72)
        return 40;
    return page_width >= 50 ? 22 : 0;
}

static void lay_out_footer(replay_screen *self, const canvas *page)
{
    char text[COUNTER_SIZE];
    format_counter(self, text);
    const int32_t y = min_of(self->base.picture.layout.footer, page->height - 1);
    const int32_t counter = text_width(snake_text_of(text));
    const int32_t hints = hints_width(page->width);
    const int32_t track = clamp(page->width - counter - hints - 2, 0, LONGEST_TRACK);
    const int32_t left = max_of(0, page->width - (track + 2) - counter - hints) / 2;
    self->track = (rect){left + 1, y, track, 1};
    self->counter = (rect){left + track + 2, y, counter, 1};
    self->hints = (rect){self->counter.x + counter, y, hints, 1};
}

static void draw_progress(const replay_screen *self, canvas *page)
{
    const rect track = self->track;
    int32_t done = track.width;
    if (last_move(self) > 0)
        done = (int32_t)(position(self) * track.width / last_move(self));
    canvas_put(page, track.x - 1, track.y, L'[', ROLE_FAINT);
    canvas_fill(page, (rect){track.x, track.y, done, 1}, L'=', ROLE_TITLE);
    canvas_fill(page, (rect){track.x + done, track.y, track.width - done, 1}, L'-', ROLE_FAINT);
    canvas_put(page, track.x + track.width, track.y, L']', ROLE_FAINT);

    char text[COUNTER_SIZE];
    format_counter(self, text);
    canvas_print(page, self->counter.x, self->counter.y, self->counter.width, text, ROLE_TEXT);
}

/* ---- The screen ---- */

static void lay_out(screen *base, const app *ui)
{
    replay_screen *self = (replay_screen *)base;
    scene_facts *facts = &self->base.picture.facts;
    catch_up(self);
    play_describe(&self->base, ui);
    facts->title = self->title;
    facts->needs_footer = true;
    name_snakes(self);
    snprintf(facts->items[ITEM_GAME], SCENE_ITEM_SIZE, "%s", state_of(self));
    scene_lay_out(&self->base.picture, &ui->display);
    lay_out_footer(self, &ui->display.page);
}

static void draw_hints(const replay_screen *self, display *out)
{
    char speed[32];
    snprintf(speed, sizeof speed, "speed %d", (int)session_rate(&self->base.game));
    const hint hints[] = {
        {' ', is_paused(self) ? "play " : "pause", NULL}, {'?', "help", NULL}, {0, speed, "+ -"}};
    if (self->hints.width > 0)
        chrome_hints(out, self->hints, hints, COUNT(hints));
}

static void draw(const screen *base, const app *ui, display *out)
{
    const replay_screen *self = (const replay_screen *)base;
    panel box = {0};
    scene_draw(&self->base.picture, out);
    if (out->notice[0]) {
        chrome_footer(out, self->track.y, NULL, 0);
    } else {
        draw_progress(self, &out->page);
        draw_hints(self, out);
    }
    if (is_at_end(self)) {
        play_describe_end(&self->base, ui, &box);
        box.title = state_of(self);
        panel_offer(&box, ' ', "again");
        panel_offer(&box, ',', "one move back");
        panel_offer(&box, K_ESCAPE, "leave");
    } else if (snake_game_state(self->base.game.timeline.settled) == SNAKE_ROUND_OVER) {
        play_describe_round(&self->base, &box);
    }
    if (box.title && ui->screens.top == base)
        scene_draw_panel(&self->base.picture, out, &box);
}

static void tick(screen *base, app *ui)
{
    catch_up((replay_screen *)base);
    play_advance((play *)base, ui, ui->clock.now);
}

static void keep_up(screen *base, app *ui)
{
    play_keep_up((play *)base, ui);
    base->watching = !is_paused((replay_screen *)base);
}

static void pause_replay(screen *base, app *ui)
{
    (void)ui;
    session_pause(&((play *)base)->game);
}

static void toggle_pause(replay_screen *self, app *ui)
{
    session *game = &self->base.game;
    if (!is_paused(self)) {
        session_pause(game);
        return;
    }
    if (is_at_end(self))
        seek(self, 0);
    catch_up(self);
    session_go(game, ui->clock.now, session_period(game));
}

/* The keys that move through the replay, or change its pace. */
static void navigate(replay_screen *self, app *ui, key pressed)
{
    const snake_dir dir = keymap_direction(&ui->user.set.keys, pressed.code);
    const int64_t leap = max_of(LEAST_SEEK, last_move(self) / SEEKS_A_REPLAY);
    const rect track = self->track;
    if (is_paused(self)) /* a seek from the end does not set it going */
        session_pause(&self->base.game);
    if (pressed.code == '.' || pressed.code == ',') {
        session_pause(&self->base.game);
        seek(self, position(self) + (pressed.code == '.' ? 1 : -1));
    } else if (dir == SNAKE_UP || dir == SNAKE_DOWN) {
        play_change_rate(&self->base, ui, dir == SNAKE_UP ? '+' : '-');
    } else if (dir == SNAKE_RIGHT || dir == SNAKE_LEFT) {
        seek(self, position(self) + (dir == SNAKE_RIGHT ? leap : -leap));
    } else if (pressed.code == K_HOME || pressed.code == K_END) {
        seek(self, pressed.code == K_HOME ? 0 : last_move(self));
    } else if (pressed.code == K_CLICK && rect_holds(track, pressed.x, pressed.y)) {
        seek(self, last_move(self) * (pressed.x - track.x) / max_of(1, track.width - 1));
    } else {
        play_change_rate(&self->base, ui, pressed.code);
    }
}

static void press(screen *base, app *ui, key pressed)
{
    replay_screen *self = (replay_screen *)base;
    scene_facts *facts = &self->base.picture.facts;
    const action what = app_action(ui, pressed);
    if (pressed.code == K_ESCAPE) {
        app_pop(ui);
    } else if (what == ACTION_QUIT) {
        app_quit(ui);
    } else if (what == ACTION_HELP || pressed.code == '?') {
        session_pause(&self->base.game);
        help_open(ui, help, COUNT(help));
    } else if (what == ACTION_PAUSE || pressed.code == ' ' || pressed.code == K_ENTER) {
        toggle_pause(self, ui);
    } else if (what == ACTION_MUTE) {
        app_toggle_mute(ui);
    } else if (pressed.code == K_TAB) {
        facts->own = (facts->own + 1) % self->base.game.plan.rules.players;
    } else {
        navigate(self, ui, pressed);
    }
}

static void close_replay(screen *base, app *ui)
{
    replay_screen *self = (replay_screen *)base;
    session_close(&self->base.game);
    snake_game_free(self->beginning);
    snake_game_free(self->bookmark);
    snake_replay_free(self->replay);
    ui->sound.music = false;
}

static bool begin(replay_screen *self, app *ui, problem *why)
{
    session game;
    if (!session_replay(&game, self->replay, why))
        return false;
    play_show_session(&self->base, &game);
    self->base.picture.facts.own = replays_seat(self->replay, game.timeline.settled);
    self->beginning = snake_game_copy(game.timeline.settled);
    self->bookmark = snake_game_copy(game.timeline.settled);
    if (!self->beginning || !self->bookmark)
        return PROBLEM_MEMORY(why);
    session_go(&self->base.game, ui->clock.now, SECOND / 2);
    play_keep_up(&self->base, ui);
    return true;
}

bool play_open_replay(app *ui, snake_replay *replay, const char *title, problem *why)
{
    static const screen_type type = {.lay_out = lay_out,
                                     .draw = draw,
                                     .press = press,
                                     .tick = tick,
                                     .keep_up = keep_up,
                                     .interrupt = pause_replay,
                                     .close = close_replay};
    replay_screen *self = app_push(ui, &type, sizeof *self);
    if (!self) {
        snake_replay_free(replay);
        return true;
    }
    self->replay = replay;
    self->wanted = -1;
    make_title(self, title);
    if (begin(self, ui, why))
        return true;
    app_pop(ui);
    return false;
}
