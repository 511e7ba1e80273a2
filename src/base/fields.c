#include "base/fields.h"

#include "base/numbers.h"

#include <string.h>

static const char *find(snake_text text, char wanted)
{
    return text.size > 0 ? memchr(text.at, wanted, text.size) : NULL;
}

snake_text fields_take(snake_text *text, char separator)
{
    const snake_text whole = *text;
    const char *found = find(whole, separator);
    if (!found) {
        text->size = 0;
        return whole;
    }
    const size_t size = (size_t)(found - whole.at);
    *text = (snake_text){found + 1, whole.size - size - 1};
    return (snake_text){whole.at, size};
}

bool fields_split(snake_text line, snake_text *fields, int32_t count)
{
    for (int32_t i = 0; i < count - 1; i++) {
        const size_t before = line.size;
        fields[i] = fields_take(&line, '\t');
        if (fields[i].size == before) /* there was no tab */
            return false;
    }
    fields[count - 1] = line;
    return !find(line, '\t');
}

int fields_compare(snake_text a, snake_text b)
{
    const size_t shared = a.size < b.size ? a.size : b.size;
    const int order = shared > 0 ? memcmp(a.at, b.at, shared) : 0;
    return order != 0 ? order : compare_numbers((int64_t)a.size, (int64_t)b.size);
}

bool fields_equal(snake_text a, snake_text b)
{
    return a.size == b.size && fields_compare(a, b) == 0;
}

bool fields_count(snake_text text, int32_t *count)
{
    uint64_t number = 0;
    if (!snake_text_number(text, INT32_MAX, &number))
        return false;
    *count = (int32_t)number;
    return true;
}
