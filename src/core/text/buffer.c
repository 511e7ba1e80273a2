#include "text.h"

#include <stdlib.h>
#include <string.h>

void snake_buffer_add(text_buffer *buffer, snake_text text)
{
    if (buffer->failed || text.size == 0)
        return;
    if (text.size > buffer->capacity - buffer->size) {
        const size_t capacity = 2 * buffer->size + text.size + 256;
        char *bytes = realloc(buffer->bytes, capacity);
        if (!bytes) {
            buffer->failed = true;
            return;
        }
        buffer->bytes = bytes;
        buffer->capacity = capacity;
    }
    memcpy(buffer->bytes + buffer->size, text.at, text.size);
    buffer->size += text.size;
}

char *snake_buffer_finish(text_buffer *buffer, size_t *size)
{
    *size = buffer->size;
    snake_buffer_add(buffer, (snake_text){"", 1});
    if (!buffer->failed)
        return buffer->bytes;
    free(buffer->bytes);
    return NULL;
}
