/* Adds to the score file. Under a lock it is read afresh and replaced whole, so games that end
 * together lose nothing, and a crash leaves the old file. */
#include "store/scores/scores_private.h"

#include "store/files/lock.h"
#include "store/files/xdg.h"
#include "store/scores/replays.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { LOCK_PATIENCE_MS = 180, MOST_WAITS = 20 };

static void add_line(file_text *out, snake_text line)
{
    memcpy(out->bytes + out->size, line.at, line.size);
    out->size += line.size;
    out->bytes[out->size++] = '\n';
}

/* `scratch` is empty, and has room for the whole file. */
static bool set_damage_aside(const scores *all, file_text scratch, problem *why)
{
    char path[PATH_SIZE];
    snake_reader reader;
    snake_reader_open(&reader, all->file.bytes, all->file.size, NULL);
    for (snake_text line; snake_reader_next(&reader, &line);)
        if (score_line_is_damaged(line))
            add_line(&scratch, line);
    return xdg_path(path, why, XDG_DATA, SCORES_FILE ".damaged") &&
           file_append(path, file_view(scratch), why);
}

static bool write_entries(const scores *all, file_text out, problem *why)
{
    char path[PATH_SIZE];
    char line[SCORE_LINE_SIZE];
    snprintf(line, sizeof line, "%s = %d", scores_format.name, (int)scores_format.version);
    add_line(&out, snake_text_of(line));
    for (int32_t i = 0; i < all->count; i++) {
        const score *entry = &all->entries[i];
        if (entry->line.size > 0)
            add_line(&out, entry->line);
        else if (score_format_line(entry, line))
            add_line(&out, snake_text_of(line));
    }
    if (!xdg_path(path, why, XDG_DATA, SCORES_FILE))
        return false;
    if (out.size > SCORES_MAX_BYTES)
        return PROBLEM_AS(why, PROBLEM_TOO_LARGE, path, "this file is full; the limit is %d MiB",
                          SCORES_MAX_BYTES >> 20);
    return file_replace(path, file_view(out), why);
}

static bool write_file(const scores *all, problem *why)
{
    /* There is room for the old lines, the version, the new score and the deferred ones. */
    const size_t new_lines = 2 + (size_t)all->deferred_count;
    const file_text out = {malloc(all->file.size + 1 + new_lines * SCORE_LINE_SIZE), 0};
    if (!out.bytes)
        return PROBLEM_MEMORY(why);
    bool ok = all->damaged == 0 || set_damage_aside(all, out, why);
    ok = ok && write_entries(all, out, why);
    free(out.bytes);
    return ok;
}

/* Writes the file, and then clears away what it makes needless. A crash in
 * between leaves deferred scores to be merged again, which changes nothing. */
static bool commit(const scores *all, const dropped_scores *dropped, problem *why)
{
    problem ignored;
    if (!write_file(all, why))
        return false;
    deferred_remove(all);
    for (int32_t i = 0; i < dropped->count; i++)
        if (!scores_find_game(all, &dropped->entries[i]))
            replays_remove_entry(&dropped->entries[i], &ignored);
    return true;
}

/* The score matters more than its replay, so a failure here is not the score's. */
static void keep_replay(const scores *all, const score *entry, snake_text replay)
{
    problem ignored;
    const score *kept = scores_find_game(all, entry);
    if (replay.size > 0 && kept && score_compare_result(entry, kept) == 0)
        replays_save_entry(entry, replay, &ignored);
}

/* Enters the score in memory, and then on disk: in the score file if `locked`, else beside it. */
static bool enter(scores *all, const score *entry, score_rows rows, bool locked, problem *why)
{
    dropped_scores dropped = {0};
    bool ok = scores_load_merged(all, NULL, &dropped, why);
    const bool was_there = ok && scores_find_game(all, entry);
    if (ok && !scores_enter(all, entry, rows, &dropped))
        ok = PROBLEM_MEMORY(why);
    const bool changed = ok && (was_there || scores_find_game(all, entry));
    if (ok && locked && (changed || all->deferred_count > 0))
        ok = commit(all, &dropped, why);
    else if (changed)
        ok = deferred_save(entry, rows, why);
    free(dropped.entries);
    return ok;
}

/* Differs after each save, since the file is replaced and has a new line. 0 if there is none. */
static uint64_t score_file_stamp(void)
{
    char path[PATH_SIZE];
    struct stat status;
    problem ignored;
    if (!xdg_path(path, &ignored, XDG_DATA, SCORES_FILE) || stat(path, &status) != 0)
        return 0;
    return (uint64_t)status.st_ino ^ (uint64_t)status.st_size << 32;
}

/* A holder that is stuck is soon given up on, but a queue of games that is moving is waited for. */
static int wait_for_lock(const char *path, problem *why)
{
    for (int32_t waits = 1;; waits++) {
        const uint64_t before = score_file_stamp();
        const int lock = lock_take(path, LOCK_PATIENCE_MS, why);
        if (lock >= 0 || waits == MOST_WAITS || score_file_stamp() == before)
            return lock;
    }
}

bool scores_save(const score *entry, score_rows rows, snake_text replay, score_standing *standing,
                 problem *why)
{
    char path[PATH_SIZE];
    char line[SCORE_LINE_SIZE];
    score stored; /* the entry as it will be read back */
    scores all;
    *standing = (score_standing){0};
    if (!score_format_line(entry, line) || !score_parse_line(snake_text_of(line), &stored))
        return PROBLEM(why, NULL, "this game's name or id is unfit for the score file");
    if (!xdg_path(path, why, XDG_DATA, SCORES_FILE ".lock"))
        return false;
    const int lock = wait_for_lock(path, why);
    const bool ok = enter(&all, &stored, rows, lock >= 0, why);
    if (ok) {
        keep_replay(&all, &stored, replay);
        *standing = scores_standing(&all, &stored);
        standing->deferred = lock < 0 && standing->rank > 0;
    }
    lock_release(lock);
    scores_free(&all);
    return ok;
}
