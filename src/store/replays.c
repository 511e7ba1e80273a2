#include "store/replays.h"

#include "store/scores.h"
#include "store/xdg.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define EXTENSION ".replay"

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

bool replays_check_target(const char *path, problem *why)
{
    struct stat status;
    file_text file;
    if (!file_check_writable(path, why))
        return false;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0)
        return true;
    if (!file_read(path, SNAKE_MAX_REPLAY_BYTES, &file, why))
        return false;
    snake_reader reader;
    snake_text line;
    snake_text key;
    snake_text value;
    const bool is_replay = snake_reader_open(&reader, file.bytes, file.size, NULL) &&
                           snake_reader_next(&reader, &line) &&
                           snake_text_pair(line, &key, &value) &&
                           snake_text_is(key, "snake-replay");
    free(file.bytes);
    return is_replay || PROBLEM(why, path,
                                "this file is not a replay, so it will not be "
                                "overwritten; choose another name");
}

bool replays_last_path(char path[PATH_SIZE], problem *why)
{
    return xdg_path(path, why, XDG_DATA, "replays/last" EXTENSION);
}

static bool check_id(snake_text id, problem *why)
{
    return score_id_is_valid(id) || PROBLEM(why, NULL, "this game has no valid id");
}

bool replays_entry_path(char path[PATH_SIZE], snake_text id, problem *why)
{
    return check_id(id, why) &&
           xdg_path(path, why, XDG_DATA, "replays/top-%.*s" EXTENSION, SPREAD(id));
}

bool replays_unfinished_path(char path[PATH_SIZE], snake_text id, problem *why)
{
    return check_id(id, why) &&
           xdg_path(path, why, XDG_STATE, "unfinished/%.*s" EXTENSION, SPREAD(id));
}

typedef struct {
    char *id;
    time_t left_at;
} unfinished;

static int newest_first(const void *first, const void *second)
{
    const unfinished *a = first;
    const unfinished *b = second;
    const int order = (a->left_at < b->left_at) - (a->left_at > b->left_at);
    return order ? order : strcmp(b->id, a->id);
}

bool replays_list_unfinished(file_list *list, problem *why)
{
    char path[PATH_SIZE];
    *list = (file_list){0};
    if (!xdg_path(path, why, XDG_STATE, "unfinished") || !file_list_read(path, list, why))
        return false;
    unfinished *games = calloc((size_t)list->count + 1, sizeof *games);
    if (!games) {
        file_list_free(list);
        return PROBLEM_MEMORY(why);
    }
    int32_t count = 0;
    for (int32_t i = 0; i < list->count; i++) {
        char *id = list->names[i];
        char *dot = id + strcspn(id, ".");
        const bool is_replay = strcmp(dot, EXTENSION) == 0;
        struct stat status;
        *dot = '\0';
        if (is_replay && replays_unfinished_path(path, snake_text_of(id), why) &&
            stat(path, &status) == 0)
            games[count++] = (unfinished){id, status.st_mtime};
        else
            free(id);
    }
    qsort(games, (size_t)count, sizeof *games, newest_first);
    for (list->count = 0; list->count < count; list->count++)
        list->names[list->count] = games[list->count].id;
    free(games);
    return true;
}
