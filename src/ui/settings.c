#include "ui/settings.h"

#include "store/record.h"

#include <stdlib.h>
#include <sys/stat.h>

void settings_init(settings *set)
{
    choices_init(&set->defaults);
    set->keys = *keymap_defaults();
}

static bool apply_line(settings *set, snake_text line, problem *why)
{
    snake_text name;
    snake_text value;
    line = snake_text_trim(line);
    if (line.size == 0 || line.at[0] == '#' || line.at[0] == ';')
        return true;
    /* Reading the pair first keeps a value that begins with ';' or '#', or is in quotes. */
    if (!snake_text_pair(line, &name, &value))
        return PROBLEM(why, NULL, "this is not a setting; write one as in 'speed = 10'");
    if (value.at + value.size == line.at + line.size) {
        line.size = (size_t)(value.at - line.at) + snake_text_uncomment(value).size;
        snake_text_pair(line, &name, &value);
    }
    if (keymap_find(name) != ACTION_NONE)
        return keymap_bind(&set->keys, keymap_find(name), value, why);
    if (choice_find(name) != CHOICE_NONE)
        return choices_set(&set->defaults, choice_find(name), value, why);
    return PROBLEM(why, NULL, "'%.*s' is not a setting; snake(6) lists them", SPREAD(name));
}

void settings_parse(settings *set, snake_text text, const char *path, complaint_handler *complain,
                    void *context)
{
    problem complaint;
    problem cause;
    snake_reader reader;
    snake_error error;
    if (!snake_reader_open(&reader, text.at, text.size, &error)) {
        problem_locate(&complaint, path, &error);
        complain(&complaint, context);
        return;
    }
    for (snake_text line; snake_reader_next(&reader, &line);) {
        if (apply_line(set, line, &cause))
            continue;
        error = (snake_error){.line = reader.line};
        snake_text_copy(snake_text_of(cause.text), error.message, sizeof error.message);
        problem_locate(&complaint, path, &error);
        complain(&complaint, context);
    }
    /* One player can do without a key of the second's, but not without these. */
    for (action what = ACTION_PAUSE; what < ACTION_NONE; what++)
        if (!set->keys.keys[what][0]) {
            problem_set(&complaint, path, "%s has no key left; give it one with '%s = KEY'",
                        keymap_action_name(what), keymap_action_name(what));
            complain(&complaint, context);
        }
}

void settings_load(settings *set, complaint_handler *complain, void *context)
{
    char path[PATH_SIZE];
    file_text file;
    problem why;
    settings_init(set);
    if (!xdg_path(path, &why, XDG_CONFIG, "config"))
        return;
    if (file_read_if_any(path, RECORD_MAX_BYTES, &file, &why))
        settings_parse(set, file_view(file), path, complain, context);
    else
        complain(&why, context);
    free(file.bytes);
}

static void take_choice(snake_text name, snake_text value, void *remembered)
{
    problem ignored;
    if (choice_find(name) != CHOICE_NONE)
        choices_set(remembered, choice_find(name), value, &ignored);
}

static time_t changed_at(xdg_home home, const char *name)
{
    char path[PATH_SIZE];
    problem ignored;
    struct stat status;
    return xdg_path(path, &ignored, home, "%s", name) && stat(path, &status) == 0 ? status.st_mtime
                                                                                  : 0;
}

void settings_recall(const settings *set, choices *remembered)
{
    problem ignored;
    choices_init(remembered);
    record_read(XDG_STATE, "menu", take_choice, remembered, &ignored);
    if (changed_at(XDG_CONFIG, "config") <= changed_at(XDG_STATE, "menu"))
        return;
    for (int32_t i = 0; i < CHOICE_MAP; i++)
        if (set->defaults.value[i] != UNSET)
            remembered->value[i] = UNSET;
    if (set->defaults.map[0])
        remembered->map[0] = '\0';
}

bool settings_remember(const choices *remembered, problem *why)
{
    char lines[PATH_SIZE + 512];
    choices_format(remembered, lines, sizeof lines);
    return record_write(XDG_STATE, "menu", lines, why);
}
