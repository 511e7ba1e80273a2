/* The board of a room, its status line and its footer. */
#include "ui/room/stay.h"

#include <stdio.h>

enum { ITEM_TIME, ITEM_LINK, ITEM_ROOM };

static int32_t whole_seconds(nanos time)
{
    return time > 0 ? (int32_t)((time + SECOND - 1) / SECOND) : 0;
}

static stay_outline outline_of(const stay *self, nanos now)
{
    if (!visit_is_in(&self->visit))
        return (stay_outline){.own = NO_PLAYER};
    const room_match *match = stay_match(self);
    return (stay_outline){
        .is_in = true,
        .may_ask_to_play = guest_may_ask_to_play(&self->visit.guest),
        .round_is_over = snake_game_state(match->line.settled) == SNAKE_ROUND_OVER,
        .stage = match->stage,
        .own = match->own,
        .seconds = whole_seconds(match_countdown(match, now)),
    };
}

/* ---- The facts for the board and the status line ---- */

static void describe_time(const stay *self, char item[SCENE_ITEM_SIZE])
{
    const room_match *match = stay_match(self);
    const room_terms *terms = &match->setting->terms;
    item[0] = '\0';
    if (terms_are_arena(terms)) {
        const int32_t moves_left = terms->limit - (int32_t)snake_game_moves(match->line.shown);
        const int32_t seconds = (moves_left + terms->speed - 1) / terms->speed;
        snprintf(item, SCENE_ITEM_SIZE, "%d:%02d", (int)(seconds / 60), (int)(seconds % 60));
    } else if (self->outline.seconds > 0) {
        snprintf(item, SCENE_ITEM_SIZE, "Starts in %d", (int)self->outline.seconds);
    }
}

static void refresh_facts(stay *self, const app *ui)
{
    scene_facts *facts = &self->picture.facts;
    room_match *match = &self->visit.guest.match;
    facts->own = match->own == NO_PLAYER ? NO_SNAKE : match->own;
    facts->best = match->own == NO_PLAYER ? -1 : self->best;
    facts->title = self->plan.level;
    for (int32_t player = 0; player < SNAKE_MAX_PLAYERS; player++) {
        facts->names[player] = match->names[player];
        facts->next.turn[player] = SNAKE_AHEAD; /* the others keep their next turn to themselves */
    }
    if (match->own != NO_PLAYER)
        facts->next.turn[match->own] = match_next_turn(match);

    describe_time(self, facts->items[ITEM_TIME]);
    facts->items[ITEM_LINK][0] = '\0';
    if (match->own != NO_PLAYER)
        link_describe(&ui->link, facts->items[ITEM_LINK], SCENE_ITEM_SIZE);
}

void stay_show(stay *self, app *ui)
{
    const stay_outline outline = outline_of(self, ui->clock.now);
    self->outline = outline;
    ui->sound.music = outline.stage == MATCH_RUNNING && outline.own != NO_PLAYER;
}

void stay_lay_out(screen *base, const app *ui)
{
    stay *self = (stay *)base;
    if (!self->outline.is_in)
        return;
    scene_facts *facts = &self->picture.facts;
    refresh_facts(self, ui);
    char title[ROOM_FILE_SIZE];
    address_title(&self->visit.address, self->visit.number, title);
    facts->items[ITEM_ROOM][0] = '\0';
    if (!address_is_open_arena(&self->visit.address) || self->visit.number > 1)
        snprintf(facts->items[ITEM_ROOM], SCENE_ITEM_SIZE, "Room %.42s", title);
    facts->word = self->outline.own == NO_PLAYER ? "Watching" : NULL;
    scene_lay_out(&self->picture, &ui->display);
}

/* ---- Drawing ---- */

static void draw_hints(const stay *self, const app *ui, display *out)
{
    const stay_outline *outline = &self->outline;
    char keys[KEYS_NAME_SIZE] = "";
    char steer[LINE_SIZE] = "";
    if (outline->own != NO_PLAYER) {
        keymap_name_steering(&ui->user.set.keys, 0, 0, keys);
        snprintf(steer, sizeof steer, "steer %s",
                 scene_describe_snake(&self->picture, out, outline->own));
    }
    const bool is_in_line = outline->own == NO_PLAYER && !outline->may_ask_to_play;
    const hint hints[] = {
        {0, steer, outline->own != NO_PLAYER ? keys : NULL},
        {0, "until a seat is free", is_in_line ? "Watching" : NULL},
        {outline->may_ask_to_play ? K_ENTER : 0, "stop watching and play", NULL},
        {app_key_for(ui, ACTION_HELP), "help", NULL},
        {app_key_for(ui, ACTION_QUIT), "quit", NULL},
    };
    chrome_footer(out, self->picture.layout.footer, hints, COUNT(hints));
}

static void draw_waiting(const stay *self, display *out)
{
    char title[ROOM_FILE_SIZE];
    char text[LINE_SIZE];
    address_title(&self->visit.address, 1, title);
    if (self->visit.may_open || self->visit.is_connected)
        snprintf(text, sizeof text, "Joining the room '%s'...", title);
    else
        snprintf(text, sizeof text, "Waiting for somebody to open the room '%s'. Esc gives up.",
                 title);
    const int32_t row = out->page.height / 2 - 1;
    canvas_paragraph(&out->page, (rect){0, row, out->page.width, out->page.height - row}, text,
                     ROLE_TEXT);
}

void stay_draw(const screen *base, const app *ui, display *out)
{
    const stay *self = (const stay *)base;
    if (!self->outline.is_in) {
        draw_waiting(self, out);
        return;
    }
    scene_draw(&self->picture, out);
    if (!stay_has_panel(self)) {
        draw_hints(self, ui, out);
        return;
    }
    panel box = {0};
    chrome_footer(out, self->picture.layout.footer, NULL, 0);
    stay_fill_panel(self, ui, &box);
    scene_draw_panel(&self->picture, out, &box);
}
