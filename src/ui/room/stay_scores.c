/* What follows from the settled match: rewards, sounds, and the saving of the person's score. */
#include "ui/room/stay.h"

#include <stdio.h>

static void make_plan(stay *self, const room_match *match)
{
    const snake_replay *replay = match->line.replay;
    game_plan *plan = &self->plan;
    *plan = (game_plan){.mode = mode_at(match->setting->terms.mode),
                        .map = (snake_map *)snake_replay_map(replay),
                        .rules = *snake_game_rules(match->line.settled),
                        .seed = snake_replay_seed(replay),
                        .rival = RIVAL_HUMAN,
                        .ranked = true};
    snake_text_copy(snake_text_of(snake_replay_note(replay, "level")), plan->level,
                    sizeof plan->level);
    plan_label(plan, app_moment(self->ui));
    plan->map = NULL;
}

static void began(void *context, const room_match *match)
{
    stay *self = context;
    make_plan(self, match);
    self->saved_points = -1;
    self->best = terms_are_arena(&match->setting->terms) ? scores_best(self->plan.table) : -1;
    self->frame = match_shown_tick(match);
    link_begin_at(&self->ui->link, self->frame, self->ui->clock.now);

    scene_init(&self->picture, match->line.settled);
    self->picture.facts.shown = match->line.shown;
    self->picture.facts.in_room = true;
    self->picture.facts.own = NO_SNAKE;
}

static uint32_t cue_for(const room_match *match, const snake_events *events)
{
    const snake_game *game = match->line.settled;
    const snake_player_events *own = &events->player[match->own];
    if (snake_game_state(game) != SNAKE_PLAYING)
        return snake_game_winner(game) == match->own ? CUE_WIN : CUE_OVER;
    if (own->crashed)
        return CUE_OVER;
    return own->ate || own->caught_bonus ? CUE_EAT : CUE_MOVE;
}

static void moved(void *context, const room_match *match, const snake_events *events)
{
    stay *self = context;
    if (!visit_is_in(&self->visit))
        return;
    scene_note_move(&self->picture, events);
    if (match->own != NO_PLAYER)
        self->ui->sound.cues |= cue_for(match, events);
}

static void scored(void *context, const room_match *match)
{
    stay *self = context;
    /* Another account's host could make up matches without end. It takes the player's own keys to
     * turn one into a file. */
    if (self->visit.host_is_stranger && !match->has_steered)
        return;
    /* Whoever comes back into a match starts from nothing, and keeps the better of the scores. */
    const int64_t points = snake_game_player(match->line.settled, match->own)->score;
    if (points <= self->saved_points)
        return;
    self->saved_points = points;

    /* The session only borrows the match's timeline, and so is not closed. */
    session game = {.plan = self->plan, .line = match->line};
    snprintf(game.player, sizeof game.player, "%s", self->ui->user.chosen.name);
    const char seat_letter[] = {(char)('a' + match->own), '\0'};
    snake_replay_set_note(game.line.replay, "seat", seat_letter);
    app_save(self->ui, &game, SAVE_FOR_GOOD);
}

match_listener stay_listener(stay *self)
{
    return (match_listener){.context = self, .began = began, .moved = moved, .scored = scored};
}
