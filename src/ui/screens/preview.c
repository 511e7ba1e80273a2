#include "ui/screens/preview.h"

#include "base/dates.h"
#include "base/printable.h"
#include "ui/draw/map_view.h"
#include "ui/draw/scene.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* A longer game would keep a key waiting while it is played back. */
enum { MOST_MOVES = 500000 };

void preview_free(preview *shown)
{
    plan_free(&shown->plan);
    snake_game_free(shown->game);
    *shown = (preview){0};
}

void preview_fault(preview *shown, const problem *why)
{
    /* The file's name is enough, without its folder. */
    size_t start = why->cause;
    while (start > 0 && why->text[start - 1] != '/')
        start--;
    preview_free(shown);
    snake_text_copy(snake_text_of(why->text + start), shown->fault, sizeof shown->fault);
}

void preview_new_game(preview *shown, app *ui, const game_request *request)
{
    problem why;
    snake_error error;
    /* The random number is left to be drawn again, so the game has the rocks and food shown. */
    const uint64_t entropy = ui->entropy;
    const moment next = app_moment(ui);
    ui->entropy = entropy;

    preview_free(shown);
    if (!plan_make(&shown->plan, request, next, &why)) {
        preview_fault(shown, &why);
        return;
    }
    snprintf(shown->title, sizeof shown->title, "%s", shown->plan.level);
    shown->game = snake_game_new(shown->plan.map, &shown->plan.rules, shown->plan.seed, &error);
    if (!shown->game)
        snprintf(shown->fault, sizeof shown->fault, "%s", error.message);
}

int64_t preview_describe_table(preview *shown)
{
    const int64_t best = scores_best(shown->plan.table);
    score_describe_table(&(score){.table = snake_text_of(shown->plan.table)}, shown->facts,
                         sizeof shown->facts);
    if (best > 0)
        text_append(shown->facts, sizeof shown->facts, ". Best %" PRId64, best);
    return best;
}

void preview_replay(preview *shown, snake_replay *replay, snake_game *end, const problem *why)
{
    if (!replay) {
        preview_fault(shown, why);
        return;
    }
    preview_map(shown, snake_map_copy(snake_replay_map(replay)));
    shown->game = end;
    snake_replay_free(replay);
}

void preview_unfinished(preview *shown, const app *ui, const unfinished_game *left)
{
    problem why;
    snake_game *end = NULL;
    char date[DATE_SIZE];
    snake_replay *replay = NULL;
    if (left->moves > MOST_MOVES)
        problem_set(&why, NULL, "Too long a game for a preview");
    else
        replay = unfinished_preview(&ui->user.who, left->id, &end, &why);
    preview_replay(shown, replay, end, &why);
    if (left->level[0])
        snprintf(shown->title, sizeof shown->title, "%" PRId64 " point%s on %s, %s", left->score,
                 plural(left->score), left->level, left->mode);
    else
        snprintf(shown->title, sizeof shown->title, "A damaged game");
    date_name_moment(date, left->left_at);
    snprintf(shown->facts, sizeof shown->facts, "Left on %.16s", date);
    if (shown->game)
        text_append(shown->facts, sizeof shown->facts, ", at move %" PRId64, left->moves);
}

void preview_map(preview *shown, snake_map *map)
{
    preview_free(shown);
    shown->plan.map = map;
}

/* ---- The sample ---- */

enum { SAMPLE_SNAKES = 3, SAMPLE_MOVES = 10, SAMPLE_LENGTH = 11, SAMPLE_SEED = 4 };

/* The starts go to the snakes in reading order, and so do the paths. The seed is one that puts a
 * lone snake's food just ahead of it. */
static const char sample_board[] = "################\n"
                                   "#..............#\n"
                                   "#..............#\n"
                                   "#..............#\n"
                                   "#..............#\n"
                                   "#..............#\n"
                                   "#..............#\n"
                                   "#.>............#\n"
                                   "#.............<#\n"
                                   "#>.............#\n"
                                   "################\n";
static const char sample_paths[SAMPLE_SNAKES][SAMPLE_MOVES + 1] = {">>>>^^^>>>", "<<^^^^^^<<",
                                                                   ">>>>>>>>^^"};

void preview_sample(preview *shown, int32_t snakes)
{
    static const snake_dir turns[] = {
        ['^'] = SNAKE_UP, ['>'] = SNAKE_RIGHT, ['v'] = SNAKE_DOWN, ['<'] = SNAKE_LEFT};
    snake_rules rules = snake_mode_rules(SNAKE_CLASSIC);
    snake_error ignored; /* only memory can fail, and then there is no picture */
    rules.players = snakes;
    rules.length = SAMPLE_LENGTH;
    snake_map *map = snake_map_parse(sample_board, strlen(sample_board), &ignored);
    plan_free(&shown->plan);
    snake_game_free(shown->game);
    shown->game = map ? snake_game_new(map, &rules, SAMPLE_SEED, &ignored) : NULL;
    shown->fault[0] = '\0';
    snake_map_free(map);
    for (int32_t move = 0; shown->game && move < SAMPLE_MOVES; move++) {
        snake_input input = {0};
        snake_events events;
        for (int32_t player = 0; player < min_of(snakes, SAMPLE_SNAKES); player++)
            input.turn[player] = turns[(uint8_t)sample_paths[player][move]];
        snake_game_step(shown->game, &input, &events);
    }
}

/* ---- Drawing ---- */

static rect draw_picture(const preview *shown, display *out, rect space)
{
    if (shown->game)
        return scene_thumbnail(out, space, shown->game, shown->plan.map);
    if (shown->plan.map && !shown->fault[0])
        return map_view_preview(out, space, shown->plan.map);
    /* An area without rows draws nothing, and so only measures the text. */
    rect area = {space.x + 1, space.y, space.width - 2, 0};
    area.height = min_of(canvas_paragraph(&out->page, area, shown->fault, ROLE_TEXT), space.height);
    area.y += (space.height - area.height) / 2;
    canvas_paragraph(&out->page, area, shown->fault, ROLE_WARNING);
    return area;
}

rect preview_draw(const preview *shown, display *out, rect space)
{
    if (!shown->title[0])
        return draw_picture(shown, out, space);
    space.height -= PREVIEW_CAPTION_ROWS;
    const rect picture = draw_picture(shown, out, space);
    rect row = {space.x, picture.y + picture.height + 1, space.width, 1};
    canvas_paragraph(&out->page, row, shown->title, ROLE_KEY);
    row.y++;
    const snake_twist twist = (snake_twist)shown->plan.rules.twist;
    if (twist == SNAKE_NO_TWIST) {
        row.height++;
    } else {
        canvas_paragraph(&out->page, row, snake_twist_about(twist), ROLE_PRIZE);
        row.y++;
    }
    canvas_paragraph(&out->page, row, shown->facts, ROLE_FAINT);
    return picture;
}
