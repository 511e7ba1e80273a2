#include "store/files/versioned.h"

#include "store/files/lock.h"
#include "store/files/xdg.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_BYTES = 16 << 20, VERSION_LINE_SIZE = 64, LOCK_PATIENCE_MS = 50 };

uint64_t versioned_stated(const file_format *format, snake_text line)
{
    snake_text key;
    snake_text value;
    uint64_t version = 0;
    /* Nearly every line of a large file is ruled out by its first letter. */
    line = snake_text_trim(line);
    if (line.size == 0 || line.at[0] != format->name[0])
        return 0;
    if (snake_text_pair(line, &key, &value) && snake_text_is(key, format->name) &&
        snake_text_number(value, UINT64_MAX, &version))
        return version;
    return 0;
}

void versioned_refuse(problem *why, const char *path)
{
    problem_set_as(why, PROBLEM_NEWER, path, "this is from a newer snake, and is left as it is");
}

bool versioned_read(const char *path, const file_format *format, line_handler *take, void *context,
                    problem *why)
{
    file_text file;
    if (!file_read_if_any(path, MAX_BYTES, &file, why))
        return false;
    /* Binary junk spoils its own line and no more, so the reader's objection does not count. */
    snake_reader reader;
    snake_reader_open(&reader, file.bytes, file.size, NULL);
    bool newer = false;
    for (snake_text line; !newer && snake_reader_next(&reader, &line);) {
        const uint64_t version = versioned_stated(format, line);
        newer = version > (uint64_t)format->version;
        if (version == 0 && take)
            take(line, context);
    }
    free(file.bytes);
    if (newer)
        versioned_refuse(why, path);
    return !newer;
}

typedef bool file_writer(const char *path, snake_text text, problem *why);

static bool write_after(const char *opening, const char *lines, file_writer *write,
                        const char *path, problem *why)
{
    const size_t size = strlen(opening) + strlen(lines) + 1;
    char *text = malloc(size);
    if (!text)
        return PROBLEM_MEMORY(why);
    snprintf(text, size, "%s%s", opening, lines);
    const bool ok = xdg_make_folders(path, why) && write(path, snake_text_of(text), why);
    free(text);
    return ok;
}

static void format_version_line(char line[VERSION_LINE_SIZE], const file_format *format)
{
    snprintf(line, VERSION_LINE_SIZE, "%s = %d\n", format->name, (int)format->version);
}

bool versioned_replace(const char *path, const file_format *format, const char *lines, problem *why)
{
    char version[VERSION_LINE_SIZE];
    format_version_line(version, format);
    return versioned_read(path, format, NULL, NULL, why) &&
           write_after(version, lines, file_replace, path, why);
}

/* What must go before new lines: the version in an empty file, and a newline after a last line that
 * a full disk has cut short. */
static void find_opening(char opening[VERSION_LINE_SIZE], const char *path,
                         const file_format *format)
{
    file_text ends;
    problem ignored;
    if (file_read_ends(path, 1, &ends, &ignored) && ends.size > 0)
        snprintf(opening, VERSION_LINE_SIZE, "%s", ends.bytes[ends.size - 1] == '\n' ? "" : "\n");
    else
        format_version_line(opening, format);
    free(ends.bytes);
}

bool versioned_append(const char *path, const file_format *format, const char *lines, problem *why)
{
    char lock_path[PATH_SIZE + 8];
    char opening[VERSION_LINE_SIZE];
    if (!versioned_read(path, format, NULL, NULL, why))
        return false;
    /* One write() to the end of a file is atomic on one machine. Only machines that share the file
     * over a network need the lock, so the lines are added even if it cannot be had. */
    snprintf(lock_path, sizeof lock_path, "%.*s.lock", (int)(file_name_of(path) - path), path);
    const int lock = lock_take(lock_path, LOCK_PATIENCE_MS, why);
    find_opening(opening, path, format);
    const bool ok = write_after(opening, lines, file_append, path, why);
    lock_release(lock);
    return ok;
}
