/* Whatever a pack's index, the list of packs, progress, a streak, a deferred score or an unfinished
 * game holds, what is read of it makes sense. The input is written as each of them, in a home below
 * the current folder. */
#include "fuzz.h"
#include "store/levels/pack_edit.h"
#include "store/player/progress.h"
#include "store/player/streak.h"
#include "store/player/unfinished.h"

#include <stdio.h>

static const profile account = {0};

/* The store's own way to write would wait for the disk. */
static void put(xdg_home home, const char *name, const char *opening, snake_text text)
{
    char path[PATH_SIZE];
    problem why;
    require(xdg_path(path, &why, home, "%s", name) && xdg_make_folders(path, &why));
    FILE *file = fopen(path, "w");
    require(file != NULL);
    fputs(opening, file);
    fwrite(text.at, 1, text.size, file);
    fclose(file);
}

static void put_keyed(const char *folder, const char *label, const char *opening, snake_text text)
{
    char key[FILE_KEY_SIZE];
    char name[2 * FILE_KEY_SIZE];
    file_key(key, label, label);
    snprintf(name, sizeof name, "%s/%s", folder, key);
    put(XDG_DATA, name, opening, text);
}

/* The editor's changes to an index that is read leave one that says the same but for them. */
static void check_edits(const pack *levels)
{
    char first[PATH_SIZE];
    char last[PATH_SIZE];
    pack again;
    problem why;
    const pack_level *moved = &levels->levels[0];
    require(file_join(first, levels->path, moved->file, &why) &&
            file_join(last, levels->path, levels->levels[levels->count - 1].file, &why));
    require(pack_set_par(first, 7, &why));
    if (!pack_swap_levels(first, last, &why) || !pack_open(&again, "p", LEVELS_NAMED, &why))
        return; /* a name was too long to be kept whole, or two differ only in their extensions */
    const pack_level *now = &again.levels[again.count - 1];
    require(again.count == levels->count && now->par == 7 && now->goal == moved->goal);
    pack_close(&again);
}

static void check_remembered_packs(snake_text text)
{
    level_list list = {0};
    problem why;
    put(XDG_STATE, "packs", "snake-packs = 1\n/nowhere", text);
    require(levels_list_remembered(&list, &why));
    for (int32_t i = 0; i < list.count; i++)
        require(file_is_folder(list.entries[i].name));
    level_list_free(&list);
}

static void check_pack(snake_text text)
{
    pack levels;
    progress made;
    problem why;
    put(XDG_DATA, "maps/p/a", "......\n", snake_text_of(""));
    put(XDG_DATA, "maps/p/campaign", "a\n", text);
    put_keyed("progress", "p", "a\t", text);
    if (!pack_open(&levels, "p", LEVELS_NAMED, &why))
        return;
    for (int32_t i = 0; i < levels.count; i++)
        require(pack_find(&levels, levels.levels[i].name) == i);
    progress_load(&made, &account, &levels, &why);
    require(made.stars >= made.cleared && made.stars <= PROGRESS_MAX_STARS * made.cleared);
    require(made.complete == (progress_next(&made, -1) < 0));
    progress_free(&made);
    /* A name that begins with a byte-order mark loses it on the first line, and was no level. */
    if (strncmp(levels.levels[levels.count - 1].file, "\xEF\xBB\xBF", 3) != 0)
        check_edits(&levels);
    pack_close(&levels);
}

static void check_deferred_score(snake_text text)
{
    scores all;
    problem why;
    put(XDG_DATA, "scores", "t\tBox\t20\t5\t2027-01-02 03:04:05\tab\tAda\n", snake_text_of(""));
    put(XDG_DATA, "scores.deferred/1-a", "t\tBox\t30\t5\t2027-01-02 03:04:05\t", text);
    require(scores_load(&all, NULL, &why) && all.count >= 1 && all.count <= 2);
    require(all.count == 1 || score_compare(&all.entries[0], &all.entries[1]) <= 0);
    scores_free(&all);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const snake_text text = {(const char *)data, size};
    char home[PATH_SIZE];
    unfinished_games list;
    problem why;
    require(file_full_path(home, "stored-home", &why));
    setenv("XDG_DATA_HOME", home, 1);
    setenv("XDG_STATE_HOME", home, 1);

    check_pack(text);
    check_remembered_packs(text);
    check_deferred_score(text);

    put_keyed("streaks", "ada", "day = ", text);
    const streak counted = streak_load(&account, "ada", 5);
    require(counted.days <= counted.longest && counted.longest <= 7);

    put(XDG_STATE, "unfinished/a.replay", "level = ", text);
    require(unfinished_list(&list, &account, &why) && list.count == 1);
    unfinished_describe(list.games, &account);
    require(list.games[0].score >= 0 && !strchr(list.games[0].level, '\033'));
    unfinished_games_free(&list);
    return 0;
}
