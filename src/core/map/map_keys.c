/* A map's keys. They stay in the text that they came in, so that saving keeps all else as it is. */
#include "../game/rules.h"
#include "map.h"

#include <string.h>

static const rule_field *map_rule(snake_text key)
{
    const rule_field *field = snake_rule_find(key);
    return field && field->in_maps ? field : NULL;
}

static bool is_known(snake_text key)
{
    return map_rule(key) || snake_text_is(key, "name") || snake_text_is(key, "author");
}

/* A spreadsheet pads every line to the width of the grid. */
static snake_text without_padding(snake_text line)
{
    while (line.size > 0 && strchr(",;\t ", line.at[line.size - 1]))
        line.size--;
    return line;
}

static snake_reader read_notes(const snake_map *map)
{
    snake_reader reader;
    snake_reader_open(&reader, map->notes, map->notes_size, NULL);
    return reader;
}

static bool read_rule(const rule_field *field, snake_text value, int32_t *rule, snake_error *error)
{
    uint64_t number = 0;
    if (!snake_text_number(snake_text_uncomment(value), (uint64_t)field->max, &number) || !number)
        return FAIL(error, 0, 0, "%s must be a whole number from 1 to %d, not '%.*s'", field->name,
                    (int)field->max, value.size < 20 ? (int)value.size : 20, value.at);
    *rule = (int32_t)number;
    return true;
}

/* "speed 6" would otherwise pass for a title. */
static bool check_title(snake_text title, int32_t number, snake_error *error)
{
    snake_text word = {title.at, 0};
    while (word.size < title.size && text_is_letter(title.at[word.size]))
        word.size++;
    snake_text rest = text_from(title, word.size);
    while (rest.size > 0 && map_is_separator(rest.at[0]))
        rest = text_from(rest, 1);
    const rule_field *field = map_rule(word);
    uint64_t value = 0;
    if (field && snake_text_number(rest, INT32_MAX, &value))
        return FAIL(error, number, 1, "a key needs '='; write '%s = %d'", field->name, (int)value);
    return true;
}

bool snake_map_check_note(snake_text line, int32_t number, snake_rules *seen, snake_error *error)
{
    snake_text key;
    snake_text value;
    if (!snake_text_pair(without_padding(line), &key, &value))
        return check_title(snake_text_trim(without_padding(line)), number, error);
    const rule_field *field = map_rule(key);
    if (!field)
        return true;
    snake_error cause;
    int32_t *rule = rule_in(seen, field);
    const int32_t earlier = *rule;
    if (!read_rule(field, value, rule, &cause))
        return FAIL(error, number, snake_text_column(line, value.at), "%s", cause.message);
    if (earlier && earlier != *rule)
        return FAIL(error, number, snake_text_column(line, key.at),
                    "%s is already set to %d above; keep one of the two", field->name,
                    (int)earlier);
    return true;
}

/* Finds the line that sets a key, with its line end. A bare title sets the name. */
static bool find_key(const snake_map *map, const char *wanted, snake_text *whole, snake_text *value)
{
    snake_reader reader = read_notes(map);
    bool found = false;
    for (snake_text line; snake_reader_next(&reader, &line);) {
        snake_text key;
        snake_text text = snake_text_trim(without_padding(line));
        const bool set = snake_text_pair(text, &key, &text) && snake_text_is(key, wanted);
        if (set || (!found && strcmp(wanted, "name") == 0 && line.at < map->notes + map->grid_at &&
                    snake_map_classify(line) == LINE_TITLE)) {
            *whole = (snake_text){line.at, (size_t)(reader.rest.at - line.at)};
            *value = text;
            found = true;
        }
        if (set)
            break;
    }
    return found;
}

snake_text snake_map_key(const snake_map *map, const char *key)
{
    snake_text whole;
    snake_text value = {"", 0};
    if (find_key(map, key, &whole, &value) && map_rule(snake_text_of(key)))
        return snake_text_uncomment(value);
    return value;
}

void snake_rules_apply_map(snake_rules *rules, const snake_map *map)
{
    const bool has_food = rules->food > 0;
    for (size_t i = 0; i < RULE_COUNT; i++) {
        const rule_field *field = &snake_rule_fields[i];
        if (field->in_maps)
            read_rule(field, snake_map_key(map, field->name), rule_in(rules, field), NULL);
    }
    rules->food = has_food ? rules->food : 0;
}

/* A new key goes after the last one above the grid, or else at the top. */
static const char *place_for_key(const snake_map *map)
{
    snake_reader reader = read_notes(map);
    const char *place = reader.rest.at;
    for (snake_text line; snake_reader_next(&reader, &line);)
        if (line.at < map->notes + map->grid_at && snake_map_classify(line) == LINE_PAIR)
            place = reader.rest.at;
    return place;
}

static bool check_value(const char *key, const char *value, snake_error *error)
{
    const rule_field *field = map_rule(snake_text_of(key));
    int32_t rule = 0;
    if (!is_known(snake_text_of(key)))
        return FAIL(error, 0, 0, "'%.20s' is not a key of maps", key);
    if (strpbrk(value, "\r\n"))
        return FAIL(error, 0, 0, "a value must be one line");
    return !field || !*value || read_rule(field, snake_text_of(value), &rule, error);
}

/* Puts up to four texts in place of `old`, a part of the notes that is not below the grid if empty.
 */
static bool splice(snake_map *map, snake_text old, const snake_text texts[4])
{
    const size_t at = (size_t)(old.at - map->notes);
    const size_t old_size = map->notes_size;
    const snake_text parts[] = {
        {map->notes, at}, texts[0], texts[1],
        texts[2],         texts[3], text_from((snake_text){map->notes, old_size}, at + old.size)};
    if (!snake_map_set_notes(map, parts, COUNT(parts)))
        return false;
    if (at < map->grid_at || old.size == 0)
        map->grid_at = map->grid_at + map->notes_size - old_size;
    return true;
}

/* A line that sets `key` again after an earlier one; empty if there is none. */
static snake_text find_repeat(const snake_map *map, const char *wanted)
{
    snake_reader reader = read_notes(map);
    int32_t seen = 0;
    for (snake_text line, key, value; snake_reader_next(&reader, &line);)
        if (snake_text_pair(line, &key, &value) && snake_text_is(key, wanted) && seen++ > 0)
            return (snake_text){line.at, (size_t)(reader.rest.at - line.at)};
    return (snake_text){0};
}

bool snake_map_set_key(snake_map *map, const char *key, const char *value, snake_error *error)
{
    snake_text texts[4] = {{0}};
    if (!check_value(key, value, error))
        return false;
    for (snake_text repeat; (repeat = find_repeat(map, key)).size > 0;)
        if (!splice(map, repeat, texts))
            return FAIL_MEMORY(error);

    snake_text old = {place_for_key(map), 0};
    snake_text old_value;
    const bool found = find_key(map, key, &old, &old_value);
    if (*value && found && map_rule(snake_text_of(key))) {
        old = snake_text_uncomment(old_value); /* the number alone, to keep a remark after it */
        texts[0] = snake_text_of(value);
    } else if (*value) {
        texts[0] = snake_text_of(key);
        texts[1] = snake_text_of(" = ");
        texts[2] = snake_text_of(value);
        texts[3] = snake_text_of(map->style.line_end);
    }
    return splice(map, old, texts) || FAIL_MEMORY(error);
}

void snake_map_check_keys(const snake_map *map, void (*warn)(const snake_error *, void *),
                          void *context)
{
    snake_reader reader = read_notes(map);
    for (snake_text line; snake_reader_next(&reader, &line);) {
        snake_text key;
        snake_text value;
        snake_error warning;
        if (!snake_text_pair(line, &key, &value) || is_known(key))
            continue;
        const bool above = line.at < map->notes + map->grid_at;
        snake_error_set(&warning, above ? reader.line : 0, above ? 1 : 0,
                        "the key '%.*s' has no effect; the keys are name, author, speed, length, "
                        "points, food and goal",
                        key.size < 30 ? (int)key.size : 30, key.at);
        warn(&warning, context);
    }
}
