#include "room/wire/connection.h"

#include "base/numbers.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

static void use_descriptors(connection *self, int input, int output)
{
    self->input = input;
    self->output = output;
    fcntl(input, F_SETFL, O_NONBLOCK);
    fcntl(output, F_SETFL, O_NONBLOCK);
}

void connection_open(connection *self, int input, int output)
{
    *self = (connection){0};
    use_descriptors(self, input, output);
    connection_send(self, &(wire_message){.kind = WIRE_VERSION, .text = WIRE_VERSION_TEXT});
}

void connection_close(connection *self)
{
    if (self->output != self->input)
        close(self->output);
    if (self->input != NO_DESCRIPTOR)
        close(self->input);
    self->input = self->output = NO_DESCRIPTOR;
}

static bool is_only_busy(void)
{
    return errno == EAGAIN || errno == EINTR || errno == ENOBUFS;
}

/* ---- Sending ---- */

size_t connection_send_bytes(connection *self, const void *bytes, size_t size)
{
    const size_t space = sizeof self->outbox - self->unsent;
    const size_t part = size < space ? size : space;
    memcpy(self->outbox + self->unsent, bytes, part);
    self->unsent += part;
    return part;
}

bool connection_send(connection *self, const wire_message *message)
{
    uint8_t bytes[WIRE_MOST_BYTES];
    const size_t size = wire_write(message, bytes);
    if (size > sizeof self->outbox - self->unsent)
        return false;
    connection_send_bytes(self, bytes, size);
    return true;
}

wire_result connection_flush(connection *self)
{
    if (self->unsent == 0)
        return WIRE_GOT;
    /* Only the server and the far end of ssh write to pipes, and they ignore SIGPIPE. */
    const ssize_t sent = self->output == self->input
                             ? send(self->output, self->outbox, self->unsent, MSG_NOSIGNAL)
                             : write(self->output, self->outbox, self->unsent);
    if (sent < 0)
        return is_only_busy() ? WIRE_NOT_YET : WIRE_BROKEN;
    self->unsent -= (size_t)sent;
    memmove(self->outbox, self->outbox + sent, self->unsent);
    return self->unsent == 0 ? WIRE_GOT : WIRE_NOT_YET;
}

/* ---- Receiving ---- */

static struct iovec inbox_space(connection *self)
{
    self->arrived -= self->taken;
    memmove(self->inbox, self->inbox + self->taken, self->arrived);
    self->taken = 0;
    return (struct iovec){.iov_base = self->inbox + self->arrived,
                          .iov_len = sizeof self->inbox - self->arrived};
}

static wire_result note_arrival(connection *self, ssize_t got)
{
    if (got <= 0)
        return got < 0 && is_only_busy() ? WIRE_NOT_YET : WIRE_BROKEN;
    self->arrived += (size_t)got;
    return WIRE_GOT;
}

wire_result connection_receive(connection *self)
{
    const struct iovec space = inbox_space(self);
    if (space.iov_len == 0)
        return WIRE_GOT;
    return note_arrival(self, read(self->input, space.iov_base, space.iov_len));
}

static wire_result take_any(connection *self, wire_message *message)
{
    size_t used = 0;
    const wire_result result =
        wire_read(self->inbox + self->taken, self->arrived - self->taken, message, &used);
    if (result == WIRE_GOT)
        self->taken += used;
    return result;
}

wire_result connection_take(connection *self, wire_message *message)
{
    if (!self->version_is_known) {
        if (self->taken < self->arrived && self->inbox[self->taken] != WIRE_VERSION)
            return WIRE_BROKEN;
        const wire_result result = take_any(self, message);
        if (result != WIRE_GOT)
            return result;
        if (strcmp(message->text, WIRE_VERSION_TEXT) != 0)
            return WIRE_OTHER_VERSION;
        self->version_is_known = true;
    }
    return take_any(self, message);
}

size_t connection_take_bytes(connection *self, void *bytes, size_t most)
{
    const size_t there = self->arrived - self->taken;
    const size_t size = there < most ? there : most;
    memcpy(bytes, self->inbox + self->taken, size);
    self->taken += size;
    return size;
}

/* ---- Waiting ---- */

static bool wait_for(int descriptor, short event, nanos patience)
{
    const int milliseconds = patience == NEVER ? -1 : (int)(max_of(patience, 0) / MILLISECOND) + 1;
    return poll(&(struct pollfd){.fd = descriptor, .events = event}, 1, milliseconds) != 0;
}

bool connection_wait_to_flush(connection *self, nanos patience)
{
    wire_result result = connection_flush(self);
    while (result == WIRE_NOT_YET && wait_for(self->output, POLLOUT, patience))
        result = connection_flush(self);
    return result == WIRE_GOT;
}

bool connection_wait_to_receive(connection *self, nanos patience)
{
    wire_result result = WIRE_NOT_YET;
    while (result == WIRE_NOT_YET && wait_for(self->input, POLLIN, patience))
        result = connection_receive(self);
    return result == WIRE_GOT;
}

/* ---- Passing descriptors: see SCM_RIGHTS in unix(7) ---- */

typedef int descriptor_pair[2];

typedef union {
    struct cmsghdr header; /* for its alignment */
    char space[sizeof(struct cmsghdr) + 8 * sizeof(int)];
} control_buffer;

static struct msghdr header_for(struct iovec *bytes, control_buffer *control)
{
    return (struct msghdr){.msg_iov = bytes,
                           .msg_iovlen = 1,
                           .msg_control = control,
                           .msg_controllen = CMSG_SPACE(sizeof(descriptor_pair))};
}

bool connection_hand_over(connection *self, const connection *other)
{
    const descriptor_pair pair = {other->input, other->output};
    control_buffer control = {.space = {0}};
    control.header.cmsg_len = CMSG_LEN(sizeof pair);
    control.header.cmsg_level = SOL_SOCKET;
    control.header.cmsg_type = SCM_RIGHTS;
    memcpy(CMSG_DATA(&control.header), pair, sizeof pair);

    uint8_t kind = WIRE_HANDOVER;
    struct iovec bytes = {.iov_base = &kind, .iov_len = 1};
    const struct msghdr header = header_for(&bytes, &control);
    return sendmsg(self->output, &header, MSG_NOSIGNAL) == 1;
}

wire_result connection_receive_handover(connection *self, int *replaced)
{
    struct iovec space = inbox_space(self);
    control_buffer control = {.space = {0}};
    struct msghdr header = header_for(&space, &control);
    const ssize_t got = recvmsg(self->input, &header, 0);
    if (got > 0 && control.header.cmsg_type == SCM_RIGHTS &&
        control.header.cmsg_len == CMSG_LEN(sizeof(descriptor_pair))) {
        descriptor_pair pair;
        memcpy(pair, CMSG_DATA(&control.header), sizeof pair);
        *replaced = self->input;
        use_descriptors(self, pair[0], pair[1]);
    }
    return note_arrival(self, got);
}
