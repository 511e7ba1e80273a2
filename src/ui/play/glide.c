/* The frames between two moves, in which the snake slides into the cell that it already has. They
 * are only a picture: no rule and no key depends on them. */
#include "ui/play/state.h"

/* The frames in one move; 0 if the snake does not glide. */
static int32_t count_frames(const play *self, const app *ui)
{
    const bool wanted = choices_get(&ui->user.chosen, CHOICE_GLIDE, true);
    const timeline *line = &self->game.timeline;
    if (!wanted || line->shown != line->settled || !link_is_quick(&ui->link) ||
        !play_is_under_way(self))
        return 0;
    return min_of(scene_glide_steps(&self->picture), MOST_FRAMES / session_rate(&self->game));
}

/* Those that have been shown since the last move, the present one included. */
static int32_t count_shown(const play *self, const app *ui, int32_t frames)
{
    const nanos period = session_period(&self->game);
    const nanos passed = ui->clock.now - self->frame_at;
    return passed >= period ? frames : (int32_t)(passed * frames / period) + 1;
}

nanos play_next_glide(play *self, const app *ui)
{
    if (!self->game.timeline.shown)
        return NEVER;
    const int64_t frame = snake_game_moves(self->game.timeline.shown);
    if (frame != self->frame)
        self->frame_at = frame == self->frame + 1 ? ui->clock.now : 0;
    self->frame = frame;

    const int32_t frames = count_frames(self, ui);
    const int32_t shown = count_shown(self, ui, frames);
    if (shown >= frames)
        return NEVER;
    return self->frame_at + session_period(&self->game) * shown / frames + 1;
}

int32_t play_glide(const play *self, const app *ui)
{
    const int32_t frames = count_frames(self, ui);
    return frames == 0 ? GLIDE_DONE : GLIDE_DONE * count_shown(self, ui, frames) / frames;
}
