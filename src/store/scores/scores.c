/* The score file. To add to it, it is read afresh and replaced whole under a lock, so games that
 * end together lose nothing, and a crash leaves the old file.
 *
 * A score that cannot get the lock is deferred: it goes in a file of its own, which needs no lock,
 * named by a serial number and the game's id. The next save that has the lock merges those.
 *
 * An entry's replay is a file of its own, and two files cannot be changed in one step. So the
 * replay is written before its entry and removed after it: wherever the program is killed, every
 * entry has its replay. */
#include "store/scores/scores.h"

#include "base/array.h"
#include "base/fields.h"
#include "store/files/lock.h"
#include "store/files/versioned.h"
#include "store/files/xdg.h"
#include "store/scores/replays.h"

#include <stdio.h>
#include <string.h>

#define SCORES_FILE "scores"
#define DEFERRED_FOLDER "scores.deferred"
#define DISPLACED_FOLDER "scores.displaced"
#define PER_NAME_LINE "rows = per name"

enum { LOCK_PATIENCE_MS = 180, MOST_WAITS = 20, MOST_DISPLACED = 32 };

static const file_format scores_format = {"snake-scores", 1};

typedef struct deferred_score {
    char path[PATH_SIZE];
    file_text file;
    score entry;
    score_rows rows;
    score loser; /* as scores_enter() gave it */
} deferred_score;

/* ---- Reading ---- */

static int compare_entries(const void *a, const void *b)
{
    return score_compare(a, b);
}

static bool is_of_table(snake_text line, const char *table)
{
    line = snake_text_trim(line);
    return !table || fields_equal(fields_take(&line, '\t'), snake_text_of(table));
}

static bool is_damaged(snake_text line)
{
    score entry;
    return !score_parse_line(line, &entry) && snake_text_trim(line).size > 0 &&
           versioned_stated(&scores_format, line) == 0;
}

bool scores_parse(scores *all, snake_text text, const char *table)
{
    bool is_in_order = true; /* the game writes it so, but someone may have joined two files */
    snake_reader lines = file_lines(text);
    for (snake_text line; snake_reader_next(&lines, &line);) {
        score entry;
        if (!is_of_table(line, table))
            continue;
        if (!score_parse_line(line, &entry)) {
            all->damaged += is_damaged(line) ? 1 : 0;
            continue;
        }
        score *entries = array_grow(all->entries, all->count, sizeof *entries);
        if (!entries)
            return false;
        all->entries = entries;
        if (all->count > 0 && score_compare(&entries[all->count - 1], &entry) > 0)
            is_in_order = false;
        entries[all->count++] = entry;
    }
    if (!is_in_order)
        qsort(all->entries, (size_t)all->count, sizeof *all->entries, compare_entries);
    return true;
}

/* False for a file that is damaged or of a newer version, or has just been merged by another. */
static bool read_deferred_score(deferred_score *waiting)
{
    problem ignored;
    versioned_read(waiting->path, &scores_format, &waiting->file, &ignored);
    snake_reader lines = file_lines(file_view(waiting->file));
    waiting->rows = SCORES_ROW_PER_GAME;
    for (snake_text line; snake_reader_next(&lines, &line);) {
        if (snake_text_is(line, PER_NAME_LINE))
            waiting->rows = SCORES_ROW_PER_NAME;
        if (score_parse_line(line, &waiting->entry))
            return true;
    }
    free(waiting->file.bytes);
    return false;
}

static bool read_deferred(scores *all, problem *why)
{
    char folder[PATH_SIZE];
    file_list files;
    if (!xdg_path(folder, why, XDG_DATA, DEFERRED_FOLDER) || !file_list_read(folder, &files, why))
        return false;
    all->deferred = calloc((size_t)files.count + 1, sizeof *all->deferred);
    for (int32_t i = 0; all->deferred && i < files.count; i++) {
        deferred_score *next = &all->deferred[all->deferred_count];
        if (file_join(next->path, folder, files.names[i], why) && read_deferred_score(next))
            all->deferred_count++;
    }
    file_list_free(&files);
    return all->deferred || PROBLEM_MEMORY(why);
}

static bool enter_deferred(scores *all, const char *table)
{
    for (int32_t i = 0; i < all->deferred_count; i++) {
        deferred_score *waiting = &all->deferred[i];
        if (is_of_table(waiting->entry.line, table) &&
            !scores_enter(all, &waiting->entry, waiting->rows, &waiting->loser))
            return false;
    }
    return true;
}

bool scores_load(scores *all, const char *table, problem *why)
{
    char path[PATH_SIZE];
    *all = (scores){0};
    /* The deferred scores are read first. One that another process merges meanwhile is then seen
     * twice, which does no harm, where in the other order it would not be seen at all. */
    if (xdg_path(path, why, XDG_DATA, SCORES_FILE) && read_deferred(all, why) &&
        versioned_read(path, &scores_format, &all->file, why)) {
        if (scores_parse(all, file_view(all->file), table) && enter_deferred(all, table))
            return true;
        problem_set_no_memory(why);
    }
    scores_free(all);
    return false;
}

void scores_free(scores *all)
{
    for (int32_t i = 0; i < all->deferred_count; i++)
        free(all->deferred[i].file.bytes);
    free(all->deferred);
    free(all->file.bytes);
    free(all->entries);
    *all = (scores){0};
}

int64_t scores_best(const char *table)
{
    scores all;
    problem ignored;
    int64_t best = 0;
    if (scores_load(&all, table, &ignored) && all.count > 0)
        best = all.entries->by_moves ? all.entries->moves : all.entries->points;
    scores_free(&all);
    return best;
}

static int32_t rank_of(const scores *table, const score *entry)
{
    return entry ? score_rank(table->entries, (int32_t)(entry - table->entries)) : 0;
}

void scores_standings(const char *table, const score *entries, int32_t count, score_rows rows,
                      score_standing *standings)
{
    scores all;
    score loser;
    problem ignored;
    const bool loaded = scores_load(&all, table, &ignored);
    for (int32_t i = 0; loaded && i < count; i++)
        scores_enter(&all, &entries[i], rows, &loser);
    for (int32_t i = 0; i < count; i++)
        standings[i] = (score_standing){rank_of(&all, scores_find_game(&all, &entries[i])),
                                        rank_of(&all, scores_find_player(&all, &entries[i]))};
    scores_free(&all);
}

/* ---- Writing ---- */

static void add_line(file_text *out, snake_text line)
{
    memcpy(out->bytes + out->size, line.at, line.size);
    out->size += line.size;
    out->bytes[out->size++] = '\n';
}

/* For these two, `out` is empty and large enough for the whole file. */
static bool set_damage_aside(const scores *all, file_text out, problem *why)
{
    char path[PATH_SIZE];
    snake_reader lines = file_lines(file_view(all->file));
    for (snake_text line; snake_reader_next(&lines, &line);)
        if (is_damaged(line))
            add_line(&out, line);
    return xdg_path(path, why, XDG_DATA, SCORES_FILE ".damaged") &&
           file_append(path, file_view(out), why);
}

static bool write_entries(const scores *all, file_text out, problem *why)
{
    char path[PATH_SIZE];
    char line[SCORE_LINE_SIZE];
    for (int32_t i = 0; i < all->count; i++) {
        const score *entry = &all->entries[i];
        if (entry->line.size > 0)
            add_line(&out, entry->line);
        else if (score_format_line(entry, line))
            add_line(&out, snake_text_of(line));
    }
    return xdg_path(path, why, XDG_DATA, SCORES_FILE) &&
           versioned_store(path, &scores_format, file_view(out), why);
}

static void remove_replay_of(const score *loser, const scores *all)
{
    problem ignored;
    if (loser->id.size > 0 && !scores_find_game(all, loser))
        replays_remove_entry(loser, &ignored);
}

/* Writes the file, and only then clears away the deferred scores. A crash in between leaves them
 * to be merged again, which changes nothing. */
static bool write_merged(const scores *all, problem *why)
{
    const size_t new_lines = 1 + (size_t)all->deferred_count;
    const file_text out = {malloc(all->file.size + 1 + new_lines * SCORE_LINE_SIZE), 0};
    if (!out.bytes)
        return PROBLEM_MEMORY(why);
    const bool written =
        (all->damaged == 0 || set_damage_aside(all, out, why)) && write_entries(all, out, why);
    free(out.bytes);
    for (int32_t i = 0; written && i < all->deferred_count; i++) {
        file_remove(all->deferred[i].path, why);
        remove_replay_of(&all->deferred[i].loser, all);
    }
    return written;
}

static bool write_deferred(const scores *all, const score *entry, score_rows rows, problem *why)
{
    char path[PATH_SIZE];
    char lines[sizeof PER_NAME_LINE + SCORE_LINE_SIZE + 1];
    const int32_t last = all->deferred_count - 1;
    const long serial = last < 0 ? 0 : strtol(file_name_of(all->deferred[last].path), NULL, 10);
    snprintf(lines, sizeof lines, "%s%.*s\n", rows == SCORES_ROW_PER_NAME ? PER_NAME_LINE "\n" : "",
             SPREAD(entry->line));
    return xdg_path(path, why, XDG_DATA, DEFERRED_FOLDER "/%lu-%.*s", (unsigned long)serial + 1,
                    SPREAD(entry->id)) &&
           versioned_store(path, &scores_format, snake_text_of(lines), why);
}

/* A process that is stuck is soon given up on, but a queue of games that is moving is waited for.
 * It has moved if the file has been replaced. */
static int wait_for_lock(problem *why)
{
    char path[PATH_SIZE];
    char lock_path[PATH_SIZE];
    if (!xdg_path(path, why, XDG_DATA, SCORES_FILE) ||
        !xdg_path(lock_path, why, XDG_DATA, SCORES_FILE ".lock"))
        return -1;
    for (int32_t waits = 1;; waits++) {
        const uint64_t before = file_stamp(path);
        const int lock = lock_take(lock_path, LOCK_PATIENCE_MS, why);
        if (lock >= 0 || waits == MOST_WAITS || file_stamp(path) == before)
            return lock;
    }
}

/* Keeps an entry that has been pushed out, with its replay, in the file `path`. */
static void keep_displaced(const char *path, const score *loser)
{
    char line[SCORE_LINE_SIZE + 1];
    char folder[PATH_SIZE];
    char oldest[PATH_SIZE];
    file_text replay = {0};
    unclaimed_files kept;
    problem ignored;
    score_format_line(loser, line);
    memcpy(line + strlen(line), "\n", sizeof "\n");
    replays_read_entry(loser, &replay, &ignored);
    file_store_after(path, line, file_view(replay), &ignored);
    free(replay.bytes);

    snprintf(folder, sizeof folder, "%.*s", file_folder_length(path), path);
    unclaimed_list(&kept, folder, NULL, INT32_MAX, &ignored);
    for (int32_t i = MOST_DISPLACED; i < kept.count; i++)
        if (file_join(oldest, folder, kept.files[i].name, &ignored))
            file_remove(oldest, &ignored);
    free(kept.files);
}

/* One game's part in a save. */
typedef struct {
    score entry; /* with its line */
    score_rows rows;
    snake_text replay;
    const char *displaced_path; /* where to keep the entry that it pushes out; may be NULL */
} saved_game;

/* Stores `all`, in which the game has been entered. `concerns_table` is false for a game that has
 * no row and had none. */
static bool write_scores(const scores *all, const saved_game *game, bool concerns_table,
                         bool has_lock, problem *why)
{
    if (!has_lock)
        return !concerns_table || write_deferred(all, &game->entry, game->rows, why);
    if (concerns_table || all->deferred_count > 0)
        return write_merged(all, why);
    return true;
}

/* The score matters more than any replay, so no failure of a replay is the score's. */
static bool enter_and_write(scores *all, const saved_game *game, bool has_lock, problem *why)
{
    const score *entry = &game->entry;
    score loser;
    problem ignored;
    const bool had_row = scores_find_game(all, entry) != NULL;
    if (!scores_enter(all, entry, game->rows, &loser))
        return PROBLEM_MEMORY(why);
    const score *row = scores_find_game(all, entry);

    const bool row_has_this_result = row && score_compare_result(entry, row) == 0;
    if (row_has_this_result && game->replay.size > 0)
        replays_save_entry(entry, game->replay, &ignored);
    bool written = write_scores(all, game, had_row || row, has_lock, why);
    if (!written && row && !had_row) { /* the replay may have filled the disk */
        replays_remove_entry(entry, &ignored);
        written = write_scores(all, game, true, has_lock, why);
    }
    if (!written)
        return false;

    const bool has_displaced_another = row && loser.id.size > 0;
    if (has_displaced_another && game->displaced_path)
        keep_displaced(game->displaced_path, &loser);
    if (has_lock) /* otherwise the loser is still in the file, until the merge */
        remove_replay_of(&loser, all);
    return true;
}

static bool save(const saved_game *game, problem *why)
{
    scores all;
    const int lock = wait_for_lock(why);
    const bool ok = scores_load(&all, NULL, why) && enter_and_write(&all, game, lock >= 0, why);
    lock_release(lock);
    scores_free(&all);
    return ok;
}

bool scores_add(const score *entry, score_rows rows, snake_text replay, problem *why)
{
    char line[SCORE_LINE_SIZE];
    char path[PATH_SIZE];
    saved_game game = {.rows = rows, .replay = replay, .displaced_path = path};
    /* What is entered is the entry as it will be read back. */
    if (!score_format_line(entry, line) || !score_parse_line(snake_text_of(line), &game.entry))
        return PROBLEM(why, NULL, "this game's name or id is unfit for the score file");
    if (!xdg_path(path, why, XDG_DATA, DISPLACED_FOLDER "/%.*s", SPREAD(game.entry.id)))
        return false;

    /* If an earlier save of this game pushed an entry out, that now gets its chance again. */
    const file_text kept = file_read_start(path, SCORE_LINE_SIZE + SNAKE_MAX_REPLAY_BYTES);
    saved_game displaced = {.rows = rows, .replay = file_view(kept)};
    const bool has_displaced =
        kept.size > 0 && score_parse_line(fields_take(&displaced.replay, '\n'), &displaced.entry);
    const bool ok = save(&game, why) && (!has_displaced || save(&displaced, why));
    free(kept.bytes);
    return ok;
}
