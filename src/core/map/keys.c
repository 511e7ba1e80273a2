/* The keys that a map can have: how a line sets one, and which values each takes. */
#include "../game/rules.h"
#include "map_file.h"

static const char *twist_word(int32_t index)
{
    return index < SNAKE_TWIST_COUNT ? snake_twist_name((snake_twist)index) : NULL;
}

static const char *colour_word(int32_t index)
{
    static const char *const colours[] = {"slate", "moss", "sand", "brick", "ice", "plum"};
    return (size_t)index < COUNT(colours) ? colours[index] : NULL;
}

/* A number or a word sets the rule of the same name, if there is one. The legend comes last. */
static const map_key map_keys[] = {
    {"name", .kind = KEY_TEXT},
    {"author", .kind = KEY_TEXT},
    {"speed", KEY_NUMBER, .least = 1},
    {"length", KEY_NUMBER, .least = 1},
    {"points", KEY_NUMBER, .least = 1},
    {"food", KEY_NUMBER, .least = 1},
    {"goal", KEY_NUMBER, .least = 1},
    {"rocks", KEY_NUMBER, .least = 0},
    {"twist", KEY_WORD, .word = twist_word},
    {"walls", KEY_WORD, .word = colour_word},
    {"wall", KEY_LEGEND, .meaning = SNAKE_MARK_WALL},
    {"floor", KEY_LEGEND, .meaning = SNAKE_MARK_FLOOR},
    {"portals", KEY_LEGEND, .meaning = SNAKE_MARK_PORTAL},
};

const map_key *snake_key_at(int32_t index)
{
    return (size_t)index < COUNT(map_keys) ? &map_keys[index] : NULL;
}

const map_key *snake_key_find(snake_text name)
{
    for (size_t i = 0; i < COUNT(map_keys); i++)
        if (snake_text_is(name, map_keys[i].name))
            return &map_keys[i];
    return NULL;
}

const char *snake_map_key_name(int32_t index)
{
    const map_key *key = snake_key_at(index);
    return key && key->kind != KEY_LEGEND ? key->name : NULL;
}

const char *snake_map_key_word(const char *key, int32_t index)
{
    const map_key *known = snake_key_find(snake_text_of(key));
    return known && known->word && index >= 0 ? known->word(index) : NULL;
}

/* ---- One line ---- */

/* Whether a text is one quoted field of a CSV file, in which other quotes come in pairs. */
static bool is_quoted_field(snake_text text)
{
    if (text.size < 2 || text.at[0] != '"' || text.at[text.size - 1] != '"')
        return false;
    for (size_t i = 1; i < text.size - 1; i++) {
        if (text.at[i] != '"')
            continue;
        i++;
        if (i == text.size - 1 || text.at[i] != '"')
            return false;
    }
    return true;
}

/* It takes the blank cells off the end, each a separator with or without a "" after it. */
snake_text snake_line_content(snake_text line)
{
    line = snake_text_trim(line);
    snake_text field = line;
    int32_t separators = 0;
    while (field.size > 0) {
        size_t last = field.size - 1;
        if (last >= 2 && text_begins(text_from(field, last - 1), "\"\""))
            last -= 2;
        if (!text_is_among((uint32_t)field.at[last], SHEET_SEPARATORS))
            break;
        field = snake_text_trim((snake_text){field.at, last});
        separators++;
    }
    if (is_quoted_field(field))
        return snake_text_trim((snake_text){field.at + 1, field.size - 2});
    /* One comma is punctuation: "Wait for it," */
    return separators >= 2 ? field : line;
}

static snake_text without_punctuation(snake_text text)
{
    while (text.size > 0 && text_is_among((uint32_t)text.at[text.size - 1], SHEET_SEPARATORS " "))
        text.size--;
    return text;
}

bool snake_key_split(snake_text line, key_line *key)
{
    line = snake_line_content(line);
    if (!snake_text_pair(line, &key->name, &key->value))
        return false;
    key->known = snake_key_find(key->name);
    if (!key->known || key->known->kind == KEY_TEXT)
        return true;
    if (key->known->kind != KEY_LEGEND)
        snake_text_pair(without_punctuation(line), &key->name, &key->value);
    key->value = snake_text_uncomment(key->value);
    return true;
}

static bool read_word(const map_key *key, snake_text value, int32_t *index, snake_error *error)
{
    char words[sizeof error->message] = "";
    for (int32_t i = 0; key->word(i); i++) {
        if (snake_text_is(value, key->word(i))) {
            *index = i;
            return true;
        }
        snake_text_append(words, sizeof words, "%s%s", i > 0 ? ", " : "", key->word(i));
    }
    return FAIL(error, 0, 0, "%s must be one of %s", key->name, words);
}

bool snake_key_read(const map_key *key, snake_text value, int32_t *number, snake_error *error)
{
    if (key->kind != KEY_NUMBER)
        return key->kind != KEY_WORD || read_word(key, value, number, error);
    const int32_t most = snake_rule_find(snake_text_of(key->name))->max;
    uint64_t read = 0;
    if (!snake_text_number(value, (uint64_t)most, &read) || read < (uint64_t)key->least)
        return FAIL(error, 0, 0, "%s must be a whole number from %d to %d, not '%.*s'", key->name,
                    (int)key->least, (int)most, value.size < 20 ? (int)value.size : 20, value.at);
    *number = (int32_t)read;
    return true;
}

/* ---- The legend ---- */

/* False if the legend is full. A conflict is an error only if the grid uses the glyph. */
static bool declare(map_legend *legend, uint32_t glyph, snake_mark mark)
{
    const legend_entry *known = snake_legend_find(legend, glyph);
    if (!known && legend->count == LEGEND_CAPACITY)
        return false;
    if (!known)
        legend->entries[legend->count++] = (legend_entry){glyph, (uint8_t)mark, false};
    else if (known->mark != mark)
        legend->entries[known - legend->entries].conflicts = true;
    return true;
}

/* Blanks and commas part a key's characters. And the v of "floor = gravel" stays a start. */
static bool is_left_out(const key_line *key, const char *at, uint32_t glyph)
{
    if (glyph == ',')
        return key->value.size > 1;
    if (glyph == 'v' && key->known->meaning != SNAKE_MARK_PORTAL)
        return (at > key->value.at && text_is_letter(at[-1])) ||
               (at + 1 < text_end(key->value) && text_is_letter(at[1]));
    return text_is_among(glyph, " \t") || glyph == CHAR_NO_BREAK_SPACE ||
           glyph == CHAR_EMOJI_SELECTOR || glyph == CHAR_INVALID;
}

bool snake_keys_read_legend(map_file *file, snake_error *error)
{
    for (int32_t i = 0; i < file->count; i++) {
        const snake_text line = file->lines[i].text;
        key_line key;
        if (!snake_key_split(line, &key) || !key.known || key.known->kind != KEY_LEGEND)
            continue;
        const bool is_portal = key.known->meaning == SNAKE_MARK_PORTAL;
        for (snake_text rest = key.value; rest.size > 0;) {
            const char *at = rest.at;
            const uint32_t glyph = text_take(&rest);
            const snake_mark mark = is_portal ? snake_mark_portal(*at) : key.known->meaning;
            if (is_left_out(&key, at, glyph))
                continue;
            if (is_portal && !snake_mark_is_portal(mark))
                return FAIL(error, i + 1, snake_text_column(line, at),
                            "'%.*s' cannot be a portal; use a letter from A to Z or a to z, "
                            "but not o, v, x or X",
                            (int)(rest.at - at), at);
            if (!declare(&file->style.legend, glyph, mark))
                return FAIL(error, i + 1, snake_text_column(line, at),
                            "the keys wall, floor and portals may name at most %d characters",
                            LEGEND_CAPACITY);
        }
    }
    return true;
}

/* ---- Checking the other keys ---- */

/* "speed 6" would otherwise pass for a title. "Rocks 2" is a likely name for a level. */
static bool check_title(snake_text line, int32_t number, snake_error *error)
{
    const snake_text title = without_punctuation(snake_line_content(line));
    snake_text word = {title.at, 0};
    while (word.size < title.size && text_is_letter(title.at[word.size]))
        word.size++;
    const map_key *key = snake_key_find(word);
    const snake_text rest = snake_text_strip(text_from(title, word.size), TABLE_SEPARATORS);
    uint64_t value = 0;
    if (!key || key->kind != KEY_NUMBER || snake_text_is(word, "rocks") ||
        text_end(rest) != text_end(title) || !snake_text_number(rest, INT32_MAX, &value))
        return true;
    return FAIL(error, number, 1, "a key needs '='; write '%s = %d'", key->name, (int)value);
}

/* Only a wrong number is an error. A wrong word may be a remark, as in "twist: mind the corners",
 * and gets a warning. */
bool snake_keys_check(const map_file *file, snake_error *error)
{
    int32_t set_in_line[COUNT(map_keys)] = {0};
    int32_t values[COUNT(map_keys)] = {0};
    for (int32_t i = 0; i < file->count; i++) {
        const snake_text line = file->lines[i].text;
        key_line key = {0};
        if (i >= file->taken.first && i < file->taken.end)
            continue;
        if (!snake_key_split(line, &key) && !check_title(line, i + 1, error))
            return false;
        if (!key.known)
            continue;
        snake_error cause;
        int32_t value = 0;
        if (!snake_key_read(key.known, key.value, &value, &cause)) {
            if (key.known->kind == KEY_WORD)
                continue;
            return FAIL(error, i + 1, snake_text_column(line, key.value.at), "%s", cause.message);
        }
        const ptrdiff_t index = key.known - map_keys;
        if (set_in_line[index] && values[index] != value)
            return FAIL(error, i + 1, snake_text_column(line, key.name.at),
                        "%s is already set in line %d; keep one of the two", key.known->name,
                        (int)set_in_line[index]);
        set_in_line[index] = i + 1;
        values[index] = value;
    }
    return true;
}
