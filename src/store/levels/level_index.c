#include "store/levels/level_index.h"

#include "base/fields.h"

#include <string.h>

/* Takes a number off the front of `rest`, unless that is empty. */
static bool take_number(snake_text *rest, int32_t *number)
{
    const snake_text text = snake_text_trim(*rest);
    size_t size = 0;
    while (size < text.size && text.at[size] != ' ' && text.at[size] != '\t')
        size++;
    *rest = (snake_text){text.at + size, text.size - size};
    return size == 0 || fields_count((snake_text){text.at, size}, number);
}

static index_line parse(snake_text rest)
{
    index_line line = {.name = snake_text_trim(fields_take(&rest, '='))};
    const bool is_plain_name =
        line.name.size > 0 && line.name.at[0] != '.' && !memchr(line.name.at, '/', line.name.size);
    line.valid = is_plain_name && take_number(&rest, &line.goal) && take_number(&rest, &line.par) &&
                 snake_text_trim(rest).size == 0;
    return line;
}

bool level_index_next(snake_reader *reader, index_line *line)
{
    for (snake_text text; snake_reader_next(reader, &text);) {
        text = snake_text_trim(text);
        if (text.size > 0 && text.at[0] != ';' && text.at[0] != '#') {
            *line = parse(snake_text_uncomment(text));
            return true;
        }
    }
    return false;
}
