/* What match.c and ahead.c share. */
#ifndef ROOM_AHEAD_H
#define ROOM_AHEAD_H

#include "room/client/match.h"

static inline nanos tick_length(const room_match *self)
{
    return SECOND / match_room(self)->settings.speed;
}

/* Rounded up. */
static inline int64_t ticks_in(const room_match *self, nanos time)
{
    return (time * match_room(self)->settings.speed + SECOND - 1) / SECOND;
}

static inline int64_t next_move(const room_match *self)
{
    return snake_game_moves(self->game->timeline.settled);
}

/* The server is on another machine. */
static inline bool is_remote(const room_match *self)
{
    return match_room(self)->state == CLIENT_IN && client_round_trip(self->client) > 0;
}

static inline bool may_steer(const room_match *self)
{
    const client_status *room = match_room(self);
    const snake_game *board = self->game->timeline.settled;
    return self->is_on && room->state == CLIENT_IN && room->own != NO_SEAT &&
           snake_game_state(board) == SNAKE_PLAYING &&
           snake_game_player(board, room->own)->presence == SNAKE_ON_BOARD;
}

/* No snake is to be seen to skip a cell, so moves that come together are shown one by one. */
static inline nanos after_a_glimpse(const room_match *self, nanos shown_at)
{
    return shown_at + tick_length(self) / 3;
}

/* The `show` and `steer` of the room's authority. */
nanos ahead_show(authority *judge, timeline *line, nanos now);
void ahead_steer(authority *judge, timeline *line, seat *keys, snake_dir turn, nanos now);
/* Call it just before a move is settled. */
void ahead_put_off_late_turn(room_match *self);

#endif
