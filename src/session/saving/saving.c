#include "session/saving/saving.h"

#include "base/printable.h"
#include "session/plan/notes.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static bool has_points(const session *game)
{
    for (int32_t person = 0; person < session_people(game); person++)
        if (session_snake(game, person)->score > 0)
            return true;
    return false;
}

static bool is_worth_continuing(const session *game, const save_context *context)
{
    return game->plan.may_continue && context->may.keep_progress && !session_is_over(game) &&
           has_points(game);
}

/* Each person's entry has an id of its own. At one keyboard it ends in `suffix`. In a room it comes
 * from the name, so whoever comes back to a match, in any seat, has the same id again. */
static final_score *add_score(save_job *job, const session *game, int32_t player,
                              const char *suffix)
{
    const snake_player *snake = snake_game_player(game->timeline.settled, player);
    const char *name_in_room = game->ranked_names[player];
    final_score *added = &job->scores[job->all_scores++];
    text_append(added->id, sizeof added->id, "%s%s", game->plan.id, suffix);
    if (name_in_room[0])
        text_append(added->id, sizeof added->id, "%06" PRIx64,
                    file_hash(snake_text_of(name_in_room)) & 0xFFFFFF);
    added->points = snake->score;
    /* One that is off the board was about to come back, as a new one. */
    added->length =
        snake->presence == SNAKE_ON_BOARD ? snake->length + snake->growth : game->plan.rules.length;
    return added;
}

static void add_scores(save_job *job, const session *game, const save_context *context)
{
    const game_plan *plan = &game->plan;
    job->result.one_row_a_name = plan->mode->one_row_a_name || !context->may.take_many_rows;
    if (!plan->ranked || job->moves == 0 || (plan->ranks_by_moves && !session_is_won(game)))
        return;
    job->own_scores = session_people(game);
    for (int32_t person = 0; person < job->own_scores; person++) {
        final_score *own = add_score(job, game, session_snake_of(game, person), person ? "2" : "");
        text_append(own->name, sizeof own->name, "%s%s", game->player, person ? " (P2)" : "");
    }
    for (int32_t player = 0; player < plan->rules.players; player++) {
        const bool has_left =
            snake_game_player(game->timeline.settled, player)->presence == SNAKE_ABSENT;
        if (game->ranked_names[player][0] && player != session_snake_of(game, 0) && !has_left)
            memcpy(add_score(job, game, player, "")->name, game->ranked_names[player],
                   PLAYER_NAME_SIZE);
    }
    job->is_daily = plan->mode->seed == SEED_FROM_DAY;
    job->tells_a_friend = job->is_daily && plan->lag_ms == 0;
}

static void begin_summary(char *summary, const session *game)
{
    const game_plan *plan = &game->plan;
    text_append(summary, SUMMARY_SIZE, "Score %" PRId64, session_snake(game, 0)->score);
    if (plan->rules.players == 2) {
        const int32_t other = session_snake_of(game, 0) == 1 ? 0 : 1;
        text_append(summary, SUMMARY_SIZE, " : %" PRId64,
                    snake_game_player(game->timeline.settled, other)->score);
    }
    text_append(summary, SUMMARY_SIZE, " on %s", plan->level);
    const int64_t moves = snake_game_moves(game->timeline.settled);
    if (plan->ranks_by_moves && session_is_won(game))
        text_append(summary, SUMMARY_SIZE, " in %" PRId64 " move%s", moves, plural(moves));
}

static save_job *new_job(const session *game, const save_context *context)
{
    save_job *job = calloc(1, sizeof *job);
    if (!job)
        return NULL;
    job->base = (task){.run = save_job_run, .finish = context->finish, .owner = context->owner};
    job->plan = game->plan;
    job->plan.map = NULL;
    job->replay = snake_replay_copy(game->timeline.replay);
    if (job->replay)
        notes_write_bots(job->replay, &game->plan, game->player);
    job->moves = snake_game_moves(game->timeline.settled);
    job->who = context->who;
    memcpy(job->player, game->player, sizeof job->player);
    memcpy(job->result.id, game->plan.id, sizeof job->result.id);
    date_name_moment(job->date, context->wall_time);
    return job;
}

static void make_final(save_job *job, session *game, const save_context *context)
{
    job->result.is_final = true;
    job->result.has_moved = job->moves > 0;
    job->is_last_replay =
        job->moves > 0 && (session_people(game) > 0 || game->plan.bots) && context->may.name_files;
    job->record_path = context->record_path;
    add_scores(job, game, context);
    job->keeps_progress = context->may.keep_progress;
    if (session_has_cleared_level(game)) {
        job->result.cleared = game->plan.in_pack;
        job->result.cleared_in = session_moves_for_stars(game);
    }
    begin_summary(job->result.summary, game);
    game->claim = NULL; /* the job has it now */
    game->saved = true;
}

bool session_save(session *game, save_reason reason, const save_context *context,
                  worker *background)
{
    const bool keeps =
        (reason == SAVE_COPY || reason == SAVE_FOR_LATER) && is_worth_continuing(game, context);
    if (!game->timeline.replay || (game->saved && reason != SAVE_RENAMED) ||
        (reason == SAVE_COPY && !keeps))
        return true;
    if (keeps && !game->claim)
        game->claim = calloc(1, sizeof *game->claim);

    save_job *job = new_job(game, context);
    if (!job || (keeps && !game->claim)) {
        if (job)
            save_job_free(job);
        /* Earlier jobs use the claim, which now stays with the session and is freed with it. */
        worker_finish(background);
        return false;
    }
    job->claim = game->claim;
    job->keeps_unfinished = keeps;
    if (reason != SAVE_COPY)
        make_final(job, game, context);
    worker_add(background, &job->base);
    return true;
}
