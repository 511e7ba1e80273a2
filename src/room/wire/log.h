/* All that has happened in a room, as the messages that every client gets. Each client has only a
 * position in it, so one that falls behind costs the server nothing. */
#ifndef ROOM_LOG_H
#define ROOM_LOG_H

#include "room/wire/wire.h"

/* The fastest arena's match, with eight snakes that turn at every move, takes a third of this. */
enum { LOG_SIZE = 1 << 20 };

typedef struct {
    int64_t end;             /* how many bytes have ever been added */
    uint8_t bytes[LOG_SIZE]; /* a ring, which holds the latest of them */
} room_log;

void log_add(room_log *log, const wire_message *message);
/* Whether the bytes from `position` on are still there. */
bool log_has(const room_log *log, int64_t position);
/* Those bytes, up to the end of the log or of the ring. */
const uint8_t *log_read(const room_log *log, int64_t position, size_t *size);

#endif
