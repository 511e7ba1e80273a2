/* What the play screen shows round and over the board. */
#include "ui/play/state.h"

#include "base/printable.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* ---- The facts for the board and the status line ---- */

static void describe_game(const play *self, const app *ui, char items[][SCENE_ITEM_SIZE])
{
    const game_plan *plan = &self->game.plan;
    if (plan->mode->seed == SEED_FROM_DAY) {
        char date[DATE_SIZE];
        date_name_day(date, (int64_t)plan->seed);
        snprintf(items[ITEM_GAME], SCENE_ITEM_SIZE, "Daily %s", date);
    } else if (play_level_index(self, ui) >= 0) {
        snprintf(items[ITEM_GAME], SCENE_ITEM_SIZE, "Level %d",
                 (int)play_level_index(self, ui) + 1);
    }
}

static void describe_moves(const play *self, char item[SCENE_ITEM_SIZE])
{
    const campaign_level *in_pack = &self->game.plan.in_pack;
    const int64_t moves = snake_game_moves(self->game.timeline.shown);
    if (in_pack->earns_stars && in_pack->par > 0)
        snprintf(item, SCENE_ITEM_SIZE, "Moves %" PRId64 ", par %d", moves, (int)in_pack->par);
    else
        snprintf(item, SCENE_ITEM_SIZE, "Moves %" PRId64, moves);
}

void play_show_round(play *self)
{
    const scene_facts before = self->picture.facts;
    scene_init(&self->picture, self->game.timeline.settled);
    if (before.settled == self->game.timeline.settled) /* the same game, and so the same snake */
        self->picture.facts.own = before.own;
    self->stalled = false;
}

void play_describe(play *self, const app *ui)
{
    scene_facts *facts = &self->picture.facts;
    const session *game = &self->game;
    facts->shown = game->timeline.shown;
    facts->map = game->plan.map;
    facts->title = game->plan.level;
    facts->ghost = ghost_game(&self->best_run);
    facts->two_at_keyboard = session_people(game) == 2;

    /* Our heads show where they go next, but a rival keeps that to itself. */
    for (int32_t player = 0; player < SNAKE_MAX_PLAYERS; player++) {
        facts->next.turn[player] =
            play_is_ours(self, player) ? game->timeline.next.turn[player] : SNAKE_AHEAD;
        facts->is_startled[player] = session_holds_crash(game, player);
    }
    facts->items[ITEM_LINK][0] = '\0';
    if (!play_is_watched(self))
        link_describe(&ui->link, facts->items[ITEM_LINK], SCENE_ITEM_SIZE);
}

void play_name_snakes(play *self, const lineup *who)
{
    scene_facts *facts = &self->picture.facts;
    const int32_t players = self->game.plan.rules.players;
    self->who = *who;
    for (int32_t player = 0; player < players; player++)
        facts->players[player].name = self->who.names[player];
    facts->shows_names = players > 1 && (play_is_watched(self) || self->game.plan.bots);
}

static bool is_stepping(const play *self)
{
    return self->is_stepping && play_may_step(self);
}

static bool is_getting_ready(const play *self, const app *ui)
{
    return play_is_under_way(self) && ui->clock.now < self->ready_until;
}

void play_lay_out(screen *base, const app *ui)
{
    play *self = (play *)base;
    scene_facts *facts = &self->picture.facts;
    const game_plan *plan = &self->game.plan;
    /* Alone, a person is just "The snake". */
    const lineup who = lineup_of_plan(plan, plan->rules.players > 1 ? self->game.player : "");
    play_describe(self, ui);
    play_name_snakes(self, &who);
    if (plan->bots && plan->rules.players == 1)
        snake_text_copy(snake_text_of(who.names[0]), facts->items[ITEM_BOT], SCENE_ITEM_SIZE);
    describe_game(self, ui, facts->items);
    /* The ghost's item keeps its width, or the whole line would move at a meal. */
    while (self->best_run.replay && strlen(facts->items[ITEM_GHOST]) < strlen("10 behind"))
        text_append(facts->items[ITEM_GHOST], SCENE_ITEM_SIZE, " ");
    if (plan->ranks_by_moves)
        describe_moves(self, facts->items[ITEM_PROGRESS]);
    facts->best = plan->ranked && !plan->ranks_by_moves ? self->best : -1;
    if (facts->best >= 0 && facts->two_at_keyboard) /* the second player's score counts too */
        facts->best = session_best_since(&self->game, self->best);

    facts->word = is_getting_ready(self, ui) ? "Ready" : NULL;
    facts->advice = play_line_for_a_friend(self, ui);
    if (self->game.state == SESSION_WAITING) {
        facts->word = "Steer!";
        facts->advice = play_write_lessons(self, &ui->display);
    }
    facts->needs_footer = is_stepping(self);
    scene_lay_out(&self->picture, &ui->display);
}

/* ---- Hints ---- */

enum { LABEL_SIZE = 48, NAME_IN_LABEL_SIZE = 17 };

static void label_steering(const play *self, const display *out, int32_t player,
                           char label[LABEL_SIZE])
{
    const char *snake = scene_describe_snake(&self->picture, out, player);
    char name[NAME_IN_LABEL_SIZE];
    snake_text_copy(snake_text_of(self->who.names[player]), name, sizeof name);
    if (play_may_take_over(self))
        snprintf(label, LABEL_SIZE, "take control");
    else if (session_people(&self->game) == 2)
        snprintf(label, LABEL_SIZE, "%s (%s)", name, snake);
    else if (self->game.plan.rules.players > 1)
        snprintf(label, LABEL_SIZE, "steer %s", snake);
    else
        snprintf(label, LABEL_SIZE, "%s",
                 self->game.state == SESSION_WAITING ? "to start" : "steer");
}

static void draw_hints(const play *self, const app *ui, display *out)
{
    char keys[KEYBOARD_PLAYERS][KEYS_NAME_SIZE] = {""};
    char labels[KEYBOARD_PLAYERS][LABEL_SIZE] = {""};
    char rate[LABEL_SIZE];
    for (int32_t person = 0; person < max_of(1, session_people(&self->game)); person++) {
        keymap_name_steering(&ui->user.set.keys, person, 0, keys[person]);
        label_steering(self, out, person, labels[person]);
    }
    snprintf(rate, sizeof rate, "speed %d", (int)session_rate(&self->game));
    const bool match_waits =
        self->game.state == SESSION_WAITING && self->game.plan.rules.players > 1;
    const hint hints[] = {
        {0, "to start:", match_waits ? "Steer" : NULL},
        {0, rate, play_is_watched(self) ? "+ -" : NULL},
        {0, labels[0], play_is_watched(self) && !play_may_take_over(self) ? NULL : keys[0]},
        {0, labels[1], keys[1]},
        {self->is_trial ? EDITOR_KEY : 0, "back to the editor", NULL},
        {app_key_for(ui, ACTION_PAUSE), "pause", NULL},
        {app_key_for(ui, ACTION_HELP), "help", NULL},
        {self->is_trial ? 0 : app_key_for(ui, ACTION_QUIT), "quit", NULL},
    };
    chrome_footer(out, self->picture.layout.footer, hints, COUNT(hints));
}

/* The bots' logs number the moves in the same way. */
static void draw_step_hints(const play *self, const app *ui, display *out)
{
    char moves[LABEL_SIZE];
    snprintf(moves, sizeof moves, "after move %" PRId64,
             snake_game_moves(self->game.timeline.settled));
    const hint hints[] = {
        {0, moves, "Paused"},
        {STEP_KEY, self->steps_wanted > 0 ? "waiting for the bot" : "one move on", NULL},
        {app_key_for(ui, ACTION_PAUSE), "resume", NULL},
    };
    chrome_footer(out, self->picture.layout.footer, hints, COUNT(hints));
}

static void draw_footer(const play *self, const app *ui, display *out)
{
    const int32_t row = self->picture.layout.footer;
    if (is_getting_ready(self, ui) && !out->notice[0])
        canvas_paragraph(&out->page, (rect){0, row, out->page.width, 1}, "Get ready", ROLE_TITLE);
    else if (self->game.state == SESSION_WAITING || play_is_under_way(self))
        draw_hints(self, ui, out);
    else if (is_stepping(self))
        draw_step_hints(self, ui, out);
    else
        chrome_footer(out, row, NULL, 0);
}

/* ---- Panels ---- */

static void fill_pause(const play *self, const app *ui, panel *box)
{
    box->title = "Paused";
    if (self->stalled)
        panel_add(box, "The link stalled.");
    panel_offer(box, app_key_for(ui, ACTION_PAUSE), "resume");
    if (play_may_step(self))
        panel_offer(box, STEP_KEY, "one move on");
    panel_offer(box, app_key_for(ui, ACTION_RESTART), "restart");
    if (self->is_trial) {
        panel_offer(box, EDITOR_KEY, "editor");
        return;
    }
    panel_offer(box, app_key_for(ui, ACTION_QUIT), "quit");
    panel_offer(box, K_ESCAPE, "menu");
    if (ui->display.colours > 0 && app_action(ui, (key){.code = THEME_KEY}) == ACTION_NONE)
        panel_offer(box, THEME_KEY, "theme");
}

/* After a cleared level the next one is what matters, and the other keys go without saying. */
static void offer_after_end(const play *self, const app *ui, panel *box)
{
    const bool has_next = self->completed_pack || play_next_level(self, ui) >= 0;
    if (has_next)
        panel_offer(box, K_ENTER, self->completed_pack ? "the ending" : "next level");
    if (play_offers_par(self))
        panel_offer(box, K_ENTER, "editor");
    panel_offer(box, app_key_for(ui, ACTION_RESTART), "again");
    if (self->is_trial) {
        if (!play_offers_par(self))
            panel_offer(box, EDITOR_KEY, "editor");
        return;
    }
    if (self->is_newcomer)
        panel_offer(box, CAMPAIGN_KEY, "campaign");
    if (!has_next)
        panel_offer(box, app_key_for(ui, ACTION_QUIT), "quit");
    panel_offer(box, K_ESCAPE, "menu");
    if (!has_next && play_may_rename(self, ui))
        panel_offer(box, NAME_KEY, "edit name");
}

/* False if the state has no panel. */
static bool fill_panel(const play *self, const app *ui, panel *box)
{
    if (self->game.state == SESSION_PAUSED && !is_stepping(self)) {
        fill_pause(self, ui, box);
    } else if (snake_game_state(self->game.timeline.settled) == SNAKE_ROUND_OVER) {
        play_describe_round(self, box);
    } else if (play_has_ended(self) && !play_awaits_rank(self, ui)) {
        play_describe_end(self, ui, box);
        offer_after_end(self, ui, box);
    }
    return box->title != NULL;
}

void play_draw(const screen *base, const app *ui, display *out)
{
    const play *self = (const play *)base;
    panel box = {0};
    scene_draw(&self->picture, out);
    draw_footer(self, ui, out);
    if (ui->screens.top == base && fill_panel(self, ui, &box))
        scene_draw_panel(&self->picture, out, &box);
}
