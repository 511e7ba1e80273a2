#include "ui/keymap.h"

#include "base/printable.h"

#include <assert.h>
#include <string.h>

enum { DIRECTIONS = 4 };

static const struct {
    const char *name;
    snake_dir direction;
    int32_t player;
} actions[] = {
    [ACTION_UP] = {"up", SNAKE_UP, 0},          [ACTION_RIGHT] = {"right", SNAKE_RIGHT, 0},
    [ACTION_DOWN] = {"down", SNAKE_DOWN, 0},    [ACTION_LEFT] = {"left", SNAKE_LEFT, 0},
    [ACTION_UP2] = {"up2", SNAKE_UP, 1},        [ACTION_RIGHT2] = {"right2", SNAKE_RIGHT, 1},
    [ACTION_DOWN2] = {"down2", SNAKE_DOWN, 1},  [ACTION_LEFT2] = {"left2", SNAKE_LEFT, 1},
    [ACTION_PAUSE] = {"pause", SNAKE_AHEAD, 0}, [ACTION_RESTART] = {"restart", SNAKE_AHEAD, 0},
    [ACTION_QUIT] = {"quit", SNAKE_AHEAD, 0},   [ACTION_HELP] = {"help", SNAKE_AHEAD, 0},
    [ACTION_MUTE] = {"mute", SNAKE_AHEAD, 0},   [ACTION_NONE] = {"", SNAKE_AHEAD, 0},
};

static const keymap defaults = {
    .keys =
        {
            [ACTION_UP] = {K_UP, 'k'},
            [ACTION_RIGHT] = {K_RIGHT, 'l'},
            [ACTION_DOWN] = {K_DOWN, 'j'},
            [ACTION_LEFT] = {K_LEFT, 'h'},
            [ACTION_UP2] = {'w'},
            [ACTION_RIGHT2] = {'d'},
            [ACTION_DOWN2] = {'s'},
            [ACTION_LEFT2] = {'a'},
            [ACTION_PAUSE] = {'p', ' '},
            [ACTION_RESTART] = {'r'},
            [ACTION_QUIT] = {'q'},
            [ACTION_HELP] = {'?'},
            [ACTION_MUTE] = {'m'},
        },
};

/* In the order in which a set of keys is named, as in "wasd". */
static const struct {
    snake_dir direction;
    int32_t arrow, keypad;
} compass[DIRECTIONS] = {
    {SNAKE_UP, K_UP, '8'},
    {SNAKE_LEFT, K_LEFT, '4'},
    {SNAKE_DOWN, K_DOWN, '2'},
    {SNAKE_RIGHT, K_RIGHT, '6'},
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

snake_dir action_direction(action what)
{
    return actions[what].direction;
}

int32_t action_player(action what)
{
    return actions[what].player;
}

action action_to_steer(int32_t player, snake_dir direction)
{
    assert(direction != SNAKE_AHEAD);
    for (int32_t what = 0; what < ACTION_COUNT; what++)
        if (actions[what].player == player && actions[what].direction == direction)
            return (action)what;
    return ACTION_NONE;
}

const keymap *keymap_defaults(void)
{
    return &defaults;
}

action keymap_bound(const keymap *map, int32_t code)
{
    const int32_t folded = key_fold(code);
    for (int32_t what = 0; what < ACTION_COUNT; what++)
        for (int32_t i = 0; i < KEYS_AN_ACTION && map->keys[what][i]; i++)
            if (map->keys[what][i] == folded)
                return (action)what;
    return ACTION_NONE;
}

/* The key itself, unless it is a digit of the keypad that stands for an arrow. */
static int32_t keypad_to_arrow(const keymap *map, int32_t code)
{
    for (int32_t i = 0; i < DIRECTIONS; i++)
        if (code == compass[i].keypad && keymap_bound(map, code) == ACTION_NONE)
            return compass[i].arrow;
    return code;
}

action keymap_action(const keymap *map, int32_t code)
{
    return keymap_bound(map, keypad_to_arrow(map, code));
}

snake_dir keymap_direction(const keymap *map, int32_t code)
{
    for (int32_t i = 0; i < DIRECTIONS; i++)
        if (keypad_to_arrow(map, code) == compass[i].arrow)
            return compass[i].direction;
    const action chosen = keymap_bound(map, code);
    if (chosen != ACTION_NONE)
        return action_direction(chosen);
    return action_direction(keymap_bound(&defaults, code));
}

bool keymap_is_wrong_layout(const keymap *map, int32_t code)
{
    /* In Unicode the other scripts begin with Greek. One block among them is Latin again. */
    enum { GREEK = 0x370, MORE_LATIN = 0x1E00, MORE_LATIN_END = 0x1F00 };
    const bool is_latin = code < GREEK || (code >= MORE_LATIN && code < MORE_LATIN_END);
    return !is_latin && key_is_character(code) && iswalpha((wint_t)code) &&
           keymap_bound(map, code) == ACTION_NONE;
}

action keymap_find(snake_text name)
{
    for (int32_t what = 0; what < ACTION_COUNT; what++)
        if (snake_text_is(name, actions[what].name))
            return (action)what;
    return ACTION_NONE;
}

const char *keymap_action_name(action what)
{
    return actions[what].name;
}

/* 0 if the word names no key. */
static int32_t key_named(snake_text word)
{
    for (int32_t i = 0; i < COUNT(key_names); i++)
        if (snake_text_is(word, key_names[i].name))
            return key_names[i].code;
    snake_text rest = word;
    const wchar_t first = text_next(&rest);
    const bool unprintable = first == L'?' && word.at[0] != '?';
    if (rest.size > 0 || unprintable)
        return 0;
    return key_fold((int32_t)first);
}

/* Takes the first word off a list with commas or blanks between. It is empty at the end. */
static snake_text take_word(snake_text *list)
{
    static const char separators[] = ", \t";
    size_t from = 0;
    while (from < list->size && strchr(separators, list->at[from]))
        from++;
    size_t to = from;
    while (to < list->size && !strchr(separators, list->at[to]))
        to++;
    const snake_text word = {list->at + from, to - from};
    *list = (snake_text){list->at + to, list->size - to};
    return word;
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
    for (snake_text word = take_word(&list); word.size > 0; word = take_word(&list)) {
        const int32_t code = key_named(word);
        const action owner = keymap_bound(map, code);
        if (!code || code == K_ENTER || code == K_ESCAPE)
            return PROBLEM(why, NULL,
                           "'%.*s' is not a key that can be set; use one character, "
                           "or a name such as Up or Space",
                           SPREAD(word));
        if (owner != ACTION_NONE && owner != what && map->by_user[owner])
            return PROBLEM(why, NULL, "'%.*s' is already the key for %s", SPREAD(word),
                           actions[owner].name);
        if (count == KEYS_AN_ACTION)
            return PROBLEM(why, NULL, "%s may have at most %d keys", actions[what].name, count);
        keys[count++] = code;
    }
    if (count == 0)
        return PROBLEM(why, NULL, "%s needs a key", actions[what].name);
    for (int32_t other = 0; other < ACTION_COUNT; other++)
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
        text_append(name, KEYS_NAME_SIZE, "%s%s", i > 0 ? ", " : "", one);
    }
}

void keymap_name_steering(const keymap *map, int32_t player, int32_t set, char name[KEYS_NAME_SIZE])
{
    int32_t codes[DIRECTIONS];
    int32_t missing = 0;
    int32_t arrows = 0;
    int32_t letters = 0;
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        codes[i] = map->keys[action_to_steer(player, compass[i].direction)][set];
        if (codes[i] == 0)
            missing++;
        else if (codes[i] == compass[i].arrow)
            arrows++;
        else if (key_is_character(codes[i]) && codes[i] != ' ' && codes[i] != ',')
            letters++;
    }
    name[0] = '\0';
    if (missing == DIRECTIONS)
        return;
    if (arrows == DIRECTIONS) {
        text_append(name, KEYS_NAME_SIZE, "arrows");
        return;
    }
    const char *separator = letters == DIRECTIONS ? "" : "/";
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        char one[KEY_NAME_SIZE] = "none";
        if (codes[i])
            key_label(codes[i], one);
        text_append(name, KEYS_NAME_SIZE, "%s%s", i > 0 ? separator : "", one);
    }
    if (strcmp(name, "khjl") == 0) /* vi's keys are known by their order on the keyboard */
        memcpy(name, "hjkl", sizeof "hjkl");
}
