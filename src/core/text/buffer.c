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

void snake_buffer_add_string(text_buffer *buffer, const char *string)
{
    snake_buffer_add(buffer, snake_text_of(string));
}

void snake_buffer_add_char(text_buffer *buffer, char c)
{
    snake_buffer_add(buffer, (snake_text){&c, 1});
}

/* See snake_text_decode() for how UTF-8 works. */
void snake_buffer_add_unicode(text_buffer *buffer, uint32_t character)
{
    static const uint32_t leading_bits[] = {0x00, 0xC0, 0xE0, 0xF0};
    const int32_t later_bytes = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    snake_buffer_add_char(buffer, (char)(leading_bits[later_bytes] | character >> 6 * later_bytes));
    for (int32_t i = later_bytes - 1; i >= 0; i--)
        snake_buffer_add_char(buffer, (char)(0x80 | (character >> 6 * i & 0x3F)));
}

char *snake_buffer_finish(text_buffer *buffer, size_t *size)
{
    *size = buffer->size;
    snake_buffer_add_char(buffer, '\0');
    if (!buffer->failed)
        return buffer->bytes;
    free(buffer->bytes);
    return NULL;
}
