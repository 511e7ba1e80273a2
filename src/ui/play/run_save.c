/* Keeping what a run leaves: scores, replays, progress, and the game itself if it is unfinished. */
#include "ui/play/run.h"

#include "base/printable.h"
#include "store/campaign.h"
#include "store/replays.h"
#include "store/scores.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* The first failure is the one to tell: the rest mostly have the same cause. */
static void report(run *game, app *ui, const char *what, const problem *why)
{
    if (game->trouble[0])
        return;
    text_append(game->trouble, sizeof game->trouble, "%s not saved: %s", what,
                why->text + why->cause);
    if (!ui->report.failed)
        problem_set(&ui->report.trouble, NULL, "%s not saved: %s", what, why->text);
}

static void save_scores(run *game, app *ui, snake_text replay)
{
    for (int32_t i = 0; run_is_ranked(game) && i < run_people(game); i++) {
        const snake_player *player = snake_game_player(game->game, i);
        char id[SCORE_ID_SIZE];
        char name[PLAYER_NAME_SIZE + 8];
        snprintf(id, sizeof id, "%s%s", run_note(game, "id"), i ? "2" : "");
        snprintf(name, sizeof name, "%s%s", run_note(game, "player"), i ? " (P2)" : "");
        const score entry = {
            .table = snake_text_of(run_note(game, "table")),
            .level = snake_text_of(run_note(game, "level")),
            .player = snake_text_of(name),
            .date = snake_text_of(game->date),
            .id = snake_text_of(id),
            .points = player->score,
            .length = player->length + player->growth,
        };
        problem why;
        if (player->score > 0 && !scores_submit(&entry, replay, &game->ranks[i], &why))
            report(game, ui, "Score", &why);
    }
}

static void save_shelf(run *game, app *ui, snake_text replay, bool for_later)
{
    char path[PATH_SIZE];
    problem why;
    const bool whole = snake_replay_moves(game->replay) == snake_game_moves(game->game);
    const bool found = replays_unfinished_path(path, snake_text_of(run_note(game, "id")), &why);
    if (for_later && !run_is_over(game)) {
        game->shelved = (whole ? found : PROBLEM(&why, NULL, "its replay is incomplete")) &&
                        file_store(path, replay, &why);
        if (!game->shelved)
            report(game, ui, "Unfinished game", &why);
    } else if (found && game->shelf_lock >= 0) {
        unlink(path);
    }
}

static void save_replays(run *game, app *ui, snake_text replay, bool for_later)
{
    char path[PATH_SIZE];
    problem why;
    const bool moved = snake_game_moves(game->game) > 0;
    if (moved && game->kind == RUN_PLAYED && ui->user.may.keep_progress) {
        save_shelf(game, ui, replay, for_later);
        if (!replays_last_path(path, &why) || !file_store(path, replay, &why))
            report(game, ui, "Replay", &why);
    }
    if (ui->user.record_path && (moved || !ui->user.recorded)) {
        ui->user.recorded = file_replace(ui->user.record_path, replay, &why);
        if (!ui->user.recorded) {
            game->trouble[0] = '\0';
            report(game, ui, "Replay", &why);
            ui->report.failed = true;
        }
    }
}

static void save_progress(run *game, app *ui)
{
    problem why;
    const int32_t stage = run_stage(game);
    if (stage >= 0 && snake_game_state(game->game) == SNAKE_WON && run_is_ranked(game) &&
        ui->user.may.keep_progress && stage <= campaign_cleared() && !campaign_clear(stage, &why))
        report(game, ui, "Progress", &why);
}

static void say_farewell(const run *game, app *ui)
{
    /* A game that never began does not displace the one before. */
    if (snake_game_moves(game->game) == 0 && ui->report.farewell[0])
        return;
    snprintf(ui->report.farewell, sizeof ui->report.farewell, "Score %" PRId64,
             snake_game_player(game->game, 0)->score);
    if (snake_game_rules(game->game)->players > 1)
        text_append(ui->report.farewell, sizeof ui->report.farewell, " : %" PRId64,
                    snake_game_player(game->game, 1)->score);
    text_append(ui->report.farewell, sizeof ui->report.farewell, " on %s", run_note(game, "level"));
    if (game->ranks[0])
        text_append(ui->report.farewell, sizeof ui->report.farewell, ", rank %d",
                    (int)game->ranks[0]);
    if (game->shelved)
        text_append(ui->report.farewell, sizeof ui->report.farewell,
                    ". Run snake again to continue.");
}

static file_text format_replay(run *game, app *ui)
{
    file_text replay = {0};
    replay.bytes = snake_replay_format(game->replay, &replay.size);
    if (replay.bytes)
        return replay;
    problem why;
    problem_set(&why, NULL, "out of memory");
    report(game, ui, "Replay", &why);
    return (file_text){0};
}

void run_save(run *game, app *ui, bool for_later)
{
    if (game->saved || game->kind == RUN_TRIAL)
        return;
    game->saved = true;
    if (ui->user.record_path || (game->kind == RUN_PLAYED && snake_game_moves(game->game) > 0)) {
        if (!run_note(game, "player")[0])
            snake_replay_set_note(game->replay, "player",
                                  run_is_ranked(game) ? ui->user.chosen.name : "autopilot");
        const file_text replay = format_replay(game, ui);
        setup_date(game->date, ui->clock.wall_time, false);
        save_scores(game, ui, file_view(replay));
        save_progress(game, ui);
        if (replay.bytes)
            save_replays(game, ui, file_view(replay), for_later);
        free(replay.bytes);
    }
    say_farewell(game, ui);
}

void run_rename(run *game, app *ui, const char *name)
{
    snake_replay_set_note(game->replay, "player", name);
    const file_text replay = format_replay(game, ui);
    save_scores(game, ui, file_view(replay));
    free(replay.bytes);
}
