/* When moves fall due. */
#ifndef UI_PACE_H
#define UI_PACE_H

#include "ui/key.h"

enum { PACE_MOST_FRAMES = 60 }; /* a second; faster rates make several moves a frame */

/* The time between frames, and the moves in each, at `rate` moves a second. */
nanos pace_period(int32_t rate);
int32_t pace_batch(int32_t rate);
/* The deadline after `due`. It keeps the beat, unless that would mean hurrying to catch up. */
nanos pace_next(nanos due, nanos now, int32_t rate);
/* The next rate up (`way` 1) or down (-1), for watching. */
int32_t pace_shift(int32_t rate, int32_t way);
/* 1 for a key that means faster, -1 for slower, else 0. */
int32_t pace_way_of(int32_t code);

#endif
