/* A map's keys. They stay in the text that they came in, so that saving keeps all else as it is. */
#include "../game/rules.h"
#include "map_file.h"

#include <stdio.h>

typedef enum { KEY_TEXT, KEY_RULE, KEY_WORD, KEY_LEGEND } key_kind;

typedef struct {
    const char *name;
    key_kind kind;
    int32_t least;      /* of a rule; its greatest value is that of the rule with the same name */
    snake_mark meaning; /* of a legend's characters */
    bool may_be_title;  /* "Rocks 2" is a likely name for a level, and "Speed 6" is not */
    const char *const *words; /* one of which is the value; the first is the default */
} map_key;

/* In the order of snake_twist. */
static const char *const twists[] = {"none", "rubble", "runner", "flip", "poison", NULL};
static const char *const colours[] = {"slate", "moss", "sand", "brick", "ice", "plum", NULL};

static const map_key map_keys[] = {
    {.name = "name", .kind = KEY_TEXT},
    {.name = "author", .kind = KEY_TEXT},
    {.name = "speed", .kind = KEY_RULE, .least = 1},
    {.name = "length", .kind = KEY_RULE, .least = 1},
    {.name = "points", .kind = KEY_RULE, .least = 1},
    {.name = "food", .kind = KEY_RULE, .least = 1},
    {.name = "goal", .kind = KEY_RULE, .least = 1},
    {.name = "rocks", .kind = KEY_RULE, .least = 0, .may_be_title = true},
    {.name = "twist", .kind = KEY_WORD, .words = twists},
    {.name = "walls", .kind = KEY_WORD, .words = colours},
    {.name = "wall", .kind = KEY_LEGEND, .meaning = SNAKE_MARK_WALL},
    {.name = "floor", .kind = KEY_LEGEND, .meaning = SNAKE_MARK_FLOOR},
    {.name = "portals", .kind = KEY_LEGEND, .meaning = SNAKE_MARK_PORTAL},
};

static const map_key *find_key(snake_text name)
{
    for (size_t i = 0; i < COUNT(map_keys); i++)
        if (snake_text_is(name, map_keys[i].name))
            return &map_keys[i];
    return NULL;
}

static const map_key *find_key_of_kind(snake_text name, key_kind kind)
{
    const map_key *key = find_key(name);
    return key && key->kind == kind ? key : NULL;
}

bool snake_key_is_known(snake_text key)
{
    return find_key(key) != NULL;
}

bool snake_key_is_legend(snake_text key, snake_mark *meaning)
{
    const map_key *found = find_key_of_kind(key, KEY_LEGEND);
    if (found)
        *meaning = found->meaning;
    return found != NULL;
}

const char *snake_map_key_name(int32_t index)
{
    int32_t listed = 0;
    for (size_t i = 0; i < COUNT(map_keys); i++) {
        if (map_keys[i].kind == KEY_LEGEND)
            continue;
        if (listed == index)
            return map_keys[i].name;
        listed++;
    }
    return NULL;
}

static snake_text without_punctuation(snake_text text)
{
    while (text.size > 0 && text_is_among((uint32_t)text.at[text.size - 1], SHEET_SEPARATORS " "))
        text.size--;
    return text;
}

bool snake_key_split(snake_text line, snake_text *key, snake_text *value)
{
    if (line.size < 2 || !snake_text_pair(snake_line_content(line), key, value))
        return false;
    if (find_key_of_kind(*key, KEY_RULE) || find_key_of_kind(*key, KEY_WORD)) {
        snake_text_pair(without_punctuation(snake_line_content(line)), key, value);
        *value = snake_text_uncomment(*value);
    }
    return true;
}

/* ---- Rules ---- */

static bool read_rule(const map_key *key, snake_text value, int32_t *rule, snake_error *error)
{
    const int32_t most = snake_rule_find(snake_text_of(key->name))->max;
    uint64_t number = 0;
    if (!snake_text_number(value, (uint64_t)most, &number) || number < (uint64_t)key->least)
        return FAIL(error, 0, 0, "%s must be a whole number from %d to %d, not '%.*s'", key->name,
                    (int)key->least, (int)most, value.size < 20 ? (int)value.size : 20, value.at);
    *rule = (int32_t)number;
    return true;
}

/* The place of a value among a key's words, or -1. */
static int32_t find_word(const map_key *key, snake_text value)
{
    for (int32_t i = 0; key->words[i]; i++)
        if (snake_text_is(value, key->words[i]))
            return i;
    return -1;
}

bool snake_key_check_word(snake_text name, snake_text value, snake_error *error)
{
    const map_key *key = find_key_of_kind(name, KEY_WORD);
    if (!key || find_word(key, value) >= 0)
        return true;
    char list[80] = "";
    for (size_t i = 0; key->words[i]; i++)
        snprintf(list + strlen(list), sizeof list - strlen(list), "%s%s", i > 0 ? ", " : "",
                 key->words[i]);
    return FAIL(error, 0, 0, "%s must be one of %s", key->name, list);
}

void snake_rules_apply_map(snake_rules *rules, const snake_map *map)
{
    const bool has_food = rules->food > 0;
    prose_reader prose = snake_prose_open(&map->prose);
    for (prose_line one; snake_prose_next(&prose, &one);) {
        snake_text name;
        snake_text value;
        if (!snake_key_split(one.line, &name, &value))
            continue;
        const map_key *key = find_key_of_kind(name, KEY_RULE);
        if (key)
            read_rule(key, value, rule_in(rules, snake_rule_find(name)), NULL);
    }
    const int32_t word = find_word(find_key(snake_text_of("twist")), snake_map_key(map, "twist"));
    if (word >= 0 && rules->players == 1 && !rules->trail && !rules->respawn)
        rules->twist = word;
    if (!has_food)
        rules->food = 0;
}

/* "speed 6" would otherwise pass for a title. */
static bool check_title(snake_text line, int32_t number, snake_error *error)
{
    const snake_text title = without_punctuation(snake_line_content(line));
    snake_text word = {title.at, 0};
    while (word.size < title.size && text_is_letter(title.at[word.size]))
        word.size++;
    snake_text rest = text_from(title, word.size);
    while (rest.size > 0 && text_is_among((uint32_t)rest.at[0], TABLE_SEPARATORS))
        rest = text_from(rest, 1);
    uint64_t value = 0;
    if (!snake_text_number(rest, INT32_MAX, &value))
        return true;
    const map_key *key = find_key_of_kind(word, KEY_RULE);
    if (!key || key->may_be_title)
        return true;
    return FAIL(error, number, 1, "a key needs '='; write '%s = %d'", key->name, (int)value);
}

bool snake_keys_check(snake_reader file, snake_text grid_lines, snake_error *error)
{
    bool is_set[COUNT(map_keys)] = {false};
    int32_t values[COUNT(map_keys)] = {0};
    for (snake_text line, name, value; snake_reader_next(&file, &line);) {
        if (line.at >= grid_lines.at && line.at < text_end(grid_lines))
            continue;
        if (!snake_key_split(line, &name, &value)) {
            if (!check_title(line, file.line, error))
                return false;
            continue;
        }
        const map_key *key = find_key_of_kind(name, KEY_RULE);
        if (!key)
            continue;
        snake_error cause;
        int32_t rule = 0;
        if (!read_rule(key, value, &rule, &cause))
            return FAIL(error, file.line, snake_text_column(line, value.at), "%s", cause.message);
        const ptrdiff_t index = key - map_keys;
        if (is_set[index] && values[index] != rule)
            return FAIL(error, file.line, snake_text_column(line, name.at),
                        "%s is already set to %d above; keep one of the two", key->name,
                        (int)values[index]);
        is_set[index] = true;
        values[index] = rule;
    }
    return true;
}

/* ---- Reading and writing one key ---- */

static bool sets_key(const prose_line *one, const char *wanted, snake_text *value)
{
    snake_text key;
    return snake_key_split(one->line, &key, value) && snake_text_is(key, wanted);
}

static bool is_title(const snake_map *map, const prose_line *one)
{
    int32_t first = 0;
    int32_t last = 0;
    if (!one->is_above || snake_line_kind(&map->style.legend, one->line) != LINE_TITLE)
        return false;
    return map->style.is_table || !snake_line_is_numbers(one->line, &first, &last);
}

/* Finds the line that sets a key. Without such a line, a bare title sets the name. */
static bool find_key_line(const snake_map *map, const char *key, prose_line *found,
                          snake_text *value)
{
    prose_reader prose = snake_prose_open(&map->prose);
    while (snake_prose_next(&prose, found))
        if (sets_key(found, key, value))
            return true;
    if (strcmp(key, "name") != 0)
        return false;
    prose = snake_prose_open(&map->prose);
    while (snake_prose_next(&prose, found)) {
        if (is_title(map, found)) {
            *value = snake_line_content(found->line);
            return true;
        }
    }
    return false;
}

snake_text snake_map_key(const snake_map *map, const char *key)
{
    prose_line found;
    snake_text value;
    return find_key_line(map, key, &found, &value) ? value : snake_text_of("");
}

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

/* A new key goes after the last one above the grid, or else at the top. 0 stands for the top. */
static int32_t last_key_line(const snake_map *map)
{
    int32_t number = 0;
    prose_reader prose = snake_prose_open(&map->prose);
    for (prose_line one; snake_prose_next(&prose, &one) && one.is_above;)
        if (snake_line_kind(&map->style.legend, one.line) == LINE_KEY)
            number = one.number;
    return number;
}

/* Adds what replaces the line `old`, which sets a key. Nothing does if the value is empty. */
static void add_changed_line(text_buffer *out, const snake_map *map, const char *key,
                             snake_text value, snake_text old, snake_text old_value)
{
    if (value.size == 0)
        return;
    if (!find_key_of_kind(snake_text_of(key), KEY_RULE)) {
        add_key_line(out, map, key, value);
        return;
    }
    /* Only the number changes, so that a remark after it stays. */
    snake_buffer_add(out, text_between(old.at, old_value.at));
    snake_buffer_add(out, value);
    snake_buffer_add(out, text_between(text_end(old_value), text_end(old)));
}

/* Copies the prose line by line. The first line that sets the key changes, and any others go. */
bool snake_key_write(snake_map *map, const char *key, snake_text value)
{
    prose_line old;
    snake_text old_value;
    const bool is_set = find_key_line(map, key, &old, &old_value);
    const bool is_new = !is_set && value.size > 0;
    const int32_t new_after = is_new ? last_key_line(map) : 0;

    text_buffer out = {0};
    if (is_new && new_after == 0)
        add_key_line(&out, map, key, value);
    size_t grid_at = out.size;
    prose_reader prose = snake_prose_open(&map->prose);
    for (prose_line one; snake_prose_next(&prose, &one);) {
        snake_text repeated;
        if (is_set && one.line.at == old.line.at)
            add_changed_line(&out, map, key, value, old.whole, old_value);
        else if (!sets_key(&one, key, &repeated))
            snake_buffer_add(&out, one.whole);
        if (is_new && one.is_above && one.number == new_after)
            add_key_line(&out, map, key, value);
        if (one.is_above)
            grid_at = out.size;
    }
    return snake_prose_replace(map, &out, grid_at);
}

bool snake_map_set_key(snake_map *map, const char *key, const char *value, snake_error *error)
{
    const map_key *known = find_key(snake_text_of(key));
    const snake_text text = snake_text_trim(snake_text_of(value));
    int32_t rule = 0;
    if (!known)
        return FAIL(error, 0, 0, "'%.20s' is not a key of maps", key);
    if (known->kind == KEY_LEGEND)
        return FAIL(error, 0, 0, "'%s' follows from the grid and cannot be set", known->name);
    if (snake_text_has_any(text, "\r\n"))
        return FAIL(error, 0, 0, "a value must be one line");
    if (known->kind == KEY_RULE && text.size > 0 &&
        !read_rule(known, snake_text_uncomment(text), &rule, error))
        return false;
    if (text.size > 0 && !snake_key_check_word(snake_text_of(key), text, error))
        return false;
    if (!snake_key_write(map, known->name, text))
        return FAIL_MEMORY(error);
    return true;
}

void snake_keys_list(char *list, size_t capacity)
{
    size_t used = 0;
    for (size_t i = 0; i < COUNT(map_keys) && used < capacity; i++)
        used += (size_t)snprintf(list + used, capacity - used, "%s%s", i > 0 ? ", " : "",
                                 map_keys[i].name);
}
