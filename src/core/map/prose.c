/* A map's prose: the lines of its file outside the grid. Its keys are read from that text and set
 * in it, so that saving keeps all else as it was written. */
#include "../game/rules.h"
#include "map_file.h"

#include <stdlib.h>

snake_reader snake_prose_open(const snake_map *map)
{
    return (snake_reader){map->prose ? (snake_text){map->prose, map->prose_size} : PROSE_GRID, 0};
}

bool snake_prose_replace(snake_map *map, text_buffer *text)
{
    size_t size = 0;
    char *prose = snake_buffer_finish(text, &size);
    if (!prose)
        return false;
    free(map->prose);
    map->prose = prose;
    map->prose_size = size;
    return true;
}

/* A spreadsheet doubles the quotes in a cell, and puts the cell in quotes. That is undone here,
 * since a key's value is a piece of the prose. */
static void add_line(text_buffer *out, const map_style *style, snake_text line)
{
    const snake_text content = snake_line_content(line);
    if (!style->is_sheet || !text_begins(line, "\"") || content.at == line.at ||
        !text_has(content, '"')) {
        snake_buffer_add(out, line);
        return;
    }
    for (size_t i = 0; i < content.size; i += content.at[i] == '"' ? 2 : 1)
        snake_buffer_add_char(out, content.at[i]);
}

bool snake_prose_keep(snake_map *map, const map_file *file)
{
    text_buffer out = {0};
    for (int32_t i = 0; i < file->count; i++) {
        const snake_text line = file->lines[i].text;
        if (i == file->taken.first)
            snake_buffer_add(&out, PROSE_GRID);
        if (i >= file->taken.first && i < file->taken.end)
            continue;
        add_line(&out, &map->style, line);
        snake_buffer_add(&out, text_between(text_end(line), file->lines[i + 1].text.at));
    }
    return snake_prose_replace(map, &out);
}

/* ---- Reading a key ---- */

static bool sets_key(snake_text line, const char *wanted, snake_text *value)
{
    key_line key;
    if (!snake_key_split(line, &key) || !snake_text_is(key.name, wanted))
        return false;
    *value = key.value;
    return true;
}

/* Finds the line that sets a key. Without such a line, a title above the grid sets the name. */
static bool find_key_line(const snake_map *map, const char *key, snake_text *line,
                          snake_text *value)
{
    for (snake_reader prose = snake_prose_open(map); snake_reader_next(&prose, line);)
        if (sets_key(*line, key, value))
            return true;
    if (strcmp(key, "name") != 0)
        return false;
    snake_reader prose = snake_prose_open(map);
    for (int32_t first, last; snake_reader_next(&prose, line) && !prose_is_grid(*line);) {
        const snake_text title = map->style.is_sheet ? snake_line_content(*line) : *line;
        if (snake_line_kind(&map->style.legend, title) == LINE_TITLE &&
            (map->style.is_table || !snake_line_is_size(*line, &first, &last))) {
            *value = snake_line_content(*line);
            return true;
        }
    }
    return false;
}

snake_text snake_map_key(const snake_map *map, const char *key)
{
    snake_text line;
    snake_text value;
    return find_key_line(map, key, &line, &value) ? value : snake_text_of("");
}

void snake_rules_apply_map(snake_rules *rules, const snake_map *map)
{
    const snake_rules before = *rules;
    for (int32_t i = 0; snake_key_at(i); i++) {
        const map_key *key = snake_key_at(i);
        const rule_field *rule = snake_rule_find(snake_text_of(key->name));
        if (rule)
            snake_key_read(key, snake_map_key(map, key->name), rule_in(rules, rule), NULL);
    }
    if (before.food == 0)
        rules->food = 0;
    if (rules->players > 1 || rules->trail || rules->respawn > 0)
        rules->twist = before.twist;
}

/* ---- Setting a key ---- */

/* Adds the line for a key, with quotes round a value that would not be read back without. */
static void add_key_line(text_buffer *out, const snake_map *map, const char *key, snake_text value)
{
    const char *quote = "";
    const bool begins_with_quote = text_is_among((uint32_t)value.at[0], "\"'");
    if (begins_with_quote || snake_line_content(value).size != value.size)
        quote = text_has(value, '"') ? "'" : "\"";
    if (text_has(value, quote[0]))
        quote = "";
    snake_buffer_add_string(out, key);
    snake_buffer_add_string(out, " = ");
    snake_buffer_add_string(out, quote);
    snake_buffer_add(out, value);
    snake_buffer_add_string(out, quote);
    snake_buffer_add_string(out, map->style.line_end);
}

/* A new key goes after the last one above the grid, or else at the top. */
static const char *place_for_new_key(const snake_map *map)
{
    snake_reader prose = snake_prose_open(map);
    const char *place = prose.rest.at;
    key_line key;
    for (snake_text line; snake_reader_next(&prose, &line) && !prose_is_grid(line);)
        if (snake_key_split(line, &key))
            place = prose.rest.at;
    return place;
}

/* Copies the prose line by line. The first line that sets the key changes, and any others go. */
bool snake_prose_set_key(snake_map *map, const char *key, snake_text value)
{
    snake_text old;
    snake_text old_value;
    const bool is_set = find_key_line(map, key, &old, &old_value);
    const char *place = is_set ? old.at : place_for_new_key(map);
    const bool keeps_remark = is_set && snake_key_find(snake_text_of(key))->kind == KEY_NUMBER;

    text_buffer out = {0};
    snake_reader prose = snake_prose_open(map);
    for (snake_text line, repeated; snake_reader_next(&prose, &line);) {
        if (line.at == place && value.size > 0 && keeps_remark) {
            snake_buffer_add(&out, text_between(line.at, old_value.at));
            snake_buffer_add(&out, value);
            snake_buffer_add(&out, text_between(text_end(old_value), prose.rest.at));
        } else if (line.at == place && value.size > 0) {
            add_key_line(&out, map, key, value);
        }
        if (!(is_set && line.at == place) && !sets_key(line, key, &repeated))
            snake_buffer_add(&out, text_between(line.at, prose.rest.at));
    }
    return snake_prose_replace(map, &out);
}

bool snake_map_set_key(snake_map *map, const char *key, const char *value, snake_error *error)
{
    const map_key *known = snake_key_find(snake_text_of(key));
    const snake_text text = snake_text_trim(snake_text_of(value));
    int32_t number = 0;
    if (!known)
        return FAIL(error, 0, 0, "'%.20s' is not a key of maps", key);
    if (known->kind == KEY_LEGEND)
        return FAIL(error, 0, 0, "'%s' follows from the grid and cannot be set", known->name);
    if (snake_text_has_any(text, "\r\n"))
        return FAIL(error, 0, 0, "a value must be one line");
    if (text.size > 0 && !snake_key_read(known, snake_text_uncomment(text), &number, error))
        return false;
    return snake_prose_set_key(map, known->name, text) || FAIL_MEMORY(error);
}
