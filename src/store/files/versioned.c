#include "store/files/versioned.h"

#include "base/printable.h"
#include "store/files/lock.h"
#include "store/files/xdg.h"

#include <stdio.h>
#include <stdlib.h>

#define VERSION_LINE "%s = %d\n"

uint64_t versioned_stated(const file_format *format, snake_text line)
{
    snake_text key;
    snake_text value;
    uint64_t version = 0;
    if (snake_text_pair(line, &key, &value) && snake_text_is(key, format->name) &&
        snake_text_number(value, UINT64_MAX, &version))
        return version;
    return 0;
}

bool versioned_read(const char *path, const file_format *format, file_text *file, problem *why)
{
    if (!file_read(path, VERSIONED_MAX_BYTES, file, why))
        return why->code == PROBLEM_MISSING;
    snake_reader lines = file_lines(file_view(*file));
    snake_text first;
    if (!snake_reader_next(&lines, &first) ||
        versioned_stated(format, first) <= (uint64_t)format->version)
        return true;
    free(file->bytes);
    *file = (file_text){0};
    return PROBLEM_AS(why, PROBLEM_NEWER, path, "this is from a newer snake, and is left as it is");
}

bool versioned_store(const char *path, const file_format *format, snake_text lines, problem *why)
{
    char version[64];
    snprintf(version, sizeof version, VERSION_LINE, format->name, (int)format->version);
    if (lines.size > VERSIONED_MAX_BYTES - sizeof version)
        return PROBLEM_AS(why, PROBLEM_TOO_LARGE, path, "this file is full; the limit is %d MiB",
                          VERSIONED_MAX_BYTES >> 20);
    return file_store_after(path, version, lines, why);
}

bool versioned_append(const char *path, const file_format *format, const char *lines, problem *why)
{
    /* One write() to the end of a file is atomic on one machine. Only machines that share the file
     * over a network need the claim, so the lines are added even if it cannot be had. */
    char text[PATH_SIZE] = "";
    file_claim claim;
    file_text old;
    claim_take(&claim, path, why);
    bool ok = versioned_read(path, format, &old, why);
    if (old.size == 0)
        snprintf(text, sizeof text, VERSION_LINE, format->name, (int)format->version);
    else if (old.bytes[old.size - 1] != '\n') /* a full disk has cut the last line short */
        text[0] = '\n';
    text_append(text, sizeof text, "%s", lines);
    ok = ok && xdg_make_folders(path, why) && file_append(path, snake_text_of(text), why);
    free(old.bytes);
    claim_release(&claim);
    return ok;
}
