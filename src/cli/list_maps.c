/* --list-maps */
#include "cli/commands.h"

#include "base/printable.h"
#include "cli/output.h"
#include "store/levels/pack.h"

#include <string.h>

enum { NAME_COLUMNS = 16 };

static const char *const origin_remarks[] = {
    [LEVEL_BUILTIN] = "",
    [LEVEL_OF_USER] = " (yours)",
    [LEVEL_OF_HOST] = " (this host's)",
    [LEVEL_BY_PATH] = "",
};

static void print_broken(const char *name, const problem *why)
{
    output_text(stdout, snake_text_of(name), NAME_COLUMNS);
    output_line(stdout, "  broken: %s", why->text);
}

static void print_row(const char *name, const char *kind, const char *title, level_origin origin)
{
    output_text(stdout, snake_text_of(name), NAME_COLUMNS);
    output_line(stdout, "  %-9s  %s%s", kind, title, origin_remarks[origin]);
}

static void print_opened(const char *name, const level *opened)
{
    char size[32];
    snprintf(size, sizeof size, "%dx%d", (int)snake_map_width(opened->map),
             (int)snake_map_height(opened->map));
    print_row(name, size, opened->title, opened->origin);
}

static void print_level(const char *name)
{
    level opened;
    problem why;
    if (level_open(&opened, name, LEVELS_NAMED, &why))
        print_opened(name, &opened);
    else
        print_broken(name, &why);
    level_close(&opened);
}

static void print_pack(const char *name)
{
    pack opened;
    problem why;
    char count[32];
    if (!pack_open(&opened, name, LEVELS_NAMED, &why)) {
        print_broken(name, &why);
        return;
    }
    snprintf(count, sizeof count, "%d level%s", (int)opened.count, plural(opened.count));
    print_row(name, "pack", count, opened.origin);
    pack_close(&opened);
}

static bool list_everything(problem *why)
{
    level_list list;
    const bool ok = levels_list(&list, why);
    for (int32_t i = 0; i < list.count; i++) {
        if (list.entries[i].is_pack)
            print_pack(list.entries[i].name);
        else
            print_level(list.entries[i].name);
    }
    level_list_free(&list);
    return ok;
}

static bool list_pack(const char *name, problem *why)
{
    pack opened;
    if (!pack_open(&opened, name, LEVELS_ANYWHERE, why))
        return false;
    const char *slash = name[strlen(name) - 1] == '/' ? "" : "/";
    for (int32_t i = 0; i < opened.count; i++) {
        char path[PATH_SIZE + LEVEL_NAME_SIZE];
        level one;
        problem fault;
        snprintf(path, sizeof path, "%s%s%s", name, slash, opened.levels[i].file);
        if (pack_open_level(&opened, i, &one, &fault))
            print_opened(path, &one);
        else
            print_broken(path, &fault);
        level_close(&one);
    }
    pack_close(&opened);
    return true;
}

int command_list_maps(const options *given)
{
    problem why;
    const char *wanted = given->chosen.map;
    const bool ok =
        pack_is_named(wanted, LEVELS_ANYWHERE) ? list_pack(wanted, &why) : list_everything(&why);
    return output_status(ok, &why);
}
