/* The title page: six lines, each of which says where the player stands. */
#include "ui/menu/menu.h"

#include "base/dates.h"
#include "base/printable.h"
#include "store/player/streak.h"
#include "ui/menu/page.h"
#include "ui/play/play.h"
#include "ui/room/room.h"
#include "ui/screens/dialog.h"
#include "ui/screens/stars.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* In the order of `lines`. Continue takes the place of Play. */
typedef enum {
    LINE_CONTINUE,
    LINE_PLAY,
    LINE_CAMPAIGN,
    LINE_DAILY,
    LINE_FRIENDS,
    LINE_SCORES,
    LINE_MORE,
    LINE_COUNT
} title_line;

typedef struct {
    page base;
    bool has_unfinished;

    /* The rest is read after the first frame, and again whenever it may have changed. */
    bool is_read;
    int64_t day;
    const page_line *previewed;
    unfinished_game latest;
    who_asker *asker; /* while the rooms are being asked who is there */
    char values[LINE_COUNT][LINE_SIZE];
} title_page;

static const page_line lines[LINE_COUNT];

/* ---- Where the player stands ---- */

static void add_twist(char text[LINE_SIZE], const game_plan *plan)
{
    if (plan->rules.twist != SNAKE_NO_TWIST)
        text_append(text, LINE_SIZE, ", %s", snake_twist_name((snake_twist)plan->rules.twist));
}

static void read_latest(title_page *self, const app *ui)
{
    unfinished_games left = {0};
    problem ignored; /* there is then nothing to continue */
    if (self->has_unfinished)
        unfinished_list(&left, &ui->user.who, &ignored);
    self->has_unfinished = left.count > 0;
    self->latest = (unfinished_game){0};
    for (int32_t i = 0; i < left.count && !self->latest.level[0]; i++) { /* past damaged files */
        self->latest = left.games[i];
        unfinished_describe(&self->latest, &ui->user.who);
    }
    unfinished_games_free(&left);
    if (self->has_unfinished && self->latest.level[0])
        snprintf(self->values[LINE_CONTINUE], LINE_SIZE, "%s, %" PRId64 " point%s",
                 self->latest.level, self->latest.score, plural(self->latest.score));
}

/* Also makes the preview, so that the usual start reads the level and the scores only once. */
static void read_play(title_page *self, app *ui)
{
    preview *shown = &self->base.view.shown;
    const game_plan *plan = &shown->plan;
    const game_request request = new_game_request(ui);
    char *text = self->values[LINE_PLAY];
    preview_new_game(shown, ui, &request);
    if (!shown->game) {
        snprintf(text, LINE_SIZE, "%s", file_name_of(request.level));
        return;
    }
    snprintf(text, LINE_SIZE, "%s, %s", plan->level, plan->mode->name);
    add_twist(text, plan);
    const int64_t best = preview_describe_table(shown);
    if (best > 0)
        snprintf(self->values[LINE_SCORES], LINE_SIZE, "best %" PRId64 " (%s)", best, plan->level);
    else
        snprintf(self->values[LINE_SCORES], LINE_SIZE, "none yet (%s, %s)", plan->level,
                 plan->mode->name);

    /* An empty box is a dull thing to open with, so the sample stands in for the plain game. */
    if (!request.level[0] && !page_value(&self->base, ui, CHOICE_WRAP) &&
        plan->rules.players == 1 && plan->rules.rocks == 0)
        preview_sample(shown, 1);
}

static void read_campaign(title_page *self, app *ui)
{
    const campaign *opened = &ui->campaign;
    char *text = self->values[LINE_CAMPAIGN];
    if (!campaign_screen_load(ui))
        return;
    text_append(text, LINE_SIZE, "%d of %d stars", (int)opened->progress.stars,
                (int)stars_most(opened));
    if (opened->pack.origin != LEVEL_BUILTIN)
        text_append(text, LINE_SIZE, ", %s", opened->pack.name);
}

/* Also makes the preview, and returns the streak. */
static int32_t read_daily(title_page *self, app *ui)
{
    preview *shown = &self->base.view.shown;
    const game_request request = preferences_request_for(&ui->user, PLAYS_LEVEL_OF_DAY);
    const streak run = streak_load(&ui->user.who, ui->user.chosen.name, self->day);
    char *text = self->values[LINE_DAILY];
    preview_new_game(shown, ui, &request);
    snprintf(text, LINE_SIZE, "%s", shown->title);
    add_twist(text, &shown->plan);
    if (run.days > 0)
        text_append(text, LINE_SIZE, ", streak %d", (int)run.days);
    return run.days;
}

/* Only this machine's rooms are asked, so that plain `snake` never starts ssh. */
static void ask_rooms(title_page *self, const app *ui)
{
    problem ignored; /* the Friends screen tells what is wrong */
    const char *via = ui->user.chosen.via;
    who_close(self->asker);
    self->asker = via[0] ? NULL : who_open(NULL, NULL, NULL, &ignored);
    if (self->asker)
        who_ask(self->asker, ui->clock.now);
    else if (via[0])
        snprintf(self->values[LINE_FRIENDS], LINE_SIZE, "on %.200s", via);
}

static void read_rooms(title_page *self, nanos now)
{
    problem ignored;
    if (who_update(self->asker, now, &ignored) && who_due(self->asker) != NEVER) {
        self->base.view.base.due = who_due(self->asker);
        return;
    }
    friends_name_players(who_rooms(self->asker), self->values[LINE_FRIENDS]);
    who_close(self->asker);
    self->asker = NULL;
}

static void read_values(title_page *self, app *ui)
{
    memset(self->values, 0, sizeof self->values);
    self->day = date_day_of(ui->clock.wall_time);
    read_latest(self, ui);
    read_campaign(self, ui);
    read_daily(self, ui);
    ask_rooms(self, ui);
    read_play(self, ui);
    self->previewed = &lines[LINE_PLAY];
    self->is_read = true;
    page_list_lines(&self->base, ui);
}

static void name_value(const page *base, const app *ui, const page_line *line, char text[LINE_SIZE])
{
    if (line == &lines[LINE_MORE]) {
        text_append(text, LINE_SIZE, "%s theme", ui->display.look->name);
        return;
    }
    text_append(text, LINE_SIZE, "%s", ((const title_page *)base)->values[line - lines]);
}

/* ---- Previews ---- */

static void show_daily(title_page *self, app *ui)
{
    preview *shown = &self->base.view.shown;
    char date[DATE_SIZE];
    const int32_t days = read_daily(self, ui);
    const int64_t best = scores_best(shown->plan.table);
    date_name_day(date, self->day);
    snprintf(shown->title, LINE_SIZE, "%s: %s", date, shown->plan.level);
    add_twist(shown->title, &shown->plan);
    if (best > 0)
        text_append(shown->facts, LINE_SIZE, "Best %" PRId64, best);
    else
        text_append(shown->facts, LINE_SIZE, "No score today");
    if (days > 0)
        text_append(shown->facts, LINE_SIZE, ", streak of %d", (int)days);
}

static void show_line(title_page *self, app *ui, const page_line *line)
{
    preview *shown = &self->base.view.shown;
    self->previewed = line;
    if (line == &lines[LINE_FRIENDS])
        ask_rooms(self, ui);
    if (line == &lines[LINE_CONTINUE]) {
        preview_unfinished(shown, ui, &self->latest);
    } else if (line == &lines[LINE_PLAY]) {
        read_play(self, ui);
    } else if (line == &lines[LINE_CAMPAIGN] && ui->campaign.pack.count > 0) {
        campaign_screen_preview(shown, ui, campaign_first_level(&ui->campaign));
    } else if (line == &lines[LINE_DAILY]) {
        show_daily(self, ui);
    } else {
        preview_free(shown);
        preview_sample(shown, line == &lines[LINE_FRIENDS] ? 3 : 1);
        snprintf(shown->title, LINE_SIZE, "%s", line->label);
        page_explain(&self->base, line->about ? line->about : "");
    }
}

static void show(page *base, app *ui)
{
    title_page *self = (title_page *)base;
    if (!self->is_read || self->day != date_day_of(ui->clock.wall_time))
        read_values(self, ui);
    if (self->previewed != page_selected(&self->base))
        show_line(self, ui, page_selected(&self->base));
    /* The page is still until midnight brings another daily game. */
    base->view.base.due =
        ui->clock.now + (date_next_midnight(ui->clock.wall_time) - ui->clock.wall_time) * SECOND;
    if (self->asker)
        read_rooms(self, ui->clock.now);
}

/* ---- What the lines do ---- */

static void play(app *ui)
{
    new_game_play(ui, false);
}

static void continue_latest(app *ui)
{
    title_page *self = (title_page *)ui->screens.top;
    problem why;
    if (!self->is_read)
        read_latest(self, ui);
    if (!self->has_unfinished) /* another terminal has taken it */
        new_game_play(ui, false);
    else if (!play_continue(ui, self->latest.id, &why))
        dialog_tell(ui, &why);
}

static void play_campaign(app *ui)
{
    if (campaign_screen_load(ui))
        campaign_screen_play(ui, campaign_first_level(&ui->campaign));
}

static void play_daily(app *ui)
{
    const game_request request = preferences_request_for(&ui->user, PLAYS_LEVEL_OF_DAY);
    problem why;
    if (!play_open(ui, &request, &why))
        dialog_tell(ui, &why);
}

/* Those whose settings have the arena as the mode get there with Enter alone, as with any other
 * mode. */
static void meet_friends(app *ui)
{
    room_request request = {0};
    problem why;
    choices_init(&request.wanted);
    if (!plan_chosen_mode(&ui->user.set.defaults)->needs_room)
        friends_screen_open(ui);
    else if (!room_join(ui, &request, &why))
        dialog_tell(ui, &why);
}

static bool offers_continue(const page *base, const app *ui)
{
    (void)ui;
    return ((const title_page *)base)->has_unfinished;
}

static bool offers_play(const page *base, const app *ui)
{
    return !offers_continue(base, ui);
}

static const page_line lines[LINE_COUNT] = {
    {"Continue", CHOICE_NONE, .enter = {"continue", continue_latest},
     .right = {"new game", new_game_page_open}, .tab = {"list all", unfinished_screen_open},
     .name_value = name_value, .is_offered = offers_continue},
    {"Play", CHOICE_NONE, .enter = {"play", play}, .right = {"level and rules", new_game_page_open},
     .name_value = name_value, .is_offered = offers_play},
    {"Campaign", CHOICE_NONE, .enter = {"play", play_campaign},
     .right = {"all levels", campaign_screen_open}, .name_value = name_value},
    {"Daily", CHOICE_NONE, .enter = {"play", play_daily}, .name_value = name_value},
    {"Friends", CHOICE_NONE, .about = "Play together, or against the computer",
     .enter = {"open", meet_friends}, .right = {NULL, friends_screen_open},
     .name_value = name_value},
    {"Scores", CHOICE_NONE, .about = "The best ten of each game, with their replays",
     .enter = {"open", scores_screen_open}, .right = {NULL, scores_screen_open},
     .name_value = name_value},
    {"More", CHOICE_NONE, .about = "Theme, name, sound, editor and help",
     .enter = {"open", more_page_open}, .right = {NULL, more_page_open}, .name_value = name_value},
};

/* ---- The screen ---- */

/* A mode in the settings or on the command line may have a line of its own. */
static const page_line *line_of_chosen_mode(const app *ui)
{
    static const title_line line_of[] = {[PLAYS_CHOSEN_LEVEL] = LINE_PLAY,
                                         [PLAYS_PACK] = LINE_CAMPAIGN,
                                         [PLAYS_LEVEL_OF_DAY] = LINE_DAILY,
                                         [PLAYS_ARENA_LEVELS] = LINE_FRIENDS};
    return &lines[line_of[plan_chosen_mode(&ui->user.chosen)->level]];
}

/* There may be thousands of unfinished games, so the first frame asks only whether there is one. */
static void refresh(page *base, const app *ui)
{
    title_page *self = (title_page *)base;
    self->has_unfinished = ui->user.may.keep_progress && unfinished_any(&ui->user.who);
    self->is_read = false;
    base->opens_on = self->has_unfinished ? &lines[LINE_CONTINUE] : line_of_chosen_mode(ui);
}

static void close_title(page *base)
{
    who_close(((title_page *)base)->asker);
}

void menu_open(app *ui, bool covered)
{
    static const page_kind kind = {lines, COUNT(lines), show, refresh, close_title};
    page *self = page_push(ui, &kind, sizeof(title_page));
    if (self && !covered) {
        refresh(self, ui);
        page_list_lines(self, ui);
    }
}
