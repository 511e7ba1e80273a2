#include "session/saving/save_job.h"

#include "base/printable.h"
#include "session/plan/notes.h"
#include "session/saving/save_best_run.h"
#include "store/player/streak.h"
#include "store/scores/replays.h"

#include <inttypes.h>
#include <stdlib.h>

enum { MOST_MOVES_FOR_PAR = 200000 };

/* The first failure is the one to tell: the rest mostly have the same cause. Returns false. */
static bool note_failure(save_job *job, const char *what, const problem *why)
{
    if (!job->result.unsaved) {
        job->result.unsaved = what;
        job->result.trouble = *why;
    }
    return false;
}

static file_text format_replay(save_job *job)
{
    file_text text = {0};
    if (job->replay)
        text.bytes = snake_replay_format(job->replay, &text.size);
    if (text.bytes)
        return text;
    problem why;
    problem_set_no_memory(&why);
    note_failure(job, "Replay", &why);
    return (file_text){0};
}

static bool write_unfinished(save_job *job, snake_text replay, problem *why)
{
    const campaign_level *in_pack = &job->plan.in_pack;
    if (replay.size == 0)
        return PROBLEM_MEMORY(why);
    if (snake_replay_moves(job->replay) != job->moves)
        return PROBLEM(why, NULL, "it has more turns than a replay can hold");
    if (!job->claim->taken && !unfinished_claim(job->claim, &job->who, job->plan.id, why))
        return false;
    return unfinished_save(job->claim, &job->who, replay, in_pack->pack_path, in_pack->name, why);
}

static bool save_unfinished(save_job *job, snake_text replay)
{
    problem why;
    return write_unfinished(job, replay, &why) || note_failure(job, "Unfinished game", &why);
}

static bool save_scores(save_job *job, snake_text replay)
{
    const score_rows rows = job->result.one_row_a_name ? SCORES_ROW_PER_NAME : SCORES_ROW_PER_GAME;
    score entries[SNAKE_MAX_PLAYERS] = {0};
    score_standing standings[SNAKE_MAX_PLAYERS];
    problem why;
    for (int32_t i = 0; i < job->all_scores; i++) {
        entries[i] = (score){.table = snake_text_of(job->plan.table),
                             .level = snake_text_of(job->plan.level),
                             .player = snake_text_of(job->scores[i].name),
                             .date = snake_text_of(job->date),
                             .id = snake_text_of(job->scores[i].id),
                             .points = job->scores[i].points,
                             .length = job->scores[i].length,
                             .by_moves = job->plan.ranks_by_moves,
                             .moves = job->plan.ranks_by_moves ? (int32_t)job->moves : 0};
        /* A score of 0 is saved too, since the game may have an entry from when it had more. */
        if (i < job->own_scores && !scores_add(&entries[i], rows, replay, &why) &&
            entries[i].points > 0)
            return note_failure(job, "Score", &why);
    }
    if (job->own_scores > 0)
        scores_standings(job->plan.table, entries, job->all_scores, rows, standings);
    for (int32_t person = 0; person < job->own_scores; person++) {
        job->result.ranks[person] = standings[person].rank;
        job->result.name_ranks[person] =
            entries[person].points > 0 ? standings[person].name_rank : 0;
    }
    return true;
}

/* The moves in which the autopilot wins the game of a replay; 0 if it does not. */
static int32_t find_par(const snake_replay *replay)
{
    snake_game *game = replay ? snake_replay_begin(replay, NULL) : NULL;
    snake_pilot *pilot = game ? snake_pilot_new(game, 0, SNAKE_HARD) : NULL;
    int32_t moves = 0;
    for (; pilot && snake_game_state(game) == SNAKE_PLAYING && moves < MOST_MOVES_FOR_PAR; moves++)
        snake_game_step(game, &(snake_input){{snake_pilot_choose(pilot, game)}}, NULL);
    const bool has_won = pilot && snake_game_state(game) == SNAKE_WON;
    snake_pilot_free(pilot);
    snake_game_free(game);
    return has_won ? moves : 0;
}

static bool save_progress(save_job *job)
{
    campaign_level *cleared = &job->result.cleared;
    problem why;
    if (cleared->earns_stars && cleared->par == 0)
        cleared->par = find_par(job->replay);
    if (!cleared->name[0] || !job->keeps_progress)
        return true;
    return campaign_save(&job->who, cleared, job->result.cleared_in, &why) ||
           note_failure(job, "Progress", &why);
}

static void save_streak(save_job *job)
{
    const int64_t day = (int64_t)job->plan.seed;
    const int32_t before = streak_load(&job->who, job->player, day).days;
    problem why;
    if (job->scores[0].points > 0 && !streak_save(&job->who, job->player, day, &why))
        note_failure(job, "Streak", &why);
    job->result.streak = streak_load(&job->who, job->player, day).days;
    job->result.streak_grew = job->result.streak > before;
}

static void save_replays(save_job *job, snake_text replay)
{
    problem why;
    if (job->keeps_progress && (job->tells_a_friend || job->result.cleared_in > 0) &&
        !best_run_save(&job->plan, &job->who, job->player, job->replay, replay, &why))
        note_failure(job, "Ghost", &why);
    if (job->is_last_replay && !replays_save_last(replay, &why))
        note_failure(job, "Replay", &why);
    if (job->record_path && !replays_record(job->record_path, replay, job->moves, &why)) {
        job->result.unsaved = NULL;
        job->result.record_failed = true;
        note_failure(job, "Replay", &why);
    }
}

/* Makes the summary a line about the day's best, whenever that was played, if it has any points. It
 * fits 80 columns, so it has either a streak or the way to join in. */
static void tell_a_friend(save_job *job)
{
    const game_plan *plan = &job->plan;
    snake_replay *stored = best_run_load(plan, job->keeps_progress ? &job->who : NULL, job->player);
    const run_outline earlier = best_run_outline(stored);
    const run_outline best =
        earlier.points > job->scores[0].points ? earlier : best_run_outline(job->replay);
    snake_replay_free(stored);
    if (best.points == 0)
        return;
    char date[DATE_SIZE];
    char *line = job->result.summary;
    job->result.daily = (daily_score){(int64_t)plan->seed, best.points};
    date_name_day(date, job->result.daily.day);
    snprintf(line, SUMMARY_SIZE, "Snake daily %s: Score %" PRId64 " [%s]", date, best.points,
             best.picture);
    if (job->result.streak > 1)
        text_append(line, SUMMARY_SIZE, ", %d days in a row", (int)job->result.streak);
    else
        text_append(line, SUMMARY_SIZE, ". Try snake --mode %s", plan->mode->name);
}

static void save_for_the_last_time(save_job *job, snake_text replay)
{
    save_result *result = &job->result;
    problem why;
    const bool scores_are_safe = save_scores(job, replay);
    const bool progress_is_safe = save_progress(job);
    const bool kept = job->keeps_unfinished && save_unfinished(job, replay);
    if (job->is_daily && job->keeps_progress)
        save_streak(job);
    if (replay.size > 0)
        save_replays(job, replay);

    /* The copy from which the game can be continued goes last, and only if the result is safe. */
    if (job->claim && !job->keeps_unfinished && scores_are_safe && progress_is_safe &&
        !claim_remove(job->claim, &why))
        note_failure(job, "The end of the game", &why);
    if (job->claim)
        claim_release(job->claim);
    free(job->claim);

    if (result->ranks[0] &&
        job->plan.rules.players == 1) /* in a match it would read as the place */
        text_append(result->summary, SUMMARY_SIZE, ", rank %d", (int)result->ranks[0]);
    if (kept)
        text_append(result->summary, SUMMARY_SIZE, ". Run snake again to continue.");
    if (job->tells_a_friend)
        tell_a_friend(job);
}

bool save_job_run(task *base)
{
    save_job *job = (save_job *)base;
    if (job->replay)
        notes_write(job->replay, &job->plan, job->player, job->date);
    file_text replay = {0};
    if (job->own_scores > 0 || job->keeps_unfinished || job->is_last_replay || job->record_path)
        replay = format_replay(job);
    if (job->result.is_final)
        save_for_the_last_time(job, file_view(replay));
    else
        save_unfinished(job, file_view(replay));
    free(replay.bytes);
    if (job->result.is_final || job->result.unsaved)
        return true;
    /* A copy that was made without trouble is no news, and so costs the game no wake-up. */
    save_job_free(job);
    return false;
}

void save_job_free(save_job *job)
{
    snake_replay_free(job->replay);
    free(job);
}
