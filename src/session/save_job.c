#include "session/save_job.h"

#include "base/printable.h"
#include "session/notes.h"
#include "session/session.h"
#include "store/player/streak.h"
#include "store/scores/replays.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_MOVES_FOR_PAR = 200000 };

/* The first failure is the one to tell: the rest mostly have the same cause. */
static void note_failure(save_job *job, const char *what, const problem *why)
{
    if (job->result.unsaved)
        return;
    job->result.unsaved = what;
    job->result.trouble = *why;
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

/* ---- The unfinished game ---- */

static bool write_unfinished(save_job *job, snake_text replay, problem *why)
{
    const campaign_level *in_pack = &job->plan.in_pack;
    if (replay.size == 0)
        return PROBLEM_MEMORY(why);
    if (snake_replay_moves(job->replay) != job->moves)
        return PROBLEM(why, NULL, "it has more turns than a replay can hold");
    if (!job->claim->taken && !unfinished_claim_new(job->claim, &job->who, job->plan.id, why))
        return false;
    if (in_pack->pack_path[0])
        return unfinished_save_in_pack(job->claim, replay, in_pack->pack_path, in_pack->name, why);
    return unfinished_save(job->claim, replay, why);
}

static bool keep_unfinished(save_job *job, snake_text replay)
{
    problem why;
    if (write_unfinished(job, replay, &why))
        return true;
    note_failure(job, "Unfinished game", &why);
    return false;
}

static void let_go_of_unfinished(save_job *job)
{
    problem why;
    if (!job->keeps_unfinished && job->claim->taken && !unfinished_remove(job->claim, &why))
        note_failure(job, "The end of the game", &why);
    unfinished_release(job->claim);
    free(job->claim);
    job->claim = NULL;
}

/* ---- Scores ---- */

void displaced_row_free(displaced_row *displaced)
{
    scores_free(&displaced->table);
    free(displaced->replay.bytes);
    *displaced = (displaced_row){0};
}

/* Notes the row that this job's name has now. */
static void remember_row(const save_job *job, displaced_row *displaced)
{
    problem ignored;
    displaced_row_free(displaced);
    if (!scores_load(&displaced->table, job->plan.table, &ignored))
        return;
    memcpy(displaced->by_id, job->plan.id, sizeof displaced->by_id);
    for (int32_t i = 0; i < displaced->table.count && !displaced->entry; i++) {
        const score *entry = &displaced->table.entries[i];
        if (snake_text_is(entry->player, job->player) && !snake_text_is(entry->id, job->plan.id))
            displaced->entry = entry;
    }
    snake_replay *replay =
        displaced->entry ? replays_load_entry(displaced->entry, NULL, &ignored) : NULL;
    if (replay)
        displaced->replay.bytes = snake_replay_format(replay, &displaced->replay.size);
    snake_replay_free(replay);
}

static score_rows rows_of(const save_job *job)
{
    return job->result.one_row_a_name ? SCORES_ROW_PER_NAME : SCORES_ROW_PER_GAME;
}

static void save_score(save_job *job, int32_t person, snake_text replay)
{
    if (job->scores[person].points == 0)
        return;
    char id[SCORE_ID_SIZE + 1];
    char name[PLAYER_NAME_SIZE + 8];
    snprintf(id, sizeof id, "%s%s", job->plan.id, person == 1 ? "2" : "");
    snprintf(name, sizeof name, "%s%s", job->player, person == 1 ? " (P2)" : "");
    const score entry = {
        .table = snake_text_of(job->plan.table),
        .level = snake_text_of(job->plan.level),
        .player = snake_text_of(name),
        .date = snake_text_of(job->date),
        .id = snake_text_of(id),
        .points = job->scores[person].points,
        .length = job->scores[person].length,
        .moves = plan_ranks_by_moves(&job->plan) ? (int32_t)job->moves : 0,
    };
    score_standing standing = {0};
    problem why;
    if (!scores_save(&entry, rows_of(job), replay, &standing, &why))
        note_failure(job, "Score", &why);
    job->result.ranks[person] = standing.rank;
    job->result.name_ranks[person] = standing.name_rank;
}

static void save_scores(save_job *job, snake_text replay, displaced_row *displaced)
{
    displaced_row earlier = {0};
    if (job->result.one_row_a_name && job->scores[0].points > 0) {
        earlier = *displaced;
        *displaced = (displaced_row){0};
        remember_row(job, displaced);
    }
    /* The better one goes first, or it would change the other's rank after that is known. */
    const int32_t better = job->scores[1].points > job->scores[0].points ? 1 : 0;
    save_score(job, better, replay);
    save_score(job, 1 - better, replay);

    score_standing standing;
    problem why;
    if (job->renames && earlier.entry && strcmp(earlier.by_id, job->plan.id) == 0 &&
        !scores_save(earlier.entry, rows_of(job), file_view(earlier.replay), &standing, &why))
        note_failure(job, "Score", &why);
    displaced_row_free(&earlier);
}

/* ---- Progress ---- */

/* The moves in which the autopilot clears the level; 0 if it does not. */
static int32_t find_par(game_plan *plan)
{
    session trial;
    problem ignored;
    plan_seat(plan, true);
    if (!session_start_unrecorded(&trial, plan, &ignored))
        return 0;
    session_run(&trial, MOST_MOVES_FOR_PAR);
    const snake_game *end = trial.line.settled;
    const int32_t par = snake_game_state(end) == SNAKE_WON ? (int32_t)snake_game_moves(end) : 0;
    session_close(&trial);
    return par;
}

static void save_progress(save_job *job)
{
    campaign_level *in_pack = &job->result.cleared;
    if (job->plan.map)
        in_pack->par = find_par(&job->plan);
    problem why;
    if (job->keeps_progress && !campaign_save(&job->who, in_pack, job->result.cleared_in, &why))
        note_failure(job, "Progress", &why);
}

static void save_streak(save_job *job)
{
    const int64_t day = (int64_t)job->plan.seed;
    problem why;
    if (!streak_save(&job->who, job->player, day, &why))
        note_failure(job, "Streak", &why);
    job->result.streak = streak_load(&job->who, job->player, day).days;
}

/* ---- The whole job ---- */

static void save_replays(save_job *job, snake_text replay)
{
    problem why;
    if (job->is_last_replay && !replays_save_last(replay, &why))
        note_failure(job, "Replay", &why);
    if (job->record_path && !replays_record(job->record_path, replay, job->moves, &why)) {
        job->result.unsaved = NULL;
        job->result.record_failed = true;
        note_failure(job, "Replay", &why);
    }
}

static void complete_summary(save_job *job, bool kept)
{
    save_result *result = &job->result;
    const bool two_people = job->scores[1].points > 0;
    if (result->daily.points > 0) {
        if (result->streak > 1)
            text_append(result->summary, SUMMARY_SIZE, ", %d days in a row", (int)result->streak);
        text_append(result->summary, SUMMARY_SIZE, ". Your turn: snake --mode %s",
                    job->plan.mode->name);
        return;
    }
    if (result->ranks[0] && !two_people)
        text_append(result->summary, SUMMARY_SIZE, ", rank %d", (int)result->ranks[0]);
    if (kept)
        text_append(result->summary, SUMMARY_SIZE, ". Run snake again to continue.");
}

static void save_for_the_last_time(save_job *job)
{
    const bool has_points = job->scores[0].points > 0 || job->scores[1].points > 0;
    file_text replay = {0};
    if (has_points || job->keeps_unfinished || job->is_last_replay || job->record_path)
        replay = format_replay(job);
    save_scores(job, file_view(replay), job->displaced);
    const bool kept = job->keeps_unfinished && keep_unfinished(job, file_view(replay));
    if (job->claim)
        let_go_of_unfinished(job);
    if (job->result.cleared.name[0])
        save_progress(job);
    if (job->counts_for_streak)
        save_streak(job);
    if (replay.bytes)
        save_replays(job, file_view(replay));
    free(replay.bytes);
    complete_summary(job, kept);
}

bool save_job_run(task *base)
{
    save_job *job = (save_job *)base;
    if (job->replay)
        notes_write(job->replay, &job->plan, job->player, job->date);
    if (job->result.is_final) {
        save_for_the_last_time(job);
        return true;
    }
    const file_text replay = format_replay(job);
    const bool kept = keep_unfinished(job, file_view(replay));
    free(replay.bytes);
    if (!kept)
        return true;
    /* A copy that was made without trouble is no news, and so costs the game no wake-up. */
    save_job_free(job);
    return false;
}

void save_job_free(save_job *job)
{
    plan_free(&job->plan);
    snake_replay_free(job->replay);
    free(job);
}
