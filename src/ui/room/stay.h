/* What the files of the room's screen share: one person's stay in a room. */
#ifndef UI_ROOM_STAY_H
#define UI_ROOM_STAY_H

#include "room/visit.h"
#include "ui/app.h"
#include "ui/draw/scene.h"

/* The game goes on behind a panel, so these are not screens of their own. */
typedef enum { PANEL_NONE, PANEL_HELP, PANEL_ASKS_TO_QUIT, PANEL_ASKS_FOR_MENU } stay_panel;

/* What decides the panels and the footer. When it changes, the screen is drawn afresh. */
typedef struct {
    bool is_in, may_ask_to_play, round_is_over;
    match_stage stage;
    int32_t own;
    int32_t seconds; /* until the next round or match */
} stay_outline;

typedef struct {
    screen base;
    app *ui; /* for what the match tells */
    room_visit visit;
    bool from_menu;
    choices given; /* on the command line */

    game_plan plan;       /* of the present match, for its score; the map stays with the match */
    int64_t saved_points; /* the most so far in this match; -1 before the first */
    int64_t best;
    int64_t frame; /* the tick of the last one that went out */
    nanos next_question_at;
    bool has_been_in;

    scene picture;
    stay_outline outline;
    stay_panel panel;
} stay;

static inline const room_match *stay_match(const stay *self)
{
    return &self->visit.guest.match;
}

/* ---- stay_scores.c: the match's listener ---- */

match_listener stay_listener(stay *self);

/* ---- stay_draw.c ---- */

/* Brings the canvas up to date, or makes it stale. */
void stay_show(stay *self, app *ui);
void stay_lay_out(screen *base, const app *ui);
void stay_draw(const screen *base, const app *ui, display *out);

/* ---- stay_panels.c ---- */

bool stay_has_panel(const stay *self);
void stay_fill_panel(const stay *self, const app *ui, panel *box);

#endif
