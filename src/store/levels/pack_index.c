#include "store/levels/pack_index.h"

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

static index_line parse_line(snake_text whole, int32_t number)
{
    index_line line = {.whole = whole, .entry.line = number};
    line.stated = snake_text_uncomment(whole);
    snake_text rest = line.stated;
    line.name = snake_text_trim(fields_take(&rest, '='));
    const bool is_plain_name =
        line.name.size > 0 && line.name.at[0] != '.' && !memchr(line.name.at, '/', line.name.size);
    line.is_valid = is_plain_name && take_number(&rest, &line.entry.goal) &&
                    take_number(&rest, &line.entry.par) && snake_text_trim(rest).size == 0;
    return line;
}

bool pack_index_next(snake_reader *reader, index_line *line)
{
    for (snake_text whole; snake_reader_next(reader, &whole);) {
        const snake_text text = snake_text_trim(whole);
        if (text.size > 0 && text.at[0] != ';' && text.at[0] != '#') {
            *line = parse_line(whole, reader->line);
            return true;
        }
    }
    return false;
}

int32_t pack_index_goal(int32_t listed_goal, const snake_map *map)
{
    snake_rules rules = snake_mode_rules(SNAKE_CAMPAIGN);
    if (listed_goal > 0)
        rules.goal = listed_goal;
    if (map)
        snake_rules_apply_map(&rules, map);
    return rules.goal;
}
