/* Scores that were saved while the lock could not be had. Each is a file that needs no lock, since
 * nobody else writes one of its name: a serial number, which keeps them in order, and the game's
 * id.
 */
#include "store/scores/scores_private.h"

#include "base/fields.h"
#include "store/files/xdg.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FOLDER "scores.deferred"
#define PER_NAME_LINE "rows = per name"

enum { MAX_BYTES = 1 << 20 };

static bool list_files(char folder[PATH_SIZE], file_list *files, problem *why)
{
    return xdg_path(folder, why, XDG_DATA, FOLDER) && file_list_read(folder, files, why);
}

/* False for a file that is damaged or of a newer version. Such a one is left alone. */
static bool parse(deferred_score *waiting)
{
    bool found = false;
    snake_reader reader;
    snake_reader_open(&reader, waiting->file.bytes, waiting->file.size, NULL);
    waiting->rows = SCORES_ROW_PER_GAME;
    for (snake_text line; !found && snake_reader_next(&reader, &line);) {
        if (versioned_stated(&scores_format, line) > (uint64_t)scores_format.version)
            return false;
        if (snake_text_is(line, PER_NAME_LINE))
            waiting->rows = SCORES_ROW_PER_NAME;
        found = score_parse_line(line, &waiting->entry);
    }
    return found;
}

/* Fails only for want of memory: a file that has gone has just been merged by someone else. */
static bool read_one(scores *all, const char *folder, const char *name, problem *why)
{
    char path[PATH_SIZE];
    deferred_score *waiting = &all->deferred[all->deferred_count];
    if (strlen(name) >= sizeof waiting->name)
        return true;
    if (!file_join(path, folder, name, why) || !file_read(path, MAX_BYTES, &waiting->file, why))
        return why->code != PROBLEM_NO_MEMORY;
    snprintf(waiting->name, sizeof waiting->name, "%s", name);
    if (parse(waiting))
        all->deferred_count++;
    else
        free(waiting->file.bytes);
    return true;
}

bool deferred_read(scores *all, problem *why)
{
    char folder[PATH_SIZE];
    file_list files;
    if (!list_files(folder, &files, why))
        return false;
    bool ok = true;
    if (files.count > 0) {
        all->deferred = calloc((size_t)files.count, sizeof *all->deferred);
        if (!all->deferred)
            ok = PROBLEM_MEMORY(why);
    }
    for (int32_t i = 0; ok && i < files.count; i++)
        ok = read_one(all, folder, files.names[i], why);
    file_list_free(&files);
    return ok;
}

static int64_t next_serial(const file_list *files)
{
    for (int32_t i = files->count - 1; i >= 0; i--) {
        snake_text name = snake_text_of(files->names[i]);
        int32_t serial = 0;
        if (fields_count(fields_take(&name, '-'), &serial))
            return (int64_t)serial + 1;
    }
    return 1;
}

bool deferred_save(const score *entry, score_rows rows, problem *why)
{
    char path[PATH_SIZE];
    char line[SCORE_LINE_SIZE];
    char lines[sizeof PER_NAME_LINE + SCORE_LINE_SIZE + 1];
    file_list files;
    if (!list_files(path, &files, why))
        return false;
    const int64_t serial = next_serial(&files);
    file_list_free(&files);
    score_format_line(entry, line);
    snprintf(lines, sizeof lines, "%s%s\n", rows == SCORES_ROW_PER_NAME ? PER_NAME_LINE "\n" : "",
             line);
    return xdg_path(path, why, XDG_DATA, FOLDER "/%lld-%.*s", (long long)serial,
                    SPREAD(entry->id)) &&
           versioned_replace(path, &scores_format, lines, why);
}

void deferred_remove(const scores *all)
{
    char path[PATH_SIZE];
    problem ignored;
    for (int32_t i = 0; i < all->deferred_count; i++)
        if (xdg_path(path, &ignored, XDG_DATA, FOLDER "/%s", all->deferred[i].name))
            file_remove(path, &ignored);
}
