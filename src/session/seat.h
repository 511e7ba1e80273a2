/* A seat is where a snake's turns come from. */
#ifndef SESSION_SEAT_H
#define SESSION_SEAT_H

#include "core/snakecore.h"

typedef enum {
    SEAT_EMPTY,
    SEAT_KEYS,  /* a person at this terminal */
    SEAT_PILOT, /* the computer */
    SEAT_ROOM   /* a person at another terminal */
} seat_kind;

typedef struct {
    seat_kind kind;
    snake_skill skill; /* of a pilot */
} seat;

#endif
