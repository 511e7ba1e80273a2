/* The board of a room, the people beside it, its status line and its footer. */
#include "ui/room/state.h"

#include "base/printable.h"

#include <stdio.h>
#include <string.h>

#define LEAST_TOLD_TRIP (40 * MILLISECOND)

enum { NAME_IN_STATUS_SIZE = 21 };

/* ---- The facts for the scene ---- */

/* No rival is white, so whoever has chosen that has it on their own screen alone. */
static colour_id colour_of(const room_screen *self, const app *ui, const client_seat *taken)
{
    const bool is_own = taken->person == room_of(self)->person;
    return is_own && ui->display.own_colour == COLOUR_WHITE ? COLOUR_WHITE
                                                            : (colour_id)taken->colour;
}

static void describe_player(const room_screen *self, const app *ui, int32_t player,
                            scene_player *shown)
{
    const client_seat *taken = &room_of(self)->seats[player];
    const bool is_known = taken->name[0] && (taken->is_taken || self->match.is_on);
    *shown = (scene_player){.name = is_known ? taken->name : NULL,
                            .colour = is_known ? (int32_t)colour_of(self, ui, taken) : UNSET,
                            .is_vacant = !is_known};
    if (!is_known)
        return;
    char *note = shown->note;
    if (player == room_of(self)->own)
        text_append(note, SCENE_ITEM_SIZE, ", you");
    if (taken->player == PLAYER_BOT)
        text_append(note, SCENE_ITEM_SIZE, ", bot");
    if (taken->wins > 0)
        text_append(note, SCENE_ITEM_SIZE, ", %d win%s", (int)taken->wins, plural(taken->wins));
    if (taken->round_trip >= LEAST_TOLD_TRIP)
        text_append(note, SCENE_ITEM_SIZE, ", %d ms", (int)(taken->round_trip / MILLISECOND));
    if (note[0]) /* the first comma */
        memmove(note, note + 2, strlen(note) - 1);
}

static news_name name_in_news(const room_screen *self, const app *ui, const client_seat *taken)
{
    news_name named = {.colour = colour_of(self, ui, taken)};
    snprintf(named.name, sizeof named.name, "%s", taken->name);
    return named;
}

static void describe_time(const room_screen *self, char item[SCENE_ITEM_SIZE])
{
    const client_status *room = room_of(self);
    const room_settings *agreed = &room->settings;
    const int32_t countdown = whole_seconds(match_countdown(&self->match));
    item[0] = '\0';
    if (room_may_start(self)) {
        snprintf(item, SCENE_ITEM_SIZE, "Warm-up until you press Enter");
    } else if (room->starter != NO_SEAT) {
        char name[NAME_IN_STATUS_SIZE];
        snake_text_copy(snake_text_of(room->seats[room->starter].name), name, sizeof name);
        snprintf(item, SCENE_ITEM_SIZE, "Warm-up until %s starts", name);
    } else if (room->is_warm_up) {
        snprintf(item, SCENE_ITEM_SIZE, "Warm-up");
    } else if (countdown > 0) {
        snprintf(item, SCENE_ITEM_SIZE, "Starts in %d", (int)countdown);
    } else if (room_is_arena(agreed)) {
        const int64_t moves_left =
            agreed->limit - snake_game_moves(self->base.game.timeline.settled);
        const int32_t seconds = whole_seconds(moves_left * SECOND / agreed->speed);
        snprintf(item, SCENE_ITEM_SIZE, "%d:%02d", (int)(seconds / 60), (int)(seconds % 60));
    }
}

void room_lay_out(screen *base, const app *ui)
{
    room_screen *self = (room_screen *)base;
    if (!room_has_board(self))
        return;
    const client_status *room = room_of(self);
    const game_timeline *timeline = &self->base.game.timeline;
    scene_facts *facts = &self->base.picture.facts;
    facts->in_room = true;
    facts->own = room->own == NO_SEAT ? NO_SNAKE : room->own;
    facts->lead =
        (int32_t)(snake_game_moves(timeline->shown) - snake_game_moves(timeline->settled));
    play_describe(&self->base, ui);
    for (int32_t player = 0; player < room_seats(&room->settings); player++) {
        describe_player(self, ui, player, &facts->players[player]);
        snake_text_copy(snake_text_of(room->seats[player].name), self->base.who.names[player],
                        PLAYER_NAME_SIZE);
    }
    for (int32_t i = 0; i < self->match.news_count; i++) {
        const match_news *told = &self->match.news[i];
        self->news[i] = (scene_news){name_in_news(self, ui, &told->who), told->what, told->is_said,
                                     name_in_news(self, ui, &told->whom), told->points};
    }
    facts->news = self->news;
    facts->news_count = self->match.news_count;

    describe_time(self, facts->items[ITEM_PROGRESS]);
    if (strcmp(room->title, ROOM_OPEN_ARENA) != 0)
        snprintf(facts->items[ITEM_GAME], SCENE_ITEM_SIZE, "Room %.42s", room->title);
    facts->word = room->own == NO_SEAT ? "Watching" : NULL;
    scene_lay_out(&self->base.picture, &ui->display);
}

/* ---- The footer ---- */

/* While the own snake is off the board after a crash. */
static void describe_crash(const room_screen *self, char text[LINE_SIZE])
{
    static const char *const hits[] = {[SNAKE_HIT_WALL] = "You hit a wall",
                                       [SNAKE_HIT_ROCK] = "You hit a rock",
                                       [SNAKE_HIT_SELF] = "You hit yourself",
                                       [SNAKE_HIT_RIVAL] = "You hit another snake",
                                       [SNAKE_HIT_HEAD_ON] = "You met head on"};
    const snake_player *own = session_snake(&self->base.game, 0);
    const snake_player_events *crash = &self->match.own_crash;
    if (own->presence != SNAKE_OFF_BOARD || own->hit == SNAKE_HIT_NOTHING)
        return;
    if (crash->was_cut_off)
        text_append(text, LINE_SIZE, "%s cut you off",
                    room_of(self)->seats[crash->cut_off_by].name);
    else
        text_append(text, LINE_SIZE, "%s", hits[own->hit]);
    if (crash->lost > 0)
        text_append(text, LINE_SIZE, ": %d point%s spilled", (int)crash->lost, plural(crash->lost));
}

static void draw_footer(const room_screen *self, const app *ui, display *out)
{
    const client_status *room = room_of(self);
    const int32_t row = self->base.picture.layout.footer;
    const bool plays = room->own != NO_SEAT;
    char crash[LINE_SIZE] = "";
    char keys[KEYS_NAME_SIZE] = "";
    char steer[LINE_SIZE] = "";
    if (plays) {
        if (!play_has_ended(&self->base))
            describe_crash(self, crash);
        keymap_name_steering(&ui->user.set.keys, 0, 0, keys);
        snprintf(steer, sizeof steer, "steer %s",
                 scene_describe_snake(&self->base.picture, out, room->own));
    }
    if (crash[0] && !out->notice[0]) {
        canvas_paragraph(&out->page, (rect){0, row, out->page.width, 1}, crash, ROLE_WARNING);
        return;
    }
    const hint hints[] = {
        {room_may_start(self) ? K_ENTER : 0, "start the match", NULL},
        {0, steer, plays ? keys : NULL},
        {0, "until a seat is free", !plays && room->is_ready ? "Watching" : NULL},
        {room_may_ask_to_play(self) ? K_ENTER : 0, "stop watching and play", NULL},
        {0, "say", plays ? "1-4" : NULL},
        {app_key_for(ui, ACTION_HELP), "help", NULL},
        {app_key_for(ui, ACTION_QUIT), "leave", NULL},
    };
    chrome_footer(out, row, hints, COUNT(hints));
}

static void draw_joining(const room_screen *self, display *out)
{
    const client_status *room = room_of(self);
    char text[LINE_SIZE];
    if (room->state == CLIENT_AWAITS_ROOM)
        snprintf(text, sizeof text, "Waiting for somebody to open the room '%s'. Esc gives up.",
                 room->title);
    else if (room->is_remote && !self->request.tunnel) /* ssh has yet to log in */
        snprintf(text, sizeof text, "Joining the room '%s'... " SSH_TOUCH_HINT ".", room->title);
    else
        snprintf(text, sizeof text, "Joining the room '%s'...", room->title);
    const int32_t row = out->page.height / 2 - 1;
    canvas_paragraph(&out->page, (rect){0, row, out->page.width, out->page.height - row}, text,
                     ROLE_TEXT);
}

void room_draw(const screen *base, const app *ui, display *out)
{
    const room_screen *self = (const room_screen *)base;
    if (!room_has_board(self)) {
        draw_joining(self, out);
        return;
    }
    scene_draw(&self->base.picture, out);
    if (!room_has_panel(self)) {
        draw_footer(self, ui, out);
        return;
    }
    panel box = {0};
    chrome_footer(out, self->base.picture.layout.footer, NULL, 0);
    room_fill_panel(self, ui, &box);
    scene_draw_panel(&self->base.picture, out, &box);
}
