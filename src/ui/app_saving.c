/* Hands games to the background, and tells the player and the shell what came of them. */
#include "ui/app.h"

#include <stdio.h>

static void notify_unsaved(app *ui, const char *what, const problem *why)
{
    app_notify(ui, "%s not saved: %s", what, why->text + why->cause);
}

static void report_unsaved(app *ui, const char *what, const problem *why)
{
    if (!ui->report.failed)
        problem_set_as(&ui->report.trouble, why->code, NULL, "%s not saved: %s", what, why->text);
}

static void note_summary(app *ui, const save_result *result)
{
    exit_report *report = &ui->report;
    const daily_score *daily = &result->daily;
    if (daily->points == 0) {
        /* A game that never began does not displace the one before. */
        if (result->has_moved || (!report->farewell[0] && !report->for_a_friend[0]))
            snprintf(report->farewell, sizeof report->farewell, "%s", result->summary);
        return;
    }
    report->farewell[0] = '\0';
    /* The result is of the day's best already, unless the earlier runs could not be kept. */
    const bool runs_are_kept = ui->user.may.keep_progress && !result->unsaved;
    if (!runs_are_kept && daily->day == report->daily.day && daily->points < report->daily.points)
        return;
    report->daily = *daily;
    snprintf(report->for_a_friend, sizeof report->for_a_friend, "%s", result->summary);
}

static void take_save_result(app *ui, const save_result *result)
{
    if (result->unsaved)
        notify_unsaved(ui, result->unsaved, &result->trouble);
    /* A copy that failed is nothing to tell the shell of: the game is saved again at its end. */
    if (!result->is_final)
        return;
    if (result->unsaved)
        report_unsaved(ui, result->unsaved, &result->trouble);
    if (result->record_failed)
        ui->report.failed = true;
    note_summary(ui, result);
    ui->last_save = *result;
    campaign_count(&ui->campaign, &result->cleared, result->cleared_in);
    screen *top = ui->screens.top;
    if (top && top->type->saved)
        top->type->saved(top, ui);
}

static void finish_job(task *done)
{
    save_job *job = (save_job *)done;
    take_save_result(done->owner, &job->result);
    save_job_free(job);
}

void app_save(app *ui, session *game, save_reason reason)
{
    const save_context context = {.may = ui->user.may,
                                  .who = ui->user.who,
                                  .record_path = ui->user.record_path,
                                  .wall_time = ui->clock.wall_time,
                                  .finish = finish_job,
                                  .owner = ui};
    if (session_save(game, reason, &context, &ui->background))
        return;
    problem why;
    problem_set_no_memory(&why);
    notify_unsaved(ui, "Game", &why);
    if (reason != SAVE_COPY)
        report_unsaved(ui, "Game", &why);
}
