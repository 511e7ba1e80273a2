/* The play screen for a room, which adds the people beside the board and never pauses. */
#ifndef UI_ROOM_STATE_H
#define UI_ROOM_STATE_H

#include "room/client/match.h"
#include "ui/play/state.h"
#include "ui/room/room.h"

/* The game goes on behind a panel, so these are not screens of their own. */
typedef enum { PANEL_NONE, PANEL_HELP, PANEL_ASKS_TO_QUIT, PANEL_ASKS_FOR_MENU } room_panel;

typedef struct {
    play base;
    room_match match;
    room_request request;
    char name[PATH_SIZE]; /* to which the request points */

    int32_t entries;                /* into the room, of which the player has been told */
    char last_match[SCORE_ID_SIZE]; /* the id of the one before */
    bool is_seated, uses_keypad;
    room_panel panel;
    bool has_closed_result;  /* of this match in an arena, to wait for the next without it */
    char forfeit[LINE_SIZE]; /* how the last duel was given up, for the wait that follows */
    scene_news news[MOST_NEWS];
} room_screen;

static inline const client_status *room_of(const room_screen *self)
{
    return match_room(&self->match);
}

/* Whether there is a board to show. */
static inline bool room_has_board(const room_screen *self)
{
    return self->base.game.timeline.settled && room_of(self)->state != CLIENT_CATCHING_UP;
}

/* Whether Enter would ask for a seat, or for another duel. */
static inline bool room_may_ask_to_play(const room_screen *self)
{
    const client_status *room = room_of(self);
    const bool duel_is_over = !room_is_arena(&room->settings) && play_has_ended(&self->base);
    return room->state == CLIENT_IN && !room->is_ready && (room->own == NO_SEAT || duel_is_over);
}

/* Whether Enter would end the warm-up. It does not while any key is asked for. */
static inline bool room_may_start(const room_screen *self)
{
    const client_status *room = room_of(self);
    return room->own != NO_SEAT && room->own == room->starter && room->idle_at == NEVER;
}

/* draw.c */
void room_lay_out(screen *base, const app *ui);
void room_draw(const screen *base, const app *ui, display *out);

/* panels.c */
bool room_has_panel(const room_screen *self);
void room_fill_panel(const room_screen *self, const app *ui, panel *box);

#endif
