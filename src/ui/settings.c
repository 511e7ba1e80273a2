#include "ui/settings.h"

#include "store/player/settings_files.h"

#include <string.h>

void settings_init(user_settings *set)
{
    choices_init(&set->defaults);
    set->keys = *keymap_defaults();
}

static bool apply_line(user_settings *set, snake_text line, problem *why)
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

void settings_parse(user_settings *set, snake_text text, const char *path,
                    complaint_handler *complain, void *context)
{
    problem complaint;
    problem cause;
    snake_reader reader;
    snake_error error;
    if (!snake_reader_open(&reader, text.at, text.size, &error)) {
        problem_locate(&complaint, path, &error);
        complain(&complaint, path, context);
        return;
    }
    for (snake_text line; snake_reader_next(&reader, &line);) {
        if (apply_line(set, line, &cause))
            continue;
        error = (snake_error){.line = reader.line};
        snake_text_copy(snake_text_of(cause.text), error.message, sizeof error.message);
        problem_locate(&complaint, path, &error);
        complain(&complaint, path, context);
    }
    /* One player can do without a key of the second's, but not without these. */
    for (action what = 0; what < ACTION_NONE; what++)
        if (action_direction(what) == SNAKE_AHEAD && !set->keys.keys[what][0]) {
            problem_set(&complaint, path, "%s has no key left; give it one with '%s = KEY'",
                        keymap_action_name(what), keymap_action_name(what));
            complain(&complaint, path, context);
        }
}

typedef struct {
    user_settings *set;
    complaint_handler *complain;
    void *context;
} settings_reader;

static void take_file(const settings_file *file, void *context)
{
    const settings_reader *reader = context;
    /* A later file may give away a key that an earlier one has set. */
    memset(reader->set->keys.by_user, 0, sizeof reader->set->keys.by_user);
    if (file->unreadable)
        reader->complain(file->unreadable, file->path, reader->context);
    else
        settings_parse(reader->set, file->text, file->path, reader->complain, reader->context);
}

void settings_load(user_settings *set, complaint_handler *complain, void *context)
{
    settings_init(set);
    settings_files_read(take_file, &(settings_reader){set, complain, context});
}

static void take_choice(snake_text name, snake_text value, void *remembered)
{
    problem ignored;
    if (choice_find(name) != CHOICE_NONE)
        choices_set(remembered, choice_find(name), value, &ignored);
}

void settings_recall(const user_settings *set, const profile *who, choices *remembered)
{
    problem ignored;
    choices_init(remembered);
    menu_file_read(who, take_choice, remembered, &ignored);
    if (!settings_files_are_newer(who))
        return;
    for (choice which = 0; which < CHOICE_COUNT; which++)
        if (choices_has(&set->defaults, which))
            choices_unset(remembered, which);
}

bool settings_remember(const profile *who, const choices *remembered, problem *why)
{
    char lines[sizeof *remembered + 512];
    choices_format(remembered, lines, sizeof lines);
    return menu_file_save(who, lines, why);
}
