/* What the library's parsers and writers share. */
#ifndef SNAKE_TEXT_H
#define SNAKE_TEXT_H

#include "../snakecore.h"

#include <string.h>

#if defined __GNUC__ && !defined _WIN32
#define SNAKE_PRINTF(at) __attribute__((format(printf, at, (at) + 1)))
#else
#define SNAKE_PRINTF(at)
#endif

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* Fills in `error`, which may be NULL. What is not printable UTF-8 becomes '?'. */
SNAKE_PRINTF(4)
void snake_error_set(snake_error *error, int32_t line, int32_t column, const char *format, ...);
/* The same as an expression that is false, for `return FAIL(...)`. */
#define FAIL(...) (snake_error_set(__VA_ARGS__), false)
#define OUT_OF_MEMORY "out of memory"
#define FAIL_MEMORY(error) FAIL(error, 0, 0, OUT_OF_MEMORY)

enum {
    CHAR_NO_BREAK_SPACE = 0xA0,
    CHAR_EMOJI_SELECTOR = 0xFE0F, /* asks for the character before it in colour */
    CHAR_INVALID = 0x110000       /* stands for a byte that is not UTF-8 */
};

/* The bytes of the space, tab or no-break space that `text` begins with; 0 if there is none. */
static inline size_t text_blank(snake_text text)
{
    if (text.size > 0 && (text.at[0] == ' ' || text.at[0] == '\t'))
        return 1;
    if (text.size > 1 && text.at[0] == '\xC2' && text.at[1] == '\xA0')
        return 2;
    return 0;
}

static inline snake_text text_from(snake_text text, size_t offset)
{
    return (snake_text){text.at + offset, text.size - offset};
}

static inline const char *text_end(snake_text text)
{
    return text.at + text.size;
}

static inline snake_text text_between(const char *first, const char *end)
{
    return (snake_text){first, (size_t)(end - first)};
}

static inline bool text_has(snake_text text, char c)
{
    return text.size > 0 && memchr(text.at, c, text.size) != NULL;
}

static inline bool text_begins(snake_text text, const char *prefix)
{
    return text.size >= strlen(prefix) && memcmp(text.at, prefix, strlen(prefix)) == 0;
}

/* Whether the character is one of the ASCII characters in `set`. */
static inline bool text_is_among(uint32_t character, const char *set)
{
    for (; *set; set++)
        if (character == (uint32_t)*set)
            return true;
    return false;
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

/* Whether any of the characters in `set` is in the text. */
bool snake_text_has_any(snake_text text, const char *set);
/* How many of the text's characters are in `set`. */
int32_t snake_text_count(snake_text text, const char *set);
/* Adds to a string as much as fits. */
SNAKE_PRINTF(3) void snake_text_append(char *string, size_t capacity, const char *format, ...);
/* The text without the characters in `set` at either end. */
snake_text snake_text_strip(snake_text text, const char *set);
/* The column, in characters from 1, of `at` in `line`. */
int32_t snake_text_column(snake_text line, const char *at);

/* The character beyond ASCII that a text begins with. `size` gets the number of its bytes. */
uint32_t snake_text_decode(snake_text text, size_t *size);

/* Takes the first character off a text that is not empty, and returns its Unicode number. */
static inline uint32_t text_take(snake_text *text)
{
    const unsigned char first = (unsigned char)text->at[0];
    if (first < 0x80) {
        *text = text_from(*text, 1);
        return first;
    }
    size_t size = 0;
    const uint32_t character = snake_text_decode(*text, &size);
    *text = text_from(*text, size);
    return character;
}

enum { MOST_CHARACTER_BYTES = 4 };

/* False for controls, and for characters that cannot be seen or that reorder a line. */
bool snake_text_is_printable(uint32_t character);

/* A text that grows. After memory runs out, additions do nothing and finishing gives NULL. */
typedef struct {
    char *bytes;
    size_t size, capacity;
    bool failed;
} text_buffer;

void snake_buffer_add(text_buffer *buffer, snake_text text);
void snake_buffer_add_string(text_buffer *buffer, const char *string);
void snake_buffer_add_char(text_buffer *buffer, char c);
/* Adds any Unicode character as UTF-8. */
void snake_buffer_add_unicode(text_buffer *buffer, uint32_t character);
/* Ends the text with a NUL, which `size` does not count, and hands it over. */
char *snake_buffer_finish(text_buffer *buffer, size_t *size);

#endif
