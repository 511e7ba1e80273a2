/* Messages over a socket, or a pair of pipes, with a buffer each way. Each side begins with its
 * VERSION, which is dealt with here. Only the calls that say so ever wait. */
#ifndef ROOM_CONNECTION_H
#define ROOM_CONNECTION_H

#include "room/wire/wire.h"

enum { CONNECTION_BUFFER_SIZE = 4096, NO_DESCRIPTOR = -1 };

typedef struct {
    int input, output; /* the same for a socket */
    bool version_is_known;
    uint8_t inbox[CONNECTION_BUFFER_SIZE];
    size_t taken, arrived; /* what lies between these is still to be taken */
    uint8_t outbox[CONNECTION_BUFFER_SIZE];
    size_t unsent;
} connection;

/* Takes over the descriptors, and makes them non-blocking. */
void connection_open(connection *self, int input, int output);
void connection_close(connection *self);

/* Adds a message to the outbox. False if there is no space: the other side has stopped reading. */
bool connection_send(connection *self, const wire_message *message);
/* Adds as many bytes as fit, and returns how many. */
size_t connection_send_bytes(connection *self, const void *bytes, size_t size);
/* Writes the outbox. WIRE_NOT_YET if some of it is left. */
wire_result connection_flush(connection *self);

/* Reads once, if the inbox has space. */
wire_result connection_receive(connection *self);
wire_result connection_take(connection *self, wire_message *message);
/* Takes up to `most` bytes as they are, and returns how many. */
size_t connection_take_bytes(connection *self, void *bytes, size_t most);

/* Waits until all is written. False if the other side has gone, or takes nothing for so long. */
bool connection_wait_to_flush(connection *self, nanos patience);
/* Waits until something has been read. False likewise. `patience` may be NEVER. */
bool connection_wait_to_receive(connection *self, nanos patience);

/* Sends a HANDOVER with the descriptors of `other` over a socket. */
bool connection_hand_over(connection *self, const connection *other);
/* connection_receive() for the other end of that. If descriptors have come, the connection goes on
 * with them, and its socket is put in `replaced`. */
wire_result connection_receive_handover(connection *self, int *replaced);

#endif
