/* The drafts of version 1.0 have no header, and are called NAME-HASH.txt. The hash is of the map's
 * path as it was typed, with the current folder before it if it was relative; and 0 for a new or
 * built-in map. It cannot be turned back into a path, so the likely paths are tried. */
#include "store/drafts/drafts.h"

#include "base/printable.h"
#include "store/levels/map_files.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define OLD_ENDING "-00000000.txt"

static bool is_named_for(const draft *copy, const char *path)
{
    uint32_t hash = 0;
    for (const char *c = path; *c; c++)
        hash = hash * 31 + (unsigned char)*c;
    char ending[sizeof OLD_ENDING];
    snprintf(ending, sizeof ending, "-%08" PRIx32 ".txt", hash);
    return strcmp(copy->file + strlen(copy->file) - strlen(ending), ending) == 0;
}

/* Tries the path as it is, without its links, and as if it had been typed as "./NAME". */
static bool is_copy_of(const draft *copy, const char *path)
{
    char full[PATH_SIZE];
    char real[PATH_SIZE];
    char dotted[PATH_SIZE + 2];
    problem ignored;
    if (!file_full_path(full, path, &ignored))
        return false;
    if (!realpath(full, real))
        memcpy(real, full, sizeof real);
    const char *name = file_name_of(real);
    snprintf(dotted, sizeof dotted, "%.*s./%s", (int)(name - real), real, name);
    return is_named_for(copy, full) || is_named_for(copy, real) || is_named_for(copy, dotted);
}

static bool try_path(draft *copy, const char *path)
{
    if (!is_copy_of(copy, path))
        return false;
    draft_source *source = &copy->source;
    snprintf(source->path, sizeof source->path, "%s", path);
    /* The copy does not say what the file held. One that is older than it has not changed since. */
    if (file_changed_at(path) < copy->kept_at)
        source->file_hash = draft_source_hash_file(path);
    return true;
}

void drafts_guess_source(draft *copy, const char *wanted)
{
    draft_source *source = &copy->source;
    *source = (draft_source){0};
    if (strlen(copy->file) < sizeof OLD_ENDING)
        return;
    const int name_length = (int)(strlen(copy->file) - strlen(OLD_ENDING));
    if (strcmp(copy->file, "new" OLD_ENDING) != 0)
        snprintf(source->name, sizeof source->name, "%.*s", name_length, copy->file);

    char path[PATH_SIZE];
    if (wanted && try_path(copy, wanted))
        return;
    if (map_files_find_level(path, source->name) != MAP_FILES_NOWHERE && try_path(copy, path))
        return;
    snprintf(path, sizeof path, "%s.txt", source->name);
    if (try_path(copy, path) || try_path(copy, source->name))
        return;
    /* The copy of an unknown file must not pass for that of a built-in level. */
    if (!is_named_for(copy, "") && level_exists(source->name, LEVELS_BUILTIN))
        text_append(source->name, sizeof source->name, "-copy");
}
