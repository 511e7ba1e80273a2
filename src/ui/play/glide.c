/* The frames between two moves, in which the snakes slide. They are only a picture: no rule and no
 * key depends on them. But the player steers by that picture, so it must be honest.
 *
 * A key turns the snake in the cell that its head has in the game. So for as long as the head has a
 * cell, it is drawn mostly in that cell: it comes in at one side, passes the middle after half a
 * move, and has reached the other side when the next move is made.
 *
 *            | the head's cell |
 *     . . . .|o   o   o   o   o|. . . .       the middle of the head, in five frames
 *      `along` -2  -1  0  +1  +2
 *
 * The second half is a guess at the next move. A turn that comes during it finds the head past the
 * middle. The head does not jump back, but skids round the corner: what it had gone too far becomes
 * `aside`, which shrinks as it makes up ground in the new direction. It also waits in the middle if
 * it has a crash before it, and makes up that ground in the same way.
 *
 * Nobody steers by the tail, so that only follows the moves that have been made. */
#include "ui/play/state.h"

/* One frame of a move. */
typedef struct {
    int32_t size;   /* of a cell, in pixels */
    int32_t frames; /* in a move */
    int32_t index;  /* of this one, from 0 */
    int32_t passed; /* frames since the last picture: 0 if only a key has come */
    bool is_new_move;
} instant;

/* The frames in one move; 0 if the snakes do not glide. */
static int32_t count_frames(const play *self, const app *ui)
{
    const bool wanted = choices_get(&ui->user.chosen, CHOICE_GLIDE, true);
    const game_timeline *timeline = &self->game.timeline;
    if (!wanted || timeline->shown != timeline->settled || !link_is_quick(&ui->link) ||
        !play_is_under_way(self))
        return 0;
    const int32_t frames =
        min_of(scene_glide_steps(&self->picture), MOST_FRAMES / session_rate(&self->game));
    return frames > 1 ? frames : 0;
}

/* The pixels from the side at which a head enters a cell, going that way, to where it rests. A cell
 * of even size has no middle, and snakes lie a little to its top left. */
static int32_t pixels_to_middle(int32_t size, snake_dir way)
{
    if (size == 2) /* a face of two characters has no middle either, and its front counts */
        return 1;
    return way == SNAKE_RIGHT || way == SNAKE_DOWN ? (size - 1) / 2 : size / 2;
}

/* How far past the middle of its cell a head may go. */
static int32_t reach_of(const snake_game *game, const snake_input *turns, int32_t player,
                        snake_dir way, int32_t size)
{
    if (snake_game_player(game, player)->starts_in > 0 ||
        snake_game_foresee(game, turns, player) != SNAKE_HIT_NOTHING)
        return 0;
    return size - 1 - pixels_to_middle(size, way);
}

/* If the head has set out for another cell than the one that way, it begins to skid. */
static void head_for(glide *slide, snake_dir way)
{
    if (slide->along > 0 && slide->way != way) {
        slide->aside = slide->along;
        slide->aside_way = slide->way;
        slide->along = 0;
    }
    slide->way = way;
}

static void slide_on(glide *slide, const snake_game *game, const snake_input *turns, int32_t player,
                     instant now)
{
    const snake_player *snake = snake_game_player(game, player);
    if (snake->presence != SNAKE_ON_BOARD || (now.is_new_move && !snake->moved)) {
        *slide = (glide){0};
        return;
    }
    const int32_t step = now.passed * ((now.size + now.frames - 1) / now.frames);
    if (now.is_new_move) {
        head_for(slide, snake->heading);
        slide->along = max_of(slide->along, 0) - now.size;
        slide->tail_behind = snake->last_tail == SNAKE_NO_CELL ? 0 : now.size;
    }
    const snake_dir turn = turns->turn[player];
    const bool turns_aside = turn <= SNAKE_LEFT && turn != snake_dir_reverse(snake->heading);
    head_for(slide, turns_aside ? turn : snake->heading);

    const int32_t into_cell = (2 * now.index + 1) * now.size / (2 * now.frames);
    const int32_t on_time = into_cell - pixels_to_middle(now.size, snake->heading);
    slide->along = min_of(clamp(on_time, slide->along, slide->along + 2 * step),
                          reach_of(game, turns, player, slide->way, now.size));
    slide->aside = max_of(0, slide->aside - step);
    slide->tail_behind =
        min_of(slide->tail_behind, now.size - (now.index + 1) * now.size / now.frames);
}

static void slide_all(play *self, instant now)
{
    scene_facts *facts = &self->picture.facts;
    const game_timeline *timeline = &self->game.timeline;
    for (int32_t player = 0; player < snake_game_rules(timeline->shown)->players; player++)
        slide_on(&facts->glides[player], timeline->shown, &timeline->next, player, now);

    const snake_game *best_run = ghost_game(&self->best_run);
    snake_input turns;
    if (best_run && snake_replay_input(self->best_run.replay, best_run, &turns))
        slide_on(&facts->ghost_glide, best_run, &turns, 0, now);
}

static void come_to_rest(play *self)
{
    scene_facts *facts = &self->picture.facts;
    for (int32_t player = 0; player < SNAKE_MAX_PLAYERS; player++)
        facts->glides[player] = (glide){0};
    facts->ghost_glide = (glide){0};
    self->frame_at = 0;
}

nanos play_glide(play *self, const app *ui)
{
    if (!self->game.timeline.shown)
        return NEVER;
    const int64_t new_moves = snake_game_moves(self->game.timeline.shown) - self->frame;
    const int32_t frames = count_frames(self, ui);
    self->frame += new_moves;
    if (frames == 0 || new_moves < 0 || new_moves > 1) {
        come_to_rest(self);
        return NEVER;
    }

    const nanos period = session_period(&self->game);
    if (new_moves == 1)
        self->frame_at = ui->clock.now;
    else if (self->frame_at == 0 && self->game.due != NEVER) /* it sets off from rest */
        self->frame_at = self->game.due - period;
    if (self->frame_at == 0)
        return NEVER;

    const nanos since = min_of(ui->clock.now - self->frame_at, period);
    const int32_t index = clamp((int32_t)(since * frames / period), 0, frames - 1);
    const int32_t passed = new_moves == 1 ? index + 1 : max_of(0, index - self->glide_index);
    self->glide_index = index;
    slide_all(self, (instant){scene_glide_steps(&self->picture), frames, index, passed,
                              .is_new_move = new_moves == 1});
    return index + 1 < frames ? self->frame_at + period * (index + 1) / frames + 1 : NEVER;
}
