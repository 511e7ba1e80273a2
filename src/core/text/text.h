/* What the library's parsers and writers share. */
#ifndef SNAKE_TEXT_H
#define SNAKE_TEXT_H

#include "../snakecore.h"

#if defined __GNUC__ && !defined _WIN32
#define SNAKE_PRINTF(at) __attribute__((format(printf, at, (at) + 1)))
#else
#define SNAKE_PRINTF(at)
#endif

#define COUNT(array) (sizeof(array) / sizeof *(array))

/* Fills in `error`, which may be NULL. */
SNAKE_PRINTF(4)
void snake_error_set(snake_error *error, int32_t line, int32_t column, const char *format, ...);
/* The same as an expression that is false, for `return FAIL(...)`. */
#define FAIL(...) (snake_error_set(__VA_ARGS__), false)
#define FAIL_MEMORY(error) FAIL(error, 0, 0, "out of memory")

/* The bytes of the space, tab or no-break space that `text` begins with; 0 if there is none. */
static inline size_t text_blank(snake_text text)
{
    if (text.size > 0 && (text.at[0] == ' ' || text.at[0] == '\t'))
        return 1;
    return text.size > 1 && text.at[0] == '\xC2' && text.at[1] == '\xA0' ? 2 : 0;
}

static inline snake_text text_from(snake_text text, size_t offset)
{
    return (snake_text){text.at + offset, text.size - offset};
}

static inline bool text_is_letter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

static inline bool text_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* True for the later bytes of a UTF-8 character. */
static inline bool text_continues(char c)
{
    return ((unsigned char)c & 0xC0) == 0x80;
}

/* The column, in characters from 1, of `at` in `line`. */
int32_t snake_text_column(snake_text line, const char *at);

/* A text that grows. After memory runs out, additions do nothing and finishing gives NULL. */
typedef struct {
    char *bytes;
    size_t size, capacity;
    bool failed;
} text_buffer;

void snake_buffer_add(text_buffer *buffer, snake_text text);
/* Ends the text with a NUL, which `size` does not count, and hands it over. */
char *snake_buffer_finish(text_buffer *buffer, size_t *size);

#endif
