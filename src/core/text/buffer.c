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

void snake_buffer_add_char(text_buffer *buffer, uint32_t character)
{
    /* Each byte but the first holds six bits. The first has the rest, and says how many follow. */
    static const uint32_t first_byte[] = {0x00, 0xC0, 0xE0, 0xF0};
    static const uint32_t limit[] = {0x80, 0x800, 0x10000};
    size_t following = 0;
    while (following < COUNT(limit) && character >= limit[following])
        following++;
    char bytes[4];
    for (size_t i = following; i > 0; i--) {
        bytes[i] = (char)(0x80 | (character & 0x3F));
        character >>= 6;
    }
    bytes[0] = (char)(first_byte[following] | character);
    snake_buffer_add(buffer, (snake_text){bytes, following + 1});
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
