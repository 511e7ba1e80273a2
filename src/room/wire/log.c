#include "room/wire/log.h"

#include <assert.h>

void log_add(room_log *log, const wire_message *message)
{
    uint8_t bytes[WIRE_MOST_BYTES];
    const size_t size = wire_write(message, bytes);
    for (size_t i = 0; i < size; i++)
        log->bytes[log->end++ % LOG_SIZE] = bytes[i];
}

bool log_has(const room_log *log, int64_t position)
{
    return log->end - position <= LOG_SIZE;
}

const uint8_t *log_read(const room_log *log, int64_t position, size_t *size)
{
    assert(position <= log->end && log_has(log, position));
    const int64_t start = position % LOG_SIZE;
    const int64_t wanted = log->end - position;
    *size = (size_t)(wanted < LOG_SIZE - start ? wanted : LOG_SIZE - start);
    return log->bytes + start;
}
