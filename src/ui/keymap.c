#include "ui/keymap.h"

#include "base/printable.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

static const keymap defaults = {
    .keys = {{K_UP, 'k'},
             {K_RIGHT, 'l'},
             {K_DOWN, 'j'},
             {K_LEFT, 'h'},
             {'w'},
             {'d'},
             {'s'},
             {'a'},
             {'p', ' '},
             {'r'},
             {'q'},
             {'?'},
             {'m'}},
};

static const char *const action_names[ACTION_NONE] = {
    "up",    "right", "down",    "left", "up2",  "right2", "down2",
    "left2", "pause", "restart", "quit", "help", "mute",
};

static const struct {
    int32_t code;
    const char *name;
} key_names[] = {
    {K_UP, "Up"},
    {K_RIGHT, "Right"},
    {K_DOWN, "Down"},
    {K_LEFT, "Left"},
    {' ', "Space"},
    {',', "Comma"},
    {K_TAB, "Tab"},
    {K_BACKSPACE, "Backspace"},
    {K_DELETE, "Delete"},
    {K_HOME, "Home"},
    {K_END, "End"},
    {K_PAGE_UP, "PageUp"},
    {K_PAGE_DOWN, "PageDown"},
    {K_ENTER, "Enter"},
    {K_ESCAPE, "Esc"},
};

const keymap *keymap_defaults(void)
{
    return &defaults;
}

action keymap_action(const keymap *map, int32_t code)
{
    for (int32_t what = 0; code && what < ACTION_NONE; what++)
        for (int32_t i = 0; i < KEYS_AN_ACTION; i++)
            if (map->keys[what][i] == key_fold(code))
                return (action)what;
    return ACTION_NONE;
}

snake_dir keymap_direction(const keymap *map, int32_t code)
{
    action what = keymap_action(map, code);
    if (what == ACTION_NONE || (code >= K_UP && code <= K_LEFT))
        what = keymap_action(&defaults, code);
    return what < ACTION_PAUSE ? (snake_dir)(what % 4) : SNAKE_AHEAD;
}

action keymap_find(snake_text name)
{
    int32_t what = 0;
    while (what < ACTION_NONE && !snake_text_is(name, action_names[what]))
        what++;
    return (action)what;
}

const char *keymap_action_name(action what)
{
    return action_names[what];
}

/* 0 if the word names no key. */
static int32_t key_named(snake_text word)
{
    for (int32_t i = 0; i < COUNT(key_names); i++)
        if (snake_text_is(word, key_names[i].name))
            return key_names[i].code;
    const bool is_question = word.at[0] == '?';
    const wchar_t c = text_next(&word);
    return word.size == 0 && (c != L'?' || is_question) ? key_fold((int32_t)c) : 0;
}

static void unbind(int32_t keys[KEYS_AN_ACTION], int32_t code)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < KEYS_AN_ACTION; i++)
        if (keys[i] != code)
            keys[kept++] = keys[i];
    while (kept < KEYS_AN_ACTION)
        keys[kept++] = 0;
}

bool keymap_bind(keymap *map, action what, snake_text list, problem *why)
{
    int32_t keys[KEYS_AN_ACTION] = {0};
    int32_t count = 0;
    for (size_t at = 0; at < list.size; at++) {
        snake_text word = {list.at + at, 0};
        for (; at < list.size && !strchr(", \t", list.at[at]); at++)
            word.size++;
        if (word.size == 0)
            continue;
        const int32_t code = key_named(word);
        const action owner = keymap_action(map, code);
        if (!code || code == K_ENTER || code == K_ESCAPE)
            return PROBLEM(why, NULL,
                           "'%.*s' is not a key that can be set; use one character, "
                           "or a name such as Up or Space",
                           SPREAD(word));
        if (owner != ACTION_NONE && owner != what && map->by_user[owner])
            return PROBLEM(why, NULL, "'%.*s' is already the key for %s", SPREAD(word),
                           action_names[owner]);
        if (count == KEYS_AN_ACTION)
            return PROBLEM(why, NULL, "%s may have at most %d keys", action_names[what], count);
        keys[count++] = code;
    }
    if (count == 0)
        return PROBLEM(why, NULL, "%s needs a key", action_names[what]);
    for (int32_t other = 0; other < ACTION_NONE; other++)
        for (int32_t i = 0; i < count; i++)
            unbind(map->keys[other], keys[i]);
    memcpy(map->keys[what], keys, sizeof keys);
    map->by_user[what] = true;
    return true;
}

void key_label(int32_t code, char name[KEY_NAME_SIZE])
{
    name[0] = '\0';
    for (int32_t i = 0; i < COUNT(key_names); i++)
        if (key_names[i].code == code)
            text_append(name, KEY_NAME_SIZE, "%s", key_names[i].name);
    if (code > 0 && code < ' ')
        text_append(name, KEY_NAME_SIZE, "Ctrl-%c", 'A' + code - 1);
    else if (code && !name[0])
        text_append(name, KEY_NAME_SIZE, "%lc", (wint_t)code);
}

void keymap_name_keys(const keymap *map, action what, char name[KEYS_NAME_SIZE])
{
    name[0] = '\0';
    for (int32_t i = 0; i < KEYS_AN_ACTION && map->keys[what][i]; i++) {
        char one[KEY_NAME_SIZE];
        key_label(map->keys[what][i], one);
        text_append(name, KEYS_NAME_SIZE, "%s%s", i ? ", " : "", one);
    }
}

void keymap_name_steering(const keymap *map, int32_t player, int32_t set, char name[KEYS_NAME_SIZE])
{
    static const snake_dir order[4] = {SNAKE_UP, SNAKE_LEFT, SNAKE_DOWN, SNAKE_RIGHT};
    int32_t codes[4];
    bool arrows = true;
    bool letters = true;
    bool any = false;
    for (int32_t i = 0; i < 4; i++) {
        codes[i] = map->keys[4 * player + (int32_t)order[i]][set];
        arrows &= codes[i] == K_UP + (int32_t)order[i];
        letters &= codes[i] > ' ' && codes[i] < K_UP;
        any |= codes[i] != 0;
    }
    name[0] = '\0';
    for (int32_t i = 0; i < 4 && any; i++) {
        char one[KEY_NAME_SIZE];
        key_label(codes[i], one);
        text_append(name, KEYS_NAME_SIZE, "%s%s", i && !letters ? "/" : "", one);
    }
    if (arrows || strcmp(name, "khjl") == 0)
        snprintf(name, KEYS_NAME_SIZE, "%s", arrows ? "arrows" : "hjkl");
}
