#include "session/saving.h"

#include "base/printable.h"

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

static void add_scores(save_job *job, const session *game, const save_context *context)
{
    job->result.one_row_a_name = game->plan.mode->one_row_a_name || !context->may.take_many_rows;
    if (!game->plan.ranked || (plan_ranks_by_moves(&game->plan) && !session_is_won(game)))
        return;
    for (int32_t person = 0; person < session_people(game) && person < PEOPLE_AT_KEYBOARD;
         person++) {
        const snake_player *snake = session_snake(game, person);
        job->scores[person] = (final_score){snake->score, snake->length + snake->growth};
        if (snake->presence != SNAKE_ON_BOARD) /* it was about to come back, as a new one */
            job->scores[person].length = game->plan.rules.length;
    }
    if (game->plan.mode->seed == SEED_FROM_DAY)
        job->result.daily = (daily_score){(int64_t)game->plan.seed, job->scores[0].points};
    job->counts_for_streak = job->result.daily.points > 0 && context->may.keep_progress;
}

static void add_progress(save_job *job, const session *game, const save_context *context)
{
    if (!session_has_cleared_level(game))
        return;
    job->result.cleared = game->plan.in_pack;
    job->result.cleared_in = session_moves_for_stars(game);
    job->keeps_progress = context->may.keep_progress;
    if (game->plan.in_pack.earns_stars && game->plan.in_pack.par == 0)
        job->plan.map = snake_map_copy(game->plan.map);
}

static void begin_summary(save_result *result, const session *game)
{
    char *summary = result->summary;
    const bool is_for_a_friend = result->daily.points > 0;
    const game_plan *plan = &game->plan;
    const snake_player *own = session_snake(game, 0);
    if (is_for_a_friend) {
        char date[DATE_SIZE];
        date_name_day(date, (int64_t)plan->seed);
        text_append(summary, SUMMARY_SIZE, "Snake %s %s: ", plan->mode->name, date);
    }
    text_append(summary, SUMMARY_SIZE, "Score %" PRId64, own->score);
    if (plan->rules.players == 2) {
        const int32_t other = session_snake_of(game, 0) == 1 ? 0 : 1;
        text_append(summary, SUMMARY_SIZE, " : %" PRId64,
                    snake_game_player(game->line.settled, other)->score);
    }
    text_append(summary, SUMMARY_SIZE, " on %s", plan->level);
    if (is_for_a_friend || (plan->mode->ranks_by_moves && session_is_won(game)))
        text_append(summary, SUMMARY_SIZE, " in %" PRId64 " moves",
                    snake_game_moves(game->line.settled));
}

static save_job *new_job(const session *game, const save_context *context)
{
    save_job *job = calloc(1, sizeof *job);
    if (!job)
        return NULL;
    job->base.run = save_job_run;
    job->plan = game->plan;
    job->plan.map = NULL;
    job->replay = snake_replay_copy(game->line.replay);
    job->moves = snake_game_moves(game->line.settled);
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
    job->is_last_replay = job->moves > 0 && session_people(game) > 0 && context->may.name_files;
    job->record_path = context->record_path;
    add_scores(job, game, context);
    add_progress(job, game, context);
    begin_summary(&job->result, game);
    game->claim = NULL; /* the job has it now */
    game->saved = true;
}

bool session_save(session *game, save_reason reason, const save_context *context, saver *saves)
{
    const bool keeps =
        (reason == SAVE_COPY || reason == SAVE_FOR_LATER) && is_worth_continuing(game, context);
    if (!game->line.replay || (game->saved && reason != SAVE_RENAMED) ||
        (reason == SAVE_COPY && !keeps))
        return true;
    if (keeps && !game->claim)
        game->claim = calloc(1, sizeof *game->claim);

    save_job *job = new_job(game, context);
    if (!job || (keeps && !game->claim)) {
        if (job)
            save_job_free(job);
        /* Earlier jobs use the hold, which now stays with the session and is freed with it. */
        worker_finish(&saves->background);
        return false;
    }
    job->displaced = &saves->displaced;
    job->claim = game->claim;
    job->keeps_unfinished = keeps;
    job->renames = reason == SAVE_RENAMED;
    if (reason != SAVE_COPY)
        make_final(job, game, context);
    worker_add(&saves->background, &job->base);
    return true;
}

bool saver_collect(saver *saves, save_result *result)
{
    save_job *job = (save_job *)worker_collect(&saves->background);
    if (!job)
        return false;
    *result = job->result;
    save_job_free(job);
    return true;
}

void saver_free(saver *saves)
{
    save_result dropped;
    worker_finish(&saves->background);
    while (saver_collect(saves, &dropped))
        continue;
    displaced_row_free(&saves->displaced);
}
