#include "store/scores/replays.h"

#include "base/dates.h"
#include "base/printable.h"
#include "store/files/xdg.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_COPIES = 1000, NAME_PART_SIZE = 24, ID_TIME_DIGITS = 9 };

snake_replay *replays_load(const char *path, snake_game **end, problem *why)
{
    file_text file;
    snake_error error;
    if (!file_read(path, SNAKE_MAX_REPLAY_BYTES, &file, why))
        return NULL;
    snake_replay *replay = snake_replay_parse(file.bytes, file.size, end, &error);
    free(file.bytes);
    if (!replay)
        problem_locate(why, path, &error);
    return replay;
}

void replays_date(const snake_replay *replay, char date[REPLAY_DATE_SIZE])
{
    char digits[ID_TIME_DIGITS + 1];
    const snake_text id = snake_text_of(snake_replay_note(replay, "id"));
    snake_text_copy(snake_text_of(snake_replay_note(replay, "date")), date, REPLAY_DATE_SIZE);
    if (date[0] || id.size <= ID_TIME_DIGITS || !score_id_is_valid(id))
        return;
    /* Without that note there is still the id, which begins with the Unix time. */
    snake_text_copy(id, digits, sizeof digits);
    date_name_moment(date, strtoll(digits, NULL, 16));
}

int32_t replays_seat(const snake_replay *replay, const snake_game *game)
{
    const int32_t seat = snake_replay_note(replay, "seat")[0] - 'a';
    return seat >= 0 && seat < snake_game_rules(game)->players ? seat : 0;
}

void replays_set_seat(snake_replay *replay, int32_t player)
{
    const char letter[] = {(char)('a' + player), '\0'};
    snake_replay_set_note(replay, "seat", letter);
}

enum { NOTE_KEY_SIZE = sizeof "faulta" };

/* The key of a note about one snake: a word, and the snake's letter. */
static const char *note_key(char key[NOTE_KEY_SIZE], const char *word, int32_t player)
{
    snprintf(key, NOTE_KEY_SIZE, "%s%c", word, 'a' + (int)player);
    return key;
}

const char *replays_name(const snake_replay *replay, int32_t player)
{
    char key[NOTE_KEY_SIZE];
    return snake_replay_note(replay, note_key(key, "name", player));
}

void replays_set_name(snake_replay *replay, int32_t player, const char *name)
{
    char key[NOTE_KEY_SIZE];
    snake_replay_set_note(replay, note_key(key, "name", player), name);
}

const char *replays_fault(const snake_replay *replay, int32_t player)
{
    char key[NOTE_KEY_SIZE];
    return snake_replay_note(replay, note_key(key, "fault", player));
}

void replays_set_fault(snake_replay *replay, int32_t player, const char *fault)
{
    char key[NOTE_KEY_SIZE];
    snake_replay_set_note(replay, note_key(key, "fault", player), fault);
}

bool replays_check_target(const char *path, problem *why)
{
    file_text file;
    if (!file_check_writable(path, why))
        return false;
    if (!file_is_regular(path))
        return true;
    if (!file_read(path, SNAKE_MAX_REPLAY_BYTES, &file, why))
        return false;
    const bool is_other = file.size > 0 && !snake_replay_is_one(file.bytes, file.size);
    free(file.bytes);
    if (is_other)
        return PROBLEM_AS(why, PROBLEM_EXISTS, path,
                          "this file is not a replay, so it will not be overwritten; "
                          "choose another name");
    return true;
}

bool replays_record(const char *path, snake_text replay, int64_t moves, problem *why)
{
    if (!replays_check_target(path, why))
        return false;
    return (moves == 0 && file_size(path) > 0) || file_replace(path, replay, why);
}

static bool last_path(char path[PATH_SIZE], problem *why)
{
    return xdg_path(path, why, XDG_DATA, "replays/last" REPLAY_EXTENSION);
}

bool replays_save_last(snake_text replay, problem *why)
{
    char path[PATH_SIZE];
    return last_path(path, why) && file_store(path, replay, why);
}

void replays_last_table(char *table, size_t size)
{
    enum { MOST_NOTES_BYTES = 8192, CHECK_SIZE = sizeof " 01234567" - 1 };
    char path[PATH_SIZE];
    problem ignored;
    table[0] = '\0';
    if (!last_path(path, &ignored))
        return;
    const file_text start = file_read_start(path, MOST_NOTES_BYTES);
    snake_reader lines = file_lines(file_view(start));
    for (snake_text line, key, value; snake_reader_next(&lines, &line);)
        if (snake_text_pair(line, &key, &value) && snake_text_is(key, "table") &&
            value.size > CHECK_SIZE)
            snake_text_copy((snake_text){value.at, value.size - CHECK_SIZE}, table, size);
    free(start.bytes);
}

/* ---- The replays of score entries ---- */

static bool entry_path(char path[PATH_SIZE], const score *entry, problem *why)
{
    if (!score_id_is_valid(entry->id))
        return PROBLEM(why, NULL, "this score has no valid id");
    return xdg_path(path, why, XDG_DATA, "replays/top-%.*s" REPLAY_EXTENSION, SPREAD(entry->id));
}

static bool find_entry(char path[PATH_SIZE], const score *entry, problem *why)
{
    if (!entry_path(path, entry, why))
        return false;
    if (!file_exists(path))
        return PROBLEM_AS(why, PROBLEM_MISSING, NULL, "no replay of this game was kept");
    return true;
}

bool replays_save_entry(const score *entry, snake_text replay, problem *why)
{
    char path[PATH_SIZE];
    return entry_path(path, entry, why) && file_store(path, replay, why);
}

bool replays_remove_entry(const score *entry, problem *why)
{
    char path[PATH_SIZE];
    return entry_path(path, entry, why) && file_remove(path, why);
}

bool replays_read_entry(const score *entry, file_text *file, problem *why)
{
    char path[PATH_SIZE];
    return find_entry(path, entry, why) && file_read(path, SNAKE_MAX_REPLAY_BYTES, file, why);
}

snake_replay *replays_load_entry(const score *entry, snake_game **end, problem *why)
{
    char path[PATH_SIZE];
    return find_entry(path, entry, why) ? replays_load(path, end, why) : NULL;
}

void replays_suggest_name(const score *entry, char *name, size_t size)
{
    char result[NAME_PART_SIZE];
    if (entry->by_moves)
        snprintf(result, sizeof result, "%d move%s", (int)entry->moves, plural(entry->moves));
    else
        snprintf(result, sizeof result, "%" PRId64, entry->points);
    const snake_text parts[] = {entry->player, entry->level, score_mode(entry),
                                snake_text_of(result), score_day(entry)};
    char stem[COUNT(parts) * NAME_PART_SIZE] = "";
    for (int32_t i = 0; i < COUNT(parts); i++)
        file_name_append(stem, strlen(stem) + NAME_PART_SIZE, parts[i]);

    snprintf(name, size, "%s" REPLAY_EXTENSION, stem);
    for (int copy = 2; copy < MOST_COPIES && file_exists(name); copy++)
        snprintf(name, size, "%s-%d" REPLAY_EXTENSION, stem, copy);
}

/* Makes a name that someone has typed into an absolute path with the extension. */
static bool complete_path(char path[PATH_SIZE], const char *name, problem *why)
{
    if (!file_name_of(name)[0])
        return PROBLEM(why, NULL, "give the file a name");
    if (!file_full_path(path, name, why))
        return false;
    const char *dot = strrchr(path, '.');
    if (dot && strcmp(dot, REPLAY_EXTENSION) == 0)
        return true;
    if (strlen(path) + strlen(REPLAY_EXTENSION) >= PATH_SIZE)
        return PROBLEM(why, NULL, "this name is too long");
    text_append(path, PATH_SIZE, REPLAY_EXTENSION);
    return true;
}

bool replays_export(const score *entry, const char *name, char saved[PATH_SIZE], problem *why)
{
    file_text file;
    if (!complete_path(saved, name, why) || !replays_read_entry(entry, &file, why))
        return false;
    const bool ok = file_create(saved, file_view(file), why);
    free(file.bytes);
    return ok;
}
