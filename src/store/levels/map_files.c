#include "store/levels/map_files.h"

#include "base/fields.h"
#include "store/files/xdg.h"

#include <stdio.h>
#include <string.h>

/* What a level's name may leave out, in the order in which they are tried. */
static const char *const extensions[] = {".txt", ".nsnake", ".map", ".csv"};

/* Files that come along with a pack, whatever their extension. Some of the words could be the name
 * of a level as well. */
static const struct {
    const char *word;
    map_naming naming;
} documents[] = {
    {"readme", NAMED_AS_OTHER},   {"license", NAMED_AS_OTHER}, {"licence", NAMED_AS_OTHER},
    {"copying", NAMED_AS_OTHER},  {"authors", NAMED_AS_OTHER}, {"changelog", NAMED_AS_OTHER},
    {"makefile", NAMED_AS_OTHER}, {"credits", NAMED_VAGUELY},  {"news", NAMED_VAGUELY},
    {"notes", NAMED_VAGUELY},     {"todo", NAMED_VAGUELY},     {"about", NAMED_VAGUELY},
    {"install", NAMED_VAGUELY},   {"changes", NAMED_VAGUELY},  {"info", NAMED_VAGUELY},
};

static bool has_extension(const char *file, const char *const *among, int32_t count)
{
    const char *dot = strrchr(file, '.');
    for (int32_t i = 0; dot && i < count; i++)
        if (snake_text_is(snake_text_of(dot), among[i]))
            return true;
    return false;
}

static bool has_map_extension(const char *file)
{
    return has_extension(file, extensions, COUNT(extensions));
}

bool map_files_is_archive(const char *file)
{
    static const char *const archives[] = {".zip", ".tar", ".tgz", ".gz", ".bz2",
                                           ".xz",  ".zst", ".7z",  ".rar"};
    return has_extension(file, archives, COUNT(archives));
}

map_naming map_files_naming(const char *file)
{
    const size_t length = strlen(file);
    const char *dot = strrchr(file, '.');
    const snake_text extension = snake_text_of(dot ? dot : "");
    if (length == 0 || file[length - 1] == '~' || file[0] == '#' ||
        snake_text_is(extension, ".bak") || snake_text_is(extension, ".orig") ||
        snake_text_is(extension, ".md"))
        return NAMED_AS_OTHER;
    const snake_text first_word = {file, strcspn(file, ".")};
    for (int32_t i = 0; i < COUNT(documents); i++)
        if (snake_text_is(first_word, documents[i].word))
            return documents[i].naming;
    return has_map_extension(file) ? NAMED_AS_MAP : NAMED_VAGUELY;
}

snake_text map_files_stem(const char *file)
{
    const char *dot = strrchr(file, '.');
    if (dot && dot > file && has_map_extension(file))
        return (snake_text){file, (size_t)(dot - file)};
    return snake_text_of(file);
}

bool map_files_find_in(char path[PATH_SIZE], const char *folder, const char *name)
{
    problem ignored;
    if (file_join(path, folder, name, &ignored) && file_is_regular(path))
        return true;
    for (int32_t i = 0; i < COUNT(extensions); i++)
        if (snprintf(path, PATH_SIZE, "%s/%s%s", folder, name, extensions[i]) < PATH_SIZE &&
            file_is_regular(path))
            return true;
    return false;
}

bool map_files_folder(char path[PATH_SIZE], int32_t place)
{
    return xdg_place_path(path, XDG_DATA, place, "maps");
}

level_origin map_files_origin(int32_t place)
{
    return place == XDG_USERS_PLACE ? LEVEL_OF_USER : LEVEL_OF_HOST;
}

/* Whether it can only name something that is directly in a folder. */
static bool is_plain_name(snake_text name)
{
    return name.size > 0 && !snake_text_is(name, ".") && !snake_text_is(name, "..") &&
           !memchr(name.at, '/', name.size);
}

int32_t map_files_find_level(char path[PATH_SIZE], const char *name)
{
    char folder[PATH_SIZE];
    snake_text in_pack = snake_text_of(name);
    const snake_text first = fields_take(&in_pack, '/');
    if (!is_plain_name(first) || (strchr(name, '/') && !is_plain_name(in_pack)))
        return MAP_FILES_NOWHERE;
    for (int32_t place = 0; place < xdg_place_count(XDG_DATA); place++)
        if (map_files_folder(folder, place) && map_files_find_in(path, folder, name))
            return place;
    return MAP_FILES_NOWHERE;
}

int32_t map_files_find_pack(char path[PATH_SIZE], const char *name)
{
    char folder[PATH_SIZE];
    snake_text after_slash = snake_text_of(name);
    const snake_text plain = fields_take(&after_slash, '/');
    if (!is_plain_name(plain) || after_slash.size > 0)
        return MAP_FILES_NOWHERE;
    for (int32_t place = 0; place < xdg_place_count(XDG_DATA); place++)
        if (map_files_folder(folder, place) &&
            snprintf(path, PATH_SIZE, "%s/%.*s", folder, SPREAD(plain)) < PATH_SIZE &&
            file_is_folder(path))
            return place;
    return MAP_FILES_NOWHERE;
}

bool map_files_may_be_map(char path[PATH_SIZE], const char *folder, const char *file)
{
    problem ignored;
    return map_files_naming(file) != NAMED_AS_OTHER && file_join(path, folder, file, &ignored) &&
           file_is_regular(path);
}
