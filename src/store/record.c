#include "store/record.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { RECORD_VERSION = 1 };

bool record_read(xdg_home home, const char *kind, void (*take)(snake_text, snake_text, void *),
                 void *context, problem *why)
{
    char path[PATH_SIZE];
    char magic[32];
    file_text file;
    if (!xdg_path(path, why, home, "%s", kind) ||
        !file_read_if_any(path, RECORD_MAX_BYTES, &file, why))
        return false;
    snprintf(magic, sizeof magic, "snake-%s", kind);
    snake_reader reader;
    snake_reader_open(&reader, file.bytes, file.size, NULL);
    uint64_t version = 0;
    for (snake_text line; version <= RECORD_VERSION && snake_reader_next(&reader, &line);) {
        snake_text key;
        snake_text value;
        if (!snake_text_pair(line, &key, &value))
            continue;
        if (snake_text_is(key, magic))
            snake_text_number(value, UINT64_MAX, &version);
        else if (take)
            take(key, value, context);
    }
    free(file.bytes);
    return version <= RECORD_VERSION ||
           PROBLEM(why, path, "this is from a newer snake, and is left as it is");
}

bool record_write(xdg_home home, const char *kind, const char *lines, problem *why)
{
    char path[PATH_SIZE];
    if (!record_read(home, kind, NULL, NULL, why) || !xdg_path(path, why, home, "%s", kind))
        return false;
    const size_t size = strlen(kind) + strlen(lines) + 32;
    char *text = malloc(size);
    if (!text)
        return PROBLEM_MEMORY(why);
    snprintf(text, size, "snake-%s = %d\n%s", kind, RECORD_VERSION, lines);
    const bool ok = file_store(path, snake_text_of(text), why);
    free(text);
    return ok;
}
