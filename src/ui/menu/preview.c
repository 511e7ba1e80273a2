#include "ui/menu/preview.h"

#include "base/dates.h"
#include "base/printable.h"
#include "ui/draw/scene.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    MOST_MOVES = 500000, /* a longer game would take too long to play back */
    USUAL_BOARD_WIDTH = 64,
    USUAL_BOARD_HEIGHT = 22,
    PICTURE_SLACK = 16, /* columns, for wider boards */
    ROOMY_HEIGHT = 30,
    LEAST_PICTURE_WIDTH = 20,
    CAPTION_ROWS = 3,
    NOTE_ROWS = 2
};

/* ---- Making one ---- */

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

/* Leaves the random number to be drawn again, so the game has the rocks and food that were shown.
 */
static moment next_moment(app *ui)
{
    const uint64_t entropy = ui->entropy;
    const moment next = app_moment(ui);
    ui->entropy = entropy;
    return next;
}

void preview_new_game(preview *shown, app *ui, const game_request *request)
{
    problem why;
    snake_error error;
    preview_free(shown);
    if (!plan_make(&shown->plan, request, next_moment(ui), &why)) {
        preview_fault(shown, &why);
        return;
    }
    snprintf(shown->title, sizeof shown->title, "%s", shown->plan.level);
    shown->game = snake_game_new(shown->plan.map, &shown->plan.rules, shown->plan.seed, &error);
    if (!shown->game)
        snprintf(shown->fault, sizeof shown->fault, "%s", error.message);
}

void preview_run(preview *shown, int64_t moves)
{
    game_plan plan;
    session demonstration;
    problem ignored; /* the game is then shown at its start */
    if (!shown->game || !plan_copy(&plan, &shown->plan, &ignored) ||
        !session_start_unrecorded(&demonstration, &plan, &ignored))
        return;
    session_run(&demonstration, moves);
    snake_game *later = snake_game_copy(demonstration.line.settled);
    session_close(&demonstration);
    if (later) {
        snake_game_free(shown->game);
        shown->game = later;
    }
}

void preview_describe_unfinished(const unfinished_game *left, char text[LINE_SIZE])
{
    if (left->level[0])
        snprintf(text, LINE_SIZE, "%" PRId64 " points on %s, %s", left->score, left->level,
                 left->mode);
    else
        snprintf(text, LINE_SIZE, "A damaged game");
}

void preview_unfinished(preview *shown, const app *ui, const unfinished_game *left)
{
    problem why;
    char date[DATE_SIZE];
    preview_free(shown);
    if (left->moves > MOST_MOVES) {
        snprintf(shown->fault, sizeof shown->fault, "Too long a game for a preview");
    } else {
        snake_replay *replay = unfinished_preview(&ui->user.who, left->id, &shown->game, &why);
        if (!replay)
            preview_fault(shown, &why);
        snake_replay_free(replay);
    }
    preview_describe_unfinished(left, shown->title);
    date_name_moment(date, left->left_at);
    snprintf(shown->facts, sizeof shown->facts, "Left on %.16s", date);
    if (shown->game)
        text_append(shown->facts, sizeof shown->facts, ", at move %" PRId64, left->moves);
}

/* ---- Drawing ---- */

rect preview_draw_board(const preview *shown, display *out, rect space)
{
    if (shown->game)
        return scene_preview(out, space, shown->game);
    rect area = {space.x + 1, space.y, space.width - 2, 0};
    area.height = min_of(canvas_paragraph(&out->page, area, shown->fault, ROLE_TEXT), space.height);
    area.y += (space.height - area.height) / 2;
    canvas_paragraph(&out->page, area, shown->fault, ROLE_WARNING);
    return area;
}

void preview_draw(const preview *shown, display *out, rect space)
{
    const int32_t end = space.y + space.height;
    space.height -= CAPTION_ROWS;
    const rect board = preview_draw_board(shown, out, space);
    rect caption = {space.x, board.y + board.height, space.width, 1};
    if (caption.y + CAPTION_ROWS < end)
        caption.y++;
    canvas_paragraph(&out->page, caption, shown->title, ROLE_TITLE);
    caption.y++;
    caption.height = end - caption.y;
    canvas_paragraph(&out->page, caption, shown->facts, ROLE_TEXT);
}

preview_layout preview_lay_out(const display *out, int32_t least, int32_t most)
{
    const int32_t width = out->page.width;
    preview_layout layout = {.bar = {0, 0, width, 1}, .rows = {0, 1, width, out->page.height - 2}};
    if (width <= least + LEAST_PICTURE_WIDTH) {
        layout.rows.height -= NOTE_ROWS;
        layout.note = (rect){0, 1 + layout.rows.height, width, NOTE_ROWS};
        return layout;
    }
    layout.rows.width = clamp(width - USUAL_BOARD_WIDTH - 1, least, most);
    if (out->page.height >= ROOMY_HEIGHT) {
        layout.rows.y++;
        layout.rows.height -= 2;
    }
    /* In a wide window the two keep together, in its middle. */
    const int32_t zoom = max_of(1, layout.rows.height / USUAL_BOARD_HEIGHT);
    const int32_t spare = width - layout.rows.width - 1;
    layout.picture = layout.rows;
    layout.picture.width = min_of(spare, zoom * USUAL_BOARD_WIDTH + PICTURE_SLACK);
    layout.rows.x = (spare - layout.picture.width) / 2;
    layout.picture.x = layout.rows.x + layout.rows.width + 1;
    return layout;
}

void preview_draw_beside(const preview *shown, display *out, const preview_layout *layout)
{
    if (layout->picture.width > 0)
        preview_draw(shown, out, layout->picture);
    else if (shown->fault[0])
        canvas_paragraph(&out->page, layout->note, shown->fault, ROLE_WARNING);
    else
        canvas_paragraph(&out->page, layout->note, shown->facts, ROLE_FAINT);
}
